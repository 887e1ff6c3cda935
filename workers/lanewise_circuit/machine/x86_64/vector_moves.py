"""Moves into, out of and between vector registers: whole, in part, extended, broadcast, masked and gathered."""

from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.x86_64.operands import Operands, Register, Semantics
from lanewise_circuit.machine.x86_64.vectors import SIZES, each
from lanewise_circuit.terms import Term


def _write_extended(o: Operands, value: Term) -> None:
    o.write(0, value if o.is_memory(0) else t.zext(value, o.bits()))


def _move_low(width: int, o: Operands) -> None:
    _write_extended(o, o.read(1, width))


def _replace(low: int, width: int, o: Operands, source: int) -> None:
    o.write(0, t.splice(o.read(source - 1), low, o.read(source, width)))


def _move_scalar(width: int, o: Operands) -> None:
    if o.is_memory(0) or o.is_memory(1):
        _move_low(width, o)
    else:
        _replace(0, width, o, len(o) - 1)


def _move_half(low: int, o: Operands) -> None:
    if o.is_memory(0):
        o.write(0, t.extract(o.read(1), low, 64))
    else:
        _replace(low, 64, o, len(o) - 1)


def _chosen_bit(o: Operands, width: int, whole: int) -> int:
    return (o.immediate() or 0) * width % whole


def _insert(width: int, o: Operands) -> None:
    _replace(_chosen_bit(o, width, o.bits()), width, o, len(o) - 2)


def _extract(width: int, o: Operands) -> None:
    _write_extended(o, t.extract(o.read(1), _chosen_bit(o, width, o.bits(1)), width))


def _insert_float(o: Operands) -> None:
    control, source = o.immediate() or 0, len(o) - 2
    words = t.split(o.read(source - 1), 32)
    words[(control >> 4) & 3] = o.read(source, 32) if o.is_memory(source) else t.split(o.read(source), 32)[control >> 6]
    o.write(0, t.concat(t.const(0, 32) if (control >> place) & 1 else word for place, word in enumerate(words)))


def _broadcast(width: int, o: Operands) -> None:
    o.write(0, t.concat([o.read(1, width)] * (o.bits() // width)))


def _extend(source: int, target: int, signed: bool, o: Operands) -> None:
    extend = each(source, lambda element: t.resize(element, target, signed=signed))
    o.write(0, o.effect.defer(extend, o.bits(), o.read(1, o.bits() // target * source)))


def _clear_from(low: int, o: Operands) -> None:
    for name in (f"YMM{n}" for n in range(16)):
        o.effect.write(name, t.and_(o.effect.before(name), t.const((1 << low) - 1, 256)))


def _load_if(o: Operands, mask: Term, address: Term, otherwise: Term) -> Term:
    with o.effect.only_if(t.msb(mask)):
        loaded = o.effect.load(address, otherwise.bits // 8)
    return t.ite(t.msb(mask), loaded, otherwise)


def _move_masked(width: int, o: Operands) -> None:
    """An element that is masked off is not accessed, so the mask shows in the time taken."""
    masks = t.split(o.read(1), width)
    o.effect.takes_variable_time(*map(t.msb, masks))
    start = o.address(0 if o.is_memory(0) else 2)
    addresses = [t.add(start, t.const(place * width // 8, 64)) for place in range(len(masks))]
    if o.is_memory(0):
        for mask, address, element in zip(masks, addresses, t.split(o.read(2), width), strict=True):
            with o.effect.only_if(t.msb(mask)):
                o.effect.store(address, element)
    else:
        o.write(0, t.concat(_load_if(o, *pair, t.const(0, width)) for pair in zip(masks, addresses, strict=True)))


def _gather(index_width: int, width: int, o: Operands) -> None:
    vector = o.memory(1).index
    homes = {each.home for each in (o.all[0], vector, o.all[2]) if isinstance(each, Register)}
    if not vector or len(homes) < 3:
        raise Unsupported("a gather needs three different registers")
    rows = list(
        zip(t.split(o.read(2), width), t.split(o.get(vector), index_width), t.split(o.read(0), width), strict=False)
    )
    o.effect.takes_variable_time(*(t.msb(mask) for mask, _, _ in rows))
    gathered = [_load_if(o, mask, o.address(1, index=t.sext(index, 64)), old) for mask, index, old in rows]
    _write_extended(o, t.concat(gathered))
    o.write(2, t.const(0, o.bits(2)))


_WHOLE = (
    "MOVDQA",
    "MOVDQU",
    "MOVAPS",
    "MOVAPD",
    "MOVUPS",
    "MOVUPD",
    "LDDQU",
    "MOVNTDQ",
    "MOVNTDQA",
    "MOVNTPS",
    "MOVNTPD",
)
SEMANTICS: dict[str, Semantics] = {
    **dict.fromkeys(_WHOLE, lambda o: o.write(0, o.read(1))),
    "MOVD": partial(_move_low, 32),
    **dict.fromkeys(("MOVQ", "MOVQ2DQ"), partial(_move_low, 64)),
    "MOVSS": partial(_move_scalar, 32),
    "MOVSD": partial(_move_scalar, 64),
    **dict.fromkeys(("MOVLPS", "MOVLPD"), partial(_move_half, 0)),
    **dict.fromkeys(("MOVHPS", "MOVHPD"), partial(_move_half, 64)),
    "INSERTPS": _insert_float,
    "EXTRACTPS": partial(_extract, 32),
    "BROADCASTSS": partial(_broadcast, 32),
    "BROADCASTSD": partial(_broadcast, 64),
    "ZEROUPPER": partial(_clear_from, 128),
    "ZEROALL": partial(_clear_from, 0),
    **dict.fromkeys(("PMASKMOVD", "MASKMOVPS"), partial(_move_masked, 32)),
    **dict.fromkeys(("PMASKMOVQ", "MASKMOVPD"), partial(_move_masked, 64)),
}
for name, function in {"INSERT": _insert, "EXTRACT": _extract, "BROADCAST": _broadcast}.items():
    SEMANTICS |= dict.fromkeys((f"{name}I128", f"{name}F128"), partial(function, 128))
for letter, width in SIZES.items():
    SEMANTICS[f"PINSR{letter}"] = partial(_insert, width)
    SEMANTICS[f"PEXTR{letter}"] = partial(_extract, width)
    SEMANTICS[f"PBROADCAST{letter}"] = partial(_broadcast, width)
    for wider, target in SIZES.items():
        SEMANTICS[f"PMOVZX{letter}{wider}"] = partial(_extend, width, target, False)
        SEMANTICS[f"PMOVSX{letter}{wider}"] = partial(_extend, width, target, True)
for letter in "DQ":
    for names, width in {("PGATHER{}D", "GATHER{}PS"): 32, ("PGATHER{}Q", "GATHER{}PD"): 64}.items():
        SEMANTICS |= {name.format(letter): partial(_gather, SIZES[letter], width) for name in names}
