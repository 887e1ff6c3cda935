"""Ordered decision diagrams whose leaves are terms. Nodes are hash-consed, so `is` means equal."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import Undecided
from lanewise_circuit.terms import FALSE, TRUE, Term

MOST_NODES = 3_000_000
MOST_LEAVES = 1 << 12
"""Of one diagram. Arithmetic on n conditions at once can have 2^n."""
_LEAF_LEVEL = 1 << 30


@dataclass(eq=False, slots=True)
class Branch:
    level: int
    """The condition's place in the order. Those below have higher ones."""
    then: "Diagram"
    otherwise: "Diagram"


Diagram = Branch | Term


class TooManyCases(Undecided):
    pass


class Diagrams:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._branches: dict[tuple[int, Diagram, Diagram], Branch] = {}

    def branch(self, level: int, then: Diagram, otherwise: Diagram) -> Diagram:
        if then is otherwise:
            return then
        found = self._branches.get((level, then, otherwise))
        if found is None:
            found = self._branches[level, then, otherwise] = Branch(level, then, otherwise)
            if not len(self._branches) % 4096:
                self._budget.check()
                if len(self._branches) > MOST_NODES:
                    raise TooManyCases("too many cases")
        return found

    def apply(self, function: Callable[..., Term], *operands: Diagram) -> Diagram:
        """In each case, `function` of the operands' leaves."""
        done: dict[tuple[Diagram, ...], Diagram] = {}
        leaves = 0

        def walk(operands: tuple[Diagram, ...]) -> Diagram:
            nonlocal leaves
            if operands not in done:
                level = min([each.level if isinstance(each, Branch) else _LEAF_LEVEL for each in operands])
                if level == _LEAF_LEVEL:
                    leaves += 1
                    if leaves > MOST_LEAVES:
                        raise TooManyCases("too many cases")
                    done[operands] = function(*operands)
                else:
                    then, otherwise = zip(*[_cases(each, level) for each in operands], strict=True)
                    done[operands] = self.branch(level, walk(then), walk(otherwise))
            return done[operands]

        return walk(operands)

    def choose(self, condition: Diagram, then: Diagram, otherwise: Diagram) -> Diagram:
        """`apply` for `ite`, which need not look into the side that is not taken."""
        done: dict[tuple[Diagram, Diagram, Diagram], Diagram] = {}

        def walk(c: Diagram, a: Diagram, b: Diagram) -> Diagram:
            if c is TRUE or a is b:
                return a
            if c is FALSE:
                return b
            found = done.get((c, a, b))
            if found is None:
                if isinstance(c, Term):
                    return self.apply(t.ite, c, a, b)
                level = c.level
                if isinstance(a, Branch) and a.level < level:
                    level = a.level
                if isinstance(b, Branch) and b.level < level:
                    level = b.level
                (c1, c0), (a1, a0), (b1, b0) = _cases(c, level), _cases(a, level), _cases(b, level)
                found = done[c, a, b] = self.branch(level, walk(c1, a1, b1), walk(c0, a0, b0))
            return found

        return walk(condition, then, otherwise)


def _cases(diagram: Diagram, level: int) -> tuple[Diagram, Diagram]:
    """Its cofactors: what it is where the condition at `level` holds, and where it does not."""
    if isinstance(diagram, Branch) and diagram.level == level:
        return diagram.then, diagram.otherwise
    return diagram, diagram


def nodes(diagram: Diagram, seen: set[Diagram]) -> Iterator[Diagram]:
    """Those not yet in `seen`, each after the nodes below it."""
    if diagram not in seen:
        seen.add(diagram)
        if isinstance(diagram, Branch):
            yield from nodes(diagram.then, seen)
            yield from nodes(diagram.otherwise, seen)
        yield diagram
