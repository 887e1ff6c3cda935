"""Multi-precision arithmetic on words of a few bits, as machines do it, with or without one fault."""

import random
from functools import reduce
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.goals import Congruent, Goal, Within


class Machine:
    """Each carry, each choice and each constant is a place for a fault. It has the one numbered `fault`."""

    def __init__(self, bits, pick, count=1, fault=None):
        self.bits, self.places, self._fault = bits, 0, fault
        self.number_bits = 3 * bits * count + 8
        self._carry_style, self._select_style = pick.choice((0, 0, 1, 1, 2)), pick.randrange(3)
        self.zero = t.const(0, bits)

    def faulty(self, right, wrong):
        self.places += 1
        return wrong if self.places - 1 == self._fault else right

    def constant(self, value):
        return t.const(self.faulty(value, value + 1), self.bits)

    def words(self, value, count):
        return [t.const(value >> (self.bits * index), self.bits) for index in range(count)]

    def add(self, a, b, carry=t.FALSE):
        n = self.bits
        partial = t.add(a, b)
        total = t.add(partial, t.zext(carry, n))
        styles = (
            t.msb(reduce(t.add, (t.zext(each, n + 1) for each in (a, b, carry)))),
            t.or_(t.ult(partial, a), t.ult(total, partial)),
            t.msb(t.or_(t.and_(a, b), t.and_(t.or_(a, b), t.not_(total)))),
        )
        return total, self.faulty(styles[self._carry_style], t.FALSE)

    def subtract(self, a, b, borrow=t.FALSE):
        if self._carry_style == 2:
            total, carry = self.add(a, t.not_(b), t.not_(borrow))
            return total, t.not_(carry)
        n, partial = self.bits, t.sub(a, b)
        styles = (
            t.msb(reduce(t.sub, (t.zext(each, n + 1) for each in (a, b, borrow)))),
            t.or_(t.ult(a, b), t.ult(partial, t.zext(borrow, n))),
        )
        return t.sub(partial, t.zext(borrow, n)), self.faulty(styles[self._carry_style], t.FALSE)

    def multiply(self, a, b):
        return t.split(t.mul(t.zext(a, 2 * self.bits), t.zext(b, 2 * self.bits)), self.bits)

    def select(self, bit, then, otherwise):
        mask = t.neg(t.zext(bit, self.bits))
        styles = (
            t.ite(bit, then, otherwise),
            t.or_(t.and_(then, mask), t.and_(otherwise, t.not_(mask))),
            t.xor(otherwise, t.and_(mask, t.xor(then, otherwise))),
        )
        return self.faulty(styles[self._select_style], otherwise)

    def chain(self, step, xs, ys, carry=t.FALSE):
        """Word by word, with `ys` padded. Returns the words, and the last carry."""
        words = []
        for index, x in enumerate(xs):
            word, carry = step(x, ys[index] if index < len(ys) else self.zero, carry)
            words.append(word)
        return words, carry

    def add_product(self, total, xs, y):
        lows, highs = zip(*(self.multiply(x, y) for x in xs), strict=True)
        total, _ = self.chain(self.add, total, lows)
        return total[:1] + self.chain(self.add, total[1:], highs)[0]

    def schoolbook(self, xs, ys):
        total = [self.zero] * (len(xs) + len(ys))
        for index, y in enumerate(ys):
            total[index : index + len(xs) + 1] = self.add_product(total[index : index + len(xs) + 1], xs, y)
        return total

    def reduced_once(self, words, modulus, count):
        less, borrow = self.chain(self.subtract, words, self.words(modulus, count))
        return [self.select(borrow, *pair) for pair in zip(words[:count], less, strict=False)]

    def number(self, limbs, radix=None, signed=False):
        wide = (t.resize(limb, self.number_bits, signed=signed) for limb in limbs)
        return reduce(t.add, (t.shl(limb, (radix or self.bits) * index) for index, limb in enumerate(wide)))


class Program(NamedTuple):
    inputs: list
    guard: t.Term
    wanted: t.Term
    actual: t.Term
    """These two are numbers."""
    modulus: int | None = None
    factor: int = 1
    below: int | None = None

    def goals(self, hint=None):
        keys = {"guard": self.guard, "output": "r", "of_number": True, "modulus": hint}
        if not self.modulus:
            return [Goal(self.wanted, self.actual, **keys)]
        goals = [Goal(self.wanted, self.actual, Congruent(self.modulus, self.factor, signed=True), **keys)]
        if self.below:
            goals.append(Goal(self.actual, self.actual, Within(0, self.below - 1, signed=True), **keys))
        return goals


def _operands(machine, count, below=None):
    a, b = ([t.var(f"{name}[{index}]", machine.bits) for index in range(count)] for name in "ab")
    x, y = machine.number(a), machine.number(b)
    return a, b, x, y, t.all_of(t.within(each, 0, below - 1) for each in (x, y) if below)


def _odd_modulus(machine, count, pick):
    top = 1 << (machine.bits * count)
    return pick.randrange(top // 4, top) | pick.choice((1, (1 << machine.bits) - 1, top - 3))


def modular_sum(machine, count, pick):
    modulus = _odd_modulus(machine, count, pick)
    a, b, x, y, guard = _operands(machine, count, modulus)
    if pick.randrange(2):
        words, carry = machine.chain(machine.add, a, b)
        wanted, words = t.add(x, y), machine.reduced_once([*words, t.zext(carry, machine.bits)], modulus, count)
    else:
        words, borrow = machine.chain(machine.subtract, a, b)
        addend = [machine.select(borrow, word, machine.zero) for word in machine.words(modulus, count)]
        wanted, words = t.sub(x, y), machine.chain(machine.add, words, addend)[0]
    return Program(a + b, guard, wanted, machine.number(words), modulus, below=modulus)


def montgomery(machine, count, pick):
    modulus, radix = _odd_modulus(machine, count, pick), 1 << machine.bits
    a, b, x, y, guard = _operands(machine, count, modulus)
    total, inverse = [machine.zero] * (count + 1), machine.constant(-pow(modulus, -1, radix))
    for word in b:
        total = machine.add_product([*total, machine.zero], a, word)
        total = machine.add_product(total, machine.words(modulus, count), t.mul(total[0], inverse))[1:]
    actual = machine.number(machine.reduced_once(total, modulus, count))
    factor = pow(radix, -count, modulus)
    if pick.randrange(3):
        return Program(a + b, guard, t.mul(x, y), actual, modulus, factor, modulus)
    wanted = t.urem(t.mul(t.mul(x, y), t.const(factor, machine.number_bits)), t.const(modulus, machine.number_bits))
    return Program(a + b, guard, wanted, actual)


def solinas(machine, count, pick):
    """Modulo 2^n - c. The last fold cannot carry, since c^2 fits a word."""
    a, b, x, y, guard = _operands(machine, count)
    c = pick.choice([each for each in (1, 2, 3) if each * (each + 1) < (1 << machine.bits)])
    product, times = machine.schoolbook(a, b), machine.constant(c)
    *words, top = machine.add_product([*product[:count], machine.zero], product[count:], times)
    words, carry = machine.chain(machine.add, words, [t.mul(top, times)])
    words[0] = t.add(words[0], machine.select(carry, times, machine.zero))
    return Program(a + b, guard, t.mul(x, y), machine.number(words), (1 << (machine.bits * count)) - c)


def karatsuba(machine, count, pick):
    """On two words, with the middle product taken of magnitudes."""
    a, b, x, y, guard = _operands(machine, 2)
    low, high = machine.multiply(a[0], b[0]), machine.multiply(a[1], b[1])
    (da, sign_a), (db, sign_b) = machine.subtract(*a), machine.subtract(*b[::-1])
    cross = machine.multiply(machine.select(sign_a, t.neg(da), da), machine.select(sign_b, t.neg(db), db))
    middle, _ = machine.chain(machine.add, [*low, machine.zero], high)
    is_negative = t.xor(sign_a, sign_b)
    cross = [t.xor(word, t.sext(is_negative, machine.bits)) for word in (*cross, machine.zero)]
    middle, _ = machine.chain(machine.add, middle, cross, is_negative)
    words = [low[0], *machine.chain(machine.add, [low[1], *high], middle)[0]]
    return Program(a + b, guard, t.mul(x, y), machine.number(words))


def spare_bits(machine, count, pick):
    """Limbs with room for carries, maybe signed, modulo 2^n - c. One fault is a word that is a bit too narrow."""
    radix, c, signed = machine.bits - 1, pick.choice((1, 3, 5)), pick.randrange(2) == 1
    ends = (-(1 << radix), (1 << radix) - 1) if signed else (0, (1 << radix) + pick.randrange(1 << radix))
    largest = max(map(abs, ends)) ** 2 * (1 + c * (count - 1))
    bits = machine.faulty(1, -1) + largest.bit_length() + signed
    a, b = ([t.var(f"{name}[{index}]", bits, within=ends) for index in range(count)] for name in "ab")
    shift, columns = t.ashr if signed else t.lshr, [t.const(0, bits)] * count
    for i, j in ((i, j) for i in range(count) for j in range(count)):
        folded = b[j] if i + j < count else t.mul(b[j], t.const(machine.faulty(c, c + 1), bits))
        columns[(i + j) % count] = t.add(columns[(i + j) % count], t.mul(a[i], folded))
    for index in [*range(count), 0]:
        half = (1 << (radix - 1)) if signed else 0
        carry = shift(t.add(columns[index], t.const(half, bits)), radix)
        columns[index] = t.sub(columns[index], t.shl(carry, radix))
        carry = machine.faulty(carry, t.zext(t.extract(carry, 0, bits - radix - 2), bits))
        following = (index + 1) % count
        columns[following] = t.add(columns[following], t.mul(carry, t.const(1 if following else c, bits)))
    x, y, actual = (machine.number(limbs, radix, signed) for limbs in (a, b, columns))
    return Program(a + b, t.TRUE, t.mul(x, y), actual, (1 << (radix * count)) - c)


KINDS = (modular_sum, montgomery, solinas, karatsuba, spare_bits)


def program(kind, bits, count, seed, fault=None):
    """With the number of places at which it could have a fault."""
    pick = random.Random(seed)
    machine = Machine(bits, pick, count, fault)
    return kind(machine, count, pick), machine.places
