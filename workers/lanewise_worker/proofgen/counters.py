"""Values of counters, guards and indices. It knows just the operators that `cbv hint +loops` works out in EasyCrypt."""

import operator
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from lanewise_worker.proofgen.instructions import signed
from lanewise_worker.proofgen.terms import CHOICE, Term, apply


class Number(NamedTuple):
    value: int
    bits: int | None = None
    """Of a word, whose value is unsigned. None for an integer, and 1 for a Boolean."""

    @property
    def signed(self) -> int:
        return signed(self.value, self.bits) if self.bits else self.value

    @property
    def term(self) -> Term:
        if self.bits == 1:
            return Term("true" if self.value else "false")
        return typed(Term(str(self.value)), self.bits)


_ARITHMETIC: dict[str, Callable[[int, int], int]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_TESTS: dict[str, Callable[[int, int], int]] = {
    **dict.fromkeys(("<", r"\ult", r"\slt"), operator.lt),
    **dict.fromkeys(("<=", r"\ule", r"\sle"), operator.le),
    "=": operator.eq,
    "<>": operator.ne,
    "/\\": operator.and_,
    "\\/": operator.or_,
}
_COUNTING = re.compile(
    "|".join(
        [*map(re.escape, [*_ARITHMETIC, *_TESTS, CHOICE]), r"W\d+\.(of_|to_[us])int|zeroextu64|!|%/|%%|\^|`<<`|`>>`"]
    )
)


def typed(integer: Term, bits: int | None) -> Term:
    return apply(f"W{bits}.of_int", integer) if bits else integer


def evaluate(term: Term, known: Mapping[str, Number]) -> Number | None:
    """None if it depends on the inputs, or uses an operator unknown here."""
    if not term.args and term.head in known:
        return known[term.head]
    if term.head in ("true", "false"):
        return Number(term.head == "true", 1)
    if not term.args:
        return Number(int(term.head)) if term.head.lstrip("-").isdigit() else None
    operands = []
    for arg in term.args:
        if (operand := evaluate(arg, known)) is None:
            return None
        operands.append(operand)
    if term.head == CHOICE:
        return operands[1] if operands[0].value else operands[2]
    if len(operands) == 1:
        return _unary(term.head, *operands)
    return _binary(term.head, *operands) if len(operands) == 2 else None


def is_counting(term: Term) -> bool:
    """Whether `evaluate` knows all its operators."""
    return all(_COUNTING.fullmatch(inner.head) for inner in term.walk() if inner.args)


def _wrapped(value: int, bits: int | None) -> Number:
    return Number(value % (1 << bits) if bits else value, bits)


def _unary(head: str, x: Number) -> Number | None:
    if found := re.fullmatch(r"W(\d+)\.of_int", head):
        return _wrapped(x.value, int(found[1]))
    if found := re.fullmatch(r"W(?:8|16|32|64)\.to_([us])int", head):
        return Number(x.value if found[1] == "u" else x.signed)
    if (head, x.bits) == ("zeroextu64", 32):
        return Number(x.value, 64)
    if head == "!":
        return Number(not x.value, 1)
    return Number(-x.value) if (head, x.bits) == ("-", None) else None


def _binary(head: str, x: Number, y: Number) -> Number | None:
    if head in _ARITHMETIC:
        return _wrapped(_ARITHMETIC[head](x.value, y.value), x.bits)
    if head in _TESTS:
        return Number(_TESTS[head](x.signed, y.signed) if head.startswith(r"\s") else _TESTS[head](x.value, y.value), 1)
    if head in ("%/", "%%") and y.value > 0:
        return Number(divmod(x.value, y.value)[head == "%%"])
    if head == "^" and x.value == 2 and 0 <= y.value <= 256:
        return Number(1 << y.value)
    if head in ("`<<`", "`>>`") and x.bits in (32, 64) and y.value < x.bits:
        return _wrapped(x.value << y.value if head == "`<<`" else x.value >> y.value, x.bits)
    return None
