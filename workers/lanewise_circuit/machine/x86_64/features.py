"""Which CPU feature each modelled instruction needs. What is not named here is in SSE2 or before it."""

import re

from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.machine.x86_64.encoding import encoding_of
from lanewise_circuit.machine.x86_64.operands import MemoryOperand, Register, operands_of

# Whatever their encoding. A VEX form of the last two needs AVX as well.
_BY_NAME = {
    "popcnt": "POPCNT",
    "lzcnt": "LZCNT",
    "movbe": "MOVBE",
    "bmi": "TZCNT|ANDN|BEXTR|BLSI|BLSMSK|BLSR",
    "bmi2": "BZHI|MULX|PDEP|PEXT|RORX|SARX|SHLX|SHRX",
    "adx": "ADCX|ADOX",
    "sha": "SHA.*",
    "sse3": "LDDQU|MOVDDUP|MOVS[HL]DUP",
    "ssse3": "PABS.|PALIGNR|PH(ADD|SUB).*|PMADDUBSW|PMULHRSW|PSHUFB|PSIGN.",
    "sse4.2": "CRC32|PCMPGTQ",
    "aes": "V?AES.*",
    "pclmul": "V?PCLMULQDQ",
}
_AT_256_BITS = {"aes": "vaes", "pclmul": "vpclmulqdq"}
_ONLY_IN_AVX2 = re.compile(r"VPBLENDD|VPBROADCAST.|VPMASKMOV.|VPS(LL|RL|RA)V.|VP?GATHER.*|VPERM(D|Q|PS|PD)|V.*I128")
_IN_AVX_AT_256_BITS = re.compile(r"VPTEST|VPERMILP.|VPERM2F128")
"""All others that start with VP are operations on integers, which AVX has only at 128 bits."""


def features_of(instruction: Instruction) -> set[str]:
    name, encoding = instruction.mnemonic, encoding_of(instruction.code)
    named = {feature for feature, pattern in _BY_NAME.items() if re.fullmatch(pattern, name)}
    if not name.startswith("V"):
        is_in_a_later_map = encoding.opcode.startswith(("0f38", "0f3a"))
        return named or ({"sse4.1"} if is_in_a_later_map else set())
    is_wide = "l" in encoding.marks
    if named:
        return {"avx", *(_AT_256_BITS[feature] if is_wide else feature for feature in named)}
    if _ONLY_IN_AVX2.fullmatch(name):
        return {"avx2"}
    if name.startswith("VBROADCASTS") and not isinstance(operands_of(instruction)[1], MemoryOperand):
        return {"avx2"}
    is_on_integers = name == "VMOVNTDQA" or (name.startswith("VP") and not _IN_AVX_AT_256_BITS.fullmatch(name))
    return {"avx2" if is_wide and is_on_integers else "avx"}


def uses_mmx(instruction: Instruction) -> bool:
    return any(isinstance(operand, Register) and operand.kind == "mm" for operand in operands_of(instruction))
