"""x86-64, with the System V calling convention."""

from collections.abc import Callable, Sequence
from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.machine.isa import Convention, Isa
from lanewise_circuit.machine.x86_64.vectors import VECTOR_OPERATIONS
from lanewise_circuit.terms import Term

GENERAL = ("RAX", "RCX", "RDX", "RBX", "RSP", "RBP", "RSI", "RDI", *(f"R{n}" for n in range(8, 16)))
ALIGNED_MOVES = ("VMOVDQA", "VMOVAP", "VMOVNT")
UNALIGNED_MOVES = ("MOVDQU", "MOVUP", "LDDQU")


class X86(Isa):
    language = "x86:LE:64:default"
    word = 64
    registers = (
        dict.fromkeys(GENERAL, 64)
        | dict.fromkeys(("CF", "PF", "AF", "ZF", "SF", "OF", "DF"), 1)
        | {f"MM{n}": 64 for n in range(8)}
        | {f"YMM{n}": 256 for n in range(16)}
    )
    scratch = ("RIP", "xmmTmp1", "xmmTmp2", *(f"ZMM{n}" for n in range(16)))
    fixed = {"DF": 0}  # noqa: RUF012
    convention = Convention(
        arguments=("RDI", "RSI", "RDX", "RCX", "R8", "R9"),
        results=("RAX",),
        preserved=dict.fromkeys(("RBX", "RBP", "R12", "R13", "R14", "R15"), 64) | {"DF": 1},
        stack_pointer="RSP",
        stack_alignment=16,
        link_register=None,
        extends_to=32,
        red_zone=128,
    )

    def opaque(self, name: str, bits: int, args: Sequence[Term], effect: Effect) -> Term | None:
        operation = VECTOR_OPERATIONS.get(name.removesuffix("_avx2").removesuffix("_avx").removeprefix("v"))
        if not operation or not bits:
            raise Unsupported(f"no semantics for {name}")
        return effect.defer(partial(operation, bits), bits, *args)

    def divide(self, operation: Callable[[Term, Term], Term], a: Term, b: Term, effect: Effect) -> Term:
        result = super().divide(operation, a, b, effect)
        if operation in (t.udiv, t.sdiv):
            kept = t.resize(t.extract(result, 0, a.bits // 2), a.bits, signed=operation is t.sdiv)
            effect.trap(t.ne(kept, result), "has a quotient that overflows")
        return result

    def required_alignment(self, instruction: Instruction, size: int) -> int:
        name = instruction.mnemonic
        strict = name.startswith(ALIGNED_MOVES) if name.startswith("V") else not name.startswith(UNALIGNED_MOVES)
        return size if strict and size >= 16 else 1


ISA = X86()
