"""The DSP extension: sums of packed halves and bytes, saturation, and products of halves."""

from functools import partial, reduce

from lanewise_circuit import terms as t
from lanewise_circuit.machine.arm.encodings import require
from lanewise_circuit.machine.arm.words import clamp, distance, limits, long_product, saturate, widen
from lanewise_circuit.machine.arm_m4.core import GE, WIDE, Core32, word
from lanewise_circuit.machine.arm_m4.integers import set_pair
from lanewise_circuit.machine.carries import signed_carry
from lanewise_circuit.terms import Term

# The opcode, and what is done to each element, lowest first. A mix of the two takes the second source's halves swapped.
PARALLEL = {
    "add8": ("000", "++++"),
    "add16": ("001", "++"),
    "asx": ("010", "-+"),
    "sub8": ("100", "----"),
    "sub16": ("101", "--"),
    "sax": ("110", "+-"),
}
WRAPPING, SATURATING, HALVING = range(3)


def _parallel(signs: str, core: Core32, n: int, d: int, unsigned: int, kind: int, m: int) -> None:
    require(kind <= HALVING)
    width, results = 32 // len(signs), []
    second = t.split(core.r(m), width)[:: 1 if signs[0] == signs[1] else -1]
    for place, (sign, a, b) in enumerate(zip(signs, t.split(core.r(n), width), second, strict=True)):
        combine = t.add if sign == "+" else t.sub
        exact = combine(widen(a, not unsigned), widen(b, not unsigned))
        if kind == WRAPPING:
            results.append(combine(a, b))
            for flag in GE[place * width // 8 : (place + 1) * width // 8]:
                core.effect.write(
                    flag, t.extract(exact, width, 1) if unsigned and sign == "+" else t.not_(t.msb(exact))
                )
        else:
            results.append(saturate(exact, width, not unsigned) if kind == SATURATING else t.extract(exact, 1, width))
    core.set_r(d, t.concat(results))


for _name, (_opcode, _signs) in PARALLEL.items():
    WIDE.add(_name, f"11111010 1 {_opcode} n:4 1111 d:4 0 UNSIGNED KIND:2 m:4", partial(_parallel, _signs))


@WIDE("sel", "11111010 1010 n:4 1111 d:4 1000 m:4")
def _select(core: Core32, n: int, d: int, m: int) -> None:
    core.set_r(d, t.concat(map(t.ite, map(core.effect.read, GE), t.split(core.r(n), 8), t.split(core.r(m), 8))))


@WIDE("pkh", "11101010 1100 n:4 0 amount:3 d:4 amount:2 TOP 0 m:4")
def _pack(core: Core32, n: int, amount: int, d: int, top: int, m: int) -> None:
    shifted, _ = core.shifted(core.r(m), 2 * top, amount)
    low, high = (shifted, core.r(n)) if top else (core.r(n), shifted)
    core.set_r(d, t.concat((_half(low, 0), _half(high, 1))))


def _half(value: Term, top: int) -> Term:
    return t.extract(value, 16 * top, 16)


def _saturated(core: Core32, value: Term, to_bits: int, signed: int, bits: int) -> Term:
    core.note_saturation(t.not_(t.within(value, *limits(to_bits, signed))))
    return clamp(value, *limits(to_bits, signed), bits)


def _saturate(core: Core32, value: Term, width: int, unsigned: int, d: int, to: int) -> None:
    halves = t.split(value, width)
    core.set_r(d, t.concat([_saturated(core, half, to + 1 - unsigned, not unsigned, width) for half in halves]))


@WIDE("sat", "11110 0 11 UNSIGNED 0 RIGHT 0 n:4 0 amount:3 d:4 amount:2 0 to:5")
def _saturate_word(core: Core32, unsigned: int, right: int, n: int, amount: int, d: int, to: int) -> None:
    require(amount or not right)
    _saturate(core, core.shifted(core.r(n), 2 * right, amount)[0], 32, unsigned, d, to)


@WIDE("sat16", "11110 0 11 UNSIGNED 010 n:4 0000 d:4 0000 to:4")
def _saturate_halves(core: Core32, unsigned: int, n: int, d: int, to: int) -> None:
    _saturate(core, core.r(n), 16, unsigned, d, to)


@WIDE("qadd", "11111010 1000 n:4 1111 d:4 10 SUB DOUBLES m:4")
def _saturating_sum(core: Core32, n: int, d: int, sub: int, doubles: int, m: int) -> None:
    b = _saturated(core, t.shl(widen(core.r(n), 1), 1), 32, 1, 32) if doubles else core.r(n)
    core.set_r(d, _saturated(core, (t.sub if sub else t.add)(widen(core.r(m), 1), widen(b, 1)), 32, 1, 32))


def _accumulate(core: Core32, product: Term, a: int | None, d: int) -> None:
    if a is not None:
        core.note_saturation(signed_carry(product, core.r(a)))
    core.set_r(d, product if a is None else t.add(product, core.r(a)))


def _product_of_halves(core: Core32, n: int, n_top: int, m: int, m_top: int) -> Term:
    return long_product(1, _half(core.r(n), n_top), _half(core.r(m), m_top))


def _halves(core: Core32, n: int, a: int | None, d: int, n_top: int, m_top: int, m: int) -> None:
    _accumulate(core, _product_of_halves(core, n, n_top, m, m_top), a, d)


def _word_by_half(core: Core32, n: int, a: int | None, d: int, top: int, m: int) -> None:
    _accumulate(core, t.extract(t.mul(t.sext(core.r(n), 64), t.sext(_half(core.r(m), top), 64)), 16, 32), a, d)


def _two_products(core: Core32, sub: int, n: int, swap: int, m: int, bits: int) -> Term:
    products = (t.sext(_product_of_halves(core, n, top, m, top ^ swap), bits) for top in range(2))
    return reduce(t.sub if sub else t.add, products)


def _dual(sub: int, core: Core32, n: int, a: int | None, d: int, swap: int, m: int) -> None:
    addend = word(0) if a is None else core.r(a)
    exact, result = (t.add(_two_products(core, sub, n, swap, m, bits), t.sext(addend, bits)) for bits in (64, 32))
    core.note_saturation(t.not_(t.within(exact, *limits(32, 1))))
    core.set_r(d, result)


def _high_word(sub: int, core: Core32, n: int, a: int | None, d: int, rounds: int, m: int) -> None:
    start = t.concat((word(rounds << 31), word(0) if a is None else core.r(a)))
    core.set_r(d, t.extract((t.sub if sub else t.add)(start, long_product(1, core.r(n), core.r(m))), 32, 32))


def _sum_of_distances(core: Core32, n: int, a: int | None, d: int, m: int) -> None:
    distances = map(partial(distance, 0), t.split(core.r(n), 8), t.split(core.r(m), 8))
    core.set_r(d, reduce(t.add, (t.zext(each, 32) for each in distances), word(0) if a is None else core.r(a)))


for _adding, _plain, _opcode, _options, _semantics in (
    ("smla", "smul", "001", "N_TOP M_TOP", partial(_halves)),
    ("smlad", "smuad", "010", "0 SWAP", partial(_dual, 0)),
    ("smlaw", "smulw", "011", "0 TOP", partial(_word_by_half)),
    ("smlsd", "smusd", "100", "0 SWAP", partial(_dual, 1)),
    ("smmla", "smmul", "101", "0 ROUNDS", partial(_high_word, 0)),
    ("smmls", None, "110", "0 ROUNDS", partial(_high_word, 1)),
    ("usada8", "usad8", "111", "00", partial(_sum_of_distances)),
):
    WIDE.add(_adding, f"11111011 0 {_opcode} n:4 a:4 d:4 00 {_options} m:4", _semantics)
    if _plain:
        WIDE.add(_plain, f"11111011 0 {_opcode} n:4 1111 d:4 00 {_options} m:4", partial(_semantics, a=None))


def _accumulate_long(core: Core32, low: int, high: int, value: Term) -> None:
    set_pair(core, low, high, t.add(t.concat((core.r(low), core.r(high))), t.sext(value, 64)))


@WIDE("smlal-halves", "11111011 1100 n:4 low:4 high:4 10 N_TOP M_TOP m:4")
def _halves_long(core: Core32, n: int, low: int, high: int, n_top: int, m_top: int, m: int) -> None:
    _accumulate_long(core, low, high, _product_of_halves(core, n, n_top, m, m_top))


@WIDE("smlald", "11111011 110 SUB n:4 low:4 high:4 110 SWAP m:4")
def _dual_long(core: Core32, sub: int, n: int, low: int, high: int, swap: int, m: int) -> None:
    _accumulate_long(core, low, high, _two_products(core, sub, n, swap, m, 64))


@WIDE("umaal", "11111011 1110 n:4 low:4 high:4 0110 m:4")
def _multiply_add_twice(core: Core32, n: int, low: int, high: int, m: int) -> None:
    addends = (widen(core.r(number), 0) for number in (low, high))
    set_pair(core, low, high, reduce(t.add, addends, long_product(0, core.r(n), core.r(m))))
