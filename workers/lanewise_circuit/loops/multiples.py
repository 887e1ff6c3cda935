"""What SAT cannot find out about multiples and quotients by a constant, such as a sponge's rate. All of it is true."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Op, Taint, Term

WIDE = 64
MOST_MULTIPLES = 6
_DATA = Taint.SECRET | Taint.ADDRESS | Taint.LEFTOVER | Taint.UNDEFINED


def as_quotient(term: Term) -> tuple[Term, int] | None:
    """x and d, if `term` is x // d: by division, or as the top of a product with a rounded reciprocal."""
    if term.taint & _DATA:
        return None
    if term.op is Op.UDIV and term.args[1].op is Op.CONST and term.args[1].value:
        return term.args[0], term.args[1].value
    if term.op is not Op.EXTRACT or (product := term.args[0]).op is not Op.MUL or product.args[1].op is not Op.CONST:
        return None
    dividend, factor, unit = product.args[0], product.args[1].value, 1 << term.low
    highest, divisor = t.unsigned_range(dividend)[1], -(-unit // factor)
    keeps_all = (highest * factor).bit_length() <= term.low + term.bits
    # x * factor / unit exceeds x / divisor by x * excess / (divisor * unit), which must stay below 1 / divisor.
    excess = factor * divisor - unit
    return (dividend, divisor) if keeps_all and divisor > 1 and highest * excess < unit else None


def lemmas(terms: Sequence[Term]) -> Iterator[Term]:
    """They fix the value of each quotient among `terms`, and order the multiples of each constant."""
    products: list[tuple[Term, int]] = []
    for term in terms:
        if quotient := as_quotient(term):
            dividend, divisor = quotient
            bits = max(dividend.bits, term.bits) + divisor.bit_length() + 1
            whole, multiple = t.zext(dividend, bits), t.mul(t.zext(term, bits), t.const(divisor, bits))
            yield t.and_(t.ule(multiple, whole), t.ult(t.sub(whole, multiple), t.const(divisor, bits)))
            products.append((term, divisor))
        elif term.op is Op.MUL and term.args[1].op is Op.CONST and not term.taint & _DATA:
            products.append((term.args[0], abs(t.to_signed(term.args[1].value, term.bits))))
    multiplied: dict[int, dict[Term, None]] = defaultdict(dict)
    for count, factor in products:
        odd = factor // (factor & -factor)
        if odd > 1 and (t.unsigned_range(count)[1] + 1) * odd < (1 << WIDE):
            multiplied[odd][t.resize(count, WIDE)] = None
    for odd, counts in multiplied.items():
        step = t.const(odd, WIDE)
        for a, b in combinations(list(counts)[:MOST_MULTIPLES], 2):
            yield t.or_(t.ne(a, b), t.eq(t.mul(a, step), t.mul(b, step)))
            for less, more in ((a, b), (b, a)):
                yield t.or_(t.ule(more, less), t.ule(t.add(t.mul(less, step), step), t.mul(more, step)))
