"""Joins the three unsigned products that stand for one signed product, where a vector unit has only those.

With m(x) for x's sign in every bit, sext(x) = zext(x) + 2^h m(x). So, modulo 2^2h, for a constant c:

    sext(x) c       = zext(x) c       + 2^h m(x) c
    sext(x) sext(y) = zext(x) zext(y) + 2^h (m(x) y + x m(y))

Read apart, the summands wrap, and their intervals say nothing.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import reduce
from math import prod
from operator import attrgetter

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Op, Term

BITS, HALF = 64, 32
MOST_DEPTH = 5

Monomial = tuple[Term, ...]
"""Its factors, oldest first."""


def with_signed_products(roots: Sequence[Term]) -> dict[Term, Term]:
    """For each term that a root depends on, an equal one."""
    new: dict[Term, Term] = {}
    for term in t.topological(roots):
        args = tuple(new[arg] for arg in term.args)
        rebuilt = term if args == term.args else t.rebuild(term, args)
        new[term] = _joined(rebuilt) if rebuilt.bits == BITS and rebuilt.op in (Op.ADD, Op.SUB) else rebuilt
    return new


def _joined(whole: Term) -> Term:
    summands = list(_summands(whole, 1, MOST_DEPTH))
    shifted = [(term, sign) for term, sign in summands if _is_shifted(term)]
    others = [(term, sign) for term, sign in summands if not _is_shifted(term)]
    if not shifted:
        return whole
    factors = {factor for term, _ in others for factor in _unsigned_factors(term)}
    upper: Counter[Monomial] = Counter()
    for term, sign in shifted:
        for monomial, times in _monomials(t.extract(term, HALF, HALF), sign, factors, MOST_DEPTH):
            upper[monomial] += times
    joined = [_as_signed(term, sign, upper) for term, sign in others]
    if not any(joined):
        return whole
    rest = [reduce(t.mul, monomial, t.const(times, HALF)) for monomial, times in upper.items()]
    total = t.concat((t.const(0, HALF), reduce(t.add, rest, t.const(0, HALF))))
    for (term, sign), product in zip(others, joined, strict=True):
        total = t.add(total, product or t.mul(term, t.const(sign, BITS)))
    return total


def _as_signed(term: Term, sign: int, upper: Counter[Monomial]) -> Term | None:
    """sign * term, plus 2^h times the monomials that it takes out of `upper`."""
    match _unsigned_factors(term):
        case [x]:
            constant = sign * term.args[1].value
            if _takes(upper, [_monomial(_sign_mask(x))], constant):
                return t.mul(t.sext(x, BITS), t.const(constant + (upper.pop(_monomial(x), 0) << HALF), BITS))
        case [x, y] if _takes(upper, [_monomial(_sign_mask(x), y), _monomial(x, _sign_mask(y))], sign):
            return t.mul(t.mul(t.sext(x, BITS), t.sext(y, BITS)), t.const(sign, BITS))
    return None


def _takes(upper: Counter[Monomial], monomials: Sequence[Monomial], times: int) -> bool:
    """Takes so many of each out, if that leaves none."""
    if any((upper[each] - times * monomials.count(each)) % (1 << HALF) for each in monomials):
        return False
    for each in monomials:
        del upper[each]
    return True


def _summands(term: Term, sign: int, depth: int) -> Iterator[tuple[Term, int]]:
    if depth and term.op in (Op.ADD, Op.SUB):
        yield from _summands(term.args[0], sign, depth - 1)
        yield from _summands(term.args[1], sign if term.op is Op.ADD else -sign, depth - 1)
    else:
        yield term, sign


def _monomials(term: Term, times: int, whole: Collection[Term], depth: int) -> Iterator[tuple[Monomial, int]]:
    """Their sum is times * term, modulo 2^h. Terms in `whole` are not taken apart."""
    low = t.extract(term, 0, HALF)
    inner = low.args[0] if low.op is Op.EXTRACT and low.low == 0 else low
    if low in whole or not depth or inner.op not in (Op.ADD, Op.SUB, Op.MUL):
        yield (low,), times
    elif inner.op is Op.MUL:
        operands = [t.extract(arg, 0, HALF) for arg in inner.args]
        constant = prod(each.value for each in operands if each.op is Op.CONST)
        yield _monomial(*(each for each in operands if each.op is not Op.CONST)), times * constant
    else:
        yield from _monomials(inner.args[0], times, whole, depth - 1)
        yield from _monomials(inner.args[1], times if inner.op is Op.ADD else -times, whole, depth - 1)


def _unsigned_factors(term: Term) -> list[Term]:
    """[x] for zext(x) c, and [x, y] for zext(x) zext(y)."""
    operands = [arg for arg in term.args if arg.op is not Op.CONST] if term.op is Op.MUL else []
    return [] if any(each.ones >> HALF for each in operands) else [t.extract(each, 0, HALF) for each in operands]


def _is_shifted(term: Term) -> bool:
    return term.op is Op.CONCAT and not term.ones % (1 << HALF)


def _sign_mask(term: Term) -> Term:
    return t.sext(t.msb(term), HALF)


def _monomial(*factors: Term) -> Monomial:
    return tuple(sorted(factors, key=attrgetter("id")))
