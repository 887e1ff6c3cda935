"""A `[spec]` formula in EasyCrypt's integers. It is part of the statement, and so is trusted."""

import ast
from collections.abc import Mapping
from functools import reduce
from itertools import pairwise

from lanewise.manifest import expression
from lanewise_worker.proofgen.refusal import Obstacle, Refusal
from lanewise_worker.proofgen.terms import CHOICE, Term, apply

_ZERO, _ONE = Term("0"), Term("1")
_SAME_IN_BOTH = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}


def formula(text: str, names: Mapping[str, Term]) -> Term:
    return _translate(expression.parse(text), names)


def _translate(node: ast.expr, names: Mapping[str, Term]) -> Term:
    if (number := _constant(node)) is not None:
        return Term(str(number))
    match node:
        case ast.Name(name):
            return names[name]
        case ast.UnaryOp(op, operand):
            return _unary(op, _translate(operand, names))
        case ast.BinOp(left, op, right) if type(op) in _SAME_IN_BOTH:
            return apply(_SAME_IN_BOTH[type(op)], _translate(left, names), _translate(right, names))
        case ast.BinOp(left, ast.BitAnd(), right) if _constant(left) is not None:
            return _by_constant(node, _translate(right, names), _constant(left))
        case ast.BinOp(left, _, right):
            return _by_constant(node, _translate(left, names), _constant(right))
        case ast.Compare(left, ops, others):
            sides = pairwise(_translate(side, names) for side in (left, *others))
            tests = (_compared(op, *pair) for op, pair in zip(ops, sides, strict=True))
            return reduce(lambda earlier, test: apply("*", earlier, test), tests)
        case ast.BoolOp(ast.And(), operands):
            return reduce(lambda x, y: _unless_zero(x, y, x), (_translate(one, names) for one in operands))
        case ast.BoolOp(ast.Or(), operands):
            return reduce(lambda x, y: _unless_zero(x, x, y), (_translate(one, names) for one in operands))
        case ast.IfExp(test, body, orelse):
            return _unless_zero(*(_translate(part, names) for part in (test, body, orelse)))
    raise _inexpressible(node)


def _constant(node: ast.expr) -> int | None:
    if any(isinstance(inner, ast.Name) for inner in ast.walk(node)):
        return None
    try:
        return expression.evaluate(ast.unparse(node), {})
    except ValueError:
        raise _inexpressible(node) from None


def _unary(op: ast.unaryop, operand: Term) -> Term:
    match op:
        case ast.USub():
            return apply("-", _ZERO, operand)
        case ast.Invert():
            return apply("-", -1, operand)
        case ast.Not():
            return _test("=", operand, _ZERO)
    return operand


def _by_constant(node: ast.BinOp, left: Term, right: int | None) -> Term:
    """EasyCrypt's `%/` and `%%` are Python's only where the divisor is positive."""
    match node.op, right:
        case ast.FloorDiv(), int(divisor) if divisor > 0:
            return apply("%/", left, divisor)
        case ast.Mod(), int(divisor) if divisor > 0:
            return apply("%%", left, divisor)
        case ast.RShift(), int(count) if 0 <= count < 128:
            return apply("%/", left, 1 << count)
        case ast.LShift(), int(count) if 0 <= count < 128:
            return apply("*", left, 1 << count)
        case ast.Pow(), 2:
            return apply("*", left, left)
        case ast.BitAnd(), int(mask) if mask >= 0 and (mask + 1).bit_count() == 1:
            return apply("%%", left, mask + 1)
    raise _inexpressible(node)


def _compared(op: ast.cmpop, left: Term, right: Term) -> Term:
    match op:
        case ast.Lt():
            return _test("<", left, right)
        case ast.Gt():
            return _test("<", right, left)
        case ast.LtE():
            return apply("-", _ONE, _test("<", right, left))
        case ast.GtE():
            return apply("-", _ONE, _test("<", left, right))
        case ast.NotEq():
            return apply("-", _ONE, _test("=", left, right))
    assert isinstance(op, ast.Eq)
    return _test("=", left, right)


def _test(relation: str, left: Term, right: Term) -> Term:
    return apply("b2i", apply(relation, left, right))


def _unless_zero(test: Term, value: Term, otherwise: Term) -> Term:
    return apply(CHOICE, apply("=", test, _ZERO), otherwise, value)


def _inexpressible(node: ast.expr) -> Refusal:
    return Refusal(Obstacle.SIGNATURE, f"the statement cannot express `{ast.unparse(node)[:80]}` in integers")
