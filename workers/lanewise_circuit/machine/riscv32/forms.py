"""A form: SLEIGH's mnemonic, the length, and each operand as `zero`, a register, a repeated one or a number."""

import re
from collections.abc import Sequence

from lanewise_circuit.machine.instruction import Instruction


def forms_of(instruction: Instruction) -> Sequence[tuple[str, str]]:
    operands = re.findall(r"[-\w]+", instruction.operands)
    shape = (_kind(operand, operands[:place]) for place, operand in enumerate(operands))
    return [(f"{instruction.mnemonic}/{8 * len(instruction.code)}", ",".join(shape))]


def _kind(operand: str, earlier: list[str]) -> str:
    if not operand[0].isalpha():
        return "imm"
    if operand == "zero":
        return operand
    return f"={earlier.index(operand)}" if operand in earlier else "r"
