"""Finds by running a kernel's variants how they agree with its reference, and on which ranges of inputs."""

import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lanewise_circuit.statement.case import RETURN
from lanewise_cli.starter.calls import Caller
from lanewise_cli.starter.draft import Arrangement, Draft, DraftArgument
from lanewise_cli.starter.matching import Match, match, modulus_between, order_between
from lanewise_cli.starter.samples import (
    Instance,
    OnEntry,
    Ranges,
    extreme_instances,
    outputs_of,
    pointers_of,
    random_instances,
)

RUNS, RUNS_TO_CONFIRM = 8, 24
MOST_GUESSES = 16
MOST_TRACED = 512
"""Elements of an input whose order is found by one run for each."""

Matches = dict[str, Match]


@dataclass
class Learned:
    """What one kernel shows of a library, and others are likely to share."""

    moduli: list[int] = field(default_factory=list)
    arrangements: list[Arrangement] = field(default_factory=list)


class Comparison:
    def __init__(self, draft: Draft, callers: Sequence[Caller], learned: Learned, *, is_first: bool = True) -> None:
        """The reference's caller comes first."""
        self.draft, self._reference, self.callers, self._learned = draft, callers[0], callers[1:], learned
        self._ranges: Ranges | None = None
        """On which all variants that are explained agree."""
        self._expected: dict[object, tuple[list[Instance], list[Instance] | None]] = {}
        self._refuted: set[object] = set()
        self._longer = (
            [Comparison(each, callers, learned, is_first=False) for each in draft.at_other_lengths()]
            if is_first
            else []
        )

    def moduli(self) -> Iterator[int]:
        """An input whose elements are all alike is the same in any order."""
        generator, draft = random.Random(0), self.draft
        instances = [
            {
                each.name: [generator.randint(1, min(each.word.bounds[1] // 16, 1 << 20))] * each.count
                for each in draft.inputs
            }
            for _ in range(2 * RUNS)
        ]
        wide = [output for output in draft.outputs if output.word.bits > 8]
        expected = outputs_of(self._reference, draft, instances, {}) if wide else None
        for caller in self.callers if expected else ():
            actual = outputs_of(caller, draft, instances, {})
            for output in wide if actual else ():
                ours, theirs = ([each[output.name] for each in runs or ()] for runs in (expected, actual))
                if (modulus := modulus_between(ours, theirs)) and modulus < 1 << output.word.bits:
                    yield modulus

    def explain(self, caller: Caller, *, trace: bool = False) -> bool:
        """Looks for a layout, and ranges, on which the variant agrees. With `trace`, also for an order not seen yet."""
        variant = caller.variant
        for ranges in [*([self._ranges] if self._ranges else []), *self._narrower_ranges()]:
            for interleaved in (True, False) if variant.copies > 1 else (True,):
                variant.interleaved = interleaved
                guesses = self._traced(caller, ranges) if trace else self._guesses(ranges)
                if best := self._plainest(caller, ranges, guesses):
                    self._ranges, variant.is_explained = ranges, True
                    self._adopt(caller, *best)
                    return True
        variant.interleaved = True
        return False

    def _plainest(self, caller: Caller, ranges: Ranges, guesses: Iterator[OnEntry]) -> tuple[OnEntry, Matches] | None:
        """Where each output follows from one input, an order on either would do. One that is known is likelier."""
        first: tuple[OnEntry, Matches] | None = None
        for on_entry in guesses:
            key = (
                *(caller.variant.name, *caller.variant.call),
                caller.variant.interleaved,
                *ranges.items(),
                *on_entry.items(),
                *self._learned.moduli,
            )
            if key not in self._refuted and (matches := self._matches(caller, ranges, on_entry)):
                known = {None, *(each.order for each in self._learned.arrangements)}
                if all(each.arrangement.order in known for each in matches.values()):
                    return on_entry, matches
                first = first or (on_entry, matches)
            else:
                self._refuted.add(key)
        return first

    def _adopt(self, caller: Caller, on_entry: OnEntry, matches: Matches) -> None:
        for name, arrangement in on_entry.items():
            caller.variant.layouts[name].on_entry = arrangement
        for output in self.draft.outputs:
            found = matches[output.name]
            caller.variant.layouts[output.name].on_return = found.arrangement
            output.modulo = output.modulo or found.modulus
        for each in (*on_entry.values(), *(found.arrangement for found in matches.values())):
            signs = each.factors if each.factors and set(each.factors) <= {1, -1} else None
            for shared in (Arrangement(each.order, signs), Arrangement(each.order)):
                if shared not in (Arrangement(), *self._learned.arrangements):
                    self._learned.arrangements.append(shared)

    def _matches(
        self, caller: Caller, ranges: Ranges, on_entry: OnEntry, runs: int = RUNS, *, extreme: bool = False
    ) -> Matches | None:
        draft, key = self.draft, (runs, extreme, *ranges.items())
        if key not in self._expected:
            instances = random_instances(draft, ranges, runs)
            instances += extreme_instances(draft, ranges, RUNS) if extreme else []
            if any(each.variant.copies > 1 for each in self.callers):  # they share the scalars
                scalars = {each.name: instances[0][each.name] for each in draft.inputs if not each.parameter.is_pointer}
                instances = [each | scalars for each in instances]
            self._expected[key] = instances, outputs_of(self._reference, draft, instances, {})
        instances, expected = self._expected[key]
        if not expected or not (actual := outputs_of(caller, draft, instances, on_entry)):
            return None
        matches = {}
        for name in expected[0]:
            output = next((each for each in draft.outputs if each.name == name), None)
            found = match([each[name] for each in expected], [each[name] for each in actual], self._moduli_of(output))
            if not found or (name != RETURN and output and not _can_be_written(output, found)):
                return None
            matches[name] = found
        for longer in self._longer:
            if not (there := longer._matches(caller, ranges, on_entry, runs, extreme=extreme)):
                return None
            if any(_as_written(matches[name]) != _as_written(there[name]) for name in matches):
                return None
            matches = {
                name: each if each.modulus else each._replace(modulus=there[name].modulus)
                for name, each in matches.items()
            }
        return matches

    def other_pointer(self, caller: Caller) -> str | None:
        """In words, if its result was seen to point elsewhere than the reference's."""
        for draft, instances in self._at_each_length():
            ours, theirs = (pointers_of(each, draft, instances, _on_entry(each)) for each in (self._reference, caller))
            for own, other in zip(ours, theirs, strict=True):
                if own and other and own != other:
                    return f"{other}, and the reference's to {own}"
        return None

    def always_returns(self, caller: Caller) -> bool:
        return all(outputs_of(caller, *each, _on_entry(caller)) for each in self._at_each_length())

    def _at_each_length(self) -> Iterator[tuple[Draft, list[Instance]]]:
        ranges = self._ranges or next(self._narrower_ranges())
        for draft in (self.draft, *self.draft.at_other_lengths()):
            yield draft, random_instances(draft, ranges, RUNS) + extreme_instances(draft, ranges, RUNS)

    def _moduli_of(self, argument: DraftArgument | None) -> list[int]:
        if not argument or argument.parameter.members:
            return []
        return [each for each in self._learned.moduli if 0xFF < argument.word.bounds[1] >= each - 1]

    def _guesses(self, ranges: Ranges) -> Iterator[OnEntry]:
        """The layouts that other kernels have shown, each repeated to fill an input. Those for all come early."""
        options = {}
        for array in self.draft.inputs:
            fitting = (_repeated(each, array, ranges[array.name]) for each in self._learned.arrangements)
            options[array.name] = [Arrangement(), *dict.fromkeys(filter(None, fitting))]
        every = list(itertools.islice(itertools.product(*options.values()), 256))
        likeliest = [every[0], *sorted(every[1:], key=lambda chosen: chosen.count(Arrangement()))]
        for chosen in likeliest[:MOST_GUESSES]:
            yield {name: each for name, each in zip(options, chosen, strict=True) if each != Arrangement()}

    def _traced(self, caller: Caller, ranges: Ranges) -> Iterator[OnEntry]:
        """Where outputs are in order, an element of an input is told by what it alone does to them."""
        draft = self.draft
        for array in (each for each in draft.inputs if 1 < each.count <= MOST_TRACED and not each.size):
            plain = {each.name: [int(each is not array)] * each.count for each in draft.inputs}
            value = max(ranges[array.name][1] // 3, 1)
            instances = [
                plain | {array.name: [value * (at == index) for at in range(array.count)]}
                for index in range(array.count)
            ]
            sides = [outputs_of(each, draft, instances, {}) or [] for each in (self._reference, caller)]
            for modulus in (None, *self._learned.moduli):
                ours, theirs = ([_residues(outputs, modulus) for outputs in side] for side in sides)
                if order := order_between(ours, theirs):
                    yield {array.name: Arrangement(order)}

    def _narrower_ranges(self) -> Iterator[Ranges]:
        """The widest first. Bytes are packed data, and are narrowed last. A struct's bytes can have no range."""
        inputs = [each for each in self.draft.inputs if not each.parameter.members]
        words = [each for each in inputs if each.word.bits > 8]
        whole = {each.name: each.word.bounds for each in self.draft.inputs}
        moduli = sorted(self._learned.moduli, reverse=True)
        natural = [bounds for modulus in moduli for bounds in ((1 - modulus, modulus - 1), (0, modulus - 1))]
        tried = [whole, *(whole | {each.name: _clipped(bounds, each) for each in words} for bounds in natural)]
        tried += [tried[-1] | {each.name: (0, 1)} for each in inputs if len(whole) > 1]
        tried += [whole | {each.name: (0, top) for each in narrowed} for narrowed in (words, inputs) for top in (15, 1)]
        return (dict(each) for each in dict.fromkeys(tuple(each.items()) for each in tried))

    def settle_ranges(self) -> None:
        """Widens each input in turn, the last first: a reduced operand tends to come before one that is not."""
        callers = [each for each in self.callers if each.variant.is_explained]
        if self._ranges is None or not callers:
            return
        ranges = dict(self._ranges)
        for argument in self.draft.inputs[::-1]:
            whole = _whole_range(argument, callers)
            for bounds in self._candidates(argument, whole, ranges[argument.name]):
                if self._agree(callers, ranges | {argument.name: bounds}, extreme=bounds == whole):
                    ranges[argument.name] = bounds
                    break
            if ranges[argument.name] != argument.word.bounds:
                argument.range = ranges[argument.name]
                why = "its negation must fit" if argument.range == whole else "the variants differed on the whole type"
                argument.doubts["range"] = f"narrowed, since {why}. Write what callers really pass"
        for caller in callers:
            on_entry = _on_entry(caller)
            if matches := self._matches(caller, ranges, on_entry, RUNS_TO_CONFIRM):
                self._adopt(caller, on_entry, matches)
            else:
                caller.variant.is_explained = False

    def _agree(self, callers: Sequence[Caller], ranges: Ranges, *, extreme: bool) -> bool:
        return all(self._matches(each, ranges, _on_entry(each), RUNS_TO_CONFIRM, extreme=extreme) for each in callers)

    def _candidates(
        self, argument: DraftArgument, whole: tuple[int, int], known: tuple[int, int]
    ) -> Iterator[tuple[int, int]]:
        """A range that a modulus suggests comes before a wider one, which may pass only for want of more runs."""
        yield whole
        for modulus in sorted(self._moduli_of(argument), reverse=True):
            yield from dict.fromkeys((_clipped((1 - modulus, modulus - 1), argument), (0, modulus - 1)))
        if known != whole:
            widths = range(argument.word.bits - 1 - argument.word.signed, known[1].bit_length(), -1)
            for top in ((1 << width) - 1 for width in widths):
                yield from dict.fromkeys((_clipped((-top, top), argument), (0, top)))


def _on_entry(caller: Caller) -> OnEntry:
    return {
        name: layout.on_entry for name, layout in caller.variant.layouts.items() if layout.on_entry != Arrangement()
    }


def _as_written(found: Match) -> object:
    """One factor for all elements is the same at any length."""
    order, factors = found.arrangement.order, found.arrangement.factors or ()
    return order, factors[:1] if len(set(factors)) == 1 else factors


def _whole_range(argument: DraftArgument, callers: Sequence[Caller]) -> tuple[int, int]:
    lowest, highest = argument.word.bounds
    is_negated = any(_on_entry(each).get(argument.name, Arrangement()).factors for each in callers)
    return (-highest if is_negated else lowest), highest


def _clipped(bounds: tuple[int, int], argument: DraftArgument) -> tuple[int, int]:
    lowest, highest = argument.word.bounds
    return max(bounds[0], lowest), min(bounds[1], highest)


def _residues(outputs: Instance, modulus: int | None) -> tuple[int, ...]:
    return tuple(element % modulus if modulus else element for row in outputs.values() for element in row)


def _can_be_written(output: DraftArgument, found: Match) -> bool:
    """A list or a struct has one order. Many factors are more likely a chance than a layout."""
    order, factors = found.arrangement.order, set(found.arrangement.factors or ())
    is_fixed = output.size or output.is_counted or output.parameter.members
    return not (is_fixed and (order or len(factors) > 1)) and len({abs(each) for each in factors}) <= 1


def _repeated(known: Arrangement, array: DraftArgument, bounds: tuple[int, int]) -> Arrangement | None:
    length = len(known.order or known.factors or ())
    if array.size or array.parameter.members or array.word.bits == 8 or array.count % length:
        return None
    if known.factors and not array.word.bounds[0] <= -bounds[1] <= -bounds[0] <= array.word.bounds[1]:
        return None
    order = known.order and tuple(start + at for start in range(0, array.count, length) for at in known.order)
    return Arrangement(order, known.factors and known.factors * (array.count // length))
