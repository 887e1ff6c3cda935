"""A form is a row of the table of encodings, with a value for each field that chooses what it does.

Within an IT block it is another form, and the block's first condition and its pattern are forms too.
"""

from collections.abc import Sequence

from lanewise_circuit.machine.arm_m4.blocks import members
from lanewise_circuit.machine.instruction import Instruction


def forms_of(instruction: Instruction) -> Sequence[tuple[str, str]]:
    block = members(instruction.code)
    forms = [member.encoding.form(member.word) for member in block]
    if block[0].condition is None:
        return forms
    return [("it", f"{instruction.code[0]:02x}"), *((f"it:{name}", shape) for name, shape in forms)]
