"""Terms as integer forms. Each form is congruent to its term modulo 2^bits.

Overflow in an intermediate sum is therefore harmless. It matters only where `value` needs the exact integer.
"""

from collections.abc import Sequence

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.congruence.arithmetic import Arithmetic, unwrapped
from lanewise_circuit.provers.congruence.forms import ZERO, Atom, Form, Interval, centred, number, of
from lanewise_circuit.terms import Op, Term, extract, topological
from lanewise_circuit.terms.bitwise import is_not

LONGEST_FORM = 64


class Reading:
    def __init__(self, roots: Sequence[Term], budget: Budget) -> None:
        self._arithmetic = Arithmetic()
        self._forms: dict[Term, Form] = {}
        self._before_extension: dict[Term, Form] = {}
        self.needed: dict[Term, Interval] = {}
        """The words whose exact integer was asked for, each with the range that it was read in."""
        terms = topological(roots)
        extended = {term.args[0] for term in terms if term.op is Op.SEXT}
        for count, term in enumerate(terms):
            if not count % 64:
                budget.check()
            self._arithmetic.origin = term
            form = self._form(term) or of(Atom(term.lo, term.hi, origin=term))
            self._forms[term] = self._arithmetic.name(form) if len(form.coefficients) > LONGEST_FORM else form
            if term in extended:  # so that the low and the high half of a product are of one and the same integer
                self._before_extension[term] = self._forms[term]
                self._forms[term] = self.value(term, signed=True)

    def value(self, term: Term, *, signed: bool) -> Form:
        """The integer that `term` stands for."""
        arithmetic = self._arithmetic
        least = -(1 << (term.bits - 1)) if signed else 0
        if signed or term not in self.needed:  # a signed word is also read as unsigned, when it is packed
            self.needed[term] = least, least + (1 << term.bits) - 1
        outer_origin = arithmetic.origin
        arithmetic.origin = term
        form = self._forms[term]
        if term.op in (Op.ADD, Op.SUB) and _may_wrap(form, term.bits):
            # A compiler may have moved a reduction's two parts far apart in a long sum.
            form = self._forms[term] = arithmetic.tightened(form, LONGEST_FORM)
        form = arithmetic.remainder(form, 1 << term.bits, least)
        arithmetic.origin = outer_origin
        return form

    def before_wrapping(self, term: Term) -> Form:
        return self._before_extension.get(term, self._forms[term])

    def _form(self, term: Term) -> Form | None:
        """None if nothing is known but the term's own bounds."""
        if term.op is Op.CONST:
            return number(centred(term.value, 1 << term.bits))
        if term.op is Op.VAR:
            return None
        arithmetic, first, last = self._arithmetic, term.args[0], term.args[-1]
        a, b = self._forms[first], self._forms[last]
        match term.op:
            case Op.ADD | Op.SUB:
                return self._sum(first, last, 1 if term.op is Op.ADD else -1)
            case Op.EXTRACT if upper := self._upper_sum(term):
                return upper
            case Op.MUL:
                return arithmetic.product(a, b)
            case Op.EXTRACT if term.bits == 1 and 0 < term.low < first.bits - 1 and _spans_many(a, 1 << term.low):
                return arithmetic.bit(a, term.low)
            case Op.EXTRACT:
                return arithmetic.quotient(a, 1 << term.low) if term.low else a
            case Op.SEXT:
                return self.value(first, signed=True)
            case Op.CONCAT:
                total, position = ZERO, 0
                for part in term.args[:-1]:
                    total = total.add(self.value(part, signed=False), 1 << position)
                    position += part.bits
                if total.is_constant and b.denominator > 1:  # a shifted quotient: its name shows that it moves in steps
                    b = arithmetic.name(b)
                return total.add(b, 1 << position)  # the top part need only be congruent
            case Op.XOR if is_not(term):
                return number(-1).plus(a, -1)
            case Op.AND | Op.OR | Op.XOR:
                return self._bitwise(term)
            case Op.ULT | Op.SLT:
                a, b = (self.value(arg, signed=term.op is Op.SLT) for arg in term.args)
                return arithmetic.is_negative(a.add(b, -1))
            case Op.ITE:
                return self._choice(term)
            case Op.UDIV if last.op is Op.CONST and last.value:
                return arithmetic.quotient(self.value(first, signed=False), last.value)
            case Op.UREM if last.op is Op.CONST and last.value:
                return arithmetic.remainder(self.value(first, signed=False), last.value)
        return None

    def _sum(self, a: Term, b: Term, sign: int) -> Form:
        total = self._arithmetic.tightened(self._forms[a].add(self._forms[b], sign))
        if _may_wrap(total, a.bits) and (a in self._before_extension or b in self._before_extension):
            # An operand was wrapped for the sake of another use. What it was before may cancel here.
            x, y = self.before_wrapping(a), self.before_wrapping(b)
            if not _may_wrap(plain := self._arithmetic.tightened(x.add(y, sign)), a.bits):
                return plain
        return total

    def _upper_sum(self, term: Term) -> Form | None:
        """(x + y)[i:j] is x[i:j] + y[i:j] if y[0:i] is zero, as when one of two packed elements is changed."""
        [whole] = term.args
        if not term.low or whole.op not in (Op.ADD, Op.SUB):
            return None
        x, y = whole.args
        if whole.op is Op.ADD and y.ones & ((1 << term.low) - 1):
            x, y = y, x
        if y.ones & ((1 << term.low) - 1):
            return None
        x, y = (extract(each, term.low, term.bits) for each in (x, y))
        if x not in self._forms or y not in self._forms:
            return None
        return self._sum(x, y, 1 if whole.op is Op.ADD else -1)

    def _choice(self, term: Term) -> Form:
        """otherwise + condition * (then - otherwise)."""
        arithmetic, modulus = self._arithmetic, 1 << term.bits
        condition = self.value(term.args[0], signed=False)
        then, otherwise = (self._forms[arg] for arg in term.args[1:])
        difference = then.plus(otherwise, -1)
        if (reduced := difference.reduced(modulus)).is_constant:
            return arithmetic.tightened(otherwise.plus(arithmetic.product(condition, reduced)))
        for least in (-modulus // 2, 0):
            a, b = unwrapped(then, modulus, least), unwrapped(otherwise, modulus, least)
            if a and b:  # it is one of two integers, which the interval of the product does not know
                lows, highs = zip(a.interval(), b.interval(), strict=True)
                chosen = b.plus(arithmetic.product(condition, a.plus(b, -1)))
                return arithmetic.name(arithmetic.tightened(chosen), (min(lows), max(highs)))
        return arithmetic.tightened(otherwise.plus(arithmetic.product(condition, difference)))

    def _bitwise(self, term: Term) -> Form | None:
        """AND, OR or XOR, where one operand is a mask: all ones or all zeros."""
        a, b = term.args
        for mask, other in ((a, b), (b, a)):
            if mask.bits == 1 or (mask.lo, mask.hi) == (-1, 0):
                m = self.value(mask, signed=True).scaled(-1)  # 1 if the mask is all ones, and 0 if not
                x = self._forms[other]
                mx = self._arithmetic.product(m, x)
                if term.op is Op.AND:
                    return mx
                if term.op is Op.OR:
                    return x.plus(m, -1).plus(mx, -1)  # x, or -1
                return x.plus(m, -1).plus(mx, -2)  # x, or -1 - x
        return None


def _spans_many(form: Form, divisor: int) -> bool:
    """Whether its quotient may take more than two values."""
    lo, hi = form.interval()
    return hi // divisor > lo // divisor + 1


def _may_wrap(form: Form, bits: int) -> bool:
    """Whether its interval has more values than a word has."""
    lo, hi = form.interval()
    return hi - lo >= (1 << bits)
