"""Runs a function on symbolic data. At a branch that the data decides, it runs both sides and merges them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import OutOfTime, Undecided, Unsupported
from lanewise_circuit.machine.code import LEAVES, Code
from lanewise_circuit.machine.memory import Memory
from lanewise_circuit.machine.routine import Exit, Frame, Routine
from lanewise_circuit.machine.state import RETURNED, State
from lanewise_circuit.machine.trace import Hazard, Observation, Trace
from lanewise_circuit.terms import FALSE, TRUE, Assignment, Taint, Term
from lanewise_circuit.terms.ops import CONST

MOST_STEPS = 3_000_000
MOST_OPEN_BRANCHES = 1024
MOST_TARGETS = 256
STEPS_ON_TRUST = 1024
"""A side of a branch that runs for longer may be in a loop that has no end only because no input gets there."""

Oracle = Callable[[Term], Assignment | None]
"""An input that satisfies a condition, or None if there is none. Raises Undecided."""


@dataclass
class _Join:
    """A branch whose sides are being run. Each state goes with the condition that tells it from the others."""

    site: int
    pc: int
    depth: int
    path: Term
    waiting: list[tuple[Term, State]]
    running: Term = TRUE
    arrived: list[tuple[Term, State]] = field(default_factory=list)
    lost_before: int = 0


def execute(code: Code, start: State, return_address: Term, oracle: Oracle, budget: Budget) -> Trace:
    return _Executor(code, start, return_address, oracle, budget).run()


class _Executor:
    def __init__(self, code: Code, start: State, return_address: Term, oracle: Oracle, budget: Budget) -> None:
        self._code = code
        self._return_address = return_address
        self._oracle = oracle
        self._budget = budget
        self._trace = Trace()
        self._memory = Memory(code.isa, code.image, start, self._trace)
        self._joins = [_Join(start.pc, RETURNED, 0, TRUE, [(TRUE, start)])]
        self._open: Counter[int] = Counter()
        self._lost = 0
        """States that have ended anywhere but at the join they were heading for."""

    def run(self) -> Trace:
        while True:
            join = self._joins[-1]
            if join.waiting:
                join.running, state = join.waiting.pop()
            else:
                self._joins.pop()
                self._open[join.site] -= 1
                merged = self._merge(join)
                if not self._joins:
                    self._trace.final = merged
                    return self._trace
                if merged is None:
                    continue
                state = merged
            try:
                self._advance(state, self._joins[-1])
            except OutOfTime as reason:
                self._trace.dead_ends.append(Hazard(TRUE, state.pc, f"{reason}, still running"))
                return self._trace
            except Undecided as reason:
                self._trace.dead_ends.append(Hazard(state.path, state.pc, str(reason)))
                self._lost += 1

    def _advance(self, state: State, join: _Join) -> None:
        """Runs until the state reaches the join, returns, or forks."""
        memory, trace, lifted = self._memory, self._trace, self._code.lifted
        memory.state = state
        memory.below_stack_pointer.clear()
        registers, writers, stack_pointer = state.registers, state.writers, self._code.isa.convention.stack_pointer
        top, on_trust_until = state.register(stack_pointer), trace.steps + STEPS_ON_TRUST
        while state.pc != join.pc or (len(state.calls) > join.depth and state.pc != RETURNED):
            site = state.pc
            if site == RETURNED:
                self._joins[0].arrived.append((state.path, state))
                self._lost += 1
                return
            trace.steps += 1
            if not trace.steps & 1023:
                self._budget.check()
                if trace.steps > MOST_STEPS:
                    raise OutOfTime(f"no return within {MOST_STEPS:,} instructions")
                if trace.steps >= on_trust_until:
                    on_trust_until = MOST_STEPS + 1
                    if not self._is_possible(state.path):
                        return
            routine, following = lifted.get(site) or self._code.fetch(site)
            frame = routine.run(registers, memory)
            for way in routine.exits:
                if frame[way.guard] is TRUE and (way.target is None or self._is_known(frame[way.target])):
                    break
            else:
                self._fork(state, routine, frame, following)
                return
            routine.commit(way, frame, registers)
            for name, value in way.words:
                writers[name] = site
                trace.results.setdefault(frame[value], site)
            if memory.below_stack_pointer:
                memory.check_stack_pointer()
            if registers[stack_pointer] is not top:
                memory.stack.release(state, top)
                top = state.register(stack_pointer)
            if way.target is None:
                state.pc = following
            else:
                self._go(state, way, frame[way.target], following)
                if state.pc == site and len(routine.exits) == 1 and not way.words:
                    raise Unsupported("it never returns: an instruction jumps to itself")
        join.arrived.append((join.running if join is not self._joins[0] else state.path, state))

    def _is_known(self, target: Term) -> bool:
        return target.op is CONST or target is self._return_address

    def _go(self, state: State, way: Exit, target: Term, following: int) -> None:
        state.pc = RETURNED if target is self._return_address else target.value
        if way.is_call and state.pc != following:
            state.calls += (following,)
        elif state.pc in state.calls:
            state.calls = state.calls[: len(state.calls) - 1 - state.calls[::-1].index(state.pc)]

    def _fork(self, state: State, routine: Routine, frame: Frame, following: int) -> None:
        site = state.pc
        if len(self._joins) > MOST_OPEN_BRANCHES:
            raise OutOfTime(f"a loop that the data controls runs more than {MOST_OPEN_BRANCHES} times")
        ways = []
        for way in routine.exits:
            guard = frame[way.guard]
            target = frame[way.target] if way.target else t.const(following, self._code.isa.word)
            if guard.taint & Taint.SECRET and way is not routine.exits[-1]:  # the others imply the last
                self._trace.observations.append(Observation("branch", state.path, guard, site))
            if target.taint & Taint.SECRET:
                self._trace.observations.append(Observation("branch", t.and_(state.path, guard), target, site))
            if self._may_hold(state.path, guard, site):
                ways += [(way, *each) for each in self._targets(state.path, guard, target)]
        pc, depth = self._code.join_of(site), len(state.calls)
        if pc == LEAVES:
            pc, depth = state.calls[-1] if depth else RETURNED, max(depth - 1, 0)
        join = _Join(site, pc, depth, state.path, [], lost_before=self._lost)
        unchecked = list(self._memory.below_stack_pointer)
        for way, condition, target in ways:
            side = self._memory.state = state.fork(condition if len(ways) > 1 else TRUE)
            routine.commit(way, frame, side.registers)
            side.writers.update((name, site) for name, _ in way.words)
            self._memory.below_stack_pointer[:] = unchecked
            self._memory.check_stack_pointer()
            self._memory.stack.release(side, state.register(self._code.isa.convention.stack_pointer))
            self._go(side, way, target, following)
            join.waiting.append((condition, side))
        self._joins.append(join)
        self._open[site] += 1

    def _may_hold(self, path: Term, guard: Term, site: int) -> bool:
        """Running a side that no input takes is sound, so the oracle is asked only where that might not end."""
        if guard.op is CONST:
            return guard is TRUE
        if not self._open[site] and not guard.taint & Taint.ADDRESS:
            return True
        return self._is_possible(t.and_(path, guard))

    def _is_possible(self, condition: Term) -> bool:
        try:
            return self._oracle(condition) is not None
        except Undecided:
            self._budget.check()
            return True

    def _targets(self, path: Term, guard: Term, target: Term) -> list[tuple[Term, Term]]:
        """Each place that a jump can go to, with its condition."""
        if self._is_known(target):
            return [(guard, target)]
        if target.taint & ~(Taint.PUBLIC | Taint.SECRET):
            raise Unsupported("it jumps to an address that is neither in its code nor the return address")
        found: list[tuple[Term, Term]] = []
        elsewhere = t.and_(path, guard)
        while elsewhere is not FALSE and (witness := self._oracle(elsewhere)) is not None:
            if len(found) == MOST_TARGETS:
                raise Unsupported(f"a jump has more than {MOST_TARGETS} targets")
            address = t.const(t.value_of(target, witness), target.bits)
            found.append((t.and_(guard, t.eq(target, address)), address))
            elsewhere = t.and_(elsewhere, t.ne(target, address))
        return found

    def _merge(self, join: _Join) -> State | None:
        if not join.arrived:
            return None
        *others, (_, merged) = join.arrived
        for condition, other in others:
            self._memory.stack.reconcile(merged, other)
            merged.absorb(condition, other)
        if self._lost == join.lost_before:
            merged.path = join.path
        return merged
