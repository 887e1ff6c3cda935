"""Vector instructions that compute nothing: immediates, copies of elements, permutations and table look-ups."""

from collections.abc import Callable
from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.machine.aarch64.core import A64, Core64
from lanewise_circuit.machine.arm.encodings import require
from lanewise_circuit.machine.arm.words import float_immediate, reverse
from lanewise_circuit.terms import Term


def _fill(element: Term, q: int) -> Term:
    return t.concat([element] * ((64 << q) // element.bits))


@A64("movi", "0 Q OP 0111100000 imm:3 MODE:4 01 imm:5 d:5")
def _immediate(core: Core64, q: int, op: int, imm: int, mode: int, d: int) -> None:
    if mode == 15:
        require(q or not op)
        value = _fill(float_immediate(imm, 32 << op), q)
    elif mode == 14:
        value = _fill(t.concat(t.const(-((imm >> bit) & 1), 8) for bit in range(8)) if op else t.const(imm, 8), q)
    else:
        if mode >= 12:
            element = t.const(((imm + 1) << (8 * (mode - 11))) - 1, 32)
        else:
            element = t.const(imm << (8 * ((mode >> 1) & 3)), 16 if mode >= 8 else 32)
        value = _fill(t.not_(element) if op else element, q)
        if mode < 12 and mode & 1:  # bic and orr
            value = (t.and_ if op else t.or_)(core.v(d, 64 << q), value)
    core.set_v(d, value)


@A64("fmov-immediate", "00011110 0 DOUBLE 1 imm:8 100 00000 d:5")
def _float_immediate(core: Core64, double: int, imm: int, d: int) -> None:
    core.set_v(d, float_immediate(imm, 32 << double))


@A64("fmov", "00011110 0 DOUBLE 1 000000 10000 n:5 d:5")
def _move_float(core: Core64, double: int, n: int, d: int) -> None:
    core.set_v(d, core.v(n, 32 << double))


@A64("fcsel", "00011110 0 DOUBLE 1 m:5 cond:4 11 n:5 d:5")
def _select_float(core: Core64, double: int, m: int, cond: int, n: int, d: int) -> None:
    core.set_v(d, t.ite(core.condition(cond), core.v(n, 32 << double), core.v(m, 32 << double)))


@A64("fmov-general", "SF 0011110 0 DOUBLE 1 00 11 INWARDS 000000 n:5 d:5")
def _move_general(core: Core64, sf: int, double: int, inwards: int, n: int, d: int) -> None:
    require(sf == double)
    if inwards:
        core.set_v(d, core.x(n, 32 << sf))
    else:
        core.set_x(d, core.v(n, 32 << sf))


@A64("fmov-upper", "1 0011110 10 1 01 11 INWARDS 000000 n:5 d:5")
def _move_upper(core: Core64, inwards: int, n: int, d: int) -> None:
    if inwards:
        core.set_element(d, 1, core.x(n))
    else:
        core.set_x(d, core.v(n, 64, 1))


def _duplicate(core: Core64, width: int, q: int, index: int, general: int, n: int, d: int) -> None:
    require(q or width < 64)
    core.set_v(d, _fill(core.x(n, width) if general else core.v(n, width, index), q))


def _to_scalar(core: Core64, width: int, index: int, n: int, d: int) -> None:
    core.set_v(d, core.v(n, width, index))


def _to_general(core: Core64, width: int, q: int, index: int, unsigned: int, n: int, d: int) -> None:
    require(q == (width == 64) if unsigned else width < (32 << q))
    core.set_x(d, t.resize(core.v(n, width, index), 32 << q, signed=not unsigned))


def _insert_general(core: Core64, width: int, index: int, n: int, d: int) -> None:
    core.set_element(d, index, core.x(n, width))


def _insert_element(core: Core64, width: int, index: int, offset: int, n: int, d: int) -> None:
    core.set_element(d, index, core.v(n, width, 8 * offset // width))


for _size in range(4):
    for _name, _pattern, _semantics in (
        ("dup", "0 Q 001110000 {} 0000 GENERAL 1", _duplicate),
        ("dup-scalar", "01011110000 {} 000001", _to_scalar),
        ("umov", "0 Q 001110000 {} 001 UNSIGNED 11", _to_general),
        ("ins-general", "01001110000 {} 000111", _insert_general),
        ("ins-element", "01101110000 {} 0 offset:4 1", _insert_element),
    ):
        _element = f"index:{4 - _size} {1 << _size:b}"
        A64.add(f"{_name}-{8 << _size}", f"{_pattern.format(_element)} n:5 d:5", partial(_semantics, width=8 << _size))


def _interleave(a: list[Term], b: list[Term]) -> list[Term]:
    return [element for pair in zip(a, b, strict=True) for element in pair]


Permutation = Callable[[list[Term], list[Term], int], list[Term]]
PERMUTATIONS: dict[str, Permutation] = {
    "uzp": lambda a, b, second: (a + b)[second::2],
    "trn": lambda a, b, second: _interleave(a[second::2], b[second::2]),
    "zip": lambda a, b, second: _interleave(a, b)[second * len(a) :][: len(a)],
}


def _permute(permutation: Permutation, core: Core64, q: int, size: int, m: int, second: int, n: int, d: int) -> None:
    require(q or size < 3)

    def permuted(a: Term, b: Term) -> Term:
        return t.concat(permutation(t.split(a, 8 << size), t.split(b, 8 << size), second))

    core.set_v(d, core.effect.defer(permuted, 64 << q, core.v(n, 64 << q), core.v(m, 64 << q)))


for _op, (_name, _permutation) in enumerate(PERMUTATIONS.items(), 1):
    A64.add(_name, f"0 Q 001110 SIZE:2 0 m:5 0 SECOND {_op:02b} 10 n:5 d:5", partial(_permute, _permutation))


def _reverse(within: int, core: Core64, q: int, size: int, n: int, d: int) -> None:
    require((8 << size) < within)
    core.set_v(d, core.effect.defer(lambda a: reverse(a, 8 << size, within), 64 << q, core.v(n, 64 << q)))


A64.add("rev64", "0 Q 0 01110 SIZE:2 10000 00000 10 n:5 d:5", partial(_reverse, 64))
A64.add("rev32", "0 Q 1 01110 SIZE:2 10000 00000 10 n:5 d:5", partial(_reverse, 32))
A64.add("rev16", "0 Q 0 01110 SIZE:2 10000 00001 10 n:5 d:5", partial(_reverse, 16))


@A64("ext", "0 Q 101110 000 m:5 0 offset:4 0 n:5 d:5")
def _extract(core: Core64, q: int, m: int, offset: int, n: int, d: int) -> None:
    bits = 64 << q
    require(8 * offset < bits)
    core.set_v(d, t.extract(t.concat((core.v(n, bits), core.v(m, bits))), 8 * offset, bits))


def _look_up(indices: Term, otherwise: Term, *table: Term) -> Term:
    entries = [entry for vector in table for entry in t.split(vector, 8)]
    return t.concat(
        t.ite(t.ult(index, t.const(len(entries), 8)), t.select(entries, index), old)
        for index, old in zip(t.split(indices, 8), t.split(otherwise, 8), strict=True)
    )


@A64("tbl", "0 Q 001110 000 m:5 0 MORE:2 KEEPS 00 n:5 d:5")
def _table(core: Core64, q: int, m: int, more: int, keeps: int, n: int, d: int) -> None:
    bits, table = 64 << q, [core.v(n + place) for place in range(more + 1)]
    otherwise = core.v(d, bits) if keeps else t.const(0, bits)
    core.set_v(d, core.effect.defer(_look_up, bits, core.v(m, bits), otherwise, *table))
