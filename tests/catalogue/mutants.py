"""Changes one instruction or one constant in assembly, as a slip of the pen would."""

import re
from dataclasses import dataclass

# Parts of mnemonics that are mistaken for each other. The assembler rejects what does not exist.
_LOOKALIKES = """
    add sub, adc add, adc sbb, adc sbc, and or, and xor, or xor, and orr, and eor, orr eor, bic and,
    andn and, shl shr, shr sar, sll srl, srl sra, lsl lsr, lsr asr, rol ror, sli sri, mla mls, mull mulh, mulh mulhu,
    mulhrs mulh, mulhu mul, qrdmulh qdmulh, srshr sshr, ushr sshr, smmulr smmul, umlal umull, umull smull, movz movs,
    ldrh ldrsh, ldrb ldrsb, lhu lh, lbu lb, ubfx sbfx, uxt sxt, min max, minu mins, packus packss, unpckl unpckh,
    cmpgt cmpeq, trn1 trn2, zip1 zip2, uzp1 uzp2, cmhi cmhs, enclast enc, msg1 msg2, jb jbe, jnb jnbe, jnb jnl, jne je,
    cmovb cmovbe, cmovnb cmovb, bcc bls, bcs bhi, bne beq, bltu bgeu, not neg, inc dec"""
_REGISTERS = {
    "x86-64": [r"%ymm\d+", r"%xmm\d+", r"%r([a-d]x|[sd]i|bp|\d+)\b", r"%(e[a-d]x|e[sd]i|ebp|r\d+d)\b"],
    "aarch64": [r"\bv\d+\b", r"\bq\d+\b", r"\bx\d+\b", r"\bw\d+\b"],
    "arm-m4": [r"\b(r\d+|lr)\b"],
    "riscv32": [r"\b(x\d+|ra)\b"],
}
_NUMBER = re.compile(r"(?<![\w.%])(?<!\w\$)-?(0x[\da-f]+|\d+)\b", re.I)
_INSTRUCTION = re.compile(r"\s+[a-z]", re.I)
_DATA = re.compile(r"\s+\.(byte|short|hword|word|long|xword|quad)\s")
NEARBY_LINES = 6


@dataclass(frozen=True)
class Mutant:
    assembly: str
    description: str
    line: int


def with_line(assembly, index, text):
    lines = assembly.split("\n")
    old, new = (" ".join(line.split())[:90] or "nothing" for line in (lines[index], text))
    changed = "\n".join([*lines[:index], text, *lines[index + 1 :]])
    return Mutant(changed, f"line {index + 1}: `{old}` to `{new}`", index + 1)


def draw_mutant(assembly, arch, random):
    """It may not assemble."""
    lines = assembly.split("\n")
    while True:
        change, kind = random.choice(_CHANGES)
        if places := [index for index, line in enumerate(lines) if kind.match(line)]:
            index = random.choice(places)
            nearby = "\n".join(lines[max(0, index - NEARBY_LINES) : index + NEARBY_LINES])
            if options := sorted(set(change(lines[index], arch, nearby)) - {lines[index]}):
                return with_line(assembly, index, random.choice(options))


def _replaced(line, match, text):
    return line[: match.start()] + text + line[match.end() :]


def _other_operation(line, arch, nearby):
    mnemonic = re.search(r"\S+", line)
    for one, other in map(str.split, _LOOKALIKES.split(",")):
        for old, new in ((one, other), (other, one)):
            if old in mnemonic[0].lower():
                yield _replaced(line, mnemonic, mnemonic[0].lower().replace(old, new, 1))


def _other_register(line, arch, nearby):
    for kind in _REGISTERS[arch]:
        for match in re.finditer(kind, line):
            yield from (_replaced(line, match, other[0]) for other in re.finditer(kind, nearby))


def _other_number(line, arch, nearby):
    for match in _NUMBER.finditer(line):
        number = int(match[0], 0)
        yield from (_replaced(line, match, str(other)) for other in (number + 1, number - 1, number ^ 4, number * 2))


def _left_out(line, arch, nearby):
    yield ""


_CHANGES = [
    *((change, _INSTRUCTION) for change in (_other_operation, _other_register, _other_number, _left_out)),
    (_other_number, _DATA),
]
