"""Memory in which an access at a computed offset keeps nothing but its bounds and its secrecy."""

from collections.abc import Mapping

from lanewise_circuit import terms as t
from lanewise_circuit.errors import PastLimit
from lanewise_circuit.loops.memory import unknown
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.effect import made_up
from lanewise_circuit.machine.memory import MOST_PLACES
from lanewise_circuit.machine.region import CLOBBERED, Region
from lanewise_circuit.machine.state import State
from lanewise_circuit.machine.trace import Hazard
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import Op, Taint, Term
from lanewise_circuit.whole.apart import in_either_order
from lanewise_circuit.whole.memory import Spot, WholeMemory
from lanewise_circuit.whole.questions import SplitQuestions

CHUNK = 8


class SketchMemory(WholeMemory):
    def __init__(self, code: Code, state: State, questions: SplitQuestions) -> None:
        super().__init__(code, state)
        self._questions = questions
        self._bounds = (0, 0)
        """Of the computed offset of the access under way."""
        self.public_for: Mapping[Term, Term] = {}
        """Secret bytes that are to be stored as these public ones."""
        self.stored_public: set[Term] = set()

    def byte(self, region: Region, offset: int) -> Term:
        cells = self.state.memory[region]
        return made_up(8, secret=True) if cells.get(offset) is CLOBBERED else region.read(cells, offset, 1)

    def is_secret(self, region: Region, offset: int) -> bool:
        cell = self.state.memory[region].get(offset)
        if cell and cell is not CLOBBERED and not cell.lapsed and not cell.value.taint & Taint.SECRET:
            return False
        return bool(self.byte(region, offset).taint & Taint.SECRET)

    def overwrite(self, spot: Spot, value: Term, site: int | None) -> None:
        super().overwrite(spot, self._released(value), site)

    def _released(self, value: Term) -> Term:
        if not self.public_for or not value.taint & Taint.SECRET:
            return value
        own = t.split(value, 8)
        self.stored_public.update(self.public_for[byte] for byte in own if byte in self.public_for)
        return t.concat(self.public_for.get(byte, byte) for byte in own)

    def _read(self, guard: Term, region: Region, base: Term, offset: Term, size: int) -> Term:
        if region.section:
            self._bounds = t.signed_range(offset)
            return super()._read(guard, region, base, offset, size)
        reached = self._reached(guard, region, base, offset, size, "reads")
        if not reached:
            # No run that is proved comes here, and a secret would stay in the guess of a loop's invariant.
            return t.concat(unknown(8, secret=False) for _ in range(size))
        if offset.op is not Op.CONST:
            is_secret = bool(offset.taint & Taint.SECRET) or any(self.is_secret(region, at) for at in reached)
            return t.concat(unknown(8, secret=is_secret) for _ in range(size))
        cells = self.state.memory[region]
        if len(self.stack.views) > 1 and any(cells.get(at) is CLOBBERED for at in reached):
            return t.concat(self.byte(region, at) for at in reached)
        return region.read(cells, reached.start, size)

    def _write(self, guard: Term, region: Region, base: Term, offset: Term, value: Term) -> None:
        if offset.op is Op.CONST:
            return super()._write(guard, region, base, offset, self._released(value))
        if region.section:
            raise PastLimit("it writes static data at a computed offset")
        self.scattered += 1
        reached = self._reached(guard, region, base, offset, value.bits // 8, "writes")
        brings_secret = bool((guard.taint | offset.taint | value.taint) & Taint.SECRET)
        for start in reached[::CHUNK]:
            chunk = range(start, min(start + CHUNK, reached.stop))
            is_secret = brings_secret or any(self.is_secret(region, at) for at in chunk)
            self.overwrite(Spot(region, start), unknown(8 * len(chunk), secret=is_secret), self.state.pc)
        return None

    def _reached(self, guard: Term, region: Region, base: Term, offset: Term, size: int, verb: str) -> range:
        """The bytes in bounds that the access may touch. That it may touch others is noted as a hazard."""
        if offset.op is not Op.CONST:
            if not (bounds := self._bounds_of(guard, region, offset)):
                return range(0)
            self._bounds = bounds
        places = self._places(guard, region, base, offset, size, verb)
        return range(places[0], places[-1] + size) if places else range(0)

    def _span(self, guard: Term, region: Region, offset: Term, verb: str) -> tuple[int, int]:
        return t.signed_range(offset) if offset.op is Op.CONST else self._bounds

    def _bounds_of(self, guard: Term, region: Region, offset: Term) -> tuple[int, int] | None:
        """None if it is a dead end wherever it happens."""
        happens = t.and_(self.state.path, guard)
        place = self.state.pc, self.state.calls
        if not (bounds := self._questions.bounds(offset, happens, MOST_PLACES, key=place)):
            message = f"an access to {region.name} can start at more than {MOST_PLACES} places"
            # The condition names the offset, since facts are guessed of the variables that hazards mention.
            for sign in (t.msb(offset), t.not_(t.msb(offset))):
                self.trace.dead_ends.append(Hazard(t.and_(happens, sign), self.state.pc, message, CauseKind.LIMIT))
        return bounds

    def decides(self, guard: Term) -> bool | None:
        """Whether a condition on addresses alone holds, if it is the same wherever the arrays lie."""
        if (holds := in_either_order(guard, self)) is not None:
            return holds
        if self._questions.never(guard):
            return False
        return True if self._questions.never(t.not_(guard)) else None
