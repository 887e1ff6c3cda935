"""Values of which only a bound and a residue are known, and the glue's arithmetic on them.

A part's output under `modulo` is a *loose* variable: each side has its own, and a form says what it is congruent to.
A word that is a polynomial in loose ones gets a form too. One that is known to lie within one period is the same on
both sides, and becomes a *reduced* variable, which they share.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import product
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.goals import Congruent, Goal
from lanewise_circuit.terms import TRUE, Op, Taint, Term
from lanewise_circuit.terms.node import next_id
from lanewise_circuit.whole.parts.example import Example
from lanewise_circuit.whole.parts.periodic import Periodic
from lanewise_circuit.whole.parts.polynomials import Integer, integer, polynomials
from lanewise_circuit.whole.shapes import shape_of

MOST_TERMS = 300
"""In the glue between two stores of one element."""


@dataclass(frozen=True)
class Form:
    """A sum modulo the modulus. Each term stands for the integer within its own interval."""

    residues: dict[Term, int]
    """Variables for what the kernels give and for products, which appear in no other term."""
    exact: dict[Term, int]
    """Terms that mention no loose variable."""
    constant: int = 0


class Linear(NamedTuple):
    lo: int
    hi: int
    form: Form


class _Reading(NamedTuple):
    lo: int
    hi: int
    coefficients: dict[tuple[int, ...], int]
    """Of each product of leaves, by their places."""

    @property
    def is_linear(self) -> bool:
        return all(len(each) < 2 for each in self.coefficients)


class Residues:
    def __init__(self, modulus: int, example: Example, require: Callable[[Goal], None], budget: Budget) -> None:
        """`require` takes what must yet be proved."""
        self.modulus, self._example, self._require, self._budget = modulus, example, require, budget
        self._forms: dict[Term, Form] = {}
        """Of each loose or reduced variable."""
        self._by_shape: dict[Hashable, _Reading | None] = {}
        self._products: dict[frozenset[Term], Term] = {}
        self._reduced: dict[Hashable, tuple[Form, Term]] = {}
        self._periodic = Periodic(modulus)
        self._settled: dict[Term, Term | None] = {}

    def new(self) -> Form:
        return Form({t.var(f"%residue{next_id()}", 64, Taint.PUBLIC): 1}, {})

    def combined(self, summands: Sequence[tuple[int, Form]], constant: int = 0) -> Form:
        residues: dict[Term, int] = {}
        exact: dict[Term, int] = {}
        for times, form in summands:
            constant += times * form.constant
            for total, own in ((residues, form.residues), (exact, form.exact)):
                for term, each in own.items():
                    total[term] = (total.get(term, 0) + times * each) % self.modulus
        residues, exact = ({term: each for term, each in total.items() if each} for total in (residues, exact))
        return Form(residues, exact, constant % self.modulus)

    def word(self, bits: int, linear: Linear) -> Term | None:
        """One that holds this integer. None for a range that no variable can have."""
        lo, hi, form = linear
        if lo == hi:
            return t.const(lo, bits)
        if hi - lo < self.modulus < (1 << bits):
            return self._within_a_period(form, bits, 0 if 0 <= lo <= hi < self.modulus else lo)
        if not (number := integer(f"%loose{next_id()}", bits, lo, hi, Taint.LOOSE | Taint.RESIDUE)):
            return None
        self._forms[number.variable] = form
        self._example.give(number.variable, lo + (self._value(form) - lo) % self.modulus)
        return number.word

    def _within_a_period(self, form: Form, bits: int, lo: int) -> Term:
        """The one integer from `lo` up that is congruent to `form`."""
        reduced, first = t.zext(self._reduced_of(form), bits), lo % self.modulus
        in_first_period = t.add(reduced, t.const(lo - first, bits))
        is_in_next = t.ult(reduced, t.const(first, bits))
        return t.ite(is_in_next, t.add(in_first_period, t.const(self.modulus, bits)), in_first_period)

    def _reduced_of(self, form: Form) -> Term:
        """The example finds the form that this one seems to be. That it is, is then required."""
        value = self._value(form)
        key = frozenset(form.residues.items()), value, None if form.residues else frozenset(form.exact.items())
        if key in self._reduced:
            earlier, variable = self._reduced[key]
            self._require_equal(earlier, form)
            return variable
        variable = t.var(f"%reduced{next_id()}", self.modulus.bit_length(), Taint.RESIDUE, (0, self.modulus - 1))
        self._forms[variable], self._reduced[key] = form, (form, variable)
        self._example.give(variable, value)
        return variable

    def _value(self, form: Form) -> int:
        terms = (*form.residues.items(), *form.exact.items())
        return (form.constant + sum(times * self._example.integer(term) for term, times in terms)) % self.modulus

    def settled(self, word: Term) -> Term | None:
        """An equal word that is one variable, or mentions no loose one. None if it is not seen to be a polynomial."""
        is_variable = (word.args[0] if word.op is Op.EXTRACT and not word.low else word) in self._forms
        if is_variable or not word.taint & Taint.RESIDUE:
            return word
        if word not in self._settled:
            self._settled[word] = self._of_loose(word) if word.taint & Taint.LOOSE else self._of_reduced(word)
        return self._settled[word]

    def _of_loose(self, word: Term) -> Term | None:
        linear = self._linear(word, Taint.LOOSE, signed=True) or self._linear(word, Taint.LOOSE, signed=False)
        linear = linear or self._with_products(word)
        return linear and self.word(word.bits, linear)

    def _of_reduced(self, word: Term) -> Term:
        """Where it reduces them again, it gets the variable that a side which reduces only once has."""
        linear = self._linear(word, Taint.RESIDUE, signed=True)
        is_reduced = linear and linear.hi - linear.lo < self.modulus
        return (linear and is_reduced and self.word(word.bits, linear)) or word

    def form(self, word: Term, *, signed: bool) -> Form | None:
        """What it is congruent to, if it is seen to be linear."""
        linear = self._linear(word, Taint.LOOSE, signed=signed)
        return linear and linear.form

    def _linear(self, word: Term, through: int, *, signed: bool) -> Linear | None:
        """It looks into the terms that have the taint `through`."""
        read, leaves = self._reading(word, lambda term: not term.taint & through, signed=signed)
        return self._form_of(read, leaves) if read and read.is_linear else None

    def _with_products(self, word: Term) -> Linear | None:
        """It looks into exact terms too, since a Montgomery product has a multiple of each factor in it."""
        read, leaves = self._reading(word, lambda term: False, signed=True)
        return self._form_of(read, leaves) if read and all(len(each) < 3 for each in read.coefficients) else None

    def _form_of(self, read: _Reading, leaves: list[Term]) -> Linear:
        summands = []
        for places, times in read.coefficients.items():
            factors = [self._of_leaf(leaves[at]) for at in places] or [Form({}, {}, 1)]
            summands.append((times, reduce(self._product, factors)))
        return Linear(read.lo, read.hi, self.combined(summands))

    def _product(self, first: Form, second: Form) -> Form:
        """A product of two terms is a variable, of which nothing is known but that both sides have it."""
        summands = [(first.constant, second), (second.constant, replace(first, constant=0))]
        for (a, times), (b, more) in product(*((each.residues | each.exact).items() for each in (first, second))):
            if (key := frozenset((a, b))) not in self._products:
                self._products[key] = t.var(f"%product{next_id()}", 64, Taint.PUBLIC)
                value = self._example.integer(a) * self._example.integer(b)
                self._example.give(self._products[key], value % self.modulus)
            summands.append((times * more, Form({self._products[key]: 1}, {})))
        return self.combined(summands)

    def _reading(
        self, word: Term, is_leaf: Callable[[Term], bool], *, signed: bool
    ) -> tuple[_Reading | None, list[Term]]:
        if not (shaped := shape_of([word], is_leaf, MOST_TERMS)):
            return None, []
        key, leaves = (shaped[0], signed), shaped[1]
        if key not in self._by_shape:
            self._by_shape[key] = self._read(word, leaves, signed=signed)
        return self._by_shape[key], leaves

    def _read(self, word: Term, leaves: list[Term], *, signed: bool) -> _Reading | None:
        variables = [t.var(f"%leaf{at}", leaf.bits, 0, (leaf.lo, leaf.hi)) for at, leaf in enumerate(leaves)]
        if any((own.lo, own.hi) != (leaf.lo, leaf.hi) for own, leaf in zip(variables, leaves, strict=True)):
            return None
        integers = {leaf: Integer(own, own) for own, leaf in zip(variables, leaves, strict=True)}
        [polynomial] = polynomials([(word, signed)], integers, self.modulus, self._budget)
        if not polynomial:
            return None
        places = {tuple(map(variables.index, each)): times for each, times in polynomial.coefficients.items()}
        return _Reading(polynomial.lo, polynomial.hi, places)

    def _of_leaf(self, leaf: Term) -> Form:
        if leaf in self._forms:
            return self._forms[leaf]
        half = 1 << (leaf.bits - 1)
        # Either reading is the integer within its interval, if that lies in the reading's range.
        if leaf.taint & Taint.RESIDUE and (leaf.lo >= 0 or -half <= leaf.lo <= leaf.hi < half):
            linear = self._linear(leaf, Taint.RESIDUE, signed=leaf.lo < 0)
            if linear:
                return linear.form
        return Form({}, {leaf: 1})

    def require(self, goal: Goal) -> None:
        """Where both sides are linear, what is left to prove of a congruence is about their exact terms alone."""
        relation = goal.relation
        is_ours = isinstance(relation, Congruent) and relation.modulus == self.modulus
        if isinstance(relation, Congruent) and is_ours and (goal.left.taint | goal.right.taint) & Taint.RESIDUE:
            left, right = (self._linear(each, Taint.LOOSE, signed=relation.signed) for each in (goal.left, goal.right))
            if (
                left
                and right
                and (scaled := self.combined([(relation.factor, left.form)])).residues == right.form.residues
            ):
                return self._require_equal(scaled, right.form)
        return self._require(self._without_loose(self._on_residues(goal)))

    def _require_equal(self, first: Form, second: Form) -> None:
        """Of two forms with the same residues."""
        assert first.residues == second.residues
        difference = self.combined([(1, first), (-1, second)])
        if not difference.exact and not difference.constant:
            return
        bits = max((term.bits for term in difference.exact), default=0) + self.modulus.bit_length()
        bits += len(difference.exact).bit_length() + 3
        total = t.const(difference.constant, bits)
        for term, times in difference.exact.items():
            above_least = t.zext(t.sub(term, t.const(term.lo, term.bits)), bits)
            total = t.add(
                total, t.add(t.mul(above_least, t.const(times, bits)), t.const(times * term.lo % self.modulus, bits))
            )
        self._require(Goal(t.const(0, bits), t.urem(total, t.const(self.modulus, bits))))

    def _on_residues(self, goal: Goal) -> Goal:
        """Where any representative gives the same, it takes one that both sides have."""
        if not any(term.taint & Taint.LOOSE for term in goal.terms):
            return goal
        replacements = {}
        for term, variable in self._periodic.under(goal.terms):
            lowest = 0 if variable.lo <= 0 and self.modulus <= variable.hi else variable.lo
            representative = self._within_a_period(self._forms[variable], variable.bits, lowest)
            [replacements[term]] = t.substitute([term], {variable: representative})
        left, right, guard = t.substitute(goal.terms, replacements)
        return replace(goal, left=left, right=right, guard=guard)

    def _without_loose(self, goal: Goal) -> Goal:
        """Each loose variable becomes its reduced one plus any multiple of the modulus that keeps it in range."""
        if not any(term.taint & Taint.LOOSE for term in goal.terms):
            return goal
        replacements, guard = {}, TRUE
        for variable in (each for each in t.variables(goal.terms) if each.taint & Taint.LOOSE):
            bits = max(variable.bits, self.modulus.bit_length()) + 3
            periods = variable.lo // self.modulus, variable.hi // self.modulus
            period = t.var(f"{variable.name}.period", bits, Taint.PUBLIC, (0, periods[1] - periods[0]))
            multiple = t.mul(t.add(period, t.const(periods[0], bits)), t.const(self.modulus, bits))
            number = t.add(t.zext(self._reduced_of(self._forms[variable]), bits), multiple)
            guard = t.and_(guard, t.within(number, variable.lo, variable.hi))
            replacements[variable] = t.extract(number, 0, variable.bits)
        left, right, own_guard = t.substitute(goal.terms, replacements)
        return replace(goal, left=left, right=right, guard=t.and_(own_guard, guard))

    def output(self, bits: int, bounds: tuple[int, int], times: int, form: Form) -> Term:
        """What a part gives: any word within `bounds` that is congruent to a multiple of `form`."""
        if not (word := self.word(bits, Linear(*bounds, self.combined([(times, form)])))):
            raise Unsupported("a part's `output_range` lies wholly below zero")
        return word
