"""A `[spec]` expression as a term. Each value is signed, and wide enough that nothing wraps."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import FALSE, TRUE, Term, signed_range

WIDEST = 4096


def _width(*ends: int) -> int:
    bits = max(max(end, ~end).bit_length() for end in ends) + 1
    if bits > WIDEST:
        raise Unsupported(f"the specification has a value of more than {WIDEST} bits")
    return bits


def number(value: int) -> Term:
    return t.const(value, _width(value))


def integer(word: Term, *, signed: bool) -> Term:
    return word if signed else t.zext(word, word.bits + 1)


def _fit(bits: int, *values: Term) -> list[Term]:
    return [t.resize(value, bits, signed=True) for value in values]


def _alike(*values: Term) -> list[Term]:
    return _fit(max(value.bits for value in values), *values)


def _arithmetic(build: Callable[[Term, Term], Term], exact: Callable[[int, int], int]) -> Callable[[Term, Term], Term]:
    """For an operator whose extremes lie at the ends of its operands' ranges."""
    return lambda a, b: build(*_fit(_width(*(exact(x, y) for x in signed_range(a) for y in signed_range(b))), a, b))


_add, _sub, _mul = _arithmetic(t.add, operator.add), _arithmetic(t.sub, operator.sub), _arithmetic(t.mul, operator.mul)


def _negate(a: Term) -> Term:
    return _sub(number(0), a)


def _lifted(a: Term, b: Term) -> tuple[list[Term], Term]:
    """a + k * b, which is not negative, with b; and k. For a positive b."""
    k = number(max(0, -(signed_range(a)[0] // max(signed_range(b)[0], 1))))
    return _alike(_add(a, _mul(k, b)), b), k


def _quotient(a: Term, b: Term) -> Term:
    operands, k = _lifted(a, b)
    return _sub(t.udiv(*operands), k)


def _remainder(a: Term, b: Term) -> Term:
    return t.urem(*_lifted(a, b)[0])


def _by_sign(b: Term, if_positive: Callable[[], Term], if_negative: Callable[[], Term]) -> Term:
    """Where b is zero, the result means nothing."""
    lo, hi = signed_range(b)
    if lo >= 0 or hi <= 0:
        return if_positive() if lo >= 0 else if_negative()
    return t.ite(t.msb(b), *_alike(if_negative(), if_positive()))


def _floor_divide(a: Term, b: Term) -> Term:
    return _by_sign(b, partial(_quotient, a, b), lambda: _quotient(_negate(a), _negate(b)))


def modulo(a: Term, b: Term) -> Term:
    return _by_sign(b, partial(_remainder, a, b), lambda: _negate(_remainder(_negate(a), _negate(b))))


def _count(b: Term) -> int:
    lo, hi = signed_range(b)
    if lo < 0 or hi > WIDEST:
        raise Unsupported(
            f"the specification has a shift or a power that may lie outside 0 to {WIDEST}", CauseKind.FORMULA
        )
    return hi


def _shift_left(a: Term, b: Term) -> Term:
    [widened] = _fit(_width(*(end << _count(b) for end in signed_range(a))), a)
    return t.shl(widened, b)


def _shift_right(a: Term, b: Term) -> Term:
    _count(b)
    return t.ashr(a, b)


def _power(a: Term, b: Term) -> Term:
    powers = [number(1)]
    for _ in range(_count(b)):
        powers.append(_mul(powers[-1], a))
    return t.select(_alike(*powers), b)


def _is_true(a: Term) -> Term:
    return t.ne(a, t.const(0, a.bits))


def _choose(test: Term, then: Term, otherwise: Term) -> Term:
    return t.ite(_is_true(test), *_alike(then, otherwise))


_OPERATORS: dict[type[ast.AST], Callable[..., Term]] = {
    ast.Add: _add,
    ast.Sub: _sub,
    ast.Mult: _mul,
    ast.FloorDiv: _floor_divide,
    ast.Mod: modulo,
    ast.Pow: _power,
    ast.LShift: _shift_left,
    ast.RShift: _shift_right,
    ast.BitAnd: lambda a, b: t.and_(*_alike(a, b)),
    ast.BitOr: lambda a, b: t.or_(*_alike(a, b)),
    ast.BitXor: lambda a, b: t.xor(*_alike(a, b)),
    ast.USub: _negate,
    ast.UAdd: lambda a: a,
    ast.Invert: t.not_,
    ast.Not: lambda a: t.zext(t.not_(_is_true(a)), 2),
    ast.And: lambda a, b: _choose(a, b, a),
    ast.Or: lambda a, b: _choose(a, a, b),
    ast.Eq: t.eq,
    ast.NotEq: t.ne,
    ast.Lt: t.slt,
    ast.LtE: t.sle,
    ast.Gt: lambda a, b: t.slt(b, a),
    ast.GtE: lambda a, b: t.sle(b, a),
}


@cache
def _parse(text: str) -> ast.expr:
    return ast.parse(text.strip(), mode="eval").body


def names_in(text: str) -> set[str]:
    return {node.id for node in ast.walk(_parse(text)) if isinstance(node, ast.Name)}


class Translation(NamedTuple):
    value: Term
    divides_by_zero: Term
    """One bit. Where it is set, `value` means nothing."""


def translate(text: str, values: Mapping[str, Term]) -> Translation:
    """`values` are made by `integer`."""
    faults: list[Term] = []

    def visit(node: ast.expr, reached: Term) -> Term:
        """`reached` holds where Python would evaluate the node."""
        match node:
            case ast.Constant(int(value)):
                return number(value)
            case ast.Name(name):
                return values[name]
            case ast.UnaryOp(op, operand):
                return _OPERATORS[type(op)](visit(operand, reached))
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                a, b = visit(left, reached), visit(right, reached)
                if isinstance(op, ast.FloorDiv | ast.Mod):
                    faults.append(t.and_(reached, t.not_(_is_true(b))))
                return _OPERATORS[type(op)](a, b)
            case ast.BoolOp(op, [first, *rest]):
                a = visit(first, reached)
                goes_on = _is_true(a) if isinstance(op, ast.And) else t.not_(_is_true(a))
                b = visit(ast.BoolOp(op, rest) if rest[1:] else rest[0], t.and_(reached, goes_on))
                return _OPERATORS[type(op)](a, b)
            case ast.Compare(left, ops, others) if all(type(op) in _OPERATORS for op in ops):
                sides = _alike(*(visit(side, reached) for side in (left, *others)))
                return t.zext(t.all_of(_OPERATORS[type(op)](*sides[i : i + 2]) for i, op in enumerate(ops)), 2)
            case ast.IfExp(test, body, orelse):
                condition = visit(test, reached)
                then = visit(body, t.and_(reached, _is_true(condition)))
                otherwise = visit(orelse, t.and_(reached, t.not_(_is_true(condition))))
                return _choose(condition, then, otherwise)
        raise Unsupported(f"the specification uses `{ast.unparse(node)}`, which is no integer operation")

    value = visit(_parse(text), TRUE)
    return Translation(value, t.any_of(faults) if faults else FALSE)
