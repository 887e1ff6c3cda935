"""Hashes over binary fields, written in many ways. On narrow fields, each claim is checked on every input."""

import random
from functools import reduce
from itertools import combinations

import numpy as np
import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.machine.ciphers import carryless_product
from lanewise_circuit.provers.carryless import Carryless
from lanewise_circuit.provers.carryless.elements import Elements, Packing
from lanewise_circuit.provers.carryless.quadratic import Kind, Quadratics
from lanewise_circuit.provers.carryless.ring import Ring
from lanewise_circuit.provers.carryless.search import blocks_of
from lanewise_circuit.provers.carryless.words import read
from lanewise_circuit.terms.evaluate import Evaluator
from tests.provers.asking import goals_of, proves, words

FIELDS = {4: 0x13, 8: 0x11B, 16: 0x1002B, 32: 0x1_0000_008D}


def times_x(a, modulus):
    return t.xor(t.shl(a, 1), t.and_(t.ashr(a, a.bits - 1), t.const(modulus, a.bits)))


def by_masks(a, b, modulus):
    total = t.const(0, a.bits)
    for bit in t.split(a, 1):
        total, b = t.xor(total, t.and_(b, t.sext(bit, a.bits))), times_x(b, modulus)
    return total


def by_branches(a, b, modulus):
    total = t.const(0, a.bits)
    for bit in reversed(t.split(b, 1)):
        total = times_x(total, modulus)
        total = t.ite(bit, t.xor(total, a), total)
    return total


def by_blends(a, b, modulus):
    total = t.const(0, a.bits)
    for bit in t.split(a, 1):
        mask = t.sext(bit, a.bits)
        total, b = t.or_(t.and_(mask, t.xor(total, b)), t.and_(t.not_(mask), total)), times_x(b, modulus)
    return total


def by_table(a, b, modulus):
    """Two bits at a time, with a table of multiples and a table of reductions."""
    bits, twice = a.bits, times_x(b, modulus)
    multiples = [t.const(0, bits), b, twice, t.xor(b, twice)]
    reductions = [Ring(modulus).times(top << (bits - 2), 4) for top in range(4)]
    total = t.const(0, bits)
    for digit in reversed(t.split(a, 2)):
        total = t.xor(t.shl(total, 2), t.lookup(reductions, t.extract(total, bits - 2, 2), bits))
        total = t.xor(total, t.select(multiples, digit))
    return total


def karatsuba(a, b):
    (a0, a1), (b0, b1) = t.split(a, a.bits // 2), t.split(b, a.bits // 2)
    low, high = carryless_product(a0, b0), carryless_product(a1, b1)
    middle = t.xor(carryless_product(t.xor(a0, a1), t.xor(b0, b1)), t.xor(low, high))
    return t.xor(t.concat([low, high]), t.shl(t.zext(middle, 2 * a.bits), a.bits // 2))


def with_holes(a, b, gap=4):
    """Integer products of every `gap`th bit. It is right while no column can sum to 2^gap."""
    bits = 2 * a.bits
    masks = [t.const(sum(1 << i for i in range(start, bits, gap)), bits) for start in range(gap)]
    xs, ys = ([t.and_(t.zext(each, bits), mask) for mask in masks] for each in (a, b))
    sums = (reduce(t.xor, (t.mul(xs[i], ys[(k - i) % gap]) for i in range(gap))) for k in range(gap))
    return reduce(t.or_, map(t.and_, sums, masks))


def reduced(wide, modulus):
    low, high = t.split(wide, wide.bits // 2)
    for _ in range(low.bits):
        high = times_x(high, modulus)
    return t.xor(low, high)


def reducing(product):
    return lambda a, b, modulus: reduced(product(a, b), modulus)


PRODUCTS = [carryless_product, karatsuba, with_holes]
MULTIPLIERS = [by_masks, by_branches, by_blends, by_table, *map(reducing, PRODUCTS)]


def horner(multiply, key, blocks, modulus):
    return reduce(lambda state, block: multiply(t.xor(state, block), key, modulus), blocks, t.const(0, key.bits))


def aggregated(product, key, blocks, modulus, stride=4):
    powers = [None, key]
    for exponent in range(2, stride + 1):
        powers.append(reduced(product(powers[exponent // 2], powers[(exponent + 1) // 2]), modulus))
    state = t.const(0, key.bits)
    for start in range(0, len(blocks), stride):
        first, *others = blocks[start : start + stride]
        terms = map(product, [t.xor(state, first), *others], powers[len(others) + 1 : 0 : -1])
        state = reduced(reduce(t.xor, terms), modulus)
    return state


def inputs(bits, count):
    return words("key", 1, bits)[0], words("message", count, bits)


def agree(left, right):
    return proves(Carryless(), goals_of([left], [right]))


@pytest.mark.parametrize("multiply", MULTIPLIERS)
@pytest.mark.parametrize("product", PRODUCTS)
def test_horners_rule_agrees_with_powers_of_the_key(multiply, product):
    key, blocks = inputs(16, 7)
    assert agree(horner(multiply, key, blocks, FIELDS[16]), aggregated(product, key, blocks, FIELDS[16]))


def test_two_strides_agree():
    key, blocks = inputs(16, 9)
    assert agree(*(aggregated(karatsuba, key, blocks, FIELDS[16], stride) for stride in (3, 8)))


def test_one_product_needs_no_ring():
    a, b = words("a", 2, 24)
    assert agree(karatsuba(a, b), with_holes(a, b))


def test_any_order_of_bits_and_a_twisted_key():
    chance, modulus = random.Random(0), FIELDS[32]

    def shuffled(values):
        order = chance.sample(range(32), 32)
        return [t.concat(t.extract(value, place, 1) for place in order) for value in values]

    def mirrored(value):
        return t.concat(reversed(t.split(value, 1)))

    def montgomery(a, b, mirrored_modulus):
        wide = karatsuba(a, b)
        for _ in range(32):
            wide = t.lshr(t.xor(wide, t.and_(t.sext(t.extract(wide, 0, 1), 64), t.const(mirrored_modulus, 64))), 1)
        return t.extract(wide, 0, 32)

    [key], blocks = shuffled(words("key", 1, 32)), shuffled(words("message", 4, 32))
    other_modulus = int(f"{modulus:b}"[::-1], 2)
    twisted = times_x(mirrored(key), other_modulus)
    right = mirrored(horner(montgomery, twisted, map(mirrored, blocks), other_modulus))
    assert agree(horner(by_masks, key, blocks, modulus), right)


def test_padded_blocks_and_a_block_of_lengths():
    key, header, message = words("key", 1, 32)[0], words("header", 3, 8), words("message", 10, 8)
    pieces = header, message[:4], message[4:8], message[8:]
    blocks = [*(t.zext(t.concat(piece), 32) for piece in pieces), t.const(0x180050, 32)]
    assert agree(horner(by_masks, key, blocks, FIELDS[32]), aggregated(karatsuba, key, blocks, FIELDS[32]))


def test_a_column_that_can_carry_is_not_proved():
    a, b = words("a", 2, 32)
    assert not agree(carryless_product(a, b), with_holes(a, b, gap=3))


def test_blocks_out_of_order_and_another_modulus_are_not_proved():
    key, blocks = inputs(16, 4)
    left = horner(by_masks, key, blocks, FIELDS[16])
    assert not agree(left, aggregated(karatsuba, key, [blocks[1], blocks[0], *blocks[2:]], FIELDS[16]))
    assert not agree(left, aggregated(karatsuba, key, blocks, FIELDS[16] ^ 4))


def on_every_input(roots):
    evaluator = Evaluator(roots)
    count, start, columns = 1 << sum(each.bits for each in evaluator.inputs), 0, {}
    for variable in evaluator.inputs:
        columns[variable] = (np.arange(count, dtype=np.uint64) >> start) & ((1 << variable.bits) - 1)
        start += variable.bits
    return evaluator(columns, count), columns


def mutated(root, chance):
    victim = chance.choice([term for term in t.topological([root]) if term.args and term.op is not t.Op.CONCAT])
    if victim.op in (t.Op.XOR, t.Op.AND):
        changed = chance.choice((t.or_, t.add, t.and_, t.xor, lambda a, b: a))(*victim.args)
    else:
        changed = t.xor(victim, t.const(1 << chance.randrange(victim.bits), victim.bits))
    return t.substitute([root], {victim: changed})[0]


def test_no_mutant_that_differs_is_proved():
    proved, seeds = 0, range(120)
    for seed in seeds:
        chance, (key, blocks) = random.Random(seed), inputs(4, 3)
        modulus = chance.choice((0x13, 0x19, 0x1F, 0x15))
        left = horner(chance.choice(MULTIPLIERS), key, blocks, modulus)
        right = mutated(aggregated(chance.choice(PRODUCTS), key, blocks, modulus, chance.choice((1, 2, 3))), chance)
        if agree(left, right):
            (expected, actual), _ = on_every_input([left, right])
            assert (expected == actual).all(), seed
            proved += 1
    assert 0 < proved < len(seeds) / 2


def test_no_packing_makes_different_bits_equal():
    """The search is not trusted, so here the ring and the weights are often wrong, or no basis at all."""
    equal_pairs = 0
    for seed in range(30):
        chance, modulus = random.Random(seed), random.Random(seed).randrange(16, 32)
        values = [*words("a", 3, 4), t.zext(words("short", 1, 2)[0], 4), t.const(chance.randrange(16), 4)]
        for _ in range(6):
            a, b, c = (chance.choice(values) for _ in range(3))
            one, other = (chance.choice(MULTIPLIERS) for _ in range(2))
            values += [one(t.xor(a, b), c, modulus), t.xor(other(c, a, modulus), other(b, c, modulus))]
            values += [one(one(a, b, modulus), c, modulus), other(a, other(b, c, modulus), modulus)]
        blocks = blocks_of(values, 4)
        weights = [
            tuple(chance.randrange(16) if chance.random() < 0.04 else 1 << i for i in range(len(block)))
            for block in blocks
        ]
        bits = Elements(Packing(modulus if seed % 6 else chance.randrange(16, 32), blocks, weights))
        known = dict(read(values, bits, Budget(60)))
        roots = [value for value in dict.fromkeys(values) if value in known]
        tables = dict(zip(roots, on_every_input(roots)[0], strict=True))
        for a, b in combinations(roots, 2):
            for place in range(4):
                if bits.are_equal(known[a][place], known[b][place]):
                    assert not (((tables[a] ^ tables[b]) >> place) & 1).any(), seed
                    equal_pairs += 1
    assert equal_pairs > 500


def random_word(chance, values):
    a, b = chance.choice(values), chance.choice(values)
    number, place = t.const(chance.randrange(64), 6), chance.randrange(6)
    bit = t.extract(a, place, 1)
    return chance.choice(
        (
            *(operator(a, chance.choice((b, number))) for operator in (t.xor, t.and_, t.or_, t.add, t.sub, t.mul)),
            *(t.zext(operator(a, chance.choice((b, number))), 6) for operator in (t.eq, t.ult, t.slt)),
            t.ite(bit, b, number),
            t.sext(bit, 6),
            t.sub(number, t.zext(bit, 6)),
            t.rotl(a, place),
            t.mul(t.and_(a, number), t.and_(b, t.const(0b010101, 6))),
            t.lookup([chance.choice((0, 9, 9, 33)) for _ in range(chance.choice((2, 3, 4)))], t.extract(a, 1, 2), 6),
        )
    )


def evaluated(bit, blocks, columns, width):
    def source(block, index):
        variable, place = blocks[block][index]
        return (columns[variable] >> place) & 1

    total = 0
    for (kind, a, b), number in bit.parts.items():
        for index in (index for index in range(number.bit_length()) if (number >> index) & 1):
            i, j = divmod(index, width)
            if kind is not Kind.PRODUCTS:
                total = total ^ (1 if kind is Kind.CONSTANT else source(a, index))
            elif a != b or i < j:
                total = total ^ (source(a, i) & source(b, j))
    return total


def test_each_known_bit_is_the_polynomial_that_it_is_read_as():
    checked = 0
    for seed in range(250):
        chance, values = random.Random(seed), words("a", 2, 6)
        for _ in range(5):
            values.append(random_word(chance, values))
        blocks = blocks_of(values, 4)
        known = dict(read(values, Quadratics(blocks, 4), Budget(60)))
        tables, columns = on_every_input(list(known))
        for word, table in zip(known.values(), tables, strict=True):
            for place, bit in enumerate(word):
                if bit is not None:
                    assert (evaluated(bit, blocks, columns, 4) == (table >> place) & 1).all(), seed
                    checked += 1
    assert checked > 5000
