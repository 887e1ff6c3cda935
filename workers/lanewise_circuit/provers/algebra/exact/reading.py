"""Words as integers. Each has a polynomial that is congruent to it, so a sum may wrap until its value is needed."""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.algebra.exact.carries import Carry, as_carry, parts_of
from lanewise_circuit.provers.algebra.exact.facts import Facts
from lanewise_circuit.provers.algebra.exact.integers import Integer, Integers, exactly, joined_product, plain
from lanewise_circuit.provers.algebra.exact.masks import BITWISE, under_masks, words_under
from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Polynomial, of
from lanewise_circuit.provers.interface import Overflow
from lanewise_circuit.terms import Op, Term
from lanewise_circuit.terms.bitwise import is_not

SMALL = 7
_SUMS = (Op.ADD, Op.SUB)


class Outlook(NamedTuple):
    """Hints, of which none is trusted."""

    operands: Container[Term] = ()
    """Words that are multiplied by words."""
    masks: Container[Term] = ()
    """Sums that seem to be all ones or all zeros."""
    carried: Container[Term] = ()
    """Sums whose carry the code keeps. No time is spent on showing that they do not wrap."""
    last: Container[Term] = ()
    """The words of the result. Whether they wrap is left to the claims."""


class Reading:
    def __init__(self, facts: Facts, budget: Budget, outlook: Outlook | None = None) -> None:
        self.facts, self.integers, self._budget = facts, Integers(facts), budget
        self._outlook = outlook or Outlook()
        self.overflows: dict[Atom, Overflow] = {}
        """By the atom that says how often the word wraps."""
        self._congruent: dict[Term, Integer] = {}
        self._values: dict[tuple[Term, bool], Integer] = {}
        self._choices: dict[Term, tuple[Integer, Term, Term]] = {}
        self._masks: dict[Term, Integer | None] = {}

    def assume(self, guard: Term) -> None:
        """The comparisons of which `guard` is a conjunction. To leave out its other parts is sound."""
        pending = [guard]
        while pending:
            term = pending.pop()
            if term.op is Op.AND:
                pending += term.args
            elif term.op is Op.ULT:
                a, b = map(self.value, term.args)
                self.facts.assume(b.plus(a, -1).shifted(-1).polynomial)
            elif is_not(term) and term.args[0].op is Op.ULT:
                a, b = map(self.value, term.args[0].args)
                self.facts.assume(a.plus(b, -1).polynomial)

    def value(self, term: Term, *, signed: bool = False) -> Integer:
        """The integer that `term` stands for."""
        if (term, signed) not in self._values:
            self._read(term)
            outer, self.integers.origin = self.integers.origin, term
            self._values[term, signed] = self._unwrapped(term, -(1 << (term.bits - 1)) if signed else 0)
            self.integers.origin = outer
            value = self._values[term, signed]
            if value.hi - value.lo <= SMALL and len(value.polynomial.atoms()) > 1:
                self.facts.small_words.append(value.polynomial)
        return self._values[term, signed]

    def _unwrapped(self, term: Term, least: int) -> Integer:
        integers, modulus = self.integers, 1 << term.bits
        lazy = self._congruent[term]
        if _is_in_one_period(lazy, modulus, least):
            return integers.remainder(lazy, modulus, least)
        tight = self._of_exact_operands(term)
        if integers.known_quotient(tight.shifted(-least), modulus):
            return integers.remainder(tight, modulus, least)
        may_wrap = term in self._outlook.carried and not least
        is_worth_trying = not may_wrap and term not in self._outlook.last
        for candidate in (tight, lazy, plain(lazy.polynomial.reduced(modulus))) if is_worth_trying else ():
            periods = {(each - least) // modulus for each in self.facts.search.values(candidate.polynomial)}
            start = least + modulus * min(periods)
            if len(periods) == 1:
                if bounded := self.bounded(candidate, start, start + modulus - 1):
                    return integers.remainder(bounded, modulus, least)
                break
        wraps = integers.quotient(tight.shifted(-least), modulus).polynomial.atoms()
        if wraps and not may_wrap:
            self.overflows[max(wraps)] = Overflow(term, (tight.lo, tight.hi), (least, least + modulus - 1))
        return integers.remainder(tight, modulus, least)

    def bounded(self, x: Integer, lo: int, hi: int) -> Integer | None:
        """`x` with these bounds, if they can be shown."""
        if x.lo < lo and not self.facts.shows(x.polynomial.shifted(-lo)):
            return None
        if x.hi > hi and not self.facts.shows(x.polynomial.scaled(-1).shifted(hi)):
            return None
        return x.within(lo, hi)

    def _short(self, term: Term) -> Integer:
        """Its value: signed if only that is known not to wrap, and else unsigned."""
        lazy, modulus = self._congruent[term], 1 << term.bits
        is_signed = not _is_in_one_period(lazy, modulus, 0) and _is_in_one_period(lazy, modulus, -(modulus // 2))
        return self.value(term, signed=is_signed)

    def _lazy(self, term: Term) -> Integer:
        """Congruent to `term`, and makes no atom."""
        lazy = self._congruent[term]
        return lazy if lazy.hi - lazy.lo < (1 << term.bits) else self._values.get((term, False), lazy)

    def _of_exact_operands(self, term: Term) -> Integer:
        """Congruent to `term`. Its quotient is the carry that the instruction drops, and so has tight bounds."""
        if term.op not in _SUMS:
            is_lazy = term.op is Op.CONCAT or (term.op is Op.EXTRACT and not term.low) or is_not(term)
            return (is_lazy and self._meaning(term, self._short)) or self._congruent[term]
        total, pending = exactly(0), [(term, 1)]
        while pending:
            part, sign = pending.pop()
            lazy = self._congruent[part]
            is_open = part is term or not ((part, False) in self._values or _is_in_one_period(lazy, 1 << part.bits, 0))
            if part.op in _SUMS and is_open:
                pending += [(part.args[0], sign), (part.args[1], sign if part.op is Op.ADD else -sign)]
            else:
                total = total.plus(self._short(part), sign)
        return total

    def _read(self, root: Term) -> None:
        outer, pending = self.integers.origin, [root]
        while pending:
            term = pending.pop()
            if term in self._congruent:
                continue
            if missing := [each for each in parts_of(term) if each not in self._congruent]:
                pending += [term, *reversed(missing)]
                continue
            self._budget.check()
            self.integers.origin = term
            meaning = self._of_carry(carry) if (carry := as_carry(term)) else self._meaning(term, self._lazy)
            self._congruent[term] = meaning or plain(of(Atom((term.lo, term.hi), term)))
            if product := joined_product(self._congruent[term].polynomial, 1 << term.bits):
                low_half = self.integers.remainder(plain(product), 1 << term.bits)
                self._congruent[term] = self._values[term, False] = low_half
            if term in self._outlook.masks and (bit := self._mask_bit(term)):
                self._congruent[term] = self._values[term, True] = bit.scaled(-1)
                self._values[term, False] = bit.scaled((1 << term.bits) - 1)
            if term in self._outlook.operands and _is_chosen(self._congruent[term].polynomial):
                self._name(term)
        self.integers.origin = outer

    def _of_carry(self, carry: Carry) -> Integer:
        sign, a, b, c = carry
        total = self.value(a).plus(self.value(b), sign).plus(self.value(c), sign)
        quotient = self.integers.quotient(total, 1 << a.bits)
        # A word that is all ones or all zeros often just passes a carry on.
        if all(atom.is_bit for atom in total.polynomial.atoms()):
            for passed in (self.value(each).scaled(sign) for each in (c, b, a)):
                change = quotient.plus(passed, -1)
                is_likely = passed.hi == passed.lo + 1 and not any(self.facts.search.values(change.polynomial))
                if is_likely and self.bounded(change, 0, 0):
                    self.integers.restate(total, 1 << a.bits, passed.polynomial)
                    return passed.scaled(sign)
        return quotient.scaled(sign)

    def _name(self, term: Term) -> None:
        """So that what is made of several operands, as their difference is, stays linear in them."""
        value = self.value(term)
        named = Integer(self.integers.short(value), value.lo, value.hi)
        self._congruent[term] = self._values[term, False] = named

    def _meaning(self, term: Term, operand: Callable[[Term], Integer]) -> Integer | None:
        """Congruent to `term`, given what `operand` gives for any word. None if nothing is known but its bounds."""
        if term.op is Op.CONST:
            return exactly(t.to_signed(term.value, term.bits))
        if term.op is Op.VAR:
            return None
        integers, first, last = self.integers, term.args[0], term.args[-1]
        match term.op:
            case Op.ADD | Op.SUB:
                return operand(first).plus(operand(last), 1 if term.op is Op.ADD else -1)
            case Op.MUL:
                return integers.product(self._short(first), self._short(last))
            case Op.EXTRACT if term.bits == 1 and first.op in BITWISE:
                return self.value(t.rebuild(first, [t.extract(arg, term.low, 1) for arg in first.args]))
            case Op.EXTRACT if first in self._choices and first not in self._outlook.operands:
                # Slices of a choice must add up, however the terms have been cut.
                bit, *cases = self._choices[first]
                return self._choice(term, bit, *(t.extract(case, term.low, term.bits) for case in cases))
            case Op.EXTRACT:
                return integers.quotient(self._short(first), 1 << term.low) if term.low else operand(first)
            case Op.SEXT:
                return self.value(first, signed=True)
            case Op.CONCAT:
                total, position = exactly(0), 0
                for part in term.args[:-1]:
                    total = total.plus(self.value(part), 1 << position)
                    position += part.bits
                return total.plus(operand(last), 1 << position)  # the top part need only be congruent
            case Op.XOR if is_not(term):
                return exactly(-1).plus(operand(first), -1)
            case Op.AND | Op.OR | Op.XOR:
                return self._of_bits(term) if term.bits == 1 else self._of_mask(term) or self._of_fields(term)
            case Op.SLT:
                difference = self.value(first, signed=True).plus(self.value(last, signed=True), -1)
                return self._is_negative(difference, first.bits)
            case Op.EQ:
                return self._is_negative(self.value(t.sub(first, last)).shifted(-1), first.bits)
            case Op.ITE:
                return self._choice(term, self.value(first), term.args[1], last)
            case Op.UDIV if last.op is Op.CONST and last.value:
                return integers.quotient(self.value(first), last.value)
            case Op.UREM if last.op is Op.CONST and last.value:
                return integers.remainder(self.value(first), last.value)
        return None

    def _choice(self, term: Term, bit: Integer, then: Term, otherwise: Term) -> Integer:
        self._choices[term] = bit, then, otherwise
        self._read(then)
        self._read(otherwise)
        a, b = self._congruent[then], self._congruent[otherwise]
        # A magnitude is x or -x, and how either of them wraps does not matter.
        if a.plus(b).polynomial.reduced(1 << then.bits).terms:
            a, b = self._short(then), self._short(otherwise)
        return self.integers.choice(bit, a, b)

    def _is_negative(self, x: Integer, bits: int) -> Integer:
        """For an `x` that is less than 2^bits in magnitude."""
        return self.integers.quotient(x, 1 << bits).scaled(-1)

    def _of_bits(self, term: Term) -> Integer:
        a, b = map(self.value, term.args)
        both = next(self._linear_conjunctions(a, b, term.op), None) or self.integers.product(a, b)
        if term.op is Op.AND:
            return both.within(0, 1)
        return a.plus(b).plus(both, -1 if term.op is Op.OR else -2).within(0, 1)

    def _linear_conjunctions(self, a: Integer, b: Integer, op: Op) -> Iterator[Integer]:
        """a AND b, wherever one of the four pairs of values can be ruled out. So the two carries of one sum add."""
        excess = a.plus(b).shifted(-1)
        never_both, never_neither = (excess.scaled(-1), exactly(0)), (excess, excess)
        first_two = (never_neither, never_both) if op is Op.AND else (never_both, never_neither)
        for claim, both in (*first_two, (b.plus(a, -1), a), (a.plus(b, -1), b)):
            if min(self.facts.search.values(claim.polynomial)) >= 0 and self.bounded(claim, 0, claim.hi):
                yield both

    def _of_mask(self, term: Term) -> Integer | None:
        """A bitwise expression, as a choice by a word under it that is all ones or all zeros."""
        words = words_under(term)
        if not (bit := next(filter(None, map(self._mask_bit, words)), None)):
            return None
        # Each word whose bit is this one or its opposite, with its value where this one is 1.
        alike = {bit.polynomial.key: -1, bit.polynomial.scaled(-1).shifted(1).key: 0}
        bits = {word: self._mask_bit(word) for word in words}
        values = {word: alike[its.polynomial.key] for word, its in bits.items() if its and its.polynomial.key in alike}
        opposite = {word: ~value for word, value in values.items()}
        return self._choice(term, bit, under_masks(term, values), under_masks(term, opposite))

    def _mask_bit(self, word: Term) -> Integer | None:
        """1 where the word is all ones and 0 where it is all zeros, if it is never anything else."""
        if word not in self._masks:
            self._read(word)  # a carry is read without the sum that it is written in
            modulus = 1 << word.bits
            seen = {each % modulus for each in self.facts.search.values(self._congruent[word].polynomial)}
            mask = self.bounded(self.value(word, signed=True), -1, 0) if seen <= {0, modulus - 1} else None
            self._masks[word] = mask and mask.scaled(-1)
        return self._masks[word]

    def _of_fields(self, term: Term) -> Integer | None:
        """OR or XOR as a sum, where one operand lies below all the bits that the other can have."""
        for low, high in (term.args, term.args[::-1]) if term.op is not Op.AND else ():
            limit, modulus = high.ones & -high.ones, 1 << term.bits
            seen = self.facts.search.values(self._congruent[low].polynomial) if limit > 1 else [limit]
            if all(each % modulus < limit for each in seen) and (field := self.bounded(self.value(low), 0, limit - 1)):
                return field.plus(self._lazy(high))
        return None


def _is_in_one_period(x: Integer, modulus: int, least: int) -> bool:
    return (x.lo - least) // modulus == (x.hi - least) // modulus


def _is_chosen(polynomial: Polynomial) -> bool:
    """A bit chooses between words, none of which is a product."""
    words = [sum(not atom.is_bit for atom in monomial) for monomial in polynomial.terms if len(monomial) > 1]
    return max(words, default=0) == 1
