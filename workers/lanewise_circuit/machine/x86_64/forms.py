"""What makes two x86 instructions the same form: the opcode, the prefixes, the operands' kinds, and which coincide."""

import re
from collections.abc import Iterator, Sequence

from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.machine.isa import Form
from lanewise_circuit.machine.x86_64.encoding import X86Encoding, encoding_of
from lanewise_circuit.machine.x86_64.operands import MemoryOperand, Operand, Register, operands_of

_CONTINUES_IN_MODRM = re.compile(r"8[0-3f]|c[0167]|d[0-3]|f[67ef]|0f(0d|1[8-9a-f]|7[1-3]|ae|ba|c7|38f3)")
_ENDS_IN_A_REGISTER = re.compile(r"[5b].|9[0-7]|0fc[8-9a-f]")
_ESCAPED_WITH_MODRM = re.compile(r"0f(?!8.|c[8-9a-f]).*")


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
    encoding, operands = encoding_of(instruction.code), operands_of(instruction)
    _refuse_ignored_fields(encoding, operands)
    opcode = encoding.opcode
    if _ENDS_IN_A_REGISTER.fullmatch(opcode):
        opcode = f"{opcode[:-1]}{int(opcode[-1], 16) & 8}"
    elif _CONTINUES_IN_MODRM.fullmatch(opcode) and encoding.rest:
        opcode += f"/{(encoding.rest[0] >> 3) & 7}"
    implied = implied_registers(instruction.mnemonic, len(operands))
    operation = f"{instruction.mnemonic.lower()}.{encoding.vex}{opcode}"
    forms = [(operation, (encoding.marks and f"{encoding.marks}:") + ",".join(_kinds(operands, implied)))]
    for memory in (operand for operand in operands if isinstance(operand, MemoryOperand)):
        forms.append(("address", _addressing(memory, encoding.rest)))
        used = {*implied, *(operand.home for operand in operands if isinstance(operand, Register))}
        if any(part and part.home in used for part in (memory.base, memory.index)):
            forms.append((operation, "address-shared"))
    return forms


def _refuse_ignored_fields(encoding: X86Encoding, operands: Sequence[Operand]) -> None:
    """SLEIGH decodes these as if they were sound, where a processor faults."""
    named = sum(not isinstance(operand, int) for operand in operands)
    if encoding.vex_register and named < 3 and not _CONTINUES_IN_MODRM.fullmatch(encoding.opcode):
        raise Unsupported("its VEX prefix names a register that it does not take")
    if encoding.rest and _ESCAPED_WITH_MODRM.fullmatch(encoding.opcode):
        in_memory = (encoding.rest[0] >> 6) != 3
        if in_memory != any(isinstance(operand, MemoryOperand) for operand in operands):
            raise Unsupported("its ModRM byte does not fit its operands")


def _kinds(operands: Sequence[Operand], implied: Sequence[str]) -> Iterator[str]:
    first = {home: home.lower() for home in implied}
    for place, operand in enumerate(operands):
        if isinstance(operand, Register):
            yield operand.kind + (f"={first[operand.home]}" if operand.home in first else "")
            first.setdefault(operand.home, str(place))
        else:
            yield f"m{operand.bits or ''}" if isinstance(operand, MemoryOperand) else "i"


def _addressing(memory: MemoryOperand, rest: bytes) -> str:
    mode, has_sib = rest[0] >> 6, (rest[0] & 7) == 4
    parts = ["base"] if memory.base else [] if has_sib else ["rip"]
    if has_sib and len(rest) > 1:
        parts.append(f"{memory.index.kind if memory.index else 'none'}*{1 << (rest[1] >> 6)}")
    return "+".join([*parts, ("d0" if memory.base else "d32", "d8", "d32", "?")[mode]])
