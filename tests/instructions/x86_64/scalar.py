"""Cases for the general-purpose instructions. Undefined flags are as Intel's manual lists them."""

import re
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from lanewise_circuit.machine.x86_64.operands import GENERAL
from tests.instructions.harness.target import WINDOW, WINDOW_END
from tests.instructions.x86_64.templates import Address, displacement, group

ALL, WIDE, LONG = (8, 16, 32, 64), (16, 32, 64), (32, 64)
ACCUMULATORS = "al,i8 ax,i16 eax,i32 rax,i32"
CONDITIONS = ("o", "no", "b", "ae", "e", "ne", "be", "a", "s", "ns", "p", "np", "l", "ge", "le", "g")
EVERY_FLAG = "CF PF AF ZF SF OF"
_BY_HIGH_HALF = re.compile(r"i?div (ah|[er]?dx)")
"""Dividing a number by its own high half overflows."""


@group
def arithmetic(lines):
    for mnemonics, undefined in {"add adc sub sbb cmp": "", "and or xor": "AF"}.items():
        lines.add(mnemonics, "R/M,R R,M R/M,I", ALL, undefined=undefined)
        lines.add(mnemonics, "R,R", ALL, "{load}", undefined=undefined)
        lines.add(mnemonics, "R/M,i8", WIDE, undefined=undefined)
        lines.add(mnemonics, ACCUMULATORS, undefined=undefined)
    lines.add("test", "R/M,R R/M,I", ALL, undefined="AF")
    lines.add("test", ACCUMULATORS, undefined="AF")
    lines.add("inc dec neg not", "R/M", ALL)
    lines.add("mul imul", "R/M", ALL, undefined="PF AF ZF SF")
    lines.add("imul", "R,R/M R,R/M,i8/I", WIDE, undefined="PF AF ZF SF")
    for size, mnemonic in product(ALL, ("div", "idiv")):
        prepare = partial(_narrow_dividend, size, mnemonic == "idiv")
        traits = {"undefined": EVERY_FLAG, "variable_time": True, "on_constants": True}
        lines.add(mnemonic, "R/M", [size], prepare=prepare, **traits)
    lines.cases = [replace(case, always_faults=bool(_BY_HIGH_HALF.fullmatch(case.text))) for case in lines.cases]
    lines.exactly("clc", "stc", "cmc")


def _narrow_dividend(size, signed, start, operands):
    """In half the rows the high half only extends the low one, as compilers have it."""
    home, low = ("RAX", 8) if size == 8 else ("RDX", 0)
    mask = np.uint64((1 << size) - 1 << low)
    sign = start["RAX"] >> np.uint64(size - 1) & np.uint64(signed)
    start[home][1::2] = (start[home] & ~mask | sign * mask)[1::2]


@group
def shifts(lines):
    for size in ALL:
        lines.add("shl shr", f"R/M,cl/n{size}", [size], undefined="AF OF CF" if size < 32 else "AF OF")
        lines.add("sar", f"R/M,cl/n{size}", [size], undefined="AF OF")
        lines.add("rol ror rcl rcr", f"R/M,cl/n{size}", [size], undefined="OF")
    lines.add("shl shr sar", "R/M,1", ALL, undefined="AF")
    lines.add("rol ror rcl rcr", "R/M,1", ALL)
    for size in LONG:
        lines.add("shld shrd", f"R/M,R,cl/n{size}", [size], undefined="AF OF")
    anything = " ".join((*GENERAL, "memory", EVERY_FLAG))
    lines.add("shld shrd", "r16/m16,r16,cl/n16", undefined="AF OF", may_be_undefined=anything)


@group
def bits(lines):
    for size in WIDE:
        lines.add("bt bts btr btc", f"R,R R/M,n{size}", [size], undefined="PF AF SF OF")
    lines.add("bsf bsr", "R,R/M", (16, 64), undefined="CF PF AF SF OF")
    lines.add("bsf bsr", "R,R/M", [32], undefined="CF PF AF SF OF", may_be_undefined=" ".join(GENERAL))


@group
def moves(lines):
    lines.add("mov", "R/M,R R,M R/M,I", ALL)
    lines.add("mov", "R,R", ALL, "{load}")
    lines.add("movabs", "r64,i64")
    lines.add("movnti", "M,R", LONG)
    lines.add("movzx movsx", "r16/r32/r64,r8/m8 r32/r64,r16/m16")
    lines.add("movsxd", "r64,r32/m32")
    lines.add("xchg", "R/M,R", ALL)
    lines.exactly(*(f"xchg {a}, {b}" for a, b in product(("ax",), ("cx", "r8w", "r15w"))))
    lines.exactly(
        *(f"xchg {a}ax, {b}" for a, all_b in {"e": "ebx r8d r9d", "r": "rdi r8 r12"}.items() for b in all_b.split())
    )
    lines.add("bswap", "R", LONG)
    lines.exactly("cbw", "cwde", "cdqe", "cwd", "cdq", "cqo", "cld", "std")
    for condition in CONDITIONS:
        lines.add(f"cmov{condition}", "R,R/M", WIDE)
        lines.add(f"set{condition}", "r8/m8")
    lines.add("lea", "R,M", WIDE)
    lines.exactly("pause", "endbr64", "lfence", "sfence", "mfence", "emms")
    lines.add("clflush", "m8")
    lines.add("prefetcht0 prefetcht1 prefetcht2 prefetchnta", "m8", variable_time=True)
    lines.exactly(*(f".nops {size}" for size in range(1, 12)))
    lines.exactly(*(f".fill {count}, 1, 0x66; .byte 0x2e, 0x0f, 0x1f, 0x84, 0; .long 0" for count in range(7)))


@group
def addresses(lines):
    random = lines.random
    indices = [index for index in GENERAL if index != "RSP"]
    for base, width in product((*GENERAL, None), (0, 8, 32)):
        chosen = indices if lines.deep else random.sample(indices, 1)
        for index, scale in [*([(None, 1)] if base else []), *product(chosen, (1, 2, 4, 8))]:
            address = Address(
                base, index, scale, displacement(random, width) // 8 * 8 if not base else displacement(random, width)
            )
            lines.exactly(f"lea rax, {address}", f"lea r9d, {address}")
            if base != index:
                lines.exactly(f"mov ecx, {address}", prepare=partial(address.aim, size=4))
    for where in ("[rip+window_end-8]", f"[{WINDOW_END - 8}]"):
        lines.exactly(f"lea rdx, {where}", f"lea edx, {where}", f"mov rdx, {where}")
        lines.exactly(*(f"add qword ptr {where}, {value}" for value in (1, 1000)))
    lines.exactly("lea rax, [-8]", "lea rax, [rip-8]")


def _stack(start, operands=()):
    Address("RSP").aim(start, 8)


def _with_target(start, operands=()):
    """Every register and word of memory that could name a target does."""
    start.memory.view(np.uint64)[:] = start.places.ahead
    start.memory.view(np.uint64)[::2] = start.places.back
    start["RSP"] = WINDOW + 8
    for operand in operands:
        if isinstance(operand, str) and operand != "RSP":
            start[operand] = start.random.choice(start.places[:3], len(start))


def _strings(start):
    for pointer in ("RSI", "RDI"):
        start[pointer] = WINDOW + start.random.integers(64, 192, len(start))
    start["RCX"] = start.random.integers(0, 5, len(start))
    start["DF"] = start.random.integers(0, 2, len(start))


@group
def control(lines):
    lines.add("push pop", "r64/m64", prepare=_stack)
    lines.add("push", "i8/i32", prepare=_stack)
    lines.exactly("leave", prepare=partial(Address("RBP").aim, size=8))
    for mnemonic, label in product(("jmp", *(f"j{condition}" for condition in CONDITIONS)), ("8b", "9f")):
        lines.exactly(f"{mnemonic} {label}", f"{{disp32}} {mnemonic} {label}")
    lines.exactly("jrcxz 8b", "jrcxz 9f")
    lines.exactly("call 8b", "call 9f", ".byte 0x67; call 9f", prepare=_stack)
    lines.exactly("ret", "rep ret", prepare=_with_target)
    for prefix in ("", "notrack"):
        for register in ("RAX", "RSI", "R11"):
            prepare = partial(_with_target, operands=[register])
            lines.exactly(f"{prefix} jmp {register}", f"{prefix} call {register}", prepare=prepare)
        for where in (f"[{WINDOW}]", "[rip+window_end-8]", "[rsp+8]"):
            lines.exactly(f"{prefix} jmp qword ptr {where}", f"{prefix} call qword ptr {where}", prepare=_with_target)
    for letter in "bwdq":
        moving, comparing = ("movs", "stos", "lods"), ("cmps", "scas")
        for prefix, name in (*product(("", "rep"), moving), *product(("", "repe", "repne"), comparing)):
            if name + letter != "cmpsq":  # SLEIGH takes it for cmpsd
                lines.exactly(f"{prefix} {name}{letter}", prepare=_strings)
    lines.exactly("ud2", "int3", "hlt", always_faults=True)


@group
def bmi(lines):
    lines.add("andn", "R,R,R/M", LONG, undefined="PF AF")
    lines.add("blsi blsr blsmsk", "R,R/M", LONG, undefined="PF AF")
    lines.add("bextr", "R,R/M,R", LONG, undefined="PF AF SF")
    lines.add("tzcnt", "R,R/M", WIDE, undefined="PF AF SF OF")


@group
def bmi2(lines):
    lines.add("bzhi", "R,R/M,R", LONG, undefined="PF AF")
    lines.add("shlx shrx sarx", "R,R/M,R", LONG)
    lines.add("mulx", "R,R,R/M", LONG)
    lines.add("pext pdep", "R,R,R/M", LONG, variable_time=True)
    for size in LONG:
        lines.add("rorx", f"R,R/M,n{size}", [size])


GROUPS = {
    "base:arithmetic": arithmetic,
    "base:shifts": shifts,
    "base:bits": bits,
    "base:moves": moves,
    "base:addresses": addresses,
    "base:control": control,
    "bmi": bmi,
    "bmi2": bmi2,
    "adx": group(lambda lines: lines.add("adcx adox", "R,R/M", LONG)),
    "lzcnt": group(lambda lines: lines.add("lzcnt", "R,R/M", WIDE, undefined="PF AF SF OF")),
    "popcnt": group(lambda lines: lines.add("popcnt", "R,R/M", WIDE)),
    "movbe": group(lambda lines: lines.add("movbe", "R,M M,R", WIDE)),
    "sse4.2:crc": group(lambda lines: lines.add("crc32", "r32/r64,r8/m8 r32,r16/m16/r32/m32 r64,r64/m64")),
}
