"""Runs a function on symbolic data. At a branch that the data decides, it runs both sides and merges them."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import OutOfTime, PastLimit, Undecided, Unsupported
from lanewise_circuit.machine.code import LEAVES, Code
from lanewise_circuit.machine.hooks import CallHook
from lanewise_circuit.machine.memory import Memory
from lanewise_circuit.machine.placement import depends_on_link
from lanewise_circuit.machine.routine import Exit, Frame, Routine
from lanewise_circuit.machine.state import RETURNED, HookedCall, State
from lanewise_circuit.machine.trace import Hazard, Trace
from lanewise_circuit.statement.cause import CauseKind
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


class _RunsOn(PastLimit):
    """It ends the whole execution, since every other path would meet the same limit."""


class SymbolicExecutor:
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
        self._code = code
        self._return_address = return_address
        self._hooks = hooks
        self._oracle = oracle
        self._budget = budget
        self._trace = Trace()
        self._memory = Memory(code, start, self._trace)
        self._fetched: dict[int, tuple[Routine, int]] = {}
        self._joins = [_Join(start.pc, RETURNED, 0, TRUE, [(TRUE, start)])]
        self._open: Counter[int] = Counter()
        self._lost = 0
        """States that have ended anywhere but at the join they were heading for."""

    def run(self) -> Trace:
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
        memory, trace, fetched = self._memory, self._trace, self._fetched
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
                    raise _RunsOn(f"no return within {MOST_STEPS:,} instructions")
                if trace.steps >= on_trust_until:
                    on_trust_until = MOST_STEPS + 1
                    if not self._is_possible(state.path):
                        return
            routine, following = fetched.get(site) or fetched.setdefault(site, self._code.fetch(site))
            frame = routine.run(registers, memory)
            for way in routine.exits:
                if frame[way.guard] is TRUE:
                    destination = following if way.target is None else self._destination(way, frame[way.target])
                    if destination is not None:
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
                memory.follow_stack_pointer(top)
                top = state.register(stack_pointer)
            if way.target is None:
                state.pc = following
            else:
                self._go(state, way, destination, following)
                if state.pc == site and len(routine.exits) == 1 and not way.words:
                    raise Unsupported("it never returns: an instruction jumps to itself")
        join.arrived.append((join.running if join is not self._joins[0] else state.path, state))

    def _destination(self, way: Exit, target: Term) -> int | None:
        """Where a jump goes, if that is one known place."""
        if way.target and way.target.op is CONST:
            return target.value
        return self._place_of(target)

    def _place_of(self, target: Term) -> int | None:
        return RETURNED if target is self._return_address else self._code.placement.code_address(target)

    def _go(self, state: State, way: Exit, destination: int, following: int) -> None:
        if state.hooked and destination == state.hooked.returns_to:
            self._hooks[state.hooked.entry].leave(state, self._memory)
            state.hooked = None
        elif not state.hooked and self._code.is_stand_in(destination):
            self._enter_hooked_call(state, destination)
        state.pc = destination
        if way.is_call and state.pc != following:
            state.calls += (following,)
        elif state.pc in state.calls:
            state.calls = state.calls[: len(state.calls) - 1 - state.calls[::-1].index(state.pc)]

    def _enter_hooked_call(self, state: State, entry: int) -> None:
        convention, word = self._code.isa.convention, self._code.isa.word
        if convention.link_register:
            link = t.and_(state.register(convention.link_register), t.const(~convention.code_tag, word))
        else:
            link = self._memory.load(TRUE, state.register(convention.stack_pointer), word // 8, 1)
        returns_to = self._place_of(link)
        if entry not in self._hooks or returns_to is None:
            raise Unsupported("it enters a stand-in other than by calling it")
        self._hooks[entry].enter(state, self._memory)
        state.hooked = HookedCall(entry, returns_to, state.pc, self._hooks[entry].leaks_loads)

    def _fork(self, state: State, routine: Routine, frame: Frame, following: int) -> None:
        site = state.pc
        if len(self._joins) > MOST_OPEN_BRANCHES:
            raise _RunsOn(f"a loop that the data controls runs more than {MOST_OPEN_BRANCHES} times")
        ways = []
        for way in routine.exits:
            guard = frame[way.guard]
            if way is not routine.exits[-1]:  # the others imply the last
                self._memory.observe("branch", state.path, guard)
            if way.target:
                self._memory.observe("branch", t.and_(state.path, guard), frame[way.target])
            if not self._may_hold(state.path, guard, site):
                continue
            destination = self._destination(way, frame[way.target]) if way.target else following
            if destination is not None:
                ways.append((way, guard, destination))
            elif way.target:
                ways += [(way, *each) for each in self._targets(state.path, guard, frame[way.target])]
        pc, depth = self._code.join_of(site), len(state.calls)
        if pc == LEAVES:
            pc, depth = state.calls[-1] if depth else RETURNED, max(depth - 1, 0)
        join = _Join(site, pc, depth, state.path, [], lost_before=self._lost)
        unchecked = list(self._memory.below_stack_pointer)
        for way, condition, destination in ways:
            side = self._memory.state = state.fork(condition if len(ways) > 1 else TRUE)
            routine.commit(way, frame, side.registers)
            side.writers.update((name, site) for name, _ in way.words)
            self._memory.below_stack_pointer[:] = unchecked
            self._memory.check_stack_pointer()
            self._memory.follow_stack_pointer(state.register(self._code.isa.convention.stack_pointer))
            self._go(side, way, destination, following)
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

    def _targets(self, path: Term, guard: Term, target: Term) -> list[tuple[Term, int]]:
        """Each place that a computed jump can go to, with its condition."""
        placement = self._code.placement
        linked = placement.as_linked(target)
        if linked.taint & ~(Taint.PUBLIC | Taint.SECRET):
            raise Unsupported("it jumps to an address that is neither in its code nor the return address")
        found: list[tuple[Term, int]] = []
        elsewhere = t.and_(path, guard)
        while elsewhere is not FALSE and (witness := self._oracle(elsewhere)) is not None:
            if len(found) == MOST_TARGETS:
                raise PastLimit(f"a jump has more than {MOST_TARGETS} targets")
            address = t.value_of(linked, witness)
            goes_there = t.eq(linked, t.const(address, linked.bits))
            if not (section := self._code.image.section_at(address)):
                raise Unsupported("execution leaves the code")
            moves_apart = t.ne(target, placement.pointer(placement.code_at(section, address), address))
            if self._oracle(t.all_of((path, guard, goes_there, moves_apart))) is not None:
                raise depends_on_link("where it jumps to depends on where the linker puts the code")
            found.append((t.and_(guard, goes_there), address))
            elsewhere = t.and_(elsewhere, t.not_(goes_there))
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
