"""Sums, products, quotients and shifts, all modulo 2^bits."""

from operator import attrgetter

from lanewise_circuit.terms.bitwise import is_not, join_disjoint, ordered, xor
from lanewise_circuit.terms.bounds import unsigned_range
from lanewise_circuit.terms.meaning import binary
from lanewise_circuit.terms.node import const, node, width_error
from lanewise_circuit.terms.ops import ADD, CONCAT, CONST, MUL, SUB, XOR, Op, Taint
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
    splice,
    with_offset,
    zext,
)
from lanewise_circuit.terms.term import Term

ADDRESS = Taint.ADDRESS

MOST_POINTER_STEPS = 64
"""A sum of more terms than this is a hash of an address, not a pointer, and is not worth taking apart."""


def add(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if b.op is CONST:
        if a.op is CONST:
            # Rule add_fold: c + d -> their sum
            return const(a.value + b.value, a.bits)
        if a.op is ADD and a.args[1].op is CONST:
            # Rule add_merge_constants: (x + c) + d -> x + (c + d)
            a, b = a.args[0], const(a.args[1].value + b.value, a.bits)
        if b.value == 0:
            # Rule add_zero: x + 0 -> x
            return a
    if (a.taint | b.taint) & ADDRESS:
        return _pointer_sum(a, b, 1)
    if not a.ones & b.ones:
        # Rule add_disjoint: x + y -> x | y, if no bit can be set in both
        return join_disjoint(a, b)
    if a is b:
        # Rule add_self: x + x -> x << 1
        return shl(a, 1)
    if a.op is CONCAT and b.op in (CONCAT, CONST):
        ends = _carry_free_ends(a, b)
        if len(ends) > 1:
            # Rule add_by_fields: [x1, x2] + [y1, y2] -> [x1 + y1, x2 + y2], if no carry can cross between fields
            return concat(map(add, cut(parts_of(a), ends), cut(parts_of(b), ends)))
    for row, small in ((a, b), (b, a)):
        if row.op is CONCAT and (end := _field_that_holds(row, small)):
            # Rule add_within_field: [x, y] + z -> [x + z, y], for x and y not constant, if by the intervals x + z fits
            return splice(row, 0, add(extract(row, 0, end), extract(small, 0, end)))
    return node(ADD, a.bits, (a, b))


def _field_that_holds(row: Term, small: Term) -> int | None:
    """The width of the lowest part of `row`, if it is a counter beside other data, and has room for `small`."""
    field, above = row.args[:2]
    if CONST in (field.op, above.op) or small.ones >> field.bits:
        return None
    return field.bits if unsigned_range(field)[1] + unsigned_range(small)[1] < (1 << field.bits) else None


def _carry_free_ends(a: Term, b: Term) -> list[int]:
    """Where the fields of a + b end. Each holds one chain of carries, and no carry enters it."""
    # Carries grow with the operands, so those of the two masks are all that can occur.
    carried_into = ((a.ones + b.ones) ^ a.ones ^ b.ones) & ((1 << a.bits) - 1)
    # Nothing is carried into bit 0, so every second run is a chain of carries.
    chain_ends = run_ends(carried_into, a.bits)[1::2]
    return [*chain_ends[:-1], a.bits]


def sub(a: Term, b: Term) -> Term:
    if a.bits != b.bits:
        raise width_error(a, b)
    if b.op is CONST:
        # Rule sub_constant: x - c -> x + (-c)
        return add(a, const(-b.value, a.bits))
    if (a.taint | b.taint) & ADDRESS:
        return _pointer_sum(a, b, -1)
    a_rest, a_constant = _split_constant(a)
    b_rest, b_constant = _split_constant(b)
    if a_rest is b_rest:
        # Rule sub_same_term: (x + c) - (x + d) -> c - d, where c or d may be absent
        return const(a_constant - b_constant, a.bits)
    if a.op is ADD:
        first, second = a.args
        if b is first:
            # Rule sub_first_addend: (x + y) - x -> y
            return second
        if b is second:
            # Rule sub_second_addend: (x + y) - y -> x
            return first
    if a.ones == 0 and b.ones == 1:
        # Rule negate_bit: 0 - zext(b) -> sext(b)
        return sext(extract(b, 0, 1), a.bits)
    return node(SUB, a.bits, (a, b))


def _split_constant(term: Term) -> tuple[Term, int]:
    """x and c, for x + c. Any other term has a constant of 0."""
    if term.op is ADD and term.args[1].op is CONST:
        return term.args[0], term.args[1].value
    return term, 0


def neg(term: Term) -> Term:
    return sub(const(0, term.bits), term)


def _pointer_sum(a: Term, b: Term, sign: int) -> Term:
    """a + sign * b, as a base and an offset. Bases cancel, so the distance between two pointers is a plain number."""
    if not b.taint & ADDRESS and a.op is not SUB and a.op is not XOR:
        base, offset = base_and_offset(a)
        # Rule pointer_move: (p + x) + y -> p + (x + y), and likewise for - y
        return with_offset(base, add(offset, b) if sign > 0 else sub(offset, b))
    if rounded := _rounded(a, b, sign) or (sign > 0 and _rounded(b, a, sign)):
        # Rule pointer_round: p - zext(p[0:k]) -> [k zeros, p[k:n]], and p + zext((-p)[0:k]) likewise of p + 2^k - 1
        return rounded
    if sign > 0 and (whole := _unrounded(a, b) or _unrounded(b, a)):
        # Rule pointer_unround: [k zeros, p[k:n]] + zext(p[0:k]) -> p
        return whole
    counts, offset = _addends(a, b, sign)
    base = _sum_of(counts, a.bits)
    if not base.taint & ADDRESS:
        # Rule pointer_distance: (p + x) - (p + y) -> x - y, for any sum in which the addresses cancel
        return add(base, offset)
    if distance := _low_distance(counts, offset):
        # Rule pointer_low_distance: (p + x)[0:k] - (p + y)[0:k] -> x[0:k] - y[0:k], for any sum in which p cancels
        return distance
    # Rule pointer_gather: any other sum with an address -> (its terms with an address) + (its other terms)
    return with_offset(base, offset)


def _low_distance(counts: dict[Term, int], total: Term) -> Term | None:
    """`total` plus these multiples, if they are the low bits of pointers whose bases cancel."""
    bases: dict[Term, int] = {}
    offsets = []
    for term, count in counts.items():
        if term.op is not Op.EXTRACT or term.low:
            return None
        base, offset = base_and_offset(term.args[0])
        bases[base] = bases.get(base, 0) + count
        offsets.append((offset, count))
    if any(bases.values()):
        return None
    for offset, count in offsets:
        total = add(total, mul(extract(offset, 0, total.bits), const(count, total.bits)))
    return total


def _rounded(pointer: Term, step: Term, sign: int) -> Term | None:
    """pointer + sign * step, if the step is the distance to a multiple of a power of two, plus a plain number."""
    distance, rest = base_and_offset(step)
    low, bits = distance.ones.bit_length(), pointer.bits
    if not (pointer.taint & distance.taint & ADDRESS and 0 < low < bits):
        return None
    if distance is not zext(extract(pointer if sign < 0 else neg(pointer), 0, low), bits):
        return None
    start = pointer if sign < 0 else add(pointer, const((1 << low) - 1, bits))
    multiple = concat((const(0, low), extract(start, low, bits - low)))
    return sub(multiple, rest) if sign < 0 else add(multiple, rest)


def _unrounded(pointer: Term, step: Term) -> Term | None:
    """pointer + step, if the step gives back the bits that rounding cleared, plus a plain number."""
    (multiple, offset), (distance, rest) = base_and_offset(pointer), base_and_offset(step)
    if multiple.op is not CONCAT or len(multiple.args) != 2:
        return None
    zeros, top = multiple.args
    if zeros.ones or top.op is not Op.EXTRACT or top.low != zeros.bits or top.args[0].bits != pointer.bits:
        return None
    whole = top.args[0]
    return add(whole, add(offset, rest)) if distance is zext(extract(whole, 0, zeros.bits), pointer.bits) else None


def _addends(a: Term, b: Term, sign: int) -> tuple[dict[Term, int], Term]:
    """a + sign * b, as a multiple of each term that mentions an address, plus an offset."""
    counts: dict[Term, int] = {}
    offset = const(0, a.bits)
    pending = [(b, sign), (a, 1)]
    for _ in range(MOST_POINTER_STEPS):
        if not pending:
            break
        term, sign = pending.pop()
        if not term.taint & ADDRESS:
            offset = add(offset, term) if sign > 0 else sub(offset, term)
        elif term.op is ADD:
            pending += [(term.args[1], sign), (term.args[0], sign)]
        elif term.op is SUB:
            pending += [(term.args[1], -sign), (term.args[0], sign)]
        elif is_not(term):
            # Rule pointer_not: ~p -> -1 - p, within a sum
            pointer, minus_one = term.args
            pending += [(minus_one, sign), (pointer, -sign)]
        else:
            counts[term] = counts.get(term, 0) + sign
    for term, sign in pending:
        counts[term] = counts.get(term, 0) + sign
    return counts, offset


def _sum_of(counts: dict[Term, int], bits: int) -> Term:
    """In one fixed order: the terms that are added, then those that are subtracted, each oldest first."""
    total = zero = const(0, bits)
    terms = sorted(counts, key=attrgetter("id"))
    for term in terms:
        for _ in range(counts[term]):
            total = term if total is zero else node(ADD, bits, (total, term))
    for term in terms:
        for _ in range(-counts[term]):
            total = node(SUB, bits, (total, term))
    return total


def mul(a: Term, b: Term) -> Term:
    a, b = ordered(a, b)
    if b.op is CONST:
        if a.op is CONST:
            # Rule mul_fold: c * d -> their product
            return const(a.value * b.value, a.bits)
        if b.value == 0:
            # Rule mul_zero: x * 0 -> 0
            return b
        if b.value.bit_count() == 1:
            # Rule mul_power_of_two: x * 2^k -> x << k
            return shl(a, b.value.bit_length() - 1)
        if a.op is MUL and a.args[1].op is CONST:
            # Rule mul_merge_constants: (x * c) * d -> x * (c * d)
            return mul(a.args[0], const(a.args[1].value * b.value, a.bits))
    return node(MUL, a.bits, (a, b))


def _divide(op: Op, a: Term, b: Term) -> Term:
    if a.bits != b.bits:
        raise width_error(a, b)
    if a.op is CONST and b.op is CONST:
        # Rule divide_fold: c / d or c % d -> its value
        return const(binary(op, a.bits, a.value, b.value), a.bits)
    return node(op, a.bits, (a, b))


def udiv(a: Term, b: Term) -> Term:
    """All ones where `b` is zero."""
    if b.op is CONST and b.value.bit_count() == 1:
        # Rule udiv_power_of_two: x / 2^k -> x >> k
        return lshr(a, b.value.bit_length() - 1)
    return _divide(Op.UDIV, a, b)


def urem(a: Term, b: Term) -> Term:
    """`a` where `b` is zero."""
    _, a_hi = unsigned_range(a)
    b_lo, _ = unsigned_range(b)
    if a_hi < b_lo:
        # Rule urem_smaller: x % y -> x, if x < y by their intervals
        return a
    if b.op is CONST and b.value > 1 and b.value.bit_count() == 1:
        # Rule urem_power_of_two: x % 2^k -> zext(x[0:k]), for k > 0
        return zext(extract(a, 0, b.value.bit_length() - 1), a.bits)
    return _divide(Op.UREM, a, b)


def _negate_if(condition: Term, term: Term) -> Term:
    mask = sext(condition, term.bits)
    return sub(xor(term, mask), mask)


def _magnitude(term: Term) -> Term:
    return _negate_if(msb(term), term)


def sdiv(a: Term, b: Term) -> Term:
    """Rounds towards zero. As in SMT-LIB where `b` is zero."""
    # Rule sdiv_by_magnitudes: x /s y -> |x| / |y|, negated if the signs differ
    return _negate_if(xor(msb(a), msb(b)), udiv(_magnitude(a), _magnitude(b)))


def srem(a: Term, b: Term) -> Term:
    # Rule srem_by_magnitudes: x %s y -> |x| % |y|, negated if x is negative
    return _negate_if(msb(a), urem(_magnitude(a), _magnitude(b)))


def _shift_by_term(op: Op, term: Term, amount: Term) -> Term:
    if amount.ones >> term.bits:
        extended = resize(term, amount.bits, signed=op is Op.ASHR)
        # Rule shift_wide_amount: x shifted by y -> (x extended to y's width, shifted by y)[0:n], if y may reach 2^n
        return extract(node(op, amount.bits, (extended, amount)), 0, term.bits)
    # Rule shift_resize_amount: x shifted by y -> x shifted by (y at x's width), if y < 2^n
    return node(op, term.bits, (term, resize(amount, term.bits)))


def shl(term: Term, amount: Term | int) -> Term:
    """For all three shifts: `amount` is unsigned, of any width, and is not reduced modulo the width."""
    if isinstance(amount, Term):
        if amount.op is not CONST:
            return _shift_by_term(Op.SHL, term, amount)
        amount = amount.value
    if amount >= term.bits:
        # Rule shl_out: x << c -> 0, for c >= n
        return const(0, term.bits)
    if amount == 0:
        # Rule shl_zero: x << 0 -> x
        return term
    # Rule shl_constant: x << c -> [c zeros, x[0:n-c]]
    return concat((const(0, amount), extract(term, 0, term.bits - amount)))


def lshr(term: Term, amount: Term | int) -> Term:
    if isinstance(amount, Term):
        if amount.op is not CONST:
            return _shift_by_term(Op.LSHR, term, amount)
        amount = amount.value
    if amount >= term.bits:
        # Rule lshr_out: x >> c -> 0, for c >= n
        return const(0, term.bits)
    # Rule lshr_constant: x >> c -> zext(x[c:n])
    return zext(extract(term, amount, term.bits - amount), term.bits)


def ashr(term: Term, amount: Term | int) -> Term:
    if isinstance(amount, Term):
        if amount.op is not CONST:
            return _shift_by_term(Op.ASHR, term, amount)
        amount = amount.value
    if amount >= term.bits:
        # Rule ashr_out: x >>s c -> x >>s (n - 1), for c >= n
        amount = term.bits - 1
    # Rule ashr_constant: x >>s c -> sext(x[c:n])
    return sext(extract(term, amount, term.bits - amount), term.bits)


def rotl(term: Term, amount: int) -> Term:
    """A negative amount rotates to the right."""
    amount %= term.bits
    if amount == 0:
        # Rule rotl_zero: x rotated by a multiple of n -> x
        return term
    # Rule rotl_constant: x rotated left by c -> [x[n-c:n], x[0:n-c]]
    return concat((extract(term, term.bits - amount, amount), extract(term, 0, term.bits - amount)))


def popcount(term: Term) -> Term:
    """As wide as `term`."""
    if term.op is CONST:
        # Rule popcount_fold: popcount(c) -> its value
        return const(term.value.bit_count(), term.bits)
    if term.ones == 1:
        # Rule popcount_bit: popcount(x) -> x, if x is 0 or 1
        return term
    return node(Op.POPCOUNT, term.bits, (term,))


_RING_OPERATIONS = {ADD: add, SUB: sub, MUL: mul}


def narrow(term: Term, bits: int) -> Term:
    """The low bits of `term`, with its sums and products done at that width. It recurses: for small terms only."""
    if bits < term.bits and term.op in _RING_OPERATIONS:
        a, b = term.args
        # Rule narrow_operands: (x + y)[0:k] -> x[0:k] + y[0:k], and likewise for - and *
        return _RING_OPERATIONS[term.op](narrow(a, bits), narrow(b, bits))
    return extract(term, 0, bits)
