"""The graph's nodes, and the table that keeps one of each for the life of the process."""

from typing import Any

from lanewise_circuit.terms.bounds import RULES, normalise
from lanewise_circuit.terms.ops import CONST, VAR, Op


class Term:
    """Immutable. Build one only through the constructors of this package.

    `id` exceeds the ids of `args`, so sorting by it is a topological order. `bounds.py` explains `lo`, `hi` and `ones`.
    """

    __slots__ = ("args", "bits", "hi", "id", "lo", "ones", "op", "param", "taint")

    def __init__(
        self, op: Op, bits: int, args: tuple["Term", ...], param: Any, lo: int, hi: int, ones: int, taint: int
    ) -> None:
        self.op = op
        self.bits = bits
        self.args = args
        self.param = param
        self.lo = lo
        self.hi = hi
        self.ones: int = ones
        self.taint = taint
        self.id = len(_TABLE)

    def __repr__(self) -> str:
        return self._show(3)

    def _show(self, depth: int) -> str:
        if not self.args:
            return f"{self.param:#x}:{self.bits}" if self.op is CONST else str(self.param)
        if not depth:
            return f"t{self.id}"
        low = f"@{self.param}" if self.op is Op.EXTRACT else ""
        return f"{self.op.name.lower()}{self.bits}{low}({', '.join(arg._show(depth - 1) for arg in self.args)})"


_TABLE: dict[tuple[Any, ...], Term] = {}

next_id = _TABLE.__len__
"""No term built so far has this id or a higher one."""


def const(value: int, bits: int) -> Term:
    """`value` is taken modulo 2^bits."""
    value &= (1 << bits) - 1
    term = _TABLE.get((value, bits))
    if term is None:
        if bits < 1:
            raise ValueError("a term has at least one bit")
        term = _TABLE[value, bits] = Term(CONST, bits, (), value, value, value, value, 0)
    return term


def var(name: str, bits: int, taint: int = 0, within: tuple[int, int] | None = None, align: int = 1) -> Term:
    """A variable that takes the multiples of `align` in `within`, whose ends may be negative and are included."""
    lo, hi = within or (0, (1 << bits) - 1)
    lo, hi = lo + -lo % align, hi - hi % align
    if lo > hi:
        raise ValueError(f"the range of {name} is empty")
    if lo == hi:
        return const(lo, bits)
    key = (VAR, bits, name, taint, lo, hi, align)
    if key not in _TABLE:
        _TABLE[key] = Term(VAR, bits, (), name, *normalise(bits, lo, hi, -align), taint)
    return _TABLE[key]


def node(op: Op, bits: int, args: tuple[Term, ...], param: Any = None) -> Term:
    """The node as given, or the constant that its bounds pin it to. For the constructors, once no rule applies."""
    key = (op, bits, args, param)
    term = _TABLE.get(key)
    if term is None:
        lo, hi, ones = RULES[op](bits, args, param)
        lo, hi, ones = normalise(bits, lo, hi, ones)
        if lo == hi:
            return const(lo, bits)
        taint = 0
        for arg in args:
            taint |= arg.taint
        term = _TABLE[key] = Term(op, bits, args, param, lo, hi, ones, taint)
    return term


def width_error(a: Term, b: Term) -> ValueError:
    return ValueError(f"operands of {a.bits} and {b.bits} bits")


FALSE, TRUE = const(0, 1), const(1, 1)
