"""On random expressions, whatever a prover claims is checked against plain evaluation."""

import random
from fractions import Fraction
from functools import reduce
from itertools import combinations, product

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import Congruent, Goal
from lanewise_circuit.provers.congruence import Congruence
from lanewise_circuit.provers.congruence.reading import Reading
from lanewise_circuit.provers.congruence.residues import Residues
from lanewise_circuit.provers.normal_form import BitNormalForm
from lanewise_circuit.provers.routing import Routing
from lanewise_circuit.provers.sat import Sat
from lanewise_circuit.provers.sweeping import Sweeping
from lanewise_circuit.provers.widths import narrowed
from lanewise_circuit.terms.evaluate import Evaluator, column
from tests.engine.expressions import Expressions
from tests.provers.asking import ask, goals_of, refutes, words

SEEDS = range(60)


def arithmetic(seed, bits, spans):
    """Mostly sums, multiples, shifts and corrections by sign: what modular arithmetic is made of."""
    pick = random.Random(seed)
    starts = [pick.choice((0, -span // 2, pick.randrange(1 << bits))) for span in spans]
    ranges = [(start, start + span - 1) for start, span in zip(starts, spans, strict=True)]
    values = [t.var(f"x{index}", bits, within=each) for index, each in enumerate(ranges)]

    def number():
        return t.const(pick.choice((1, 3, 5, 13, -13, 1 << pick.randrange(bits), pick.getrandbits(bits))), bits)

    def high(a, b, extend):
        return t.extract(t.mul(extend(a, 2 * bits), extend(b, 2 * bits)), bits - pick.randrange(2), bits)

    makers = (
        t.add,
        t.sub,
        t.mul,
        lambda a, b: t.add(a, number()),
        lambda a, b: t.mul(a, number()),
        lambda a, b: t.sub(a, t.mul(high(a, number(), t.sext), t.const(13, bits))),
        lambda a, b: high(a, pick.choice((b, number())), pick.choice((t.sext, t.zext))),
        lambda a, b: pick.choice((t.shl, t.lshr, t.ashr, t.rotl))(a, pick.randrange(bits)),
        lambda a, b: t.add(a, t.and_(t.ashr(a, bits - 1), number())),
        lambda a, b: pick.choice((t.and_, t.or_, t.xor))(pick.choice((a, t.ashr(a, bits - 1))), b),
        lambda a, b: t.ite(pick.choice((t.ult, t.slt, t.eq))(a, pick.choice((b, number()))), a, t.sub(a, number())),
        lambda a, b: t.ite(t.ult(a, b), a, b),
        lambda a, b: t.add(a, t.zext(t.ult(t.add(a, b), a), bits)),
        lambda a, b: pick.choice((t.udiv, t.urem))(a, number()),
        lambda a, b: t.and_(a, number()),
        lambda a, b: t.not_(a),
        lambda a, b: t.add(t.ashr(a, 2), t.zext(t.extract(a, pick.randrange(1, 3), 1), bits)),
        lambda a, b: t.extract(
            pick.choice((t.add, t.sub))(t.concat([b, a]), t.shl(t.zext(b, 2 * bits), bits)), bits, bits
        ),
    )
    for _ in range(25):
        values.append(pick.choice(makers)(pick.choice(values[-5:]), pick.choice(values)))
    return values


def truth_tables(terms):
    evaluator = Evaluator(terms)
    ranges = [[v % (1 << each.bits) for v in range(each.lo, each.hi + 1)] for each in evaluator.inputs]
    rows = list(product(*ranges))
    inputs = {each: column(values, 64) for each, values in zip(evaluator.inputs, zip(*rows, strict=True), strict=True)}
    return evaluator(inputs, len(rows))


class Atoms:
    """The value of each atom on one input. Every fact that an atom states is checked on the way."""

    def __init__(self, assignment):
        self.assignment, self.known = assignment, {}

    def form(self, form):
        total = form.constant + sum(times * self.atom(atom) for atom, times in form.coefficients.items())
        assert Fraction(total, form.denominator).denominator == 1
        return total // form.denominator

    def atom(self, atom):
        if atom not in self.known:
            if atom.equals:
                value = self.form(atom.equals)
            elif atom.congruent:
                value = (self.form(atom.congruent[0]) - atom.lo) % atom.congruent[1] + atom.lo
            elif atom.product_of:
                value = self.atom(atom.product_of[0]) * self.atom(atom.product_of[1])
            elif atom.sign_of:
                value = int(self.form(atom.sign_of) < 0)
            else:
                value = (t.value_of(atom.origin, self.assignment) - atom.lo) % (1 << atom.origin.bits) + atom.lo
            assert atom.lo <= value <= atom.hi
            assert not atom.congruent or not (value - self.form(atom.congruent[0])) % atom.congruent[1]
            self.known[atom] = value
        return self.known[atom]


def check_reading(terms, assignments):
    reading, residues = Reading(terms, Budget(60)), Residues(13, Budget(60))
    forms = {(term, signed): reading.value(term, signed=signed) for term in terms for signed in (False, True)}
    polynomials = {key: residues.polynomial(form) for key, form in forms.items()}
    for assignment in assignments:
        atoms, values = Atoms(assignment), dict(zip(terms, t.values_of(terms, assignment), strict=True))
        for (term, signed), form in forms.items():
            wanted = t.to_signed(values[term], term.bits) if signed else values[term]
            assert atoms.form(form) == wanted, term
            assert form.interval()[0] <= wanted <= form.interval()[1], term
            if (polynomial := polynomials[term, signed]) is not None:
                total = 0
                for monomial, times in polynomial.items():
                    for atom in monomial:
                        times *= atoms.atom(atom)
                    total += times
                assert not (total - wanted) % 13, term


@pytest.mark.parametrize("seed", SEEDS)
def test_integer_forms_mean_what_the_terms_do(seed):
    pick = random.Random(seed)
    terms = arithmetic(seed, pick.choice((6, 8, 16)), (pick.choice((2, 13, 60)), 27, 5))
    inputs = t.variables(terms)
    rows = [
        {each: pick.choice((each.lo, each.hi, pick.randint(each.lo, each.hi))) % (1 << each.bits) for each in inputs}
        for _ in range(12)
    ]
    check_reading(terms, rows)
    expressions = Expressions(seed)
    check_reading([value.term for value in expressions.grow(25)], map(expressions.assignment, range(6)))


@pytest.mark.parametrize("seed", SEEDS)
def test_narrowing_keeps_the_roots(seed):
    expressions = Expressions(seed)
    roots = expressions.grow(40)[-4:]
    narrow = narrowed([root.term for root in roots])
    for row in range(6):
        found = t.values_of([narrow[root.term] for root in roots], expressions.assignment(row))
        assert found == [root.rows[row] for root in roots]


def check_claims(prover, seed):
    """Returns how many of the claims were more than the terms' own rules give."""
    terms = list(dict.fromkeys(arithmetic(seed, 4, (16, 7, 3))))
    if isinstance(prover, Congruence):
        goals = [Goal(a, b, Congruent(3, 1 + a.id % 2, seed % 2 == 0)) for a, b in combinations(terms, 2)]
    else:
        goals = [Goal(t.extract(a, 0, n), t.extract(b, 0, n)) for a, b in combinations(terms, 2) for n in (1, 4)]
    goals = [goal for goal in goals if goal.fails is not t.FALSE]
    wrong = {goal: table.sum() for goal, table in zip(goals, truth_tables([g.fails for g in goals]), strict=True)}
    # Those that are nearly true are the likeliest to fool a prover. Some provers stop at the first that is false.
    proved = set()
    for goal in sorted(goals, key=wrong.get)[: sum(not count for count in wrong.values()) + 8][-16:]:
        progress = ask(prover, [goal])
        assert not (progress.proved and wrong[goal]), (goal.left, goal.right)
        proved |= progress.proved
    return len(proved)


@pytest.mark.parametrize("prover", [BitNormalForm(), Sweeping(), Routing(), Congruence()], ids=lambda each: each.method)
def test_what_is_proved_is_true_on_every_input(prover):
    assert sum(check_claims(prover, seed) for seed in SEEDS[:30]) > 5


def test_among_wide_products_sat_finds_a_rare_fault_and_gives_up_by_conflicts():
    x, y = ([t.zext(word, 40) for word in words(name, 2, 20)] for name in "xy")
    factored = t.mul(t.add(*x), t.add(*y))
    expanded = reduce(t.add, (t.mul(a, b) for a in x for b in y))
    progress = ask(Sat(), goals_of([factored], [expanded]))
    assert (progress.proved, progress.counterexample, "too many for SAT" in progress.note) == (set(), None, True)
    faulty = goals_of([factored], [t.xor(expanded, t.zext(t.eq(x[0], t.const(0xABCDE, 40)), 40))])
    assert refutes(ask(Sat(), faulty), faulty)
