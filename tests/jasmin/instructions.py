"""A use of every operator that generated proofs take, and a lemma that `circuit` computes it as we do."""

import re
from random import Random

from lanewise_worker.proofgen.arrays import word_kind
from lanewise_worker.proofgen.instructions import meaning
from lanewise_worker.proofgen.terms import PART, Term

# Operands are widths; `8=3` is the constant 3 as a byte. `.6` picks one of several results.
_EVERYWHERE = r"""
    + 32 32; - 32 32; - 16; * 16 16; `&` 256 256; `|` 64 64; `^` 8 8; invw 64; ! 1; /\ 1 1; \/ 1 1
    = 16 16; <> 32 32; \ult 64 64; \ule 8 8; \slt 16 16; \sle 32 32; ? 1 32 32
    `<<` 64 8=13; `>>` 32 8=7; `|>>` 16 8=15; `|<<|` 64 8=44; `|>>|` 32 8=9; `>>` 8 8=9
    zeroextu64 16; sigextu32 8; truncateu8 64; truncateu128 256; zeroextu256 128; copy_64 64
    mulu_64.1 64 64; mulu_32.1 32 32; mulu_32.2 32 32
"""
_X86 = r"""
    MOV_32 32; MOVV_64 64; MOVSX_u32s16 16; MOVZX_u64u8 8; CMOVcc_64 1 64 64; NOT_32 32; LEA_64 64
    BSWAP_32 32; BSWAP_64 64
    ADD_32.6 32 32; SUB_64.6 64 64; NEG_32.6 32; INC_64.5 64; DEC_64.5 64; IMULr_32.6 32 32
    AND_32.6 32 32; OR_64.6 64 64; XOR_32.6 32 32; ANDN_64.6 64 64; POPCNT_32.6 32; POPCNT_64.6 64
    ROL_64.3 64 8=1; ROL_32.3 32 8=7; ROR_64.3 64 8=61; ROR_32.3 32 8=0; RORX_32 32 8=6
    SHL_64.6 64 8=5; SHR_32.6 32 8=1; SAR_32.6 32 8=31; protect_16 16 64; mov_msf 64; update_msf 1 64
    VMOV_64 64; MOVD_32 32; VMOVDQU_256 256; VMOVLPD 128; VMOVHPD 128; VMOVSLDUP_256 256; VMOVSHDUP_128 128
    VPAND_256 256 256; VPANDN_256 256 256; VPOR_128 128 128; VPXOR_256 256 256
    VPADD_32u8 256 256; VPSUB_16u16 256 256; VPMULL_8u16 128 128; VPMULL_4u32 128 128
    \vadd64u256 256 256; \vsub32u128 128 128
    VPMULH_16u16 256 256; VPMULHU_8u16 128 128; VPMULHRS_16u16 256 256; VPMULU_128 128 128; VPMUL_128 128 128
    VPMADDWD_256 256 256; VPMADDWD_128 128 128; VPMADDUBSW_256 256 256; VPMADDUBSW_128 128 128
    VPCMPEQ_16u16 256 256; VPCMPGT_16u16 256 256; VPMINU_16u16 256 256; VPMAXU_4u32 128 128; VPMINS_16u8 128 128
    VPMAXS_8u16 128 128; VPSLLV_8u32 256 256; VPSRLV_4u64 256 256; BLENDV_32u8 256 256 256; BLENDV_4u32 128 128 128
    VPSLL_16u16 256 128=10; VPSRL_4u64 256 128=12; VPSRA_16u16 256 128=15; \vshl32u256 256 128=3; \vshr16u128 128 128=17
    \vsar32u256 256 128=31; VPSLLDQ_128 128 8=4; VPSRLDQ_256 256 8=8; VPALIGNR_128 128 128 8=4
    VPACKUS_16u16 256 256; VPACKUS_8u32 256 256; VPACKSS_16u16 256 256; VPACKSS_4u32 128 128
    VPUNPCKL_32u8 256 256; VPUNPCKH_16u16 256 256; VPUNPCKL_4u32 128 128; VPUNPCKH_4u64 256 256
    VPSHUFB_256 256 256; VPSHUFB_128 128 128; VPSHUFD_256 256 8=78; VPSHUFLW_256 256 8=177; VPSHUFHW_256 256 8=27
    VPERMD 256 256; VPERMQ 256 8=216; VPERM2I128 256 256 8=49; VPBLEND_16u16 256 256 8=170; VPBLEND_8u32 256 256 8=12
    VPMOVSX_16u8_16u16 128; VPMOVZX_8u8_8u32 64; VPBROADCAST_16u16 16; VPBROADCAST_2u128 128
    VPINSR_2u64 128 64 8=1; VINSERTI128 256 128 8=1; VPEXTR_32 128 8=2; VEXTRACTI128 256 8=1
    MOVEMASK_32u8 256; MOVEMASK_16u8 128; MOVEMASK_8u32 256; joined_halves 128 128
"""
_M4 = """
    MOV 32; MOVT 32 16; ADD 32 32; SUB 32 32; MUL 32 32; MLA 32 32 32; MLS 32 32 32; SMMUL 32 32; SMMULR 32 32
    AND 32 32; ORR 32 32; EOR 32 32; BIC 32 32; MVN 32; REV 32; LSL 32 8=3; LSR 32 8=22; ASR 32 8=16; ROR 32 8=31
    UXTB 32 8=8; UXTH 32 8=0; UBFX 32 8=10 8=10; SBFX 32 8=4 8=12; BFC 32 8=3 8=5; BFI 32 32 8=16 8=16
    SMULBB 32 32; SMULTB 32 32; SMLABT 32 32 32
"""
_RISCV = """
    ADD 32 32; ADDI 32 32; SUB 32 32; NEG 32; MUL 32 32; MULH 32 32; MULHU 32 32; AND 32 32; ANDI 32 32; OR 32 32
    XOR 32 32; NOT 32; SLLI 32 8=3; SRL 32 8=22; SRAI 32 8=16
"""
USES = {
    theories: [use.strip() for use in re.split(r"[;\n]", listed) if use.strip()]
    for theories, listed in {"JModel_x86": _EVERYWHERE + _X86, "JModel_m4": _M4, "JModel_riscv": _RISCV}.items()
}
_TRIALS = 4


def heading(model: str) -> str:
    hardening = "import SLH64.\n" if model == "JModel_x86" else ""
    jasmin = f"from Jasmin require import {model}.\n{hardening}"
    return f"require import AllCore IntDiv List.\n{jasmin}require import LanewiseLanes.\nrequire LanewiseCircuits.\n"


def lemma(number: int, use: str, *, off_by: int = 0) -> str:
    """The operator is translated with its operands unknown, and only then meets numbers."""
    name, *operands = use.split()
    widths = [int(operand.partition("=")[0]) for operand in operands]
    fixed = {at: int(operand.partition("=")[2]) for at, operand in enumerate(operands) if "=" in operand}
    found = meaning(name, widths)
    assert found, use
    head, _, result = name.partition(".")
    term = Term(
        head, tuple(Term(_literal(fixed[at], bits) if at in fixed else f"x{at}") for at, bits in enumerate(widths))
    )
    term = Term(PART + result, (term,)) if result else term
    free = [at for at in range(len(widths)) if at not in fixed]
    random, calls, expected = Random(use), [], []
    for _ in range(_TRIALS):
        values = [fixed[at] if at in fixed else _awkward(random, bits) for at, bits in enumerate(widths)]
        calls.append(f"use{number} {' '.join(_literal(values[at], widths[at]) for at in free)}")
        expected.append(_literal((found.compute(*values) + off_by) % (1 << found.bits), found.bits))
    given = " ".join(f"(x{at} : {word_kind(widths[at])})" for at in free)
    return f"""
op [opaque] use{number} {given} : {word_kind(found.bits)} = {term}.
module Use{number} = {{ proc run() = {{ var y; y <- ({", ".join(calls)}); return y; }} }}.
lemma computes{number} : hoare [Use{number}.run : true ==> res = ({", ".join(expected)})] by proc; circuit.
"""


def _awkward(random: Random, bits: int) -> int:
    """Many of its bytes are extreme or small, so that lanes saturate, tie and hold small counts."""
    pieces = (
        random.choice([0, 0, 0, 0x80, 0x7F, 0xFF, random.randrange(32), random.randrange(256)]) for _ in range(32)
    )
    return int.from_bytes(bytes(pieces), "little") % (1 << bits) if random.random() < 0.7 else random.getrandbits(bits)


def _literal(value: int, bits: int) -> str:
    return str(bool(value)).lower() if bits == 1 else f"(W{bits}.of_int {value})"
