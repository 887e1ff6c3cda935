"""A form is a row of the table of encodings, with a value for each field that chooses what it does."""

from collections.abc import Sequence

from lanewise_circuit.machine.aarch64.core import A64
from lanewise_circuit.machine.instruction import Instruction


def forms_of(instruction: Instruction) -> Sequence[tuple[str, str]]:
    word = int.from_bytes(instruction.code, "little")
    return [A64.find(word).form(word)]
