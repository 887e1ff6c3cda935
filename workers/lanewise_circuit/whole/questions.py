"""Questions on a path that has grown long. Facts that share no variable are put to the solver apart."""

from collections.abc import Callable, Hashable

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.loops.questions import Questions
from lanewise_circuit.terms import Assignment, Op, Term
from lanewise_circuit.whole.shapes import shape_of

MOST_TERMS_RECALLED = 2000


def conjuncts(condition: Term) -> list[Term]:
    found: dict[Term, None] = {}
    seen, pending = {condition}, [condition]
    while pending:
        term = pending.pop()
        if term.op is Op.AND:
            pending += (arg for arg in term.args if arg not in seen)
            seen.update(term.args)
        else:
            found[term] = None
    return sorted(found, key=lambda term: term.id)


class SplitQuestions(Questions):
    """A witness may break a precondition that ties two of the groups together, but `never` is still a proof."""

    def __init__(self, possible: Callable[[Term], Term], budget: Budget) -> None:
        super().__init__(possible, budget)
        self._variables: dict[Term, frozenset[Term]] = {}
        self._last_bounds: dict[Hashable, tuple[int, int]] = {}
        self._by_shape: dict[Hashable, list[int] | None] = {}
        """For each leaf its value in a witness, or None if there is no witness."""

    def witness(self, condition: Term) -> Assignment | None:
        found: dict[Term, int] = {}
        for variables, facts in reversed(self._groups(condition)):
            if (own := super().witness(t.all_of(sorted(facts, key=lambda term: term.id)))) is None:
                return None
            found.update((each, own[each]) for each in variables if each in own)
        return found

    def _search(self, condition: Term) -> Assignment | None:
        """A loop that is entered again asks the same questions, of other variables with the same ranges."""
        if not (shaped := shape_of([condition], lambda _: False, MOST_TERMS_RECALLED)):
            return super()._search(condition)
        shape, leaves = shaped
        if shape not in self._by_shape:
            found = super()._search(condition)
            self._by_shape[shape] = None if found is None else t.values_of(leaves, found)
        values = self._by_shape[shape]
        return None if values is None else dict(zip(leaves, values, strict=True))

    def bounds(self, term: Term, given: Term, farthest: int, key: Hashable) -> tuple[int, int] | None:
        """Signed bounds wherever `given` holds. None if it never does, or if they may lie over `farthest` apart.

        The last answer under `key` is tried first, which spares a search.
        """
        # Without its constant, the question is the same for each row of a matrix.
        if term.op is Op.ADD and term.args[1].op is Op.CONST:
            start, half = t.to_signed(term.args[1].value, term.bits), 1 << (term.bits - 1)
            ends = self._bounds(term.args[0], given, farthest, key)
            if ends and -half <= ends[0] + start and ends[1] + start < half:
                return ends[0] + start, ends[1] + start
        return self._bounds(term, given, farthest, key)

    def _bounds(self, term: Term, given: Term, farthest: int, key: Hashable) -> tuple[int, int] | None:
        if key in self._last_bounds:
            lo, hi = self._last_bounds[key]
            at_ends = (t.and_(given, t.eq(term, t.const(end, term.bits))) for end in (lo, hi))
            if self.always(t.within(term, lo, hi), given) and not any(map(self.never, at_ends)):
                return lo, hi
        if (found := self.witness(given)) is None:
            return None
        lowest = t.to_signed(t.value_of(term, found), term.bits) - farthest
        if not self.always(t.within(term, lowest, lowest + 2 * farthest), given):
            return None
        distance = t.extract(t.sub(term, t.const(lowest, term.bits)), 0, (2 * farthest).bit_length())
        least, greatest = self.least(distance, given), self.greatest(distance, given)
        assert least is not None and greatest is not None
        self._last_bounds[key] = lowest + least, lowest + greatest
        return self._last_bounds[key]

    def _groups(self, condition: Term) -> list[tuple[frozenset[Term], list[Term]]]:
        groups: list[tuple[frozenset[Term], list[Term]]] = []
        for fact in conjuncts(condition):
            if fact not in self._variables:
                self._variables[fact] = frozenset(t.variables([fact]))
            own = self._variables[fact]
            joined = [group for group in groups if not own.isdisjoint(group[0])]
            groups = [group for group in groups if own.isdisjoint(group[0])]
            facts = [fact, *(each for _, listed in joined for each in listed)]
            groups.append((own.union(*(variables for variables, _ in joined)), facts))
        return groups
