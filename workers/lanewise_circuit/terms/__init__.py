"""Bit-vector terms: hash-consed, so `is` means equal, and normalised as they are built.

A term is valid only while each variable stays within its range, because constructors simplify by intervals.

Each rule has a comment with its name, match and result, above the statement that applies it. In those comments:

    x, y, z   any terms            x[i:j]   bits i to j - 1 of x
    c, d      constants            [x, y]   concatenation, lowest part first
    b         a term of one bit    n        the width; arithmetic is modulo 2^n
    p         an address           -1       all ones

Operators are unsigned, except for those that end in s: <s, >>s, /s and %s.
"""

from lanewise_circuit.terms.arithmetic import (
    add,
    ashr,
    lshr,
    mul,
    neg,
    popcount,
    rotl,
    sdiv,
    shl,
    srem,
    sub,
    udiv,
    urem,
)
from lanewise_circuit.terms.bitwise import all_of, and_, any_of, not_, or_, xor
from lanewise_circuit.terms.bounds import signed_range, unsigned_range
from lanewise_circuit.terms.choice import clz, ite, lookup, select
from lanewise_circuit.terms.compare import eq, ne, sle, slt, ule, ult, within
from lanewise_circuit.terms.meaning import to_signed
from lanewise_circuit.terms.node import FALSE, TRUE, const, var
from lanewise_circuit.terms.ops import Op, Taint
from lanewise_circuit.terms.slices import concat, extract, msb, resize, sext, splice, split, zext
from lanewise_circuit.terms.term import Term
from lanewise_circuit.terms.walk import Assignment, rebuild, substitute, topological, value_of, values_of, variables

__all__ = [
    "FALSE", "TRUE", "Assignment", "Op", "Taint", "Term", "add", "all_of", "and_", "any_of", "ashr", "clz", "concat",
    "const", "eq", "extract", "ite", "lookup", "lshr", "msb", "mul", "ne", "neg", "not_", "or_", "popcount", "rebuild",
    "resize", "rotl", "sdiv", "select", "sext", "shl", "signed_range", "sle", "slt", "splice", "split", "srem", "sub",
    "substitute", "to_signed", "topological", "udiv", "ule", "ult", "unsigned_range", "urem", "value_of", "values_of",
    "var", "variables", "within", "xor", "zext",
]  # fmt: skip
