"""Polynomials modulo a number, in terms of the inputs.

The products of limbs are first regrouped into products of whole numbers, which linear algebra finds. Multiplying out
the limbs themselves would grow exponentially with each multiplication.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from math import gcd

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.algebra.exact.multiples import Multiple
from lanewise_circuit.provers.algebra.exact.polynomials import Atom, Monomial, Polynomial, name_for
from lanewise_circuit.provers.algebra.search.relaxation import Shallow
from lanewise_circuit.provers.algebra.search.simplex import GivesUp

LARGEST = 1 << 18
"""Terms that one rewriting may make."""


class Echelon:
    """Multiples in reduced echelon form: each has a pivot, with coefficient 1, that no other has."""

    def __init__(self, modulus: int) -> None:
        self._modulus = modulus
        self.rows: dict[Monomial, Multiple] = {}

    def reduced(self, multiple: Multiple) -> Multiple:
        for pivot in [monomial for monomial in multiple.polynomial.terms if monomial in self.rows]:
            multiple = multiple.plus(self.rows[pivot], -multiple.polynomial.terms[pivot])
        return multiple

    def add(self, multiple: Multiple, rank: Callable[[Monomial], int | None]) -> Monomial | None:
        """The pivot is the newest of the monomials of highest rank. One with no rank is never a pivot."""
        multiple = self.reduced(multiple)
        terms = multiple.polynomial.terms
        ranked = ((rank(monomial), monomial[::-1]) for monomial in terms if monomial)
        for _, reverse in sorted(((level, each) for level, each in ranked if level is not None), reverse=True):
            pivot = reverse[::-1]
            if gcd(terms[pivot], self._modulus) == 1:
                row = multiple.scaled(pow(terms[pivot], -1, self._modulus))
                for other, its_row in self.rows.items():
                    if times := its_row.polynomial.terms.get(pivot):
                        self.rows[other] = its_row.plus(row, -times)
                self.rows[pivot] = row
                return pivot
        return None

    def rules(self) -> dict[Atom, Multiple]:
        return {pivot[0]: row for pivot, row in self.rows.items() if len(pivot) == 1}


class NormalForms:
    def __init__(self, modulus: int, shallow: Shallow, budget: Budget) -> None:
        self._modulus, self._shallow, self._budget = modulus, shallow, budget
        self._numbers: dict[Hashable, Atom] = {}
        self.leaves: list[Atom] = []
        """Numbers that are linear in the inputs, and stay whole in a normal form."""

    def rule_for(self, root: Atom) -> Multiple:
        """The name `root`, less its normal form. Raises GivesUp."""
        rules, order = self._regrouped_from(root)
        on_inputs = self._leaves_of([(name, rules[name]) for name in order if name is not root])
        done: dict[Atom, Multiple] = dict(on_inputs)
        for name in order:
            self._budget.check()
            sizes = {
                atom: len(done[atom].polynomial.terms) - 1 for atom in rules[name].polynomial.atoms() if atom in done
            }
            if sum(_size(monomial, sizes) for monomial in rules[name].polynomial.terms) > LARGEST:
                raise GivesUp
            done[name] = rules[name].rewritten(done)
        return done[root]

    def multiplied_out(self, root: Atom) -> Multiple:
        """The name `root`, less its value without any name. That is short only where nothing is multiplied twice."""
        rule = Multiple(root, self._modulus)
        while names := [atom for atom in rule.polynomial.atoms() if atom.is_name and atom is not root]:
            self._budget.check()
            if len(rule.polynomial.terms) > LARGEST:
                raise GivesUp
            rule = rule.rewritten({max(names): Multiple(max(names), self._modulus)})
        return rule

    def _regrouped_from(self, root: Atom) -> tuple[dict[Atom, Multiple], list[Atom]]:
        """A rule for each name that `root` needs, and those names, each after all that its rule has."""
        rules: dict[Atom, Multiple] = {}
        order: dict[Atom, None] = {}
        pending = [root]
        while pending:
            name = pending[-1]
            if name in rules:
                order.setdefault(pending.pop())
                continue
            self._budget.check()
            rules[name] = self._inlined(name, self._regrouped(self._inlined(name, Multiple(name, self._modulus))))
            pending += [atom for atom in rules[name].polynomial.atoms() if atom.is_name and atom not in rules]
        return rules, list(order)

    def _inlined(self, own: Atom, rule: Multiple) -> Multiple:
        """Without other names outside products. The carries of a number's limbs cancel here."""
        while names := [
            each[0] for each in rule.polynomial.terms if len(each) == 1 and each[0].is_name and each[0] is not own
        ]:
            newest = max(names)
            rule = rule.plus(Multiple(newest, self._modulus), -rule.polynomial.terms[newest,])
        return rule

    def _regrouped(self, rule: Multiple) -> Multiple:
        operands = {atom for pair in _products(rule) for atom in pair}
        if not operands:
            return rule
        rule = rule.rewritten(self._relations(operands))
        # The derivatives by the operands span the numbers that are multiplied.
        derivatives: dict[Atom, dict[Monomial, int]] = defaultdict(dict)
        for x, y in _products(rule):
            derivatives[x][y,] = derivatives[y][x,] = rule.polynomial.terms[x, y] * (2 if x is y else 1)
        numbers = Echelon(self._modulus)
        for row in _basis(derivatives.values(), self._modulus):
            if len(row.terms) > 1:
                number = self._numbers.setdefault(row.key, name_for(row))
                numbers.add(Multiple(number, self._modulus), lambda each: 0 if each[0] in operands else None)
        return rule.rewritten(numbers.rules())

    def _relations(self, operands: set[Atom]) -> dict[Atom, Multiple]:
        """Rules for the operands that are linear in the others, as Karatsuba's sums are."""
        echelon = Echelon(self._modulus)

        def rank(monomial: Monomial) -> int:
            return 0 if len(monomial) == 1 and monomial[0] in operands else 1

        for name in sorted(atom for atom in operands if atom.is_name):
            echelon.add(Multiple(name, self._modulus), rank)
        return {
            atom: row
            for atom, row in echelon.rules().items()
            if atom in operands and not any(rank(each) for each in row.polynomial.terms if each)
        }

    def _leaves_of(self, rules: list[tuple[Atom, Multiple]]) -> dict[Atom, Multiple]:
        """Rules that put one atom for each number that is read from the inputs."""
        echelon, parts = Echelon(self._modulus), list[tuple[bool, int, int, Polynomial]]()
        for name, rule in rules:
            terms = rule.taken_from(name, self._modulus).terms
            part: dict[Monomial, int] = {
                each: times for each, times in terms.items() if len(each) == 1 and self._is_input(each[0])
            }
            if len(part) > 1:
                parts.append((any(len(each) > 1 for each in terms), len(part), len(parts), Polynomial(part)))
        for *_, polynomial in sorted(parts):
            leaf = name_for(polynomial)
            if echelon.add(Multiple(leaf, self._modulus), lambda each: None if each[0].is_name else 0):
                self.leaves.append(leaf)
        return echelon.rules()

    def _is_input(self, atom: Atom) -> bool:
        return not atom.is_name and atom in self._shallow


def _products(rule: Multiple) -> list[Monomial]:
    return [each for each in rule.polynomial.terms if len(each) == 2 and not (each[0].is_bit or each[1].is_bit)]


def _size(monomial: Monomial, sizes: dict[Atom, int]) -> int:
    size = 1
    for atom in monomial:
        size *= sizes.get(atom, 1)
    return size


def _basis(vectors: Iterable[dict[Monomial, int]], modulus: int) -> list[Polynomial]:
    """In reduced echelon form, so that two numbers with no limb in common stay apart. A pivot is the oldest limb."""
    rows: dict[Monomial, Polynomial] = {}
    for vector in vectors:
        row = Polynomial(vector)
        for pivot, other in rows.items():
            row = row.plus(other, -row.terms.get(pivot, 0))
        row = row.reduced(modulus)
        if pivot := min((each for each, times in row.terms.items() if gcd(times, modulus) == 1), default=()):
            row = row.scaled(pow(row.terms[pivot], -1, modulus)).reduced(modulus)
            rows = {key: other.plus(row, -other.terms.get(pivot, 0)).reduced(modulus) for key, other in rows.items()}
            rows[pivot] = row
    return list(rows.values())
