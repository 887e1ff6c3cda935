"""Runs a whole program for its safety and its leaks. A function is run once for all the calls that look alike."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.calling.stand_ins import stand_ins
from lanewise_circuit.errors import OutOfTime, Undecided
from lanewise_circuit.loops.fixed_point import MOST_CALLS, Mark, NewJump, Place
from lanewise_circuit.loops.memory import unknown
from lanewise_circuit.loops.questions import Questions
from lanewise_circuit.loops.search.flow import Flow
from lanewise_circuit.loops.slots import changed
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.executor import MOST_STEPS
from lanewise_circuit.machine.routine import Frame, Routine
from lanewise_circuit.machine.state import RETURNED, State
from lanewise_circuit.machine.stepper import Branch
from lanewise_circuit.machine.trace import Hazard, Observation, Trace
from lanewise_circuit.statement.case import Binding
from lanewise_circuit.terms import TRUE, Op, Taint, Term
from lanewise_circuit.terms.node import next_id
from lanewise_circuit.terms.slices import base_and_offset
from lanewise_circuit.terms.walk import Without
from lanewise_circuit.whole.apart import with_earlier_tests
from lanewise_circuit.whole.memory import Spot
from lanewise_circuit.whole.questions import SplitQuestions
from lanewise_circuit.whole.shapes import shape_of
from lanewise_circuit.whole.sketch.bare import BareGuess, NeedsFacts
from lanewise_circuit.whole.sketch.exits import forget_way_out
from lanewise_circuit.whole.sketch.generic import KNOWN, Detail, GenericEntry, Lent, LentMemory, Unclean
from lanewise_circuit.whole.sketch.guess import CounterGuess
from lanewise_circuit.whole.sketch.lessons import LoopNotes
from lanewise_circuit.whole.sketch.liveness import Liveness
from lanewise_circuit.whole.sketch.memory import SketchMemory
from lanewise_circuit.whole.sketch.origins import Origins
from lanewise_circuit.whole.sketch.releases import Releases
from lanewise_circuit.whole.sketch.summary import Summary, returns_to, summary_of
from lanewise_circuit.whole.walk import Walk

FEWEST_STEPS = 150
"""A shorter function is quicker to run than to look up."""
MOST_TRIES = 24
SHORT_ROUND, COSTLY_ROUND = 400, 20_000
LATE = 1000
MOST_TERMS_OF_A_WORD = 24
LOOP_ASSUMED = TRUE
"""The value of an observation that is none: it stands where a loop that is only assumed to end has ended."""


class Program:
    """What all runs of one program share."""

    def __init__(self, code: Code, binding: Binding, questions: SplitQuestions, *, assume_returns: bool) -> None:
        self.code, self.questions, self.assume_returns = code, questions, assume_returns
        self.hooks, self.releases = stand_ins(code), Releases(code, binding)
        self.computed: dict[int, set[int]] = {}
        self.liveness = Liveness(code, self.computed)
        self.loops: dict[Place, LoopNotes] = {}
        self.flows: dict[int, Flow] = {}
        self.summaries: dict[int, list[Summary]] = defaultdict(list)
        self.details: dict[int, list[Detail]] = defaultdict(lambda: list(Detail))
        """Those at which each function may yet be summarised."""
        self.tries = Counter[int]()
        self.summarising: list[int] = []
        self.compares_with_sign = False
        """A branch has compared pointers of 32 bits as signed numbers."""

    def run(self, make: Callable[[], "Sketcher"]) -> "Sketcher":
        while True:
            sketcher = make()
            try:
                sketcher.run()
            except NewJump as jump:
                self.computed.setdefault(jump.site, set()).update(jump.targets)
                self.flows.clear()
                self.loops.clear()
                self.liveness = Liveness(self.code, self.computed)
            else:
                return sketcher


class Sketcher(Walk):
    def __init__(self, program: Program, memory: SketchMemory, return_address: Term, origins: Origins) -> None:
        super().__init__(
            memory,
            program.code,
            return_address,
            program.hooks,
            program.questions,
            program.computed,
            assume_returns=program.assume_returns,
        )
        self._program, self._flows, self._marks = program, program.flows, program.releases.marks
        self._stops = program.summaries
        self.memory, self.origins = memory, origins
        self._from_vectors: dict[int, list[str]] = {}
        self.skipped_steps = 0
        """Those that summaries stood for."""
        self.declassified: set[Term] = set()
        """The addresses of the outputs that are."""

    def _is_open(self, steps: int, *, may_leave: bool, has_branched: bool) -> bool:
        if may_leave or not has_branched:
            return may_leave
        # Its way out may lie behind a dead end, which is then the better reason to give than that time ran out.
        ends = self._trace.dead_ends if steps > COSTLY_ROUND and not self.open_loops else ()
        return steps < SHORT_ROUND or not all(self._questions.never(each.condition) for each in ends)

    def _settles(self, entry: State, after_one: State) -> bool:
        """One constant has taken the place of another, as the length of a block does of that of the first pass."""
        saved = self._code.isa.convention.preserved
        lasting = (
            slot
            for slot in changed(entry, after_one, ())
            if slot.place in saved or (slot.bytes and not slot.is_lapsed(entry) and not slot.is_lapsed(after_one))
        )
        return any(slot.read(entry).op is Op.CONST and slot.read(after_one).op is Op.CONST for slot in lasting)

    def _may_hold(self, path: Term, guard: Term, site: int) -> bool:
        self._program.compares_with_sign |= _compares_with_sign(guard)
        holds = self.memory.decides(with_earlier_tests(path, guard)) if guard.taint == Taint.ADDRESS else None
        return super()._may_hold(path, guard, site) if holds is None else holds

    def _all_rounds(self, flow: Flow, entry: State, after_one: State) -> list[State]:
        seen, first_id = len(self._trace.observations), next_id()
        # A value of one round is not that of another, so it cannot be the one that ends in an output.
        public_for, self.memory.public_for = self.memory.public_for, {}
        try:
            exits = self._from_invariant(flow, entry, after_one)
        finally:
            self.memory.public_for = public_for
        for state in exits:
            dead = self._program.liveness.dead(state.pc, state.calls)
            forget_way_out(entry, state, first_id, self._program.questions, dead)
        inside = self._trace.observations[seen:]
        if entry.pc in self._trace.assumed_to_end or any(each.value is LOOP_ASSUMED for each in inside):
            self._trace.observations.append(Observation("branch", TRUE, LOOP_ASSUMED, entry.pc))
        return exits

    def _from_invariant(self, flow: Flow, entry: State, after_one: State) -> list[State]:
        is_long, mark = self.was_long, self._mark()
        notes, questions, may_run_on = self._notes_of(flow, entry), self._program.questions, self._assume_returns
        if is_long and may_run_on:
            try:
                return self._any_round(flow, entry, partial(BareGuess, entry, after_one, questions, notes.dead))
            except NeedsFacts:
                self._forget_since(mark)
        guesser = partial(CounterGuess, entry, after_one, questions=questions, notes=notes, may_run_on=may_run_on)
        return self._any_round(flow, entry, guesser)

    def _notes_of(self, flow: Flow, entry: State) -> LoopNotes:
        program, place = self._program, Place.of(entry)
        if place not in program.loops:
            ways = (way for site in flow.bodies[entry.pc] for way in self._code.fetch(site)[0].exits)
            written = {name for way in ways for name, _ in (*way.words, *way.flags)}
            program.loops[place] = LoopNotes(program.liveness.dead(entry.pc, entry.calls) & written)
        return program.loops[place]

    def _execute(self, state: State) -> Branch | None:
        if state.pc in self._marks:
            self._program.releases.at_mark(self.memory, _published, _concealed)
        site = state.pc
        undecided = super()._execute(state)
        if site not in self._from_vectors:
            self._from_vectors[site] = self._words_from_vectors(site)
        for name in self._from_vectors[site]:
            state.registers[name] = self._plainer(state.register(name))
        return undecided

    def _sides(self, state: State, routine: Routine, frame: Frame, following: int) -> list[tuple[Term, State]]:
        sides = super()._sides(state, routine, frame, following)
        for condition, side in sides:
            if condition.taint == Taint.PUBLIC:
                _settle_pointers(side, condition)
        return sides

    def _words_from_vectors(self, site: int) -> list[str]:
        isa, routine = self._code.isa, self._fetched[site][0]
        if len(routine.exits) > 1 or all(isa.registers[name] <= isa.word for name in routine.registers_read):
            return []
        return [name for name, value in routine.exits[0].words if value.bits == isa.word]

    def _plainer(self, value: Term) -> Term:
        """A count or a mask that vectors have computed is of use only for its bounds, and slow to reason about."""
        if (value.taint & ~KNOWN) != Taint.PUBLIC or shape_of([value], lambda _: False, MOST_TERMS_OF_A_WORD):
            return value
        return t.var(f"%word{next_id()}", value.bits, Taint.PUBLIC, (value.lo, value.hi))

    def _call(self, state: State) -> list[State]:
        function, releases, depth = state.pc, self._program.releases, len(state.calls)
        arguments = releases.arguments(state) if function in releases.by_function else None
        details = self._program.details[function]
        was_hopeful = bool(details)
        try:
            ended = [state] if state.calls and self._skip(state) else super()._call(state)
        except Unclean:
            if was_hopeful and not details:  # it may be the caller that was shown too little
                details.append(Detail.REGISTERS)
            raise
        for each in ended if arguments else ():
            if each.pc == RETURNED or len(each.calls) == depth - 1:
                self._resume(each)
                releases.on_return(function, arguments or (), self.memory, _published)
        return ended

    def _block(self, flow: Flow, state: State) -> list[State]:
        """A function that was summarised may also be jumped to, as a tail call.

        The jump may be its own loop's, after it has moved its arguments, so it must declassify nothing.
        """
        program = self._program
        is_jump = state.pc in program.summaries and flow.predecessors.get(state.pc)
        summaries = program.summaries[state.pc] if is_jump and state.pc not in program.releases.by_function else ()
        if summaries and self._callees_stack(state) and any(map(self._apply, summaries)):
            return [state]
        return super()._block(flow, state)

    def _callees_stack(self, state: State) -> Spot | None:
        """Where the stack pointer is, if a summary may stand for the function that `state` enters."""
        # A summary takes static data to be as it was loaded.
        if state.hooked or any(region.section for region in state.memory):
            return None
        if self.declassified and any(map(self._is_declassified, self._program.releases.arguments(state))):
            return None  # what ends there unchanged must stay in sight
        self._resume(state)
        pointer = self.memory.spot(state.register(self._stack_pointer))
        return pointer if pointer and pointer.region.depth and self._return_of(state) == returns_to(state) else None

    def _skip(self, state: State) -> bool:
        """Whether a summary has stood for the call that has just begun."""
        program, function = self._program, state.pc
        summaries, details = program.summaries[function], program.details[function]
        if not (summaries or details) or not (pointer := self._callees_stack(state)):
            return False
        if any(self._apply(summary) for summary in summaries):
            return True
        is_nested = function in program.summarising or len(program.summarising) > MOST_CALLS
        while details and program.tries[function] < MOST_TRIES and not is_nested:
            program.tries[function] += 1
            summary = self._summarise(function, pointer, details[0])
            if summary and summary.trace.steps < FEWEST_STEPS:
                if details[0] <= Detail.POINTERS:  # or else other constants may make it long
                    details.clear()
                return False
            if summary and self._apply(summary):
                summaries.append(summary)
                return True
            if summary and details[0] >= Detail.POINTERS and summary.trace.steps > LATE:
                details.clear()  # its arrays do not fit, and more detail would not move them
                break
            del details[0]
        return False

    def _is_declassified(self, pointer: Term) -> bool:
        return base_and_offset(pointer)[0] in self.declassified

    def _apply(self, summary: Summary) -> bool:
        if (places := summary.places(self.memory)) is None:
            return False
        summary.apply(self._code, self.memory, places, self.origins)
        self.skipped_steps += summary.trace.steps
        return True

    def _summarise(self, function: int, pointer: Spot, detail: Detail) -> Summary | None:
        program, entries, memories = self._program, [], list[LentMemory]()
        details = program.details[function]

        def make() -> Sketcher:
            entry = GenericEntry(program.code, self.memory, pointer, detail, program.liveness.parameters(function))
            entries.append(entry)
            memories.append(memory := LentMemory(program.code, entry, program.questions))
            kind = _ObliviousSummariser if detail <= Detail.OBLIVIOUS else _Summariser
            return kind(program, memory, entry.return_address, Origins(f"%result{next_id()}"))

        program.summarising.append(function)
        try:
            run = program.run(make)
            trace = run.memory.trace
            if not trace.final or open_hazards(trace, program.questions):
                raise Unclean
            trace.steps += run.skipped_steps
            trace.observations[:] = possible_observations(trace, program.questions)
            return summary_of(function, program.code, entries[-1], run.memory, trace.final)
        except OutOfTime:
            raise
        except (Unclean, Undecided):
            # Where nothing faulted, it was not alignment that the run lacked.
            if detail is Detail.UNALIGNED and not any(each.trace.faults for each in memories):
                details[:] = [each for each in details if each is not Detail.OBLIVIOUS]
            # A fault so far in would most likely be met again.
            if detail >= Detail.POINTERS and any(
                each.trace.steps > LATE and open_hazards(each.trace, program.questions) for each in memories
            ):
                del details[1:]
            return None
        finally:
            program.summarising.pop()


class _Summariser(Sketcher):
    """It gives up as soon as it needs what it was not shown."""

    def _apply(self, summary: Summary) -> bool:
        vectors = (name for name in summary.entry.read if self._code.isa.registers[name] > self._code.isa.word)
        if not summary.stores and any(self.memory.state.register(name).taint & Taint.FOREIGN for name in vectors):
            raise Unclean  # it passes on a state in registers
        return super()._apply(summary)

    def _mark(self) -> Mark:
        regions = (each for each in self.memory.state.memory if isinstance(each, Lent))
        spans = [(span, list(span)) for each in regions for span in (each.read_span, each.written_span)]
        return super()._mark()._replace(lists=spans)

    def _may_hold(self, path: Term, guard: Term, site: int) -> bool:
        if (guard.taint & ~Taint.ADDRESS) == KNOWN or guard.taint & Taint.FOREIGN or _compares_with_sign(guard):
            raise Unclean
        return super()._may_hold(path, guard, site)

    def _block(self, flow: Flow, state: State) -> list[State]:
        trace = self._trace
        faults, dead_ends = len(trace.faults), len(trace.dead_ends)
        after = super()._block(flow, state)
        if not self.open_loops and (len(trace.faults) > faults or len(trace.dead_ends) > dead_ends):
            hazards = (*trace.faults[faults:], *trace.dead_ends[dead_ends:])
            if not all(self._questions.never(hazard.condition) for hazard in hazards):
                raise Unclean
        return after


class _ObliviousSummariser(_Summariser):
    """What a summary inside it gave would no longer mention its inputs, so it takes only short calls."""

    _last_step = MOST_STEPS

    def _may_hold(self, path: Term, guard: Term, site: int) -> bool:
        if guard.taint & Taint.SECRET:
            raise Unclean
        return super()._may_hold(path, guard, site)

    def _callees_stack(self, state: State) -> Spot | None:
        return None

    def _call(self, state: State) -> list[State]:
        if not state.calls or state.hooked:
            return super()._call(state)
        if self._program.summaries[state.pc] or state.pc in self._program.releases.by_function:
            raise Unclean
        outer, self._last_step = self._last_step, min(self._last_step, self._trace.steps + FEWEST_STEPS)
        ended = super()._call(state)
        self._last_step = outer
        return ended

    def _block(self, flow: Flow, state: State) -> list[State]:
        if self._trace.observations or self._trace.steps > self._last_step:
            raise Unclean
        return super()._block(flow, state)


def _settle_pointers(state: State, holds: Term) -> None:
    """Thumb may put a result in a pointer's place under the very condition on which it then returns."""
    for name, held in state.registers.items():
        if isinstance(held, Term) and held.op is Op.ITE and held.taint & Taint.ADDRESS:
            condition, then, otherwise = held.args
            if condition is holds:
                state.registers[name] = then
            elif condition is t.not_(holds):
                state.registers[name] = otherwise


def _compares_with_sign(guard: Term) -> bool:
    terms = t.topological([guard], Without(Taint.ADDRESS))
    return any(each.op is Op.SLT and each.taint & Taint.ADDRESS and each.args[0].bits == 32 for each in terms)


def open_hazards(trace: Trace, questions: Questions) -> list[Hazard]:
    hazards = (*trace.dead_ends, *trace.faults, *trace.doubts)
    return [hazard for hazard in hazards if not questions.never(hazard.condition)]


def possible_observations(trace: Trace, questions: Questions) -> list[Observation]:
    """In order: the first of each instruction that some run may reach, and the ends of the assumed loops."""
    seen: set[tuple[str, int]] = set()
    kept = []
    for each in trace.observations:
        if each.value is LOOP_ASSUMED:
            kept.append(each)
        elif (each.channel, each.site) not in seen and not questions.never(each.path):
            seen.add((each.channel, each.site))
            kept.append(each)
    return kept


def _published(value: Term) -> Term:
    if not value.taint & Taint.SECRET:
        return value
    return t.var(f"%published{next_id()}", value.bits, Taint.PUBLIC, (value.lo, value.hi))


def _concealed(value: Term) -> Term:
    return unknown(value.bits, secret=True)
