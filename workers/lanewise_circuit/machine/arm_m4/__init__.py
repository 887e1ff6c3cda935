"""Cortex-M4, with the AAPCS calling convention."""

from collections.abc import Callable, Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.machine.isa import Convention, Isa
from lanewise_circuit.terms import Term

WORD_ALIGNED = ("ldrd", "strd", "ldm", "stm", "push", "pop", "vldr", "vstr", "vldm", "vstm", "vpush", "vpop")


class CortexM4(Isa):
    language = "ARM:LE:32:Cortex"
    word = 32
    registers = (
        dict.fromkeys((*(f"r{n}" for n in range(13)), "sp", "lr"), 32)
        | dict.fromkeys(("NG", "ZR", "CY", "OV", "Q", "GE1", "GE2", "GE3", "GE4", "TB"), 1)
        | {f"s{n}": 32 for n in range(32)}
    )
    scratch = ("pc", "tmpNG", "tmpZR", "tmpCY", "tmpOV", "shift_carry", "ISAModeSwitch", "mult_addr", "mult_dat8")
    fixed = {"TB": 1}  # noqa: RUF012
    convention = Convention(
        arguments=("r0", "r1", "r2", "r3"),
        results=("r0", "r1"),
        preserved=dict.fromkeys((*(f"r{n}" for n in range(4, 12)), *(f"s{n}" for n in range(16, 32))), 32),
        stack_pointer="sp",
        stack_alignment=8,
        link_register="lr",
        extends_to=32,
        aligns_pairs=True,
        code_tag=1,
        code_alignment=2,
    )

    def opaque(self, name: str, bits: int, args: Sequence[Term], effect: Effect) -> Term | None:
        if name != "setISAMode":
            return super().opaque(name, bits, args, effect)
        effect.trap(t.not_(effect.read("TB")), "leaves Thumb state")
        return None

    def divide(self, operation: Callable[[Term, Term], Term], a: Term, b: Term, effect: Effect) -> Term:
        zero = t.const(0, b.bits)
        return t.ite(t.eq(b, zero), zero, operation(a, b))

    def required_alignment(self, instruction: Instruction, size: int) -> int:
        return 4 if instruction.mnemonic.startswith(WORD_ALIGNED) else 1


ISA = CortexM4()
