"""Loads and stores. One of a single register may be unaligned; one of several needs a multiple of 4."""

from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.machine.arm.encodings import require
from lanewise_circuit.machine.arm_m4.core import LR, NARROW, PC, SP, WIDE, Core32, word
from lanewise_circuit.terms import Term


def plus(address: Term, offset: int) -> Term:
    return t.add(address, word(offset))


def base_of(core: Core32, n: int, load: int) -> Term:
    return core.aligned_pc if n == PC and load else core.r(n, sp=True)


def _transfer(core: Core32, signed: int, size: int, load: int, r: int, address: Term) -> None:
    require(size < 3 - signed and (load or not signed))
    if not load:
        core.effect.store(address, t.extract(core.r(r, sp=size == 2), 0, 8 << size))
    elif r != PC:
        core.set_r(r, t.resize(core.effect.load(address, 1 << size), 32, signed=bool(signed)), sp=size == 2)
    else:
        require(size == 2)
        core.require_word_aligned(address)
        core.exchange_to(core.effect.load(address, 4))


def _scaled(core: Core32, size: int, load: int, offset: int, n: int, r: int) -> None:
    _transfer(core, 0, size, load, r, plus(base_of(core, n, load), offset << size))


NARROW.add("ldr-immediate", "0110 LOAD offset:5 n:3 r:3", partial(_scaled, size=2))
NARROW.add("ldrb-immediate", "0111 LOAD offset:5 n:3 r:3", partial(_scaled, size=0))
NARROW.add("ldrh-immediate", "1000 LOAD offset:5 n:3 r:3", partial(_scaled, size=1))
NARROW.add("ldr-sp", "1001 LOAD r:3 offset:8", partial(_scaled, size=2, n=SP))
NARROW.add("ldr-literal", "01001 r:3 offset:8", partial(_scaled, size=2, load=1, n=PC))


@NARROW("ldr-indexed", "0101 OP:3 m:3 n:3 r:3")
def _indexed_narrow(core: Core32, op: int, m: int, n: int, r: int) -> None:
    """`op` counts through str, strh, strb, ldrsb, ldr, ldrh, ldrb and ldrsh."""
    _transfer(core, op in (3, 7), (2, 1, 0, 0, 2, 1, 0, 1)[op], op > 2, r, t.add(core.r(n), core.r(m)))


def _offset(core: Core32, signed: int, up: int, size: int, load: int, n: int, r: int, offset: int) -> None:
    _transfer(core, signed, size, load, r, plus(base_of(core, n, load), offset if up else -offset))


def _moving(
    core: Core32, signed: int, size: int, load: int, n: int, r: int, before: int, up: int, back: int, offset: int
) -> None:
    require((r != n if back else before and not up) and n != PC)
    base = core.r(n, sp=True)
    moved = plus(base, offset if up else -offset)
    if back:  # first, since a load may branch
        core.set_r(n, moved, sp=True)
    _transfer(core, signed, size, load, r, moved if before else base)


def _indexed(core: Core32, signed: int, size: int, load: int, n: int, r: int, scale: int, m: int) -> None:
    _transfer(core, signed, size, load, r, t.add(core.r(n, sp=True), t.shl(core.r(m), scale)))


for _name, _up, _base, _rest, _semantics in (
    ("immediate", "1", "n:4", "offset:12", partial(_offset, up=1)),
    ("literal", "0", "1111", "offset:12", partial(_offset, up=0, n=PC)),
    ("literal-near", "0", "1111", "000000 offset:6", partial(_offset, up=0, n=PC)),  # else taken for indexed
    ("moving", "0", "n:4", "1 BEFORE UP BACK offset:8", partial(_moving)),
    ("indexed", "0", "n:4", "000000 scale:2 m:4", partial(_indexed)),
):
    WIDE.add(f"ldr.w-{_name}", f"1111100 SIGNED {_up} SIZE:2 LOAD {_base} r:4 {_rest}", _semantics)
    _to_pc = partial(_semantics, signed=0, size=2, load=1, r=PC)
    if _base != "1111":
        WIDE.add(f"ldr.w-{_name}-pc", f"1111100 0 {_up} 10 1 {_base} 1111 {_rest}", _to_pc)


def _pair(
    core: Core32, before: int, up: int, back: int, load: int, n: int, first: int, second: int, offset: int
) -> None:
    require(not (back and n in (first, second, PC)) and not (load and first == second))
    require(n != PC or not core.pc % 4)
    base = base_of(core, n, load)
    moved = plus(base, 4 * offset if up else -4 * offset)
    address = moved if before else base
    core.require_word_aligned(address)
    for place, r in enumerate((first, second)):
        require(r not in (SP, PC))
        _transfer(core, 0, 2, load, r, plus(address, 4 * place))
    if back:
        core.set_r(n, moved, sp=True)


WIDE.add("ldrd", "1110100 1 UP 1 BACK LOAD n:4 first:4 second:4 offset:8", partial(_pair, before=1))
WIDE.add("ldrd-post", "1110100 0 UP 1 1 LOAD n:4 first:4 second:4 offset:8", partial(_pair, before=0, back=1))


def _several(core: Core32, down: int, back: int, load: int, n: int, registers: int) -> None:
    numbers = [number for number in range(16) if (registers >> number) & 1]
    require(numbers)
    base = core.r(n, sp=True)
    moved = plus(base, -4 * len(numbers) if down else 4 * len(numbers))
    core.require_word_aligned(base)
    addresses = [plus(moved if down else base, 4 * place) for place in range(len(numbers))]
    if back and load:  # first, since a load may branch
        core.set_r(n, moved, sp=True)
    for number, address in zip(numbers, addresses, strict=True):
        _transfer(core, 0, 2, load, number, address)
    if back and not load:
        core.set_r(n, moved, sp=True)


@NARROW("ldm", "1100 LOAD n:3 registers:8")
def _several_narrow(core: Core32, load: int, n: int, registers: int) -> None:
    listed = (registers >> n) & 1
    require(load or not listed or not registers % (1 << n))
    _several(core, 0, not (load and listed), load, n, registers)


@NARROW("push", "1011 POP 10 LINK registers:8")
def _push_or_pop(core: Core32, pop: int, link: int, registers: int) -> None:
    _several(core, not pop, 1, pop, SP, (link << (PC if pop else LR)) | registers)


@WIDE("ldm.w", "1110100 DOWN UP 0 BACK LOAD n:4 PC lr 0 registers:13")
def _several_wide(
    core: Core32, down: int, up: int, back: int, load: int, n: int, pc: int, lr: int, registers: int
) -> None:
    registers |= (pc << PC) | (lr << LR)
    require(down != up and registers.bit_count() > 1 and not (pc and lr) and not (back and (registers >> n) & 1))
    _several(core, down, back, load, n, registers)
