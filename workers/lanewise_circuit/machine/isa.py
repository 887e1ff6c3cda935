"""What an architecture supplies: its registers, its calling convention, and the meaning of its instructions."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pypcode

from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.instruction import Instruction, decode
from lanewise_circuit.statement.case import Abi, OwnConvention
from lanewise_circuit.statement.requirements import Habit

Form = tuple[str, str]
"""An operation, and a shape of its operands. Neither holds white space, and the shape may be empty."""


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
    extends_results: bool = False
    """The callee extends a narrower result to a word, and callers rely on it."""
    veneer_scratch: Sequence[str] = ()
    """What the code that a linker may put between a branch and its target can overwrite."""
    has_shared_libraries: bool = False
    """Then such code may lie even on the way to a global symbol of the same section."""
    red_zone: int = 0
    home_bytes: int = 0
    """Room that the caller leaves below the arguments on the stack, and that the callee may overwrite."""
    aligns_pairs: bool = False
    """An argument of two words starts at an even register. On the stack, it always starts at an even word."""
    code_tag: int = 0
    """Set in every address of code that a register holds: 1 for Thumb."""
    code_alignment: int = 1

    def varied_by(self, own: OwnConvention | None) -> "Convention":
        if not own:
            return self
        return replace(
            self,
            arguments=own.arguments,
            stack_alignment=own.stack_alignment,
            home_bytes=own.frame,
            preserved=own.preserved,
        )


@dataclass(frozen=True)
class Platform:
    """The machines that a verdict is to hold on."""

    features: frozenset[str]
    """All that each of them has: the baseline, what is declared, and what that implies."""
    abi: Abi | None = None


class Isa(ABC):
    language: str
    """SLEIGH's name for it."""
    word: int
    registers: Mapping[str, int]
    """The whole state, as widths by SLEIGH's names. Flags have one bit. To touch any other register is unsupported."""
    scratch: Sequence[str] = ()
    """SLEIGH's registers that mean nothing between instructions. Where one overlaps `registers`, the rest of it."""
    fixed: Mapping[str, int] = {}
    """Registers whose value at a call the convention dictates. All others start arbitrary."""
    convention: Convention
    tested_forms: Path

    def decode(self, context: pypcode.Context, code: bytes, address: int) -> Instruction:
        """The first instruction of `code`."""
        return decode(context, code, address)

    @abstractmethod
    def forms_of(self, instruction: Instruction) -> Sequence[Form]:
        """What a differential test must have covered, for the instruction to be accepted."""

    @abstractmethod
    def lift(self, instruction: Instruction, effect: Effect) -> None:
        """Describes the instruction, or raises Unsupported.

        The result is reused for every instruction with the same bytes, text and p-code, unless `effect` says no.
        """

    def generalise(self, instruction: Instruction, effect: Effect, platform: Platform) -> None:  # noqa: B027
        """Widens `effect` where the platform's CPUs differ in what the instruction does."""

    def features_of(self, instruction: Instruction, platform: Platform) -> set[str]:
        """Those beyond the baseline that it needs."""
        return set()

    def habits_of(self, instruction: Instruction) -> set[Habit]:
        """What running it asks of the caller."""
        return set()

    def sticky_flags_of(self, instruction: Instruction) -> str | None:
        """A status register outside `registers`, in which it may set a flag that depends on its operands."""
        return None

    def reserved(self, platform: Platform) -> Mapping[str, str]:
        """Registers that code may not write, even if it restores them, each with the reason."""
        return {}

    def required_alignment(self, instruction: Instruction, size: int) -> int:
        """Of an access of `size` bytes by this instruction, if it is not to fault."""
        return 1
