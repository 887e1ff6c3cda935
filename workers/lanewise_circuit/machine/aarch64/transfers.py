"""Loads and stores of registers, of pairs, and of interleaved structures. `v` chooses the vector registers."""

from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.machine.aarch64.core import A64, Core64
from lanewise_circuit.machine.arm.encodings import require
from lanewise_circuit.terms import Term

POST_INDEX, PRE_INDEX = 1, 3
# By opcode: the elements in a structure, and the registers.
STRUCTURES = {0b0111: (1, 1), 0b1010: (1, 2), 0b0110: (1, 3), 0b0010: (1, 4), 0b1000: (2, 2), 0b0100: (3, 3), 0: (4, 4)}


def _plus(address: Term, offset: int) -> Term:
    return t.add(address, t.const(offset, 64))


def _scale(size: int, v: int, op: int) -> int:
    """The logarithm of the number of bytes."""
    require(not v or op < 2 or not size)
    return 4 if v and op > 1 else size


def _transfer(core: Core64, scale: int, v: int, op: int, r: int, address: Term) -> None:
    """`op` counts through a store, a load, and loads that extend the sign to 64 and to 32 bits."""
    if v and op & 1:
        core.set_v(r, core.effect.load(address, 1 << scale))
    elif v or not op:
        core.effect.store(address, (core.v if v else core.x)(r, 8 << scale))
    elif (scale, op) == (3, 2):
        core.effect.takes_variable_time(address)  # a prefetch cannot fault, but the cache shows its address
    else:
        require(op < 3 or scale < 2)
        core.set_x(r, t.resize(core.effect.load(address, 1 << scale), 32 if op == 3 else 64, signed=op > 1))


@A64("ldr-literal", "OP:2 011 V 00 offset:19 r:5")
def _literal(core: Core64, op: int, v: int, offset: int, r: int) -> None:
    require(op < 3)
    scale, op = (2, 2) if op == 2 and not v else (2 + op, 1)
    _transfer(core, scale, v, op, r, core.relative(4 * t.to_signed(offset, 19)))


@A64("ldr-scaled", "SIZE:2 111 V 01 OP:2 offset:12 n:5 r:5")
def _scaled(core: Core64, size: int, v: int, op: int, offset: int, n: int, r: int) -> None:
    scale = _scale(size, v, op)
    _transfer(core, scale, v, op, r, _plus(core.with_low(core.base(n)), offset << scale))


@A64("ldr-unscaled", "SIZE:2 111 V 00 OP:2 0 offset:9 MODE:2 n:5 r:5")
def _unscaled(core: Core64, size: int, v: int, op: int, offset: int, mode: int, n: int, r: int) -> None:
    require(mode != 2 and (not mode or v or ((r != n or n == 31) and (size, op) != (3, 2))))
    base = core.base(n)
    moved = _plus(base, t.to_signed(offset, 9))
    _transfer(core, _scale(size, v, op), v, op, r, base if mode == POST_INDEX else moved)
    if mode:
        core.set_x(n, moved, sp=True)


@A64("ldr-indexed", "SIZE:2 111 V 00 OP:2 1 m:5 OPTION 1 OPTION SCALED 10 n:5 r:5")
def _indexed(core: Core64, size: int, v: int, op: int, m: int, option: int, scaled: int, n: int, r: int) -> None:
    scale = _scale(size, v, op)
    index = core.extended(m, (2, 3, 6, 7)[option], scale * scaled, 64)
    _transfer(core, scale, v, op, r, t.add(core.base(n), index))


@A64("ldp", "SIZE:2 101 V 0 MODE:2 LOAD offset:7 second:5 n:5 first:5")
def _pair(core: Core64, size: int, v: int, mode: int, load: int, offset: int, second: int, n: int, first: int) -> None:
    writes_back, extends_sign = mode in (POST_INDEX, PRE_INDEX), size == 1 and not v
    require(size < 3 and (not extends_sign or (load and mode)) and not (load and first == second))
    require(v or not writes_back or n == 31 or n not in (first, second))
    scale, base = 2 + (size if v else size >> 1), core.base(n)
    moved = _plus(base, t.to_signed(offset, 7) << scale)
    address = base if mode == POST_INDEX else moved
    for place, r in enumerate((first, second)):
        _transfer(core, scale, v, 2 if extends_sign else load, r, _plus(address, place << scale))
    if writes_back:
        core.set_x(n, moved, sp=True)


def _advance(core: Core64, n: int, m: int | None, size: int) -> None:
    if m is not None:
        core.set_x(n, t.add(core.x(n, sp=True), t.const(size, 64) if m == 31 else core.x(m)), sp=True)


def _every(step: int, first: int, width: int, whole: Term) -> Term:
    return t.concat(t.split(whole, width)[first::step])


def _interleave(width: int, *vectors: Term) -> Term:
    return t.concat(
        element for group in zip(*(t.split(each, width) for each in vectors), strict=True) for element in group
    )


def _structures(core: Core64, q: int, load: int, m: int | None, op: int, size: int, n: int, r: int) -> None:
    require(op in STRUCTURES)
    (members, count), bits, width, base = STRUCTURES[op], 64 << q, 8 << size, core.base(n)
    require(members == 1 or width < bits)
    effect = core.effect
    if members == 1:
        for place in range(count):
            _transfer(core, 3 + q, 1, load, r + place, _plus(base, place * bits // 8))
    elif load:
        whole = effect.load(base, count * bits // 8)
        for place in range(count):
            core.set_v(r + place, effect.defer(partial(_every, count, place, width), bits, whole))
    else:
        vectors = [core.v(r + place, bits) for place in range(count)]
        effect.store(base, effect.defer(partial(_interleave, width), count * bits, *vectors))
    _advance(core, n, m, count * bits // 8)


def _one_structure(core: Core64, size: int, index: int, load: int, count: int, m: int | None, n: int, r: int) -> None:
    base = core.base(n)
    for place in range(count + 1):
        address = _plus(base, place << size)
        if load:
            core.set_element(r + place, index, core.effect.load(address, 1 << size))
        else:
            core.effect.store(address, core.v(r + place, 8 << size, index))
    _advance(core, n, m, (count + 1) << size)


def _replicate(core: Core64, q: int, count: int, m: int | None, size: int, n: int, r: int) -> None:
    base = core.base(n)
    for place in range(count + 1):
        core.set_v(r + place, t.concat([core.effect.load(_plus(base, place << size), 1 << size)] * ((8 << q) >> size)))
    _advance(core, n, m, (count + 1) << size)


# `count` has its low bit first in the word, so it comes as two fields.
def _counted(semantics: partial[None], core: Core64, odd: int, more: int, **fields: int) -> None:
    semantics(core, count=2 * more + odd, **fields)


_LANES = ("00 MORE index:3", "01 MORE index:2 0", "10 MORE index 00", "10 MORE 0 01")
for _name, _post, _m, _fixed in (
    ("", "0", "00000", {"m": None}),
    ("-post", "1", "11111", {"m": 31}),
    ("-post-register", "1", "m:5", {}),
):
    A64.add(f"ldn{_name}", f"0 Q 001100 {_post} LOAD 0 {_m} OP:4 SIZE:2 n:5 r:5", partial(_structures, **_fixed))
    A64.add(
        f"ldnr{_name}",
        f"0 Q 001101 {_post} 1 ODD {_m} 11 MORE 0 SIZE:2 n:5 r:5",
        partial(_counted, partial(_replicate, **_fixed)),
    )
    for _size, _lane in enumerate(_LANES):
        A64.add(
            f"ldn-lane{8 << _size}{_name}",
            f"0 index 001101 {_post} LOAD ODD {_m} {_lane} n:5 r:5",
            partial(_counted, partial(_one_structure, size=_size, **_fixed)),
        )
