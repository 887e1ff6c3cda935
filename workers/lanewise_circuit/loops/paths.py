"""Runs a stretch of code along each of its paths, with no merging, so that each has plain values and addresses."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.calling.stand_ins import stand_ins
from lanewise_circuit.errors import OutOfTime, Undecided
from lanewise_circuit.loops.fixed_point import Place
from lanewise_circuit.loops.side import OpenSide
from lanewise_circuit.loops.window import CONTROL, DependsOnRest, Window, WindowMemory, no_induction
from lanewise_circuit.machine.region import CLOBBERED
from lanewise_circuit.machine.state import RETURNED, State
from lanewise_circuit.machine.stepper import Stepper
from lanewise_circuit.terms import TRUE, Op, Taint, Term

MOST_PATHS = 8192
MOST_STEPS_A_PATH = 500_000


class Ends(NamedTuple):
    """Each run from the start is on the path of one of these."""

    stopped: list[State]
    returned: list[State]


class _Without:
    """The terms that lack a taint."""

    def __init__(self, taint: int) -> None:
        self._taint = taint

    def __contains__(self, term: object) -> bool:
        return isinstance(term, Term) and not term.taint & self._taint


def replaced(roots: Sequence[Term], replacements: dict[Term, Term], taint: int) -> list[Term]:
    """As `substitute`, for variables that all have `taint`. It looks into no term without."""
    new = dict(replacements)
    for term in t.topological((root for root in roots if root.taint & taint), _Without(taint)):
        if term not in new and term.taint & taint:
            args = tuple(new.get(arg, arg) for arg in term.args)
            new[term] = term if args == term.args else t.rebuild(term, args)
    return [new.get(root, root) for root in roots]


def replace_in(state: State, replacements: dict[Term, Term], taint: int) -> None:
    """In all but its path."""
    names = list(state.registers)
    cells = list({cell for held in state.memory.values() for cell in held.values() if cell.value.taint & taint})
    values = replaced([*map(state.register, names), *(cell.value for cell in cells)], replacements, taint)
    state.registers.update(zip(names, values, strict=False))
    new = {cell: cell._replace(value=value) for cell, value in zip(cells, values[len(names) :], strict=True)}
    assert CLOBBERED not in new
    for held in state.memory.values() if new else ():
        held.update({at: new[cell] for at, cell in held.items() if cell.value.taint & taint})


class _Path(NamedTuple):
    state: State
    arrivals: int
    """Those that are still to come before it stops."""
    steps: int = 0
    knows_rest: bool = False


class Paths(Stepper):
    def __init__(self, side: OpenSide) -> None:
        self.side, self.memory = side, WindowMemory(side)
        super().__init__(
            self.memory,
            side.code,
            side.call.entry.return_address,
            stand_ins(side.code),
            lambda condition: self.memory.window.questions.witness(condition),
        )
        self._rest: Term | None = None
        self.guards: list[Term] = []
        """Each that some path has met, from which the shortest length for a stride is guessed."""

    def _may_hold(self, path: Term, guard: Term, site: int) -> bool:
        if guard.op is Op.CONST:
            return guard is TRUE
        if self.memory.window.questions.never(t.and_(path, guard)):
            return False
        self.guards.append(guard)
        return True

    def run(
        self, start: State, window: Window, stops: Container[Place] = (), arrivals: int = 1, rest: Term | None = None
    ) -> Ends:
        """Until a path returns, or has come to one of `stops` so many times. `rest` is the variable with that taint."""
        self.memory.window, self._rest = window, rest
        ends, pending = Ends([], []), [_Path(start.fork(TRUE), arrivals)]
        while pending:
            if len(pending) + len(ends.stopped) + len(ends.returned) > MOST_PATHS:
                raise no_induction(
                    f"the {self.side.name} has more than {MOST_PATHS:,} paths through one stride or tail"
                )
            path = pending.pop()
            try:
                pending += self._follow(path, stops, ends)
            except OutOfTime:
                raise
            except Undecided as reason:
                where = f"in the {self.side.name} at {self.side.image.place(path.state.pc)}"
                raise Undecided(f"{reason}, {where}", reason.kind) from None
        self._trace.faults.clear()
        return ends

    def _follow(self, path: _Path, stops: Container[Place], ends: Ends) -> list[_Path]:
        """To its end, or to where it parts."""
        state, arrivals, steps, knows_rest = path
        self._resume(state)
        while state.pc != RETURNED:
            if steps and (state.pc, state.calls, state.hooked) in stops:
                arrivals -= 1
                if not arrivals:
                    ends.stopped.append(state)
                    return []
            steps += 1
            if not steps & 255:
                self.memory.window.questions.budget.check()
                if steps > MOST_STEPS_A_PATH:
                    raise no_induction(f"a stride or a tail takes more than {MOST_STEPS_A_PATH:,} instructions")
            self.memory.has_stored = False
            try:
                undecided = self._execute(state)
            except DependsOnRest:
                assert not stops  # or this arrival would count twice
                return [_Path(self._at_rest(state, value), arrivals, steps, True) for value in self.rests(state)]
            if undecided:
                sides = [side for _, side in self._sides(state, *undecided)]
                if len(sides) == 1 or knows_rest or not self._rest:
                    return [_Path(side, arrivals, steps, knows_rest) for side in sides]
                return [self._knowing_rest(_Path(side, arrivals, steps)) for side in sides]
        ends.returned.append(state)
        return []

    def _knowing_rest(self, path: _Path) -> _Path:
        assert self._rest
        value = self.memory.constant(self._rest, path.state.path)
        return path if value is None else path._replace(state=self._at_rest(path.state, value), knows_rest=True)

    def rests(self, state: State) -> Iterator[int]:
        """Each value that the rest can have on its path."""
        assert self._rest
        others = state.path
        while (found := self.memory.window.questions.witness(others)) is not None:
            value = t.value_of(self._rest, found)
            yield value
            others = t.and_(others, t.ne(self._rest, t.const(value, self._rest.bits)))

    def _at_rest(self, state: State, value: int) -> State:
        assert self._rest
        known = {self._rest: t.const(value, self._rest.bits)}
        after = state.fork(TRUE)
        replace_in(after, known, Taint.REST)
        after.path = t.and_(replaced([state.path], known, Taint.REST)[0], t.eq(self._rest, known[self._rest]))
        # What is left of the length is now a number, though its term may not show it.
        for name in self._code.isa.registers:
            held = after.register(name)
            if held.taint and not held.taint & ~CONTROL and (found := self._plain_value(held)) is not None:
                after.registers[name] = t.const(found, held.bits)
        return after

    def _plain_value(self, term: Term) -> int | None:
        variables = t.variables([term])
        value = t.value_of(term, {})
        if value != t.value_of(term, {each: each.lo + 1 for each in variables}):
            return None
        return value if self.memory.window.questions.never(t.ne(term, t.const(value, term.bits))) else None
