"""Expressions in the shapes that random growth seldom reaches, over random operands. Near misses are among them."""

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Taint
from tests.engine.expressions import BINARY, ROWS, UNARY, Expressions, Value, signed


class Shapes(Expressions):
    def __init__(self, seed):
        super().__init__(seed, widths=(8, 8, 16, 32, 64), prefix="shape")
        self.seed = seed

    def build(self):
        for family in (self._sums, self._logic, self._slices, self._choices, self._equalities, self._pointers):
            family(self.word)
        return self.values

    def _input(self, bits, lo=0, hi=None, taint=Taint.SECRET, align=1):
        hi = (1 << bits) - align if hi is None else hi
        rows = [self.random.choice((lo, hi, self.random.randrange(lo, hi + 1, align))) for _ in range(ROWS)]
        term = t.var(f"shape{self.seed}.{len(self.variables)}", bits, taint, (lo, hi), align)
        self.variables.append(Value(term, [row % (1 << bits) for row in rows]))
        return self.variables[-1]

    def _constant(self, bits, number=None):
        number = self._number(bits) if number is None else number % (1 << bits)
        return Value(t.const(number, bits), [number] * ROWS)

    def _op(self, build, *operands):
        meaning, bits = (UNARY | BINARY)[build], operands[0].bits
        term = build(*(each.term for each in operands))
        return self._keep(build.__name__, term, lambda *values: meaning(*values, bits), *operands)

    def _bits(self, a, low, bits):
        return self._keep(f"extract {low}", t.extract(a.term, low, bits), lambda x: x >> low, a)

    def _concat(self, a, b):
        return self._keep("concat", t.concat((a.term, b.term)), lambda x, y: x | (y << a.bits), a, b)

    def _zext(self, a, bits):
        return self._keep("zext", t.zext(a.term, bits), lambda x: x, a)

    def _sext(self, a, bits):
        return self._keep("sext", t.sext(a.term, bits), lambda x: signed(x, a.bits), a)

    def _ite(self, test, a, b):
        return self._keep("ite", t.ite(test.term, a.term, b.term), lambda c, x, y: x if c else y, test, a, b)

    def _sums(self, bits):
        op, x, y = self._op, self._input(bits), self._input(bits)
        for build in (t.add, t.mul):
            op(build, op(build, x, self._constant(bits)), self._constant(bits))
        for addend in (x, y):
            op(t.sub, op(t.add, x, y), addend)
        # Two fields in a word. The low ones are small enough not to carry out, or just too large.
        half = bits // 2
        limit = (1 << (half - 1)) - self.random.randrange(2)
        op(t.add, *(self._concat(self._input(half, hi=limit), self._input(half)) for _ in range(2)))
        op(t.add, *(self._concat(self._zext(self._input(half - 1), half), self._input(half)) for _ in range(2)))
        # A counter beside other data, with just enough room for a step or not quite.
        counter = self._input(half, hi=(1 << half) - 4 + self.random.randrange(2))
        op(t.add, self._concat(counter, self._input(half)), self._input(bits, hi=3))
        # A multiple of 16 whose interval starts just below zero, where there is no such multiple.
        masked = op(t.and_, self._input(bits, hi=self.random.randint(33, 50)), self._input(bits, align=16))
        op(t.sub, self._input(bits, 32, 64, align=16), masked)

    def _logic(self, bits):
        op, x, y = self._op, self._input(bits), self._input(bits)
        a, b = self._input(1), self._input(1)
        narrow = [self._input(self.random.choice((3, 3, 4))) for _ in range(2)]
        for build in (t.and_, t.or_, t.xor):
            op(build, x, op(t.not_, self.random.choice((x, x, y))))
            op(build, *(self._sext(each, bits) for each in narrow))
        for operand in (x, y):
            op(t.xor, operand, op(t.xor, x, y))
        op(t.xor, a, op(t.not_, b))
        op(t.xor, op(t.not_, a), op(t.not_, b))

    def _slices(self, bits):
        x, low = self._input(bits), self.random.randrange(2)
        upper = self._bits(x, self.random.choice((low + 3, low + 3, low + 4)), 3)
        self._concat(self._bits(x, low, 3), upper)
        self._concat(self._bits(x, low, 3), self._sext(upper, bits))
        fits_or_not = self._input(bits, -8 - self.random.randrange(2), 7 + self.random.randrange(2))
        self._sext(self._bits(fits_or_not, 0, 4), 2 * bits)

    def _choices(self, bits):
        x, y, z = (self._input(bits) for _ in range(3))
        test, other = self._input(1), self._input(1)
        inner = self._ite(self.random.choice((test, test, other)), x, y)
        self._ite(test, inner, z)
        self._ite(test, z, inner)
        for number in (1, -1):
            self._ite(test, self._constant(bits, number), self._constant(bits, 0))
            self._ite(test, self._constant(bits, 0), self._constant(bits, number))
        for number in (0, 1):
            self._ite(test, self._constant(1, number), other)
            self._ite(test, other, self._constant(1, number))
        index = self._input(3, hi=self.random.randint(2, 7))
        table = [self._number(bits) for _ in range(index.term.hi + 1)]
        self._keep("select", t.select([t.const(each, bits) for each in table], index.term), table.__getitem__, index)

    def _equalities(self, bits):
        """Each constant is a value that the other side takes, so that both answers come up."""
        op, x, y, small = self._op, self._input(bits), self._input(bits), self._input(3)
        taken = self._constant(bits, x.rows[0])
        for difference in (op(t.sub, x, y), op(t.xor, x, y), op(t.xor, x, taken)):
            op(t.eq, difference, self._constant(bits, 0))
        fixed_part = self._concat(self._constant(bits - 3), small)
        for value in (op(t.add, x, self._constant(bits)), fixed_part, self._sext(small, bits)):
            for flip in (0, 1, 1 << self.random.randrange(bits)):
                op(t.eq, value, self._constant(bits, value.rows[0] ^ flip))
        op(t.eq, self._zext(small, bits), self._zext(self._input(4), bits))
        lo, modulus = self._number(bits), 1 << bits
        for count in (0, 1, modulus - 1, modulus):
            term = t.within(x.term, lo, lo + count - 1)
            self._keep(f"within {lo} {count}", term, lambda value, count=count: (value - lo) % modulus < count, x)

    def _pointers(self, bits):
        """The base may come near zero, the sign bit or the top, where adding an offset wraps."""
        op, half = self._op, 1 << (bits - 1)
        start, margin = self.random.choice((0, half)), self.random.choice((0, 16, 32))
        base = self._input(bits, start + margin, start + half - 16 - margin, Taint.ADDRESS, align=16)
        p, q = (op(t.add, base, self._input(bits, -17, 16)) for _ in range(2))
        for build in (t.eq, t.ult, t.slt, t.sub):
            op(build, p, q)
        self._ite(self._input(1), p, q)
        for low, other in ((0, q), (1, q), (0, self._input(bits, taint=Taint.ADDRESS))):
            ours, theirs = (self._bits(each, low, bits - 2) for each in (p, other))
            op(t.sub, ours, theirs)
            op(t.add, op(t.sub, self._input(bits - 2), theirs), ours)
            op(t.sub, op(t.add, ours, ours), theirs)
            op(t.sub, op(t.add, ours, ours), op(t.add, theirs, theirs))
        for low in (4, 5):
            self._bits(p, 1, low - 1)
            self._concat(self._input(low), self._bits(p, low, bits - low))
            for build, source in ((t.sub, p), (t.add, op(t.sub, self._input(bits, 0, 0), p))):
                distance = self._zext(self._bits(source, 0, low), bits)
                step = op(t.add, distance, self._input(bits, 0, 40))
                op(t.add, op(build, p, step), step)
                op(build, q, distance)
