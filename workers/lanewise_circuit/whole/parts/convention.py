"""Guesses how an internal function is called, by running it on one input. The guess is then proved with the rest."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, permutations

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.inputs import Inputs
from lanewise_circuit.calling.side import Side
from lanewise_circuit.checks.outputs import equivalence_goals
from lanewise_circuit.errors import Undecided
from lanewise_circuit.statement.case import Case, OwnConvention, SideName
from lanewise_circuit.terms.sample import row, sample_where
from lanewise_circuit.whole.sketch.liveness import Liveness

MOST_GUESSES = 200
LARGEST_FRAME = 1 << 16
SAMPLES = 3
"""The last of them is random."""


def own_convention(cases: Sequence[Case], programs: Mapping[SideName, bytes], budget: Budget) -> OwnConvention | None:
    """One under which it agrees with its reference, or else runs safely. None if it takes other arguments."""
    try:
        return budget.enforce(lambda: _guess(cases, programs, budget))
    except Undecided:
        return None


def _guess(cases: Sequence[Case], programs: Mapping[SideName, bytes], budget: Budget) -> OwnConvention | None:
    largest = max(
        cases, key=lambda case: (not case.variant.shared, sum(a.count or 0 for a in case.signature.arguments))
    )
    runs, safe = _Runs(largest, programs, budget), list[OwnConvention]()
    for guess in islice(runs.guesses(), MOST_GUESSES):
        if _is_safe(side := runs.variant(guess)):
            safe.append(guess)
            if runs.agrees(side):
                safe = [guess]
                break
    if not safe:
        return None
    sides = [side for case in cases if _is_safe(side := _Runs(case, programs, budget).variant(safe[0]))]
    preserved = {name: bits for name in sides[0].isa.registers if (bits := min(_kept(each, name) for each in sides))}
    return safe[0].model_copy(update={"frame": max(map(_frame, sides)), "preserved": preserved})


class _Runs:
    def __init__(self, case: Case, programs: Mapping[SideName, bytes], budget: Budget) -> None:
        self._case, self._programs, self._budget = case, programs, budget
        inputs = Inputs(case.signature, math.lcm(case.variant.copies, case.reference.copies))
        self._inputs = inputs.fixed(row(sample_where(inputs.precondition, list(inputs.elements), SAMPLES), SAMPLES - 1))

    def _side(self, name: SideName, case: Case) -> Side:
        return Side(name, self._programs[name], case.signature, case.binding(name), self._inputs, self._budget)

    def variant(self, guess: OwnConvention) -> Side:
        return self._side("variant", self._case.called_by(guess))

    def guesses(self) -> Iterator[OwnConvention]:
        """The standard registers first, and then those that it reads, in each order."""
        side, count = self._side("variant", self._case), len(self._case.variant.call)
        isa, standard = side.isa, side.isa.convention
        general = [name for name, bits in isa.registers.items() if bits == isa.word and name != standard.stack_pointer]
        read = Liveness(side.code, {}, general).parameters(side.image.entry_of(side.binding.symbol))
        alignments = [standard.stack_alignment] if standard.link_register else [isa.word // 8, standard.stack_alignment]
        for alignment in alignments:
            for arguments in dict.fromkeys([tuple(standard.arguments[:count]), *permutations(sorted(read), count)]):
                yield OwnConvention(arguments=list(arguments), stack_alignment=alignment, frame=LARGEST_FRAME)

    def agrees(self, variant: Side) -> bool:
        reference = self._side("reference", self._case)
        return reference.returns and all(goal.fails is t.FALSE for goal in equivalence_goals(variant, reference))


def _is_safe(side: Side) -> bool:
    return side.returns and not any(call.trace.faults or call.trace.dead_ends for call in side.calls)


def _frame(side: Side) -> int:
    call = side.calls[0]
    assert call.trace.final
    word, end = side.isa.word // 8, max(call.trace.final.memory[call.entry.stack], default=-1) + 1
    return max(0, end + -end % word)


def _kept(side: Side, name: str) -> int:
    """How many low bits of the register are as they were."""
    call, standard = side.calls[0], side.isa.convention
    assert call.trace.final
    before, after = call.entry.registers[name], call.trace.final.register(name)
    is_result = side.signature.returns and name in standard.results
    widths = [] if is_result or name == standard.stack_pointer else [before.bits, standard.preserved.get(name, 0)]
    return next((bits for bits in widths if bits and t.extract(before, 0, bits) is t.extract(after, 0, bits)), 0)
