"""What the code goes on to do with each word. It only steers `Reading` between forms that are all exact."""

from collections.abc import Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.goals import Goal
from lanewise_circuit.provers.algebra.exact.carries import as_carry, parts_of
from lanewise_circuit.provers.algebra.exact.reading import Outlook, Reading
from lanewise_circuit.provers.algebra.search.samples import Samples
from lanewise_circuit.terms import Op, Term
from lanewise_circuit.terms.evaluate import Evaluator

WIDEST_WORD = 64


def read_ahead(reading: Reading, goals: Sequence[Goal]) -> None:
    """The carries, in the code's own order. Each then belongs to one instruction, and is a bit."""
    for term in _words_of(goals):
        if as_carry(term):
            reading.value(term)


def outlook_of(goals: Sequence[Goal], samples: Samples) -> Outlook:
    operands, carried, words = set[Term](), set[Term](), _words_of(goals)
    for term in words:
        if term.op is Op.MUL and term.args[1].op is not Op.CONST:
            operands.update(map(_without_zeros, term.args))
        elif carry := as_carry(term):
            operation = t.add if carry.sign > 0 else t.sub
            carried.add(operation(operation(carry.a, carry.b), carry.c))
    sums = [term for term in words if term.op in (Op.ADD, Op.SUB) and term.bits > 1]
    seen = zip(sums, Evaluator(sums, list(samples.inputs))(samples.inputs, samples.rows), strict=True)
    masks = {term for term, values in seen if set(values.tolist()) - {0} == {(1 << term.bits) - 1}}
    return Outlook(operands, masks, carried, _results_of(goals))


def _results_of(goals: Sequence[Goal]) -> set[Term]:
    """The machine words that the outputs are put together from."""
    found, pending = set[Term](), [side for goal in goals for side in (goal.left, goal.right)]
    while pending:
        term = pending.pop()
        if term.op is Op.CONCAT or (term.bits > WIDEST_WORD and term.op in (Op.ADD, Op.SEXT)):
            pending += term.args
        elif term.bits <= WIDEST_WORD:
            found.add(term)
    return found


def _words_of(goals: Sequence[Goal]) -> list[Term]:
    """Oldest first."""
    found = {side for goal in goals for side in (goal.left, goal.right)}
    pending = list(found)
    while pending:
        new = set(parts_of(pending.pop())) - found
        found |= new
        pending += new
    return sorted(found, key=lambda term: term.id)


def _without_zeros(word: Term) -> Term:
    is_extended = word.op is Op.CONCAT and len(word.args) == 2 and word.args[1].hi == 0
    return word.args[0] if is_extended else word
