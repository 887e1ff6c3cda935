"""Cortex-M4, with the AAPCS calling convention."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pypcode

from lanewise_circuit.machine.arm.core import NZCV, printed
from lanewise_circuit.machine.arm.encodings import require

# Each of these adds its encodings to the tables.
from lanewise_circuit.machine.arm_m4 import control, dsp, floats, integers, transfers  # noqa: F401
from lanewise_circuit.machine.arm_m4.blocks import ALWAYS, members
from lanewise_circuit.machine.arm_m4.core import NAMES, Core32
from lanewise_circuit.machine.arm_m4.forms import forms_of
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.machine.isa import Convention, Form, Isa


class CortexM4(Isa):
    language = "ARM:LE:32:Cortex"
    word = 32
    registers = dict.fromkeys(NAMES, 32) | dict.fromkeys(control.STATUS_BITS, 1) | {f"s{n}": 32 for n in range(32)}
    convention = Convention(
        arguments=("r0", "r1", "r2", "r3"),
        results=("r0", "r1"),
        preserved=dict.fromkeys((*(f"r{n}" for n in range(4, 12)), *(f"s{n}" for n in range(16, 32))), 32),
        stack_pointer="sp",
        stack_alignment=8,
        link_register="lr",
        extends_to=32,
        extends_results=True,
        veneer_scratch=("r12", *NZCV),
        aligns_pairs=True,
        code_tag=1,
        code_alignment=2,
    )
    tested_forms = Path(__file__).with_name("forms.txt")

    def forms_of(self, instruction: Instruction) -> Sequence[Form]:
        return forms_of(instruction)

    def decode(self, context: pypcode.Context, code: bytes, address: int) -> Instruction:
        block = members(code)
        texts = []
        if block[0].offset:
            texts.append(printed(context, code[:2], address))
            with suppress(pypcode.UnimplError, pypcode.BadDataError, pypcode.LowlevelError):
                context.translate(code[:2], address, max_instructions=1)  # only then does SLEIGH print the conditions
        for at, size, word, _condition in block:
            texts.append(floats.printed_list(word) or printed(context, code[at : at + size], address + at))
        mnemonic, _, operands = "; ".join(texts).partition(" ")
        return Instruction(address, code[: block[-1].offset + block[-1].size], mnemonic, operands, ())

    def lift(self, instruction: Instruction, effect: Effect) -> None:
        for member in members(instruction.code):
            require(not effect.jumps)  # only the last of a block may branch
            core = Core32(effect, instruction.address + member.offset, conditional=member.condition is not None)
            with effect.only_if(core.condition(ALWAYS if member.condition is None else member.condition)):
                member.encoding.describe(core, member.word)


ISA = CortexM4()
