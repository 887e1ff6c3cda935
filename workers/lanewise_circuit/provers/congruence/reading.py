"""Terms as integer forms. Each form is congruent to its term modulo 2^bits.

Overflow in an intermediate sum is therefore harmless. It matters only where `value` needs the exact integer.
"""

from collections.abc import Sequence

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.congruence.arithmetic import Arithmetic
from lanewise_circuit.provers.congruence.forms import ZERO, Atom, Form, centred, number, of
from lanewise_circuit.terms import Op, Term, topological
from lanewise_circuit.terms.bitwise import is_not

LONGEST_FORM = 64


class Reading:
    def __init__(self, roots: Sequence[Term], budget: Budget) -> None:
        self._arithmetic = Arithmetic()
        self._forms: dict[Term, Form] = {}
        terms = topological(roots)
        extended = {term.args[0] for term in terms if term.op is Op.SEXT}
        for count, term in enumerate(terms):
            if not count % 64:
                budget.check()
            self._arithmetic.origin = term
            form = self._form(term) or of(Atom(term.lo, term.hi, origin=term))
            self._forms[term] = self._arithmetic.name(form) if len(form.coefficients) > LONGEST_FORM else form
            if term in extended:  # so that the low and the high half of a product are of one and the same integer
                self._forms[term] = self.value(term, signed=True)

    def value(self, term: Term, *, signed: bool) -> Form:
        """The integer that `term` stands for."""
        arithmetic = self._arithmetic
        least = -(1 << (term.bits - 1)) if signed else 0
        outer_origin = arithmetic.origin
        arithmetic.origin = term
        form = arithmetic.remainder(self._forms[term], 1 << term.bits, least)
        arithmetic.origin = outer_origin
        return form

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
                return arithmetic.tightened(a.add(b, 1 if term.op is Op.ADD else -1))
            case Op.MUL:
                return arithmetic.product(a, b)
            case Op.EXTRACT:
                return arithmetic.quotient(a, 1 << term.low) if term.low else a
            case Op.SEXT:
                return self.value(first, signed=True)
            case Op.CONCAT:
                total, position = ZERO, 0
                for part in term.args[:-1]:
                    total = total.add(self.value(part, signed=False), 1 << position)
                    position += part.bits
                return total.add(b, 1 << position)  # the top part need only be congruent
            case Op.XOR if is_not(term):
                return number(-1).plus(a, -1)
            case Op.AND | Op.OR | Op.XOR:
                return self._bitwise(term)
            case Op.ULT | Op.SLT:
                a, b = (self.value(arg, signed=term.op is Op.SLT) for arg in term.args)
                return arithmetic.is_negative(a.add(b, -1))
            case Op.ITE:  # otherwise + condition * (then - otherwise)
                difference = self._forms[term.args[1]].plus(b, -1)
                if (reduced := difference.reduced(1 << term.bits)).is_constant:
                    difference = reduced
                condition = self.value(first, signed=False)
                return arithmetic.tightened(b.plus(arithmetic.product(condition, difference)))
            case Op.UDIV if last.op is Op.CONST and last.value:
                return arithmetic.quotient(self.value(first, signed=False), last.value)
            case Op.UREM if last.op is Op.CONST and last.value:
                return arithmetic.remainder(self.value(first, signed=False), last.value)
        return None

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
