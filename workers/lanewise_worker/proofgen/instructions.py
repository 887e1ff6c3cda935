"""The operators that `circuit` translates with our theories, and what each computes on plain numbers.

The numbers only guide the search for a proof. A word is an unsigned number, and a Boolean is 0 or 1.
"""

import operator
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

INTEGER, BOOLEAN = 0, 1
"""In place of a word's width."""


class Meaning(NamedTuple):
    bits: int
    compute: Callable[..., int]
    """The caller cuts its result to `bits`."""
    constants: tuple[int, ...] = ()
    """The operands that `circuit` needs to be constant."""


class Operator(NamedTuple):
    head: re.Match[str]
    widths: Sequence[int]
    """Of its operands."""

    def number(self, group: int) -> int:
        return int(self.head[group])


_Rule = Callable[[Operator], Meaning]
_RULES: list[tuple[re.Pattern[str], _Rule]] = []


def meaning(head: str, widths: Sequence[int]) -> Meaning | None:
    """One result of an instruction that has several is named as in `ROL_64.3`."""
    return next((rule(Operator(found, widths)) for name, rule in _RULES if (found := name.fullmatch(head))), None)


def signed(word: int, bits: int) -> int:
    return word - ((word >> (bits - 1)) << bits)


def _define(name: str, rule: _Rule) -> None:
    _RULES.append((re.compile(name), rule))


def _split(word: int, bits: int, lane: int) -> list[int]:
    mask = (1 << lane) - 1
    return [(word >> at) & mask for at in range(0, bits, lane)]


def _join(lanes: Sequence[int], lane: int) -> int:
    mask = (1 << lane) - 1
    return sum((value & mask) << (at * lane) for at, value in enumerate(lanes))


def _field(word: int, index: int, bits: int) -> int:
    return (word >> (index * bits)) & ((1 << bits) - 1)


def _clamp(number: int, low: int, high: int) -> int:
    return max(low, min(number, high))


def _rotate_left(word: int, count: int, bits: int) -> int:
    return (word << (count % bits)) | (word >> (-count % bits))


def _word(name: str, compute: Callable[..., int], *constants: int) -> None:
    """As wide as its first operand. `compute` takes that width first."""

    def rule(found: Operator) -> Meaning:
        bits = found.widths[0]
        return Meaning(bits, lambda *operands: compute(bits, *operands), constants)

    _define(name, rule)


def _lanewise(name: str, compute: Callable[..., int], lane: int | None = None) -> None:
    """`compute` takes the lane's width, which is the name's last number by default, and a lane of each operand."""

    def rule(found: Operator) -> Meaning:
        bits, width = found.widths[0], lane or int(next(group for group in found.head.groups() if group))

        def each(*operands: int) -> int:
            columns = zip(*(_split(operand, bits, width) for operand in operands), strict=True)
            return _join([compute(width, *column) for column in columns], width)

        return Meaning(bits, each)

    _define(name, rule)


def _lane_shift(name: str, compute: Callable[[int, int, int], int]) -> None:
    def rule(found: Operator) -> Meaning:
        bits, lane = found.widths[0], int(next(group for group in found.head.groups() if group))
        return Meaning(
            bits,
            lambda x, count: _join([compute(lane, a, min(count, lane)) for a in _split(x, bits, lane)], lane),
            (1,),
        )

    _define(name, rule)


def _in_halves(name: str, compute: Callable[..., int], *constants: int) -> None:
    """The same on each 128 bits. `compute` takes the operator first."""

    def rule(found: Operator) -> Meaning:
        bits = found.widths[0]

        def each(*operands: int) -> int:
            def half(at: int) -> list[int]:
                return [x if index in constants else _field(x, at, 128) for index, x in enumerate(operands)]

            return _join([compute(found, *half(at)) for at in range(bits // 128)], 128)

        return Meaning(bits, each, constants)

    _define(name, rule)


def _compare(name: str, test: Callable[[int, int], bool], *, is_signed: bool = False) -> None:
    def rule(found: Operator) -> Meaning:
        bits = found.widths[0]
        return Meaning(BOOLEAN, (lambda x, y: test(signed(x, bits), signed(y, bits))) if is_signed else test)

    _define(name, rule)


# Jasmin's own operators, and the instructions that are no more than those.
_word(r"\+|ADD|ADDI|ADD_\d+\.6|INC_\d+\.5", lambda _, x, y=1: x + y)
_word(r"-|SUB|NEG|SUB_\d+\.6|NEG_\d+\.6", lambda _, x, y=None: -x if y is None else x - y)
_word(r"DEC_\d+\.5", lambda _, x: x - 1)
_word(r"\*|MUL|IMULri?_\d+\.6|mulu_\d+\.2", lambda _, x, y: x * y)
_word(r"`&`|/\\|ANDI?|VPAND_\d+|AND_\d+\.6", lambda _, x, y: x & y)
_word(r"`\|`|\\/|OR[RI]?|VPOR_\d+|OR_\d+\.6", lambda _, x, y: x | y)
_word(r"`\^`|EOR|XORI?|VPXOR_\d+|XOR_\d+\.6", lambda _, x, y: x ^ y)
_word(r"invw|!|MVN|NOT|NOT_\d+", lambda _, x: ~x)
_word(r"VPANDN_\d+|ANDN_\d+\.6", lambda _, x, y: ~x & y)
_word("BIC", lambda _, x, y: x & ~y)
_word(r"MOV|MOV[XV]?_\d+|LEA_\d+|VMOVDQ[AU]_\d+|(copy|protect)_\d+|protect_ptr|mov_msf", lambda _, x, msf=0: x)
_word("`<<`|LSL|SLLI?", lambda _, x, count: x << count, 1)
_word("`>>`|LSR|SRLI?", lambda _, x, count: x >> count, 1)
_word(r"`\|>>`|ASR|SRAI?", lambda bits, x, count: signed(x, bits) >> count, 1)
_word(r"`\|<<\|`|ROL_(32|64)\.3", lambda bits, x, count: _rotate_left(x, count, bits), 1)
_word(r"`\|>>\|`|ROR|ROR_(32|64)\.3|RORX_\d+", lambda bits, x, count: _rotate_left(x, -count, bits), 1)
_word(r"SHL_(32|64)\.6", lambda bits, x, count: x << (count % bits), 1)
_word(r"SHR_(32|64)\.6", lambda bits, x, count: x >> (count % bits), 1)
_word(r"SAR_(32|64)\.6", lambda bits, x, count: signed(x, bits) >> (count % bits), 1)
_word(r"POPCNT_\d+\.6", lambda _, x: x.bit_count())
_word(r"BSWAP_\d+|REV", lambda bits, x: _join(_split(x, bits, 8)[::-1], 8))
_word(r"MULHU|mulu_(16|32|64)\.1", lambda bits, x, y: (x * y) >> bits)
_word("MULH|SMMUL", lambda bits, x, y: (signed(x, bits) * signed(y, bits)) >> bits)
_compare("=", operator.eq)
_compare("<>", operator.ne)
_compare(r"\\ult", operator.lt)
_compare(r"\\ule", operator.le)
_compare(r"\\slt", operator.lt, is_signed=True)
_compare(r"\\sle", operator.le, is_signed=True)
_define(r"\?|CMOVcc_\d+", lambda found: Meaning(found.widths[1], lambda test, x, y: x if test else y))
_define("update_msf", lambda found: Meaning(found.widths[1], lambda test, msf: msf if test else -1))
_define(r"W(\d+)\.of_int", lambda found: Meaning(found.number(1), lambda n: n, (0,)))
_define(r"(?:zeroextu|truncateu|MOVZX_u)(\d+)(?:u\d+)?", lambda found: Meaning(found.number(1), lambda x: x))
_define(
    r"(?:sigextu|MOVSX_u)(\d+)(?:s\d+)?", lambda found: Meaning(found.number(1), lambda x: signed(x, found.widths[0]))
)

# The Cortex-M4's.
_word("SMMULR", lambda _, x, y: (signed(x, 32) * signed(y, 32) + (1 << 31)) >> 32)
_word("MOVT", lambda _, x, top: (x & 0xFFFF) | (top << 16))
_word("MLA", lambda _, x, y, total: total + x * y)
_word("MLS", lambda _, x, y, total: total - x * y)
_word("UXTB", lambda _, x, count: _rotate_left(x, -count, 32) & 0xFF, 1)
_word("UXTH", lambda _, x, count: _rotate_left(x, -count, 32) & 0xFFFF, 1)
_word("UBFX", lambda _, x, low, width: _field(x >> low, 0, width), 1, 2)
_word("SBFX", lambda _, x, low, width: signed(_field(x >> low, 0, width), width), 1, 2)
_word("BFC", lambda _, x, low, width: x & ~(((1 << width) - 1) << low), 1, 2)
_word("BFI", lambda _, x, y, low, width: x ^ (_field((x >> low) ^ y, 0, width) << low), 2, 3)


def _half_product(found: Operator) -> Meaning:
    left, right = ("BT".index(half) for half in found.head.groups())
    return Meaning(32, lambda x, y, total=0: signed(_field(x, left, 16), 16) * signed(_field(y, right, 16), 16) + total)


_define("SM(?:UL|LA)([BT])([BT])", _half_product)

# AVX2's, lane by lane.
_lanewise(r"VPADD_\d+u(\d+)|\\vadd(\d+)u\d+", lambda _, x, y: x + y)
_lanewise(r"VPSUB_\d+u(\d+)|\\vsub(\d+)u\d+", lambda _, x, y: x - y)
_lanewise(r"VPMULL_\d+u(\d+)|\\vmul(\d+)u\d+", lambda _, x, y: x * y)
_lanewise(r"VPMULHU_\d+u(16)", lambda _, x, y: (x * y) >> 16)
_lanewise(r"VPMULH_\d+u(16)", lambda _, x, y: (signed(x, 16) * signed(y, 16)) >> 16)
_lanewise(r"VPMULHRS_\d+u(16)", lambda _, x, y: (signed(x, 16) * signed(y, 16) + (1 << 14)) >> 15)
_lanewise(r"VPMULU_\d+", lambda _, x, y: _field(x, 0, 32) * _field(y, 0, 32), 64)
_lanewise(r"VPMUL_\d+", lambda _, x, y: signed(_field(x, 0, 32), 32) * signed(_field(y, 0, 32), 32), 64)
_lanewise(r"VPCMPEQ_\d+u(\d+)", lambda _, x, y: -(x == y))
_lanewise(r"VPCMPGT_\d+u(\d+)", lambda bits, x, y: -(signed(x, bits) > signed(y, bits)))
_lanewise(r"VPMINU_\d+u(\d+)", lambda _, x, y: min(x, y))
_lanewise(r"VPMAXU_\d+u(\d+)", lambda _, x, y: max(x, y))
_lanewise(r"VPMINS_\d+u(\d+)", lambda bits, x, y: min(signed(x, bits), signed(y, bits)))
_lanewise(r"VPMAXS_\d+u(\d+)", lambda bits, x, y: max(signed(x, bits), signed(y, bits)))
_lanewise(r"VPSLLV_\d+u(\d+)", lambda bits, x, count: x << min(count, bits))
_lanewise(r"VPSRLV_\d+u(\d+)", lambda bits, x, count: x >> min(count, bits))
_lanewise(r"BLENDV_\d+u(\d+)", lambda bits, x, y, mask: y if mask >> (bits - 1) else x)
_lanewise(r"VMOVSLDUP_\d+", lambda _, x: _join([_field(x, 0, 32)] * 2, 32), 64)
_lanewise(r"VMOVSHDUP_\d+", lambda _, x: _join([_field(x, 1, 32)] * 2, 32), 64)
_lanewise(
    r"VPMADDWD_\d+",
    lambda _, x, y: sum(signed(_field(x, at, 16), 16) * signed(_field(y, at, 16), 16) for at in (0, 1)),
    32,
)
_lanewise(
    r"VPMADDUBSW_\d+",
    lambda _, x, y: _clamp(sum(_field(x, at, 8) * signed(_field(y, at, 8), 8) for at in (0, 1)), -32768, 32767),
    16,
)
_lane_shift(r"VPSLL_\d+u(\d+)|\\vshl(\d+)u\d+", lambda _, x, count: x << count)
_lane_shift(r"VPSRL_\d+u(\d+)|\\vshr(\d+)u\d+", lambda _, x, count: x >> count)
_lane_shift(r"VPSRA_\d+u(\d+)|\\vsar(\d+)u\d+", lambda bits, x, count: signed(x, bits) >> count)


# AVX2's that move lanes.
def _pack(found: Operator, x: int, y: int) -> int:
    lane = found.number(2)
    half = 1 << (lane // 2 - 1)
    low, high = (0, 2 * half - 1) if found.head[1] == "U" else (-half, half - 1)
    return _join([_clamp(signed(wide, lane), low, high) for wide in _split(x | (y << 128), 256, lane)], lane // 2)


def _unpack(found: Operator, x: int, y: int) -> int:
    lane, half = found.number(2), "LH".index(found.head[1])
    pairs = zip(_split(_field(x, half, 64), 64, lane), _split(_field(y, half, 64), 64, lane), strict=True)
    return _join([value for pair in pairs for value in pair], lane)


def _shuffle_half(found: Operator, x: int, order: int) -> int:
    halves, half = _split(x, 128, 64), "LH".index(found.head[1])
    halves[half] = _join([_field(halves[half], at, 16) for at in _split(order, 8, 2)], 16)
    return _join(halves, 64)


def _blend(found: Operator) -> Meaning:
    lanes, lane = found.number(1), found.number(2)

    def compute(x: int, y: int, mask: int) -> int:
        return _join([_field(y if (mask >> (at % 8)) & 1 else x, at, lane) for at in range(lanes)], lane)

    return Meaning(lanes * lane, compute, (2,))


def _extend(found: Operator) -> Meaning:
    lanes, narrow, wide = found.number(2), found.number(3), found.number(4)

    def compute(x: int) -> int:
        values = _split(x, lanes * narrow, narrow)
        return _join([signed(value, narrow) for value in values] if found.head[1] == "S" else values, wide)

    return Meaning(lanes * wide, compute)


def _insert(bits: int, lane: int) -> Meaning:
    def compute(x: int, value: int, index: int) -> int:
        return _join(
            [value if at == index % (bits // lane) else old for at, old in enumerate(_split(x, bits, lane))], lane
        )

    return Meaning(bits, compute, (2,))


def _extract(bits: int, lane: int) -> Meaning:
    return Meaning(lane, lambda x, index: _field(x, index % (bits // lane), lane), (1,))


def _broadcast(found: Operator) -> Meaning:
    lanes, lane = found.number(1), found.number(2)
    return Meaning(lanes * lane, lambda x: _join([x] * lanes, lane))


def _sign_bits(found: Operator) -> Meaning:
    lane = found.number(1)
    return Meaning(32, lambda x: _join([value >> (lane - 1) for value in _split(x, found.widths[0], lane)], 1))


def _pick_halves(_: int, x: int, y: int, order: int) -> int:
    return _join([0 if pick & 8 else _field(x | (y << 256), pick & 3, 128) for pick in _split(order, 8, 4)], 128)


_in_halves(r"VPACK([US])S_\d+u(\d+)", _pack)
_in_halves(r"VPUNPCK([LH])_\d+u(\d+)", _unpack)
_in_halves(
    r"VPSHUFB_\d+",
    lambda _, x, order: _join([0 if at & 128 else _field(x, at % 16, 8) for at in _split(order, 128, 8)], 8),
)
_in_halves(r"VPSHUFD_\d+", lambda _, x, order: _join([_field(x, at, 32) for at in _split(order, 8, 2)], 32), 1)
_in_halves(r"VPSHUF([LH])W_\d+", _shuffle_half, 1)
_in_halves(r"VPALIGNR_\d+", lambda _, x, y, count: (y | (x << 128)) >> (8 * count), 2)
_in_halves(r"VPSLLDQ_\d+", lambda _, x, count: x << (8 * count), 1)
_in_halves(r"VPSRLDQ_\d+", lambda _, x, count: x >> (8 * count), 1)
_word("VPERMD", lambda _, order, x: _join([_field(x, at % 8, 32) for at in _split(order, 256, 32)], 32))
_word("VPERMQ", lambda _, x, order: _join([_field(x, at, 64) for at in _split(order, 8, 2)], 64), 1)
_word("VPERM2I128", _pick_halves, 2)
_define(r"VPBLEND_(\d+)u(\d+)", _blend)
_define(r"VPMOV([SZ])X_(\d+)u(\d+)_\d+u(\d+)", _extend)
_define(r"VPBROADCAST_(\d+)u(\d+)", _broadcast)
_define(r"MOVEMASK_\d+u(\d+)", _sign_bits)
_define(r"VPINSR_\d+u(\d+)", lambda found: _insert(128, found.number(1)))
_define("VINSERTI128", lambda _: _insert(256, 128))
_define(r"VPEXTR_(\d+)", lambda found: _extract(128, found.number(1)))
_define("VEXTRACTI128", lambda _: _extract(256, 128))
_define(r"(?:VMOV|MOVD)_\d+", lambda _: Meaning(128, lambda x: x))
_define("joined_halves", lambda _: Meaning(256, lambda low, high: low | (high << 128)))
_define("VMOVLPD", lambda _: Meaning(64, lambda x: x))
_define("VMOVHPD", lambda _: Meaning(64, lambda x: x >> 64))
