"""Vector instructions that SLEIGH leaves opaque. Each takes the width of its result, then its operands."""

from collections.abc import Callable

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Term

Operation = Callable[..., Term]


def each(width: int, function: Operation) -> Operation:
    return lambda bits, *vectors: t.concat(map(function, *(t.split(vector, width) for vector in vectors)))


def shift(width: int, function: Callable[[Term, Term], Term]) -> Operation:
    def operation(bits: int, vector: Term, count: Term) -> Term:
        count = t.resize(count, 64)
        return t.concat(function(element, count) for element in t.split(vector, width))

    return operation


def extend(source: int, target: int, *, signed: bool) -> Operation:
    return lambda bits, vector: t.concat(
        t.resize(element, target, signed=signed) for element in t.split(vector, source)[: bits // target]
    )


def saturate(element: Term, lo: int, hi: int) -> Term:
    half = element.bits // 2
    below, above = t.slt(element, t.const(lo, element.bits)), t.slt(t.const(hi, element.bits), element)
    return t.ite(below, t.const(lo, half), t.ite(above, t.const(hi, half), t.extract(element, 0, half)))


def pack(width: int, lo: int, hi: int) -> Operation:
    return each(128, lambda a, b: t.concat(saturate(element, lo, hi) for element in t.split(t.concat((a, b)), width)))


def unpack(width: int, low: int) -> Operation:
    def interleave(a: Term, b: Term) -> Term:
        pairs = zip(t.split(t.extract(a, low, 64), width), t.split(t.extract(b, low, 64), width), strict=True)
        return t.concat(element for pair in pairs for element in pair)

    return each(128, interleave)


def product(a: Term, b: Term) -> Term:
    return t.mul(t.sext(a, 32), t.sext(b, 32))


def shuffle_bytes(vector: Term, control: Term) -> Term:
    choices, zero = t.split(vector, 8), t.const(0, 8)
    return t.concat(t.ite(t.msb(pick), zero, t.select(choices, t.extract(pick, 0, 4))) for pick in t.split(control, 8))


def permute_four(width: int) -> Operation:
    def operation(bits: int, vector: Term, control: Term) -> Term:
        groups = (t.split(group, width) for group in t.split(vector, 4 * width))
        return t.concat(group[control.param >> 2 * place & 3] for group in groups for place in range(4))

    return operation


def blend(width: int) -> Operation:
    def operation(bits: int, a: Term, b: Term, control: Term) -> Term:
        pairs = enumerate(zip(t.split(a, width), t.split(b, width), strict=True))
        return t.concat(pair[control.param >> place % 8 & 1] for place, pair in pairs)

    return operation


def move_low_half(bits: int, *operands: Term) -> Term:
    if len(operands) == 1:
        return t.extract(operands[0], 0, 64)
    return t.splice(operands[0], 0, operands[1])


SIZES = {"b": 8, "w": 16, "d": 32, "q": 64}
VECTOR_OPERATIONS: dict[str, Operation] = {
    "pand": lambda bits, a, b: t.and_(a, b),
    "pandn": lambda bits, a, b: t.and_(t.not_(a), b),
    "por": lambda bits, a, b: t.or_(a, b),
    "pxor": lambda bits, a, b: t.xor(a, b),
    "pmullw": each(16, t.mul),
    "pmulld": each(32, t.mul),
    "pmulhw": each(16, lambda a, b: t.extract(product(a, b), 16, 16)),
    "pmulhuw": each(16, lambda a, b: t.extract(t.mul(t.zext(a, 32), t.zext(b, 32)), 16, 16)),
    "pmulhrsw": each(16, lambda a, b: t.extract(t.add(product(a, b), t.const(1 << 14, 32)), 15, 16)),
    "pmaddwd": each(32, lambda a, b: t.add(*map(product, t.split(a, 16), t.split(b, 16)))),
    "packsswb": pack(16, -128, 127),
    "packssdw": pack(32, -32768, 32767),
    "packuswb": pack(16, 0, 255),
    "packusdw": pack(32, 0, 65535),
    "pshufb": each(128, shuffle_bytes),
    "pshufd": permute_four(32),
    "permq": permute_four(64),
    "pblendw": blend(16),
    "pblendd": blend(32),
    "movlpd": move_low_half,
}
for letter, width in SIZES.items():
    VECTOR_OPERATIONS |= {
        f"padd{letter}": each(width, t.add),
        f"psub{letter}": each(width, t.sub),
        f"pcmpeq{letter}": each(width, lambda a, b: t.sext(t.eq(a, b), a.bits)),
        f"pcmpgt{letter}": each(width, lambda a, b: t.sext(t.slt(b, a), a.bits)),
        f"psll{letter}": shift(width, t.shl),
        f"psrl{letter}": shift(width, t.lshr),
        f"psra{letter}": shift(width, t.ashr),
        f"psllv{letter}": each(width, t.shl),
        f"psrlv{letter}": each(width, t.lshr),
        f"psrav{letter}": each(width, t.ashr),
    }
    for wider, target in SIZES.items():
        if target > width:
            VECTOR_OPERATIONS[f"pmovzx{letter}{wider}"] = extend(width, target, signed=False)
            VECTOR_OPERATIONS[f"pmovsx{letter}{wider}"] = extend(width, target, signed=True)
for letters, width in {"bw": 8, "wd": 16, "dq": 32, "qdq": 64}.items():
    VECTOR_OPERATIONS |= {f"punpckl{letters}": unpack(width, 0), f"punpckh{letters}": unpack(width, 64)}
