"""Which sums have to fit their words, and which may not. No proof rests on this."""

from collections.abc import Iterable, Iterator, Sequence

from lanewise_circuit.provers.congruence.forms import Interval
from lanewise_circuit.provers.congruence.reading import Reading
from lanewise_circuit.provers.interface import Overflow, SumBounds
from lanewise_circuit.terms import Assignment, Op, Term, values_of


def fitting_sums(reading: Reading) -> list[SumBounds]:
    """Those that a needed integer is summed from. One that wraps and is put right by a later sum is left out."""
    found: dict[Term, SumBounds] = {}
    seen: set[Term] = set()
    for word, needed in reading.needed.items():
        pending = [word] if _is_sum(word) else []
        while pending:
            term = pending.pop()
            if term not in seen:
                seen.add(term)
                pending += filter(_is_sum, term.args)
                if _fits(derived := _interval(reading, term, needed), needed):
                    found[term] = SumBounds(term, derived, needed)
    return list(found.values())


def outgrown_sums(reading: Reading, words: Iterable[Term]) -> Iterator[Overflow]:
    """The words, and the sums before them that are too wide already: an exact value is often needed only later."""
    seen: set[Term] = set()
    for word in words:
        needed = reading.needed.get(word)
        pending = [word]
        while needed and pending:
            term = pending.pop()
            if term not in seen and not _fits(derived := _interval(reading, term, needed), needed):
                seen.add(term)
                pending += filter(_is_sum, term.args)
                yield Overflow(term, derived, needed)


def brought_about(overflows: Sequence[Overflow], assignment: Assignment) -> list[Overflow]:
    """The first of the sums that does leave its interval on this input."""
    sums = [each for each in overflows if _is_sum(each.term)]
    operands = [arg for each in sums for arg in each.term.args]
    values = dict(zip(operands, values_of(operands, assignment), strict=True))
    for each in sums:
        least, greatest = each.needed
        a, b = (least + (values[arg] - least) % (greatest - least + 1) for arg in each.term.args)
        if not least <= (a + b if each.term.op is Op.ADD else a - b) <= greatest:
            return [each]
    return []


def _is_sum(term: Term) -> bool:
    return term.op in (Op.ADD, Op.SUB)


def _fits(derived: Interval, needed: Interval) -> bool:
    return needed[0] <= derived[0] and derived[1] <= needed[1]


def _interval(reading: Reading, term: Term, needed: Interval) -> Interval:
    """A form is only congruent to its word, so its interval is moved to have its middle where it is needed."""
    lo, hi = reading.before_wrapping(term).interval()
    period = 1 << term.bits
    shift = (((lo + hi) // 2 - needed[0]) // period) * period
    return lo - shift, hi - shift
