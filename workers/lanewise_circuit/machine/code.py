"""A program's instructions, each decoded and lifted when it is first met, and where its branches meet again."""

from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.forms import admit
from lanewise_circuit.machine.image import Image
from lanewise_circuit.machine.instruction import LONGEST, Instruction, sleigh
from lanewise_circuit.machine.isa import Isa
from lanewise_circuit.machine.routine import Routine
from lanewise_circuit.terms.ops import CONST

LEAVES = -1
"""Stands for the function's return, and for any jump whose target is not written in the instruction."""

_ROUTINES: dict[tuple[object, ...], Routine] = {}


def lift(isa: Isa, instruction: Instruction) -> Routine:
    names_next = any(node.offset == instruction.next for op in instruction.ops for node in op.inputs[:1])
    key = (isa, instruction.code, instruction.mnemonic, instruction.operands, instruction.ops, names_next)
    if key not in _ROUTINES:
        effect = Effect(isa.registers, lambda size: isa.required_alignment(instruction, size))
        try:
            isa.lift(instruction, effect)
            routine = Routine(effect)
        except ValueError as mismatch:  # SLEIGH does not always keep to p-code's rules on sizes
            raise Unsupported(f"ill-formed semantics: {mismatch}") from mismatch
        if not effect.reusable:
            return routine
        _ROUTINES[key] = routine
    return _ROUTINES[key]


class Code:
    """SLEIGH's context is shared, so only the newest Code of an architecture may decode."""

    def __init__(self, isa: Isa, image: Image) -> None:
        self.isa = isa
        self.image = image
        self.instructions: dict[int, Instruction] = {}
        self.lifted: dict[int, tuple[Routine, int]] = {}
        """By address: the routine, and the address of the next instruction."""
        self._joins: dict[int, int] = {}
        self._context = sleigh(isa.language)
        if isa.language.startswith("ARM:"):  # only this specification remembers anything, and resetting is slow
            self._context.reset()

    def fetch(self, address: int) -> tuple[Routine, int]:
        if address not in self.lifted:
            section = self.image.section_at(address)
            if not section or not section.executable or address % self.isa.convention.code_alignment:
                raise Unsupported("execution leaves the code")
            code = section.content[address - section.start : address - section.start + LONGEST]
            instruction = self.instructions[address] = self.isa.decode(self._context, code, address)
            try:
                admit(self.isa, instruction)
                self.lifted[address] = lift(self.isa, instruction), instruction.next
            except Unsupported as reason:
                raise Unsupported(f"unsupported instruction `{instruction.text}` ({reason})") from None
        return self.lifted[address]

    def _successors(self, address: int) -> list[int]:
        try:
            routine, following = self.fetch(address)
        except Unsupported:
            return []
        targets = [None if way.is_call else way.target for way in routine.exits]
        return [following if not target else target.value if target.op is CONST else LEAVES for target in targets]

    def join_of(self, branch: int) -> int:
        """The first address that every way from `branch` out of its function passes: its immediate post-dominator.

        Only speed depends on this. It is sound to merge two states wherever they meet.
        """
        if branch not in self._joins:
            self._joins[branch] = self._first_bottleneck(self._way_out(branch))
        return self._joins[branch]

    def _way_out(self, start: int) -> list[int]:
        came_from = {start: start}
        pending = [start]
        while pending and LEAVES not in came_from:
            address = pending.pop()
            for successor in self._successors(address):
                if successor not in came_from:
                    came_from[successor] = address
                    pending.append(successor)
        way = [LEAVES]
        while way[-1] != start:
            way.append(came_from.get(way[-1], start))
        return way[::-1]

    def _first_bottleneck(self, way: list[int]) -> int:
        places = {address: place for place, address in enumerate(way)}
        seen: set[int] = set()
        farthest = 0
        for place, address in enumerate(way[:-1]):
            if place and place == farthest:
                return address
            pending = [address]
            while pending:
                for successor in self._successors(pending.pop()):
                    if successor in places:
                        farthest = max(farthest, places[successor])
                    elif successor not in seen:
                        seen.add(successor)
                        pending.append(successor)
        return LEAVES
