"""Sums, products, quotients and shifts, all modulo 2^bits."""

from lanewise_circuit.terms.bitwise import is_not, join_disjoint, ordered, xor
from lanewise_circuit.terms.bounds import unsigned_range
from lanewise_circuit.terms.meaning import binary
from lanewise_circuit.terms.node import const, node, width_error
from lanewise_circuit.terms.ops import ADD, CONCAT, CONST, MUL, SUB, Op, Taint
from lanewise_circuit.terms.slices import (
    base_and_offset,
    concat,
    cut,
    extract,
    msb,
    parts_of,
    resize,
    run_ends,
    sext,
    zext,
)
from lanewise_circuit.terms.term import Term

ADDRESS = Taint.ADDRESS


def add(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if b.op is CONST:
        if a.op is CONST:
            return const(a.value + b.value, a.bits)
        if a.op is ADD and a.args[1].op is CONST:
            a, b = a.args[0], const(a.args[1].value + b.value, a.bits)
        if not b.value:
            return a
    if (a.taint | b.taint) & ADDRESS:
        return _pointer_sum(a, b, 1)
    if not a.ones & b.ones:
        return join_disjoint(a, b)
    if a is b:
        return shl(a, 1)
    if a.op is CONCAT and b.op in (CONCAT, CONST) and (fields := _add_by_fields(a, b)):
        return fields
    return node(ADD, a.bits, (a, b))


def _add_by_fields(a: Term, b: Term) -> Term | None:
    """Several small sums in one word, with no carry from one to the next, become a sum each."""
    carries = ((a.ones + b.ones) ^ a.ones ^ b.ones) & ((1 << a.bits) - 1)
    ends = run_ends(carries, a.bits)[1::2]
    if len(ends) < 2:
        return None
    ends[-1] = a.bits
    return concat(map(add, cut(parts_of(a), ends), cut(parts_of(b), ends)))


def sub(a: Term, b: Term) -> Term:
    if a.bits != b.bits:
        raise width_error(a, b)
    if b.op is CONST:
        return add(a, const(-b.value, a.bits))
    if (a.taint | b.taint) & ADDRESS:
        return _pointer_sum(a, b, -1)
    (a_rest, a_constant), (b_rest, b_constant) = _less_constant(a), _less_constant(b)
    if a_rest is b_rest:
        return const(a_constant - b_constant, a.bits)
    if a.op is ADD and b in a.args:
        return a.args[a.args[0] is b]
    if not a.ones and b.ones == 1:
        return sext(extract(b, 0, 1), a.bits)
    return node(SUB, a.bits, (a, b))


def _less_constant(term: Term) -> tuple[Term, int]:
    return (term.args[0], term.args[1].value) if term.op is ADD and term.args[1].op is CONST else (term, 0)


def neg(term: Term) -> Term:
    return sub(const(0, term.bits), term)


def _pointer_sum(a: Term, b: Term, sign: int) -> Term:
    """a + sign * b, as a base and an offset. Bases cancel, so the distance between two pointers is a plain number."""
    bits = a.bits
    if not b.taint & ADDRESS and a.op is not SUB and a.op is not Op.XOR:
        base, offset = base_and_offset(a)
        offset = add(offset, b) if sign > 0 else sub(offset, b)
        return node(ADD, bits, (base, offset)) if offset.ones else base
    counts: dict[Term, int] = {}
    offset = const(0, bits)
    pending = [(b, sign), (a, 1)]
    for _ in range(64):  # a hash of an address is no pointer, and is not worth taking apart
        if not pending:
            break
        term, sign = pending.pop()
        if not term.taint & ADDRESS:
            offset = add(offset, term) if sign > 0 else sub(offset, term)
        elif term.op is ADD or term.op is SUB:
            pending += [(term.args[1], sign if term.op is ADD else -sign), (term.args[0], sign)]
        elif is_not(term):
            pending += [(term.args[1], sign), (term.args[0], -sign)]
        else:
            counts[term] = counts.get(term, 0) + sign
    for term, sign in pending:
        counts[term] = counts.get(term, 0) + sign
    base = const(0, bits)
    for term, count in sorted(counts.items(), key=lambda item: (item[1] < 0, item[0].id)):
        for _ in range(abs(count)):
            base = term if count > 0 and not base.ones else node(ADD if count > 0 else SUB, bits, (base, term))
    if not base.taint & ADDRESS:
        return add(base, offset)
    return node(ADD, bits, (base, offset)) if offset.ones else base


def mul(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if b.op is CONST:
        if a.op is CONST:
            return const(a.value * b.value, a.bits)
        if b.value.bit_count() < 2:
            return shl(a, b.value.bit_length() - 1) if b.value else b
        if a.op is MUL and a.args[1].op is CONST:
            return mul(a.args[0], const(a.args[1].value * b.value, a.bits))
    return node(MUL, a.bits, (a, b))


def _plain(op: Op, a: Term, b: Term) -> Term:
    if a.bits != b.bits:
        raise width_error(a, b)
    if a.op is CONST is b.op:
        return const(binary(op, a.bits, a.value, b.value), a.bits)
    return node(op, a.bits, (a, b))


def udiv(a: Term, b: Term) -> Term:
    """All ones where `b` is zero."""
    if b.op is CONST and b.value.bit_count() == 1:
        return lshr(a, b.value.bit_length() - 1)
    return _plain(Op.UDIV, a, b)


def urem(a: Term, b: Term) -> Term:
    """`a` where `b` is zero."""
    if unsigned_range(a)[1] < unsigned_range(b)[0]:
        return a
    if b.op is CONST and b.value > 1 and b.value.bit_count() == 1:
        return zext(extract(a, 0, b.value.bit_length() - 1), a.bits)
    return _plain(Op.UREM, a, b)


def _negate_if(condition: Term, term: Term) -> Term:
    mask = sext(condition, term.bits)
    return sub(xor(term, mask), mask)


def sdiv(a: Term, b: Term) -> Term:
    """Rounds towards zero. As in SMT-LIB where `b` is zero."""
    return _negate_if(xor(msb(a), msb(b)), udiv(_negate_if(msb(a), a), _negate_if(msb(b), b)))


def srem(a: Term, b: Term) -> Term:
    return _negate_if(msb(a), urem(_negate_if(msb(a), a), _negate_if(msb(b), b)))


def _shift_by_term(op: Op, term: Term, amount: Term) -> Term:
    if amount.ones >> term.bits:
        return extract(_shift_by_term(op, resize(term, amount.bits, signed=op is Op.ASHR), amount), 0, term.bits)
    return _plain(op, term, resize(amount, term.bits))


def shl(term: Term, amount: Term | int) -> Term:
    """For all three shifts: `amount` is unsigned, of any width, and is not reduced modulo the width."""
    if isinstance(amount, Term):
        return shl(term, amount.value) if amount.op is CONST else _shift_by_term(Op.SHL, term, amount)
    if amount >= term.bits:
        return const(0, term.bits)
    return concat((const(0, amount), extract(term, 0, term.bits - amount))) if amount else term


def lshr(term: Term, amount: Term | int) -> Term:
    if isinstance(amount, Term):
        return lshr(term, amount.value) if amount.op is CONST else _shift_by_term(Op.LSHR, term, amount)
    if amount >= term.bits:
        return const(0, term.bits)
    return zext(extract(term, amount, term.bits - amount), term.bits)


def ashr(term: Term, amount: Term | int) -> Term:
    if isinstance(amount, Term):
        return ashr(term, amount.value) if amount.op is CONST else _shift_by_term(Op.ASHR, term, amount)
    amount = min(amount, term.bits - 1)
    return sext(extract(term, amount, term.bits - amount), term.bits)


def rotl(term: Term, amount: int) -> Term:
    """A negative amount rotates to the right."""
    amount %= term.bits
    if not amount:
        return term
    return concat((extract(term, term.bits - amount, amount), extract(term, 0, term.bits - amount)))


def popcount(term: Term) -> Term:
    """As wide as `term`."""
    if term.op is CONST:
        return const(term.value.bit_count(), term.bits)
    return term if term.ones == 1 else node(Op.POPCOUNT, term.bits, (term,))


def narrow(term: Term, bits: int) -> Term:
    """The low bits of `term`, with its sums and products done at that width. It recurses: for small terms only."""
    if bits < term.bits and term.op in (ADD, SUB, MUL):
        build = add if term.op is ADD else sub if term.op is SUB else mul
        return build(narrow(term.args[0], bits), narrow(term.args[1], bits))
    return extract(term, 0, bits)
