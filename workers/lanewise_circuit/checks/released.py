"""What a declassified output makes public: the bits that end in it unchanged, and what the code computes from those.

That the output determines a secret does not make the secret public. A public key determines its private key.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.calling.side import Side, SymbolicCall
from lanewise_circuit.checks.outputs import counted, is_valid_length
from lanewise_circuit.terms import FALSE, Op, Taint, Term
from lanewise_circuit.terms.bitwise import is_not
from lanewise_circuit.terms.slices import parts_of

MOST_CHOICES = 1 << 16
"""Past so many, what a choice picks is not looked into, and so stays secret."""


class ReleasedElement(NamedTuple):
    value: Term
    guard: Term

    @property
    def seen(self) -> Term:
        return t.ite(self.guard, self.value, t.const(0, self.value.bits))


class ReleasedBits(NamedTuple):
    low: int
    bits: int
    guard: Term
    """Holds on the inputs on which they end in the output."""


def released_elements(side: Side, call: SymbolicCall) -> list[ReleasedElement]:
    if not call.trace.final:
        return []
    return [
        ReleasedElement(element, t.and_(counted(argument, outputs, index), is_valid_length(side, argument, outputs)))
        for argument in side.signature.outputs
        if argument.name in side.signature.declassified
        for outputs in call.outputs
        for index, element in enumerate(outputs[argument.name])
    ]


def _sources(elements: Sequence[ReleasedElement]) -> Iterator[tuple[Term, ReleasedBits]]:
    """Follows the bits of each element back through the operators that only move them."""
    pending = [(value, ReleasedBits(0, value.bits, guard)) for value, guard in elements]
    choices = 0
    while pending:
        term, (low, bits, guard) = pending.pop()
        if guard is FALSE or not term.taint & Taint.SECRET:
            continue
        yield term, ReleasedBits(low, bits, guard)
        if term.op is Op.EXTRACT:
            pending.append((term.args[0], ReleasedBits(term.low + low, bits, guard)))
        elif term.op is Op.CONCAT or term.op is Op.SEXT:
            start = 0
            for part in parts_of(term) if term.op is Op.CONCAT else term.args:
                first, end = max(low, start), min(low + bits, start + part.bits)
                if first < end:
                    pending.append((part, ReleasedBits(first - start, end - first, guard)))
                start += part.bits
        elif term.op is Op.ITE and choices < MOST_CHOICES:
            choices += 1
            condition, then, otherwise = term.args
            pending.append((then, ReleasedBits(low, bits, t.and_(guard, condition))))
            pending.append((otherwise, ReleasedBits(low, bits, t.and_(guard, t.not_(condition)))))
        elif is_not(term) and term.args[0].op in (Op.EQ, Op.ULT, Op.SLT):
            # Whether a flag holds a comparison or its opposite is the model's choice, not the code's.
            pending.append((term.args[0], ReleasedBits(low, bits, guard)))


def in_second_call(
    roots: Sequence[Term], twins: Mapping[Term, Term], elements: Sequence[ReleasedElement]
) -> list[Term]:
    """`roots` with `twins` for the secrets, but with each released bit taken from the first call.

    Two real calls with equal released outputs are among these pairs. So are pairs whose secrets could not have given
    those outputs, which is what keeps an output from vouching for the secrets behind it.
    """
    released: dict[Term, set[ReleasedBits]] = defaultdict(set)
    for term, bits in _sources(elements):
        released[term].add(bits)
    guards = list({each.guard for listed in released.values() for each in listed})
    # A guard may itself be released, as a returned length is.
    certain = {term: {each for each in listed if each.guard is t.TRUE} for term, listed in released.items()}
    second_guards = dict(zip(guards, _mirror(guards, twins, certain, {t.TRUE: t.TRUE}), strict=True))
    return _mirror(roots, twins, released, second_guards)


def _mirror(
    roots: Sequence[Term],
    twins: Mapping[Term, Term],
    released: Mapping[Term, set[ReleasedBits]],
    second_guards: Mapping[Term, Term],
) -> list[Term]:
    mirrored: dict[Term, Term] = {}
    for term in t.topological(roots):
        args = tuple(mirrored[arg] for arg in term.args)
        twin = twins.get(term) or (term if args == term.args else t.rebuild(term, args))
        for low, bits, guard in sorted(released.get(term, ()), key=lambda each: (each.low, each.bits, each.guard.id)):
            in_both = t.and_(guard, second_guards[guard])
            twin = t.splice(twin, low, t.ite(in_both, t.extract(term, low, bits), t.extract(twin, low, bits)))
        mirrored[term] = twin
    return [mirrored[root] for root in roots]
