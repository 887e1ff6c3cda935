"""Runs a function on symbolic data. At a branch that the data decides, it runs both sides and merges them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import OutOfTime, PastLimit, Undecided
from lanewise_circuit.machine.code import LEAVES, Code
from lanewise_circuit.machine.hooks import CallHook
from lanewise_circuit.machine.memory import Memory
from lanewise_circuit.machine.state import RETURNED, State
from lanewise_circuit.machine.stepper import Branch, Oracle, Stepper
from lanewise_circuit.machine.trace import Hazard, Trace
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import TRUE, Taint, Term
from lanewise_circuit.terms.ops import CONST

MOST_STEPS = 3_000_000
MOST_OPEN_BRANCHES = 1024
MANY_BRANCHES, SECONDS_IN_A_LOOP = 48, 2
STEPS_ON_TRUST = 1024
"""A side of a branch that runs for longer may be in a loop that has no end only because no input gets there."""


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


class DataDriven(Exception):
    """The data has decided many branches or a slow loop, and a fixed point may be quicker."""


class _RunsOn(PastLimit):
    """It ends the whole execution, since every other path would meet the same limit."""


class SymbolicExecutor(Stepper):
    def __init__(
        self,
        code: Code,
        start: State,
        return_address: Term,
        hooks: Mapping[int, CallHook],
        oracle: Oracle,
        budget: Budget,
    ) -> None:
        """`hooks` are by the address of the callee."""
        super().__init__(Memory(code, start, Trace()), code, return_address, hooks, oracle)
        self._budget = budget
        self._joins = [_Join(start.pc, RETURNED, 0, TRUE, [(TRUE, start)])]
        self._open: Counter[int] = Counter()
        self._lost = 0
        """States that have ended anywhere but at the join they were heading for."""
        self._forks, self._is_patient = 0, True

    def run(self, *, is_patient: bool = True) -> Trace:
        self._is_patient = is_patient
        try:
            self._budget.enforce(self._run_all_paths)
        except (OutOfTime, _RunsOn) as reason:
            self._give_up(f"{reason}, still running", reason.kind)
        except MemoryError:
            self._give_up("out of memory, still running", CauseKind.MEMORY)
        self._trace.sites.update(self._fetched)
        return self._trace

    def _give_up(self, reason: str, kind: CauseKind) -> None:
        self._joins.clear()
        self._trace.final = None
        self._trace.dead_ends.append(Hazard(TRUE, self._memory.state.pc, reason, kind))

    def _run_all_paths(self) -> None:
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
                    return
                if merged is None:
                    continue
                state = merged
            try:
                self._advance(state, self._joins[-1])
            except (OutOfTime, _RunsOn):
                raise
            except Undecided as reason:
                self._trace.dead_ends.append(Hazard(state.path, state.pc, str(reason), reason.kind))
                self._lost += 1

    def _advance(self, state: State, join: _Join) -> None:
        """Runs until the state reaches the join, returns, or forks."""
        self._resume(state)
        trace, on_trust_until = self._trace, self._trace.steps + STEPS_ON_TRUST
        while state.pc != join.pc or (len(state.calls) > join.depth and state.pc != RETURNED):
            if state.pc == RETURNED:
                self._joins[0].arrived.append((state.path, state))
                self._lost += 1
                return
            trace.steps += 1
            if not trace.steps & 1023:
                self._budget.check()
                if trace.steps > MOST_STEPS:
                    raise _RunsOn(f"no return within {MOST_STEPS:,} instructions")
                if trace.steps >= on_trust_until:
                    on_trust_until = MOST_STEPS + 1
                    if not self._is_possible(state.path):
                        return
            if undecided := self._execute(state):
                self._fork(state, undecided)
                return
        join.arrived.append((join.running if join is not self._joins[0] else state.path, state))

    def _fork(self, state: State, undecided: Branch) -> None:
        site = state.pc
        if len(self._joins) > MOST_OPEN_BRANCHES:
            raise _RunsOn(f"a loop that the data controls runs more than {MOST_OPEN_BRANCHES} times")
        self._forks += 1
        is_slow_loop = self._open[site] and self._budget.seconds - self._budget.remaining > SECONDS_IN_A_LOOP
        if not self._is_patient and (self._forks > MANY_BRANCHES or is_slow_loop):
            raise DataDriven
        sides = self._sides(state, *undecided)
        pc, depth = self._code.join_of(site), len(state.calls)
        if pc == LEAVES:
            pc, depth = state.calls[-1] if depth else RETURNED, max(depth - 1, 0)
        join = _Join(site, pc, depth, state.path, sides, lost_before=self._lost)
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
