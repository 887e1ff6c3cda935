"""NEON's arithmetic: which operation on elements each encoding applies, and to which elements."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.machine.aarch64 import elements as e
from lanewise_circuit.machine.aarch64.core import A64, Core64
from lanewise_circuit.machine.aarch64.elements import Operation
from lanewise_circuit.machine.arm.encodings import Semantics, require
from lanewise_circuit.machine.arm.words import distance, leading_signs, long_product, reverse, widen
from lanewise_circuit.machine.ciphers import carryless_product
from lanewise_circuit.terms import Term

SIZES = "bhsd"


class Row(NamedTuple):
    name: str
    opcode: str
    """The U bit, then the opcode."""
    operation: Operation
    shape: str
    """The result, then the sources: `n` for elements of the instruction's size, `w` for twice that. With `+=`, the
    operation first takes the result's old element. Where both kinds occur, Q picks the half for the narrow ones."""
    sizes: str = "bhs"
    scalar_sizes: str = ""


def _signed_and_unsigned(name: str, opcode: str, operation: Operation, shape: str, *sizes: str) -> Iterator[Row]:
    """`operation` takes whether the elements are signed, and then, whatever the shape says, only the sources."""
    for u, prefix in enumerate("su"):
        each: Operation = partial(operation, not u)
        if "+=" in shape or "-=" in shape:
            each = e.accumulating(t.add if "+=" in shape else t.sub, each)
        yield Row(prefix + name, f"{u} {opcode}", each, shape.replace("-=", "+="), *sizes)


def _narrowing_shift(narrow: Operation, rounding: int, signed: int) -> Operation:
    return lambda a, amount: narrow(e.shift_right(rounding, signed, a, amount))


_su = _signed_and_unsigned
SAME = [
    *_su("hadd", "00000", partial(e.halving, t.add, 0), "n=nn"),
    *_su("qadd", "00001", partial(e.saturating, t.add), "n=nn", SIZES, SIZES),
    *_su("rhadd", "00010", partial(e.halving, t.add, 1), "n=nn"),
    *_su("hsub", "00100", partial(e.halving, t.sub, 0), "n=nn"),
    *_su("qsub", "00101", partial(e.saturating, t.sub), "n=nn", SIZES, SIZES),
    Row("cmgt", "0 00110", e.mask(partial(e.greater, 1)), "n=nn", SIZES, "d"),
    Row("cmhi", "1 00110", e.mask(partial(e.greater, 0)), "n=nn", SIZES, "d"),
    Row("cmge", "0 00111", e.mask(partial(e.at_least, 1)), "n=nn", SIZES, "d"),
    Row("cmhs", "1 00111", e.mask(partial(e.at_least, 0)), "n=nn", SIZES, "d"),
    *_su("shl", "01000", partial(e.shift_either_way, 0, 0), "n=nn", SIZES, "d"),
    *_su("qshl", "01001", partial(e.shift_either_way, 1, 0), "n=nn", SIZES, SIZES),
    *_su("rshl", "01010", partial(e.shift_either_way, 0, 1), "n=nn", SIZES, "d"),
    *_su("qrshl", "01011", partial(e.shift_either_way, 1, 1), "n=nn", SIZES, SIZES),
    *_su("max", "01100", e.maximum, "n=nn"),
    *_su("min", "01101", e.minimum, "n=nn"),
    *_su("abd", "01110", distance, "n=nn"),
    *_su("aba", "01111", distance, "n+=nn"),
    Row("add", "0 10000", t.add, "n=nn", SIZES, "d"),
    Row("sub", "1 10000", t.sub, "n=nn", SIZES, "d"),
    Row("cmtst", "0 10001", e.mask(e.overlap), "n=nn", SIZES, "d"),
    Row("cmeq", "1 10001", e.mask(t.eq), "n=nn", SIZES, "d"),
    Row("mla", "0 10010", e.accumulating(t.add, t.mul), "n+=nn"),
    Row("mls", "1 10010", e.accumulating(t.sub, t.mul), "n+=nn"),
    Row("mul", "0 10011", t.mul, "n=nn"),
    Row("pmul", "1 10011", lambda a, b: e.narrow(carryless_product(a, b)), "n=nn", "b"),
    Row("sqdmulh", "0 10110", partial(e.doubled_high, 0), "n=nn", "hs", "hs"),
    Row("sqrdmulh", "1 10110", partial(e.doubled_high, 1), "n=nn", "hs", "hs"),
]
PAIRWISE = [
    *_su("maxp", "10100", e.maximum, "n=nn"),
    *_su("minp", "10101", e.minimum, "n=nn"),
    Row("addp", "0 10111", t.add, "n=nn", SIZES),
]
EXTENSIONS = [
    Row("sqrdmlah", "1 10000", partial(e.doubled_high_sum, t.add), "n+=nn", "hs", "hs"),
    Row("sqrdmlsh", "1 10001", partial(e.doubled_high_sum, t.sub), "n+=nn", "hs", "hs"),
    *_su("dot", "10010", e.dot_product, "n+=nn", "s"),
]
DIFFERENT = [
    *_su("addl", "0000", partial(e.long, t.add), "w=nn"),
    *_su("addw", "0001", partial(e.long, t.add), "w=wn"),
    *_su("subl", "0010", partial(e.long, t.sub), "w=nn"),
    *_su("subw", "0011", partial(e.long, t.sub), "w=wn"),
    Row("addhn", "0 0100", partial(e.high_half, t.add, 0), "n=ww"),
    Row("raddhn", "1 0100", partial(e.high_half, t.add, 1), "n=ww"),
    Row("subhn", "0 0110", partial(e.high_half, t.sub, 0), "n=ww"),
    Row("rsubhn", "1 0110", partial(e.high_half, t.sub, 1), "n=ww"),
    *_su("abal", "0101", e.long_distance, "w+=nn"),
    *_su("abdl", "0111", e.long_distance, "w=nn"),
    *_su("mlal", "1000", long_product, "w+=nn"),
    *_su("mlsl", "1010", long_product, "w-=nn"),
    *_su("mull", "1100", long_product, "w=nn"),
    Row("sqdmlal", "0 1001", e.accumulating(partial(e.saturating, t.add, 1), e.doubled_product), "w+=nn", "hs", "hs"),
    Row("sqdmlsl", "0 1011", e.accumulating(partial(e.saturating, t.sub, 1), e.doubled_product), "w+=nn", "hs", "hs"),
    Row("sqdmull", "0 1101", e.doubled_product, "w=nn", "hs", "hs"),
    Row("pmull", "0 1110", carryless_product, "w=nn", "bd"),
]
BY_ELEMENT = {
    "mla": "1 0000", "mls": "1 0100", "mul": "0 1000", "sdot": "0 1110", "udot": "1 1110",
    "smlal": "0 0010", "umlal": "1 0010", "smlsl": "0 0110", "umlsl": "1 0110", "smull": "0 1010", "umull": "1 1010",
    "sqdmlal": "0 0011", "sqdmlsl": "0 0111", "sqdmull": "0 1011",
    "sqdmulh": "0 1100", "sqrdmulh": "0 1101", "sqrdmlah": "1 1101", "sqrdmlsh": "1 1111",
}  # fmt: skip
UNARY = [
    *_su("addlp", "00010", e.sum_of_halves, "w=w"),
    *_su("adalp", "00110", e.sum_of_halves, "w+=w"),
    Row("suqadd", "0 00011", partial(e.saturating_mixed_sum, 1), "n+=n", SIZES, SIZES),
    Row("usqadd", "1 00011", partial(e.saturating_mixed_sum, 0), "n+=n", SIZES, SIZES),
    Row("cls", "0 00100", leading_signs, "n=n"),
    Row("clz", "1 00100", t.clz, "n=n"),
    Row("cnt", "0 00101", t.popcount, "n=n", "b"),
    Row("sqabs", "0 00111", partial(e.saturating_unary, e.absolute), "n=n", SIZES, SIZES),
    Row("sqneg", "1 00111", partial(e.saturating_unary, t.neg), "n=n", SIZES, SIZES),
    Row("cmgt-zero", "0 01000", e.against_zero(partial(e.greater, 1)), "n=n", SIZES, "d"),
    Row("cmge-zero", "1 01000", e.against_zero(partial(e.at_least, 1)), "n=n", SIZES, "d"),
    Row("cmeq-zero", "0 01001", e.against_zero(t.eq), "n=n", SIZES, "d"),
    Row("cmle-zero", "1 01001", e.against_zero(t.sle), "n=n", SIZES, "d"),
    Row("cmlt-zero", "0 01010", e.against_zero(t.slt), "n=n", SIZES, "d"),
    Row("abs", "0 01011", e.absolute, "n=n", SIZES, "d"),
    Row("neg", "1 01011", t.neg, "n=n", SIZES, "d"),
    Row("xtn", "0 10010", e.narrow, "n=w"),
    Row("sqxtun", "1 10010", partial(e.saturating_narrow, 1, 0), "n=w", "bhs", "bhs"),
    Row("sqxtn", "0 10100", partial(e.saturating_narrow, 1, 1), "n=w", "bhs", "bhs"),
    Row("uqxtn", "1 10100", partial(e.saturating_narrow, 0, 0), "n=w", "bhs", "bhs"),
    Row("shll", "1 10011", lambda a: t.shl(widen(a, 0), a.bits), "w=n"),
]
ACROSS = [
    *_su("addlv", "00011", lambda signed, *row: reduce(t.add, (widen(each, signed) for each in row)), "w=n"),
    *_su("maxv", "01010", lambda signed, *row: reduce(partial(e.maximum, signed), row), "n=n"),
    *_su("minv", "11010", lambda signed, *row: reduce(partial(e.minimum, signed), row), "n=n"),
    Row("addv", "0 11011", lambda *row: reduce(t.add, row), "n=n"),
]
RIGHT_SHIFTS = [
    *_su("shr", "00000", partial(e.shift_right, 0), "n=n", SIZES, "d"),
    *_su("sra", "00010", partial(e.shift_right, 0), "n+=n", SIZES, "d"),
    *_su("rshr", "00100", partial(e.shift_right, 1), "n=n", SIZES, "d"),
    *_su("rsra", "00110", partial(e.shift_right, 1), "n+=n", SIZES, "d"),
    Row("sri", "1 01000", partial(e.insert_shifted, t.lshr), "n+=n", SIZES, "d"),
    Row("shrn", "0 10000", _narrowing_shift(e.narrow, 0, 0), "n=w"),
    Row("rshrn", "0 10001", _narrowing_shift(e.narrow, 1, 0), "n=w"),
    Row("sqshrun", "1 10000", _narrowing_shift(partial(e.saturating_narrow, 1, 0), 0, 1), "n=w", "bhs", "bhs"),
    Row("sqrshrun", "1 10001", _narrowing_shift(partial(e.saturating_narrow, 1, 0), 1, 1), "n=w", "bhs", "bhs"),
    Row("sqshrn", "0 10010", _narrowing_shift(partial(e.saturating_narrow, 1, 1), 0, 1), "n=w", "bhs", "bhs"),
    Row("sqrshrn", "0 10011", _narrowing_shift(partial(e.saturating_narrow, 1, 1), 1, 1), "n=w", "bhs", "bhs"),
    Row("uqshrn", "1 10010", _narrowing_shift(partial(e.saturating_narrow, 0, 0), 0, 0), "n=w", "bhs", "bhs"),
    Row("uqrshrn", "1 10011", _narrowing_shift(partial(e.saturating_narrow, 0, 0), 1, 0), "n=w", "bhs", "bhs"),
]
LEFT_SHIFTS = [
    Row("shl", "0 01010", t.shl, "n=n", SIZES, "d"),
    Row("sli", "1 01010", partial(e.insert_shifted, t.shl), "n+=n", SIZES, "d"),
    Row("sqshlu", "1 01100", e.shift_left_to_unsigned, "n=n", SIZES, SIZES),
    *_su("qshl-immediate", "01110", e.saturating_shift_left, "n=n", SIZES, SIZES),
    *_su("shll", "10100", lambda signed, a, amount: t.shl(widen(a, signed), amount), "w=n"),
]


def _each(operation: Operation, count: int, shared: int, *operands: Term) -> Term:
    """The last `shared` operands go whole to every element."""
    vectors, common = operands[: len(operands) - shared], operands[len(operands) - shared :]
    columns = zip(*(t.split(vector, vector.bits // count) for vector in vectors), strict=True)
    return t.concat([operation(*column, *common) for column in columns])


def _apply(core: Core64, row: Row, q: int | None, size: int, d: int, sources: Sequence[int], *shared: Term) -> None:
    """`q` is None for a scalar."""
    require(SIZES[size] in (row.scalar_sizes if q is None else row.sizes))
    widths, (result, _, kinds) = {"n": 8 << size, "w": 16 << size}, row.shape.partition("=")
    mixed = "n" in row.shape and "w" in row.shape
    count = 1 if q is None else (64 if mixed else 64 << q) // widths["n" if mixed else result[0]]
    require(q != 0 or size < 3 or mixed)
    upper = bool(mixed and q)
    registers = [*([(d, result[0])] if "+" in result else []), *zip(sources, kinds, strict=False)]
    vectors = [core.v(number, count * widths[kind], upper and kind == "n") for number, kind in registers]
    function = partial(_each, row.operation, count, len(shared))
    value = core.effect.defer(function, count * widths[result[0]], *vectors, *shared)
    core.set_v(d, t.concat((core.v(d, 64), value)) if upper and result == "n" else value)


def _binary(row: Row, core: Core64, q: int | None, size: int, m: int, n: int, d: int) -> None:
    _apply(core, row, q, size, d, (n, m))


def _unary(row: Row, core: Core64, q: int | None, size: int, n: int, d: int) -> None:
    _apply(core, row, q, size, d, (n,))


def _by_element(row: Row, core: Core64, q: int | None, size: int, low: int, m: int, high: int, n: int, d: int) -> None:
    require(size in (1, 2))
    index, m = ((high << 2) | (low << 1) | (m >> 4), m & 15) if size == 1 else ((high << 1) | low, m)
    _apply(core, row, q, size, d, (n,), core.v(m, 8 << size, index))


def _shift(size: int, right: bool, row: Row, core: Core64, q: int | None, amount: int, n: int, d: int) -> None:
    _apply(core, row, q, size, d, (n,), t.const((8 << size) - amount if right else amount, 8))


def _pairwise(row: Row, core: Core64, q: int, size: int, m: int, n: int, d: int) -> None:
    require(SIZES[size] in row.sizes and (q or size < 3))

    def pairs(*vectors: Term) -> Term:
        elements = [element for vector in vectors for element in t.split(vector, 8 << size)]
        return t.concat(map(row.operation, elements[::2], elements[1::2]))

    core.set_v(d, core.effect.defer(pairs, 64 << q, core.v(n, 64 << q), core.v(m, 64 << q)))


def _across(row: Row, core: Core64, q: int, size: int, n: int, d: int) -> None:
    require(size < 2 + q)
    core.set_v(d, row.operation(*t.split(core.v(n, 64 << q), 8 << size)))


def _register(rows: Sequence[Row], pattern: str, semantics: Semantics, suffix: str = "") -> None:
    for row in rows:
        u, opcode = row.opcode.split()
        rest = f"{pattern.format(opcode)} n:5 d:5"
        A64.add(row.name + suffix, f"0 Q {u} 0 {rest}", partial(semantics, row))
        if row.scalar_sizes:
            A64.add(f"{row.name}{suffix}-scalar", f"01 {u} 1 {rest}", partial(semantics, row, q=None))


_register(SAME, "1110 SIZE:2 1 m:5 {} 1", _binary)
_register(PAIRWISE, "1110 SIZE:2 1 m:5 {} 1", _pairwise)
_register(EXTENSIONS, "1110 SIZE:2 0 m:5 {} 1", _binary)
_register(DIFFERENT, "1110 SIZE:2 1 m:5 {} 00", _binary)
_register(UNARY, "1110 SIZE:2 10000 {} 10", _unary)
_register(ACROSS, "1110 SIZE:2 11000 {} 10", _across)
_register(
    [row._replace(opcode=BY_ELEMENT[row.name]) for row in (*SAME, *EXTENSIONS, *DIFFERENT) if row.name in BY_ELEMENT],
    "1111 SIZE:2 low m:5 {} high 0",
    _by_element,
    "-element",
)
for _size in range(4):
    for _rows in (RIGHT_SHIFTS, LEFT_SHIFTS):
        _pattern = f"11110 {1:0{4 - _size}b} amount:{3 + _size} {{}} 1"
        _register(_rows, _pattern, partial(_shift, _size, _rows is RIGHT_SHIFTS), f"-{8 << _size}")


@A64("addp-scalar", "01 0 11110 11 11000 11011 10 n:5 d:5")
def _add_pair(core: Core64, n: int, d: int) -> None:
    core.set_v(d, t.add(*t.split(core.v(n), 64)))


def _choose(selector: Term, where_set: Term, where_clear: Term) -> Term:
    return t.or_(t.and_(selector, where_set), t.and_(t.not_(selector), where_clear))


# By U and size; each takes the old result and the two sources.
BITWISE: dict[str, Callable[[Term, Term, Term], Term]] = {
    "and": lambda old, a, b: t.and_(a, b),
    "bic": lambda old, a, b: t.and_(a, t.not_(b)),
    "orr": lambda old, a, b: t.or_(a, b),
    "orn": lambda old, a, b: t.or_(a, t.not_(b)),
    "eor": lambda old, a, b: t.xor(a, b),
    "bsl": _choose,
    "bit": lambda old, a, b: _choose(b, a, old),
    "bif": lambda old, a, b: _choose(b, old, a),
}


def _bitwise(operation: Operation, core: Core64, q: int, m: int, n: int, d: int) -> None:
    core.set_v(d, operation(*(core.v(number, 64 << q) for number in (d, n, m))))


for _op, (_name, _operation) in enumerate(BITWISE.items()):
    A64.add(_name, f"0 Q {_op >> 2} 01110 {_op & 3:02b} 1 m:5 000111 n:5 d:5", partial(_bitwise, _operation))


@A64("not", "0 Q 1 01110 0 RBIT 10000 00101 10 n:5 d:5")
def _invert_or_reverse_bits(core: Core64, q: int, rbit: int, n: int, d: int) -> None:
    value = core.v(n, 64 << q)
    core.set_v(d, reverse(value, 1, 8) if rbit else t.not_(value))
