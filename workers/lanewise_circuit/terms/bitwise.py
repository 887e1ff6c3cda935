"""AND, OR and XOR. Masking and the joining of disjoint fields become slices; a vector is worked element by element."""

from collections.abc import Callable, Iterable
from functools import reduce

from lanewise_circuit.terms.node import FALSE, TRUE, const, node, width_error
from lanewise_circuit.terms.ops import AND, CONCAT, CONST, OR, SEXT, XOR, Op
from lanewise_circuit.terms.slices import common_seams, concat, cut, parts_of, run_ends, sext
from lanewise_circuit.terms.term import Term

WORD = 64


def ordered(a: Term, b: Term) -> tuple[Term, Term]:
    """The operands of a commutative operator: the older first, but a constant last."""
    if a.bits != b.bits:
        raise width_error(a, b)
    return (b, a) if b.op is not CONST and (a.op is CONST or a.id > b.id) else (a, b)


def and_(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if b.op is CONST:
        if a.op is CONST:
            return const(a.value & b.value, a.bits)
        return blend(b.value, a, const(0, a.bits)) if a.ones & ~b.value else a
    if a is b:
        return a
    if is_not(b) and b.args[0] is a:
        return const(0, a.bits)
    return _by_fields(and_, AND, a, b)


def or_(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if b.op is CONST:
        return const(a.value | b.value, a.bits) if a.op is CONST else blend(b.value, b, a)
    if a is b:
        return a
    if not a.ones & b.ones:
        return join_disjoint(a, b)
    if is_not(b) and b.args[0] is a:
        return const(-1, a.bits)
    return _by_fields(or_, OR, a, b)


def xor(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if b.op is CONST:
        if a.op is CONST:
            return const(a.value ^ b.value, a.bits)
        if a.op is XOR and a.args[1].op is CONST:
            return xor(a.args[0], const(a.args[1].value ^ b.value, a.bits))
    if a is b:
        return const(0, a.bits)
    if not a.ones & b.ones:
        return join_disjoint(a, b)
    for outer, other in ((b, a), (a, b)):
        if outer.op is XOR and other in outer.args:
            return outer.args[outer.args[0] is other]
    if a.bits == 1 and b.op is not CONST and (is_not(a) or is_not(b)):
        # Negations move outwards, so that the flags of a signed comparison cancel to the comparison.
        return not_(xor(a.args[0], b) if is_not(a) else xor(a, b.args[0]))
    return _by_fields(xor, XOR, a, b)


def not_(term: Term) -> Term:
    return xor(term, const(-1, term.bits))


def is_not(term: Term) -> bool:
    return term.op is XOR and term.args[1].lo == (1 << term.bits) - 1


def all_of(conditions: Iterable[Term]) -> Term:
    return reduce(and_, conditions, TRUE)


def any_of(conditions: Iterable[Term]) -> Term:
    return reduce(or_, conditions, FALSE)


def blend(mask: int, where_set: Term, where_clear: Term) -> Term:
    ends = run_ends(mask, where_set.bits)
    sources = (where_clear, where_set) if (mask & 1) == 0 else (where_set, where_clear)
    if len(ends) == 1:
        return sources[0]
    pieces = cut(parts_of(sources[0]), ends)
    pieces[1::2] = cut(parts_of(sources[1]), ends)[1::2]
    return concat(pieces)


def join_disjoint(a: Term, b: Term) -> Term:
    """For terms that can have no set bit in common."""
    if not b.ones:
        return a
    # Whole parts are taken where that is possible: a slice of a part would hide that it is the part.
    for this, other in ((a, b), (b, a)):
        mask = position = 0
        for part in parts_of(this):
            if part.ones:
                mask |= ((1 << part.bits) - 1) << position
            position += part.bits
        if not mask & other.ones:
            return blend(mask, this, other)
    return blend(a.ones, a, b)


def _by_fields(build: Callable[[Term, Term], Term], op: Op, a: Term, b: Term) -> Term:
    """Splits a vector into its elements, and a word where a field is constant. Other words stay whole."""
    if a.op is CONCAT or b.op is CONCAT:
        if a.bits > WORD or any(part.op is CONST for part in (*parts_of(a), *parts_of(b)) if part is not b):
            ends = common_seams(a, b)
            if len(ends) > 1:
                return concat(map(build, cut(parts_of(a), ends), cut(parts_of(b), ends)))
    elif a.op is SEXT is b.op and a.args[0].bits == b.args[0].bits:
        return sext(build(a.args[0], b.args[0]), a.bits)
    return node(op, a.bits, (a, b))
