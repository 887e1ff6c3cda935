"""A relation between bits, as a function: it overwrites each bit with the first of its class."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lanewise_worker.proofgen.arrays import Window, is_array, width, word_kind
from lanewise_worker.proofgen.cuts import Bit
from lanewise_worker.proofgen.steps import Definitions
from lanewise_worker.proofgen.terms import Term, applied, binders

_UNIT = 64


@dataclass(frozen=True)
class Slot:
    value: Term
    kind: str
    bits: Sequence[Bit]


@dataclass(frozen=True)
class _Unit:
    """At most a word of a slot."""

    value: str
    start: int
    bits: int


def wired(slots: Sequence[Slot], definitions: Definitions) -> list[str]:
    """Each slot's new value. The relation holds exactly where nothing changes."""
    firsts: dict[int, tuple[_Unit, int, bool]] = {}
    values = []
    for slot in slots:
        units, changed = list(_units(slot, definitions)), {}
        for unit in units:
            sources: list[tuple[_Unit, int, bool] | bool] = []
            for at, bit in enumerate(slot.bits[unit.start : unit.start + unit.bits]):
                if bit is None or bit[0] == 0:
                    sources.append((unit, at, False) if bit is None else bit[1])
                else:
                    first, place, negated = firsts.setdefault(bit[0], (unit, at, bit[1]))
                    sources.append((first, place, negated != bit[1]))
            if (value := _gathered(sources, definitions)) != unit.value:
                changed[unit] = value
        values.append(_assembled(slot, units, changed))
    return values


def _units(slot: Slot, definitions: Definitions) -> Iterator[_Unit]:
    total = width(slot.kind)
    if is_array(slot.kind):
        whole = total - total % _UNIT
        for start, bits in [
            *((at, _UNIT) for at in range(0, whole, _UNIT)),
            *((at, 8) for at in range(whole, total, 8)),
        ]:
            definitions.windows.add(window := Window(total // 8, bits // 8))
            yield _Unit(f"({window.theory}.slice {slot.value} {start})", start, bits)
    elif total <= _UNIT:
        yield _Unit(str(slot.value), 0, total)
    else:
        lanes = total // _UNIT
        yield from (_Unit(f"(W{lanes}u64.(\\bits64) {slot.value} {at})", at * _UNIT, _UNIT) for at in range(lanes))


def _gathered(sources: Sequence[tuple[_Unit, int, bool] | bool], definitions: Definitions) -> str:
    units = list(dict.fromkeys(source[0] for source in sources if not isinstance(source, bool)))
    bits = len(sources)
    if not units and bits > 1:
        return f"(W{bits}.of_int {sum(bool(source) << at for at, source in enumerate(sources))})"
    if units and units[0].bits == bits and sources == [(units[0], at, False) for at in range(bits)]:
        return units[0].value

    def read(source: tuple[_Unit, int, bool] | bool) -> str:
        if isinstance(source, bool):
            return str(source).lower()
        unit, at, negated = source
        name = f"x'{units.index(unit)}"
        return "!" * negated + (name if unit.bits == 1 else f"Word{unit.bits}.bit {name} {at}")

    given = binders({f"x'{at}": word_kind(unit.bits) for at, unit in enumerate(units)})
    body = read(sources[0]) if bits == 1 else f"Word{bits}.of_bits [{'; '.join(map(read, sources))}]"
    return applied(definitions.name("wire", f"{given} = {body}"), (unit.value for unit in units))


def _assembled(slot: Slot, units: list[_Unit], changed: dict[_Unit, str]) -> str:
    total, value = width(slot.kind), str(slot.value)
    if total <= _UNIT and not is_array(slot.kind):
        return changed.get(units[0], value)
    for unit, new in changed.items():
        theory = Window(total // 8, unit.bits // 8).theory if is_array(slot.kind) else f"Lanes{total // _UNIT}u64"
        value = f"({theory}.put {value} {unit.start} {new})"
    return value
