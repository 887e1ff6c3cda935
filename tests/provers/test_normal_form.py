import random
from functools import reduce

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.provers.normal_form import BitNormalForm
from tests.provers.asking import goals_of, proves, words


def mix(lanes, rotate):
    parity = reduce(t.xor, lanes)
    return [rotate(t.xor(lane, rotate(parity, 1)), 3 * index) for index, lane in enumerate(lanes)]


def chi(lanes):
    return [t.xor(lanes[i], t.and_(t.not_(lanes[i - 1]), lanes[i - 2])) for i in range(len(lanes))]


def chi_by_or(lanes):
    return [t.xor(t.not_(lanes[i]), t.or_(lanes[i - 1], t.not_(lanes[i - 2]))) for i in range(len(lanes))]


def interleave(word):
    bits = t.split(word, 1)
    return t.concat(bits[::2] + bits[1::2])


def undo_interleaving(word):
    return t.concat(bit for pair in zip(*(t.split(half, 1) for half in t.split(word, 16)), strict=True) for bit in pair)


def rotate_interleaved(word, amount):
    even, odd = t.split(word, 16)
    halves = (
        (t.rotl(odd, amount // 2 + 1), t.rotl(even, amount // 2))
        if amount % 2
        else (t.rotl(even, amount // 2), t.rotl(odd, amount // 2))
    )
    return t.concat(halves)


@pytest.mark.parametrize("rounds", [1, 12], ids=["sparse", "dense"])
@pytest.mark.parametrize("wrong", [False, True])
def test_a_permutation_equals_its_interleaved_and_complemented_form(rounds, wrong):
    left = words("lane", 5, 32)
    right = [interleave(lane) for lane in left]
    for index in range(rounds):
        left, right = chi(mix(left, t.rotl)), chi_by_or(mix(right, rotate_interleaved))
        if wrong and index == rounds // 2:
            right[0] = t.xor(right[0], t.and_(right[1], right[2]))
    assert proves(BitNormalForm(), goals_of(left, map(undo_interleaving, right))) != wrong


def test_sums_are_equal_in_any_order_and_in_any_register():
    a, b, c = words("x", 3, 32)
    left = t.rotl(t.xor(t.add(t.sub(a, b), c), a), 7)
    wide = t.add(t.add(t.zext(c, 64), t.zext(t.not_(b), 64)), t.add(t.zext(a, 64), t.const(1, 64)))
    right = t.xor(t.rotl(a, 7), t.rotl(t.extract(wide, 0, 32), 7))
    carried = t.xor(t.rotl(a, 7), t.rotl(t.extract(wide, 1, 32), 7))
    assert proves(BitNormalForm(), goals_of([left], [right]))
    assert not proves(BitNormalForm(), goals_of([left], [carried]))


@pytest.mark.parametrize("wrong_entry", [None, 0, 200])
def test_a_merged_table_equals_the_box_and_the_linear_map(wrong_entry):
    box = random.Random(1).sample(range(256), 256)
    merged = [(s << 1 ^ (s >> 7) * 0x11B) | (s ^ index) << 8 for index, s in enumerate(box)]
    if wrong_entry is not None:
        merged[wrong_entry] ^= 4
    left, key = right, _ = words("byte", 2, 8)
    for _ in range(4):
        s = t.lookup(box, left, 8)
        doubled = t.xor(t.shl(s, 1), t.and_(t.ashr(s, 7), t.const(0x1B, 8)))
        left = t.xor(t.xor(doubled, key), t.xor(s, left))
        right = t.xor(t.xor(*t.split(t.lookup(merged, right, 16), 8)), key)
    assert proves(BitNormalForm(), goals_of([left], [right])) == (wrong_entry is None)
