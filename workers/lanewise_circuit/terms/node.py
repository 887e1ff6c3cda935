"""The table that keeps one of each term for the life of the process. Nothing here rewrites, except to a constant."""

from collections.abc import Hashable

from lanewise_circuit.terms.bounds import BOUNDS_OF, Bounds, extract_bounds, lookup_bounds, normalise
from lanewise_circuit.terms.ops import CONST, EXTRACT, LOOKUP, VAR, Op
from lanewise_circuit.terms.term import Term

_TABLE: dict[Hashable, Term] = {}

next_id = _TABLE.__len__
"""No term built so far has this id or a higher one."""


def const(value: int, bits: int) -> Term:
    """`value` is taken modulo 2^bits."""
    value &= (1 << bits) - 1
    term = _TABLE.get((value, bits))
    if term is None:
        if bits < 1:
            raise ValueError("a term has at least one bit")
        term = _TABLE[value, bits] = Term(len(_TABLE), CONST, bits, (), value, value, value, 0)
        term.value = value
    return term


def var(name: str, bits: int, taint: int = 0, within: tuple[int, int] | None = None, align: int = 1) -> Term:
    """A variable that takes the multiples of `align` in `within`, whose ends may be negative and are included."""
    lo, hi = within or (0, (1 << bits) - 1)
    lo += (-lo) % align
    hi -= hi % align
    if lo > hi:
        raise ValueError(f"the range of {name} is empty")
    if lo == hi:
        return const(lo, bits)
    key = (VAR, bits, name, taint, lo, hi, align)
    term = _TABLE.get(key)
    if term is None:
        lo, hi, ones = normalise(bits, lo, hi, -align)
        term = _TABLE[key] = Term(len(_TABLE), VAR, bits, (), lo, hi, ones, taint)
        term.name = name
    return term


# The three functions below are for the constructors, once no rewrite rule applies.


def node(op: Op, bits: int, args: tuple[Term, ...]) -> Term:
    key = (op, bits, args)
    return _TABLE.get(key) or _new_node(key, op, bits, args, BOUNDS_OF[op](bits, args))


def extract_node(whole: Term, low: int, bits: int) -> Term:
    key = (EXTRACT, bits, whole, low)
    term = _TABLE.get(key)
    if term is None:
        term = _new_node(key, EXTRACT, bits, (whole,), extract_bounds(whole, low))
        if term.op is EXTRACT:
            term.low = low
    return term


def lookup_node(table: tuple[int, ...], index: Term, bits: int) -> Term:
    key = (LOOKUP, bits, index, table)
    term = _TABLE.get(key)
    if term is None:
        term = _new_node(key, LOOKUP, bits, (index,), lookup_bounds(table, index))
        if term.op is LOOKUP:
            term.table = table
    return term


def _new_node(key: Hashable, op: Op, bits: int, args: tuple[Term, ...], bounds: Bounds) -> Term:
    lo, hi, ones = bounds
    lo, hi, ones = normalise(bits, lo, hi, ones)
    if lo == hi:
        # Rule single_value: x -> c, if c is all that its interval holds
        return const(lo, bits)
    taint = 0
    for arg in args:
        taint |= arg.taint
    term = _TABLE[key] = Term(len(_TABLE), op, bits, args, lo, hi, ones, taint)
    return term


def width_error(a: Term, b: Term) -> ValueError:
    return ValueError(f"operands of {a.bits} and {b.bits} bits")


FALSE, TRUE = const(0, 1), const(1, 1)
