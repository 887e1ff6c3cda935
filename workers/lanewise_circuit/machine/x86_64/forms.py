"""What makes two x86 instructions the same form: the opcode, the prefixes, the operands' kinds, and which coincide."""

import re
from collections.abc import Iterator, Sequence

from lanewise_circuit.machine.forms import Form
from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.machine.x86_64.operands import Memory, Operand, Register, operands_of

_ENCODING = re.compile(
    r"(?P<prefixes>(?:26|2e|36|3e|64|65|66|67|f0|f2|f3)*)"
    r"(?:c5(?P<short>..)|c4(?P<long>....)|(?P<rex>4.)?(?P<escape>0f38|0f3a|0f|))(?P<opcode>..)(?P<rest>.*)"
)
# Opcodes that continue in the ModRM byte, and opcodes that end in a register's number.
_GROUPS = re.compile(r"8[0-3f]|c[0167]|d[0-3]|f[67ef]|0f(0d|1[8-9a-f]|7[1-3]|ae|ba|c7|38f3)")
_NUMBERED = re.compile(r"[5b].|9[0-7]|0fc[8-9a-f]")
_VEX_MAPS = {1: "0f", 2: "0f38", 3: "0f3a"}
_VEX_PREFIXES = ("", "66", "f3", "f2")


def implied_registers(mnemonic: str, operands: int) -> tuple[str, ...]:
    """Those that an instruction uses without naming them, where it names others."""
    if mnemonic in ("MUL", "IMUL", "DIV", "IDIV") and operands == 1:
        return ("RAX", "RDX")
    if mnemonic in ("PUSH", "POP", "CALL"):
        return ("RSP",)
    if mnemonic in ("PBLENDVB", "BLENDVPS", "BLENDVPD"):
        return ("YMM0",)
    return ("RDX",) if mnemonic == "MULX" else ()


def forms_of(instruction: Instruction) -> list[Form]:
    """Such as `add.01 w:r64,r64=0`. Every instruction forms its address in one way, so that is a form of its own."""
    fields = _ENCODING.fullmatch(instruction.code.hex())
    if not fields:
        return [(instruction.mnemonic.lower(), instruction.code.hex())]
    marks, opcode, rest = fields["prefixes"], fields["opcode"], bytes.fromhex(fields["rest"])
    if vex := fields["short"] or fields["long"]:
        last = int(vex[-2:], 16)
        opcode = _VEX_MAPS.get(int(vex[:2], 16) & 31 if fields["long"] else 1, "?") + opcode
        lead = f"v{_VEX_PREFIXES[last & 3]}"
        marks += "w" * (bool(fields["long"]) and last >> 7) + "l" * (last >> 2 & 1)
    else:
        opcode, lead = fields["escape"] + opcode, ""
        marks += "w" * (int(fields["rex"] or "0", 16) >> 3 & 1)
    if _NUMBERED.fullmatch(opcode):
        opcode = f"{opcode[:-1]}{int(opcode[-1], 16) & 8}"
    elif _GROUPS.fullmatch(opcode):
        opcode += f"/{rest[0] >> 3 & 7}"
    operands = operands_of(instruction)
    implied = implied_registers(instruction.mnemonic, len(operands))
    operation = f"{instruction.mnemonic.lower()}.{lead}{opcode}"
    forms = [(operation, f"{marks}{':' * bool(marks)}{','.join(_kinds(operands, implied))}")]
    for memory in (operand for operand in operands if isinstance(operand, Memory)):
        forms.append(("address", _addressing(memory, rest)))
        used = {*implied, *(operand.home for operand in operands if isinstance(operand, Register))}
        if any(part and part.home in used for part in (memory.base, memory.index)):
            forms.append((operation, "address-shared"))
    return forms


def _kinds(operands: Sequence[Operand], implied: Sequence[str]) -> Iterator[str]:
    first = {home: home.lower() for home in implied}
    for place, operand in enumerate(operands):
        if isinstance(operand, Register):
            yield operand.kind + (f"={first[operand.home]}" if operand.home in first else "")
            first.setdefault(operand.home, str(place))
        else:
            yield f"m{operand.bits or ''}" if isinstance(operand, Memory) else "i"


def _addressing(memory: Memory, rest: bytes) -> str:
    mode, has_sib = rest[0] >> 6, rest[0] & 7 == 4
    parts = ["base"] if memory.base else [] if has_sib else ["rip"]
    if has_sib and len(rest) > 1:
        parts.append(f"{memory.index.kind if memory.index else 'none'}*{1 << (rest[1] >> 6)}")
    return "+".join([*parts, ("d0" if memory.base else "d32", "d8", "d32", "?")[mode]])
