"""What an architecture supplies: its registers, its calling convention, and its corrections to SLEIGH."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module

import pypcode

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.instruction import Instruction, decode
from lanewise_circuit.machine.pcode import interpret
from lanewise_circuit.terms import Term


@dataclass(frozen=True)
class Convention:
    arguments: Sequence[str]
    """Further arguments go on the stack, a word each."""
    results: Sequence[str]
    """The low word first."""
    preserved: Mapping[str, int]
    """How many low bits of each register the callee must restore. The stack pointer goes without saying."""
    stack_pointer: str
    stack_alignment: int
    """Before the call."""
    link_register: str | None
    """None where a call pushes the return address."""
    extends_to: int
    """The caller extends a narrower argument to this many bits. Any bits above that are arbitrary."""
    red_zone: int = 0
    aligns_pairs: bool = False
    """An argument of two words starts at an even register. On the stack, it always starts at an even word."""
    code_tag: int = 0
    """Set in every address of code that a register holds: 1 for Thumb."""
    code_alignment: int = 1


class Isa:
    language: str
    """SLEIGH's name for it."""
    word: int
    registers: Mapping[str, int]
    """The whole state, as widths by SLEIGH's names. Flags have one bit. To touch any other register is unsupported."""
    scratch: Sequence[str] = ()
    """SLEIGH's registers that mean nothing between instructions. Where one overlaps `registers`, the rest of it."""
    fixed: Mapping[str, int] = {}
    """Registers whose value on entry the convention dictates. All others start arbitrary."""
    convention: Convention

    def decode(self, context: pypcode.Context, code: bytes, address: int) -> Instruction:
        """The first instruction of `code`."""
        return decode(context, code, address)

    def lift(self, instruction: Instruction, effect: Effect) -> None:
        """Describes the instruction. Override it to refuse a form (raise Unsupported), or to replace or amend p-code.

        The result is reused for every instruction with the same bytes, text and p-code, unless `effect` says no.
        """
        interpret(self, instruction, effect)

    def opaque(self, name: str, bits: int, args: Sequence[Term], effect: Effect) -> Term | None:
        """The result of an operation that SLEIGH only names. `bits` is 0, and the result None, if it has no output."""
        raise Unsupported(f"no semantics for {name}")

    def divide(self, operation: Callable[[Term, Term], Term], a: Term, b: Term, effect: Effect) -> Term:
        """`operation` is udiv, urem, sdiv or srem. P-code leaves division by zero open."""
        effect.trap(t.eq(b, t.const(0, b.bits)), "divides by zero")
        return operation(a, b)

    def required_alignment(self, instruction: Instruction, size: int) -> int:
        """Of an access of `size` bytes by this instruction, if it is not to fault."""
        return 1


@cache
def isa_named(arch: str) -> Isa:
    """Each architecture is the folder of its name, which exports `ISA`."""
    folder = f"lanewise_circuit.machine.{arch.replace('-', '_')}"
    try:
        isa: Isa = import_module(folder).ISA
    except ModuleNotFoundError as error:
        if error.name != folder:
            raise
        raise Unsupported(f"the engine has no model of {arch}") from None
    return isa
