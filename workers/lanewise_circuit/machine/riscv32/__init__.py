"""RV32IM, with the ilp32 calling convention."""

from collections.abc import Callable

from lanewise_circuit import terms as t
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.machine.isa import Convention, Isa
from lanewise_circuit.terms import Term

ARGUMENTS = tuple(f"a{n}" for n in range(8))
SAVED = ("gp", "tp", *(f"s{n}" for n in range(12)))


class Rv32(Isa):
    language = "RISCV:LE:32:RV32IMC"
    word = 32
    registers = dict.fromkeys(("ra", "sp", *SAVED, *ARGUMENTS, *(f"t{n}" for n in range(7))), 32)
    scratch = ("pc", "zero")
    convention = Convention(
        arguments=ARGUMENTS,
        results=("a0", "a1"),
        preserved=dict.fromkeys(SAVED, 32),
        stack_pointer="sp",
        stack_alignment=16,
        link_register="ra",
        extends_to=32,
        code_alignment=2,
    )

    def lift(self, instruction: Instruction, effect: Effect) -> None:
        if len(instruction.code) == 4 or instruction.mnemonic not in ("ret", "c.jr", "c.jalr"):
            return super().lift(instruction, effect)
        # SLEIGH keeps the target's lowest bit, and writes the link before it reads the target.
        target, is_call = effect.read(instruction.operands or "ra"), instruction.mnemonic == "c.jalr"
        if is_call:
            effect.reusable = False
            effect.write("ra", t.const(instruction.next, 32))
        return effect.jump(t.splice(target, 0, t.FALSE), is_call=is_call)

    def divide(self, operation: Callable[[Term, Term], Term], a: Term, b: Term, effect: Effect) -> Term:
        by_zero = a if operation in (t.urem, t.srem) else t.const(-1, a.bits)
        return t.ite(t.eq(b, t.const(0, b.bits)), by_zero, operation(a, b))

    def required_alignment(self, instruction: Instruction, size: int) -> int:
        """A core need not support misaligned accesses."""
        return size


ISA = Rv32()
