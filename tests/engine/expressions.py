"""Random expressions, each built as a term and worked out on plain integers by definitions of this file's own."""

import random
from dataclasses import dataclass

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Taint, Term
from lanewise_circuit.terms.arithmetic import narrow

ROWS = 24


def signed(value, bits):
    return value - (1 << bits) if value >= 1 << bits - 1 else value


def _quotient(a, b, n):
    a, b = signed(a, n), signed(b, n)
    return (1 if a < 0 else -1) if b == 0 else abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


BINARY = {
    t.add: lambda a, b, n: a + b,
    t.sub: lambda a, b, n: a - b,
    t.mul: lambda a, b, n: a * b,
    t.and_: lambda a, b, n: a & b,
    t.or_: lambda a, b, n: a | b,
    t.xor: lambda a, b, n: a ^ b,
    t.udiv: lambda a, b, n: a // b if b else -1,
    t.urem: lambda a, b, n: a % b if b else a,
    t.sdiv: _quotient,
    t.srem: lambda a, b, n: a - _quotient(a, b, n) * b,
    t.eq: lambda a, b, n: a == b,
    t.ne: lambda a, b, n: a != b,
    t.ult: lambda a, b, n: a < b,
    t.ule: lambda a, b, n: a <= b,
    t.slt: lambda a, b, n: signed(a, n) < signed(b, n),
    t.sle: lambda a, b, n: signed(a, n) <= signed(b, n),
}
UNARY = {
    t.neg: lambda a, n: -a,
    t.not_: lambda a, n: ~a,
    t.msb: lambda a, n: a >> n - 1,
    t.popcount: lambda a, n: f"{a:b}".count("1"),
    t.clz: lambda a, n: n - a.bit_length(),
}
SHIFTS = {
    t.shl: lambda a, by, n: a << min(by, n),
    t.lshr: lambda a, by, n: a >> min(by, n),
    t.ashr: lambda a, by, n: signed(a, n) >> min(by, n),
}
COMMON = (t.add, t.add, t.sub, t.sub, t.and_, t.or_, t.xor, t.xor, t.mul)


@dataclass(frozen=True)
class Value:
    term: Term
    rows: list[int]
    """What it must be on each input."""
    made_by: str = "a variable or a constant"

    @property
    def bits(self):
        return self.term.bits


class Expressions:
    """Operands are mostly recent values, so that the shapes that the rules look for do come up."""

    def __init__(self, seed, widths=(1, 3, 4, 8, 8, 16, 32, 64, 128), prefix="v"):
        self.random = random.Random(seed)
        self.widths, self.word = widths, self.random.choice(widths[-6:])
        self.variables = [self._variable(f"{prefix}{seed}.{index}") for index in range(4)]
        self.values = list(self.variables)

    def assignment(self, row):
        return {each.term: each.rows[row] for each in self.variables}

    def grow(self, count):
        makers = (self._binary,) * 8 + (self._unary, self._shift, self._shift, self._slice, self._join, self._choice)
        for _ in range(count):
            self.random.choice(makers)()
        return self.values

    def _width(self):
        return self.word if self.random.random() < 0.6 else self.random.choice(self.widths)

    def _number(self, bits):
        pick, power = self.random.choice, 1 << self.random.randrange(bits)
        near = (0, 1, -1, power, power - 1, -power, 1 << bits - 1, self.random.randint(-20, 20))
        return pick((*near, self.random.getrandbits(bits), self.random.getrandbits(bits) & -power)) % (1 << bits)

    def _variable(self, name):
        bits, pick = self._width(), self.random.choice
        lo, hi = sorted(pick((signed, lambda value, _: value))(self._number(bits), bits) for _ in range(2))
        lo, hi = (0, (1 << bits) - 1) if self.random.random() < 0.3 or hi - lo >= 1 << bits else (lo, hi)
        taint = pick((Taint.SECRET, Taint.PUBLIC, Taint.ADDRESS))
        align = pick((1, 2, 16)) if taint == Taint.ADDRESS and hi - lo > 32 else 1
        lo, hi = lo + -lo % align, hi - hi % align
        rows = [pick((lo, hi, *[self.random.randrange(lo, hi + 1, align)] * 2)) % (1 << bits) for _ in range(ROWS)]
        return Value(t.var(name, bits, taint, (lo, hi), align), rows)

    def _keep(self, how, term, meaning, *operands):
        rows = [int(meaning(*row)) % (1 << term.bits) for row in zip(*(each.rows for each in operands), strict=True)]
        self.values.append(Value(term, rows, f"{how} of {[each.term for each in operands]}"))
        return self.values[-1]

    def _any(self):
        return self.random.choice(self.values[-4:] if self.random.random() < 0.6 else self.values)

    def _operand(self, bits):
        if self.random.random() < 0.25:
            number = self._number(bits)
            return Value(t.const(number, bits), [number] * ROWS)
        a, extend_sign = self._any(), self.random.random() < 0.5
        if a.bits == bits:
            return a
        term = t.resize(a.term, bits, signed=extend_sign)
        return self._keep("resize", term, lambda x: signed(x, a.bits) if extend_sign else x, a)

    def _binary(self):
        build, bits = self.random.choice([*BINARY, *COMMON]), self._width()
        a, b = self._operand(bits), self._operand(bits)
        self._keep(build.__name__, build(a.term, b.term), lambda x, y: BINARY[build](x, y, bits), a, b)

    def _unary(self):
        build, a = self.random.choice(list(UNARY)), self._any()
        self._keep(build.__name__, build(a.term), lambda x: UNARY[build](x, a.bits), a)

    def _shift(self):
        build, a = self.random.choice(list(SHIFTS)), self._any()
        by = self.random.randint(0, a.bits + 1)
        if self.random.random() < 0.6:
            self._keep(f"{build.__name__} {by}", build(a.term, by), lambda x: SHIFTS[build](x, by, a.bits), a)
        elif self.random.random() < 0.3:
            self._keep(f"rotl {by}", t.rotl(a.term, by), lambda x: (x << a.bits | x) << by % a.bits >> a.bits, a)
        else:
            b = self._operand(self._width())
            self._keep(build.__name__, build(a.term, b.term), lambda x, y: SHIFTS[build](x, y, a.bits), a, b)

    def _slice(self):
        a = self._any()
        low = self.random.randrange(a.bits)
        bits = self.random.randint(1, a.bits - low)
        part = self._operand(bits)
        self._keep(f"narrow {bits}", narrow(a.term, bits), lambda x: x, a)
        self._keep(f"extract {low}", t.extract(a.term, low, bits), lambda x: x >> low, a)
        hole = ~((1 << bits) - 1 << low)
        self._keep(f"splice {low}", t.splice(a.term, low, part.term), lambda x, y: x & hole | y << low, a, part)

    def _join(self):
        a, b = self._any(), self._any()
        if a.bits + b.bits <= 2 * self.widths[-1]:
            self._keep("concat", t.concat((a.term, b.term)), lambda x, y: x | y << a.bits, a, b)

    def _choice(self):
        bits, kind = self._width(), self.random.randrange(5)
        a, b, index = self._operand(bits), self._operand(bits), self._operand(self.random.choice((1, 3, 4)))
        if kind == 0:
            table = [self._number(bits) for _ in range(self.random.randint(1, 12))]
            self._keep("lookup", t.lookup(table, index.term, bits), lambda x: [*table, *[0] * 16][x], index)
        elif kind == 1:
            choices = [self.random.choice((a, b)) for _ in range(1 << index.bits)]
            term = t.select([each.term for each in choices], index.term)
            self._keep("select", term, lambda x, *values: values[x], index, *choices)
        elif kind == 2:
            lo, hi = sorted(signed(self._number(bits), bits) for _ in range(2))
            self._keep(f"within {lo} {hi}", t.within(a.term, lo, hi), lambda x: lo <= signed(x, bits) <= hi, a)
        else:
            test = self._operand(1)
            self._keep("ite", t.ite(test.term, a.term, b.term), lambda c, x, y: x if c else y, test, a, b)
