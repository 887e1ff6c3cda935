"""The floating-point unit as storage: moves, loads and stores. A double register is two single ones."""

from functools import partial

from lanewise_circuit.machine.arm.encodings import require
from lanewise_circuit.machine.arm.words import float_immediate
from lanewise_circuit.machine.arm_m4.core import NAMES, WIDE, Core32
from lanewise_circuit.machine.arm_m4.transfers import base_of, plus
from lanewise_circuit.terms import Term


def _singles(double: int, extra: int, number: int, count: int) -> range:
    """The single registers meant by a register's field and its extra bit, `count` of them."""
    first = 2 * ((extra << 4) | number) if double else 2 * number + extra
    require(count and first + count <= 32)
    return range(first, first + count)


def _move(core: Core32, outwards: int, single: int, r: int) -> None:
    if outwards:
        core.set_r(r, core.effect.read(f"s{single}"))
    else:
        core.effect.write(f"s{single}", core.r(r))


WIDE.add("vmov-core", "11101110 000 OUTWARDS single:4 r:4 1010 single 0010000", _move)


@WIDE("vmov-half", "11101110 00 top OUTWARDS double:4 r:4 1011 00010000")
def _move_half(core: Core32, top: int, outwards: int, double: int, r: int) -> None:
    _move(core, outwards, 2 * double + top, r)


@WIDE("vmov-pair", "11101100 010 OUTWARDS second:4 first:4 101 DOUBLE 00 extra 1 number:4")
def _move_pair(core: Core32, outwards: int, second: int, first: int, double: int, extra: int, number: int) -> None:
    require(not outwards or first != second)
    for single, r in zip(_singles(double, extra, number, 2), (first, second), strict=True):
        _move(core, outwards, single, r)


@WIDE("vmov", "11101110 1 odd 110000 d:4 1010 01 m_odd 0 m:4")
def _copy(core: Core32, odd: int, d: int, m_odd: int, m: int) -> None:
    core.effect.write(f"s{2 * d + odd}", core.effect.read(f"s{2 * m + m_odd}"))


@WIDE("vmov-immediate", "11101110 1 odd 11 imm:4 d:4 1010 0000 imm:4")
def _immediate(core: Core32, odd: int, imm: int, d: int) -> None:
    core.effect.write(f"s{2 * d + odd}", float_immediate(imm, 32))


def _transfer(core: Core32, load: int, singles: range, address: Term) -> None:
    core.require_word_aligned(address)
    for place, single in enumerate(singles):
        if load:
            core.effect.write(f"s{single}", core.effect.load(plus(address, 4 * place), 4))
        else:
            core.effect.store(plus(address, 4 * place), core.effect.read(f"s{single}"))


@WIDE("vldr", "11101101 UP extra 0 LOAD n:4 number:4 101 DOUBLE offset:8")
def _one(core: Core32, up: int, extra: int, load: int, n: int, number: int, double: int, offset: int) -> None:
    address = plus(base_of(core, n, load), 4 * offset if up else -4 * offset)
    _transfer(core, load, _singles(double, extra, number, 1 + double), address)


def _several(
    core: Core32, down: int, extra: int, back: int, load: int, n: int, number: int, double: int, count: int
) -> None:
    require(not (double and count & 1))
    base = core.r(n, sp=True)
    moved = plus(base, -4 * count if down else 4 * count)
    _transfer(core, load, _singles(double, extra, number, count), moved if down else base)
    if back:
        core.set_r(n, moved, sp=True)


WIDE.add("vldmia", "11101100 1 extra BACK LOAD n:4 number:4 101 DOUBLE 00 count:6", partial(_several, down=0))
WIDE.add("vldmdb", "11101101 0 extra 1 LOAD n:4 number:4 101 DOUBLE 00 count:6", partial(_several, down=1, back=1))


def printed_list(word: int) -> str | None:
    """The text of a load or store of several registers. SLEIGH crashes on a long list of them."""
    mode, double, extra, number = (word >> 23) & 3, (word >> 8) & 1, (word >> 22) & 1, (word >> 12) & 15
    if (word & 0xEE000E00) != 0xEC000A00 or not mode or (mode > 1 and not (word >> 21) & 1):
        return None
    first, kind = ((extra << 4) | number, "d") if double else (2 * number + extra, "s")
    mnemonic = ("vldm" if (word >> 20) & 1 else "vstm") + ("ia" if mode == 1 else "db")
    base = (*NAMES, "pc")[(word >> 16) & 15] + "!" * ((word >> 21) & 1)
    return f"{mnemonic} {base},{{{kind}{first}-{kind}{first + ((word & 255) >> double) - 1}}}"
