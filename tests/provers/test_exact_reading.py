"""Words as integers, and the check of proofs, against every input. The search is honest, all-knowing or a liar."""

import random
from collections import Counter
from itertools import chain, product

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import OutOfTime
from lanewise_circuit.goals import Congruent, Goal, Within
from lanewise_circuit.provers.algebra.claims import Claims
from lanewise_circuit.provers.algebra.exact.facts import Contradiction, Facts, Split, Vanishes
from lanewise_circuit.provers.algebra.exact.polynomials import ONE, Atom, number, of
from lanewise_circuit.provers.algebra.exact.reading import Outlook, Reading
from lanewise_circuit.provers.algebra.search.proofs import ProofSearch
from lanewise_circuit.provers.algebra.search.samples import Samples, samples_where
from lanewise_circuit.terms.evaluate import column
from tests.provers.brute_force import EveryInput
from tests.provers.limb_programs import Machine
from tests.provers.seeds import seeds


def two_carries(step, a, b, c):
    """The carry of a + b + c, or the borrow of a - b - c, as code takes it where c is 0 or 1."""
    partial = step(a, b)
    if step is t.add:
        return t.or_(t.ult(partial, a), t.ult(t.add(partial, c), partial))
    return t.or_(t.ult(a, b), t.ult(partial, c))


def product_in_pieces(a, b, pick):
    """The low and the high word, from products of halves, as vector code takes them. One piece may be lost."""
    half = a.bits // 2
    (a0, a1), (b0, b1) = ((t.zext(t.extract(each, 0, half), a.bits), t.lshr(each, half)) for each in (a, b))
    pieces = [t.mul(x, y) for x in (a0, a1) for y in (b0, b1)]
    low, cross, other, high = (piece if pick.random() < 0.9 else a0 for piece in pieces)
    middle = t.add(cross, t.lshr(low, half))
    upper = t.add(other, t.zext(t.extract(middle, 0, half), a.bits))
    return t.add(low, t.shl(t.add(cross, other), half)), t.add(t.add(high, t.lshr(middle, half)), t.lshr(upper, half))


def random_outlook(pick, words):
    terms, share = t.topological(words), pick.choice((0, 0.2, 0.7))
    return Outlook(*({term for term in terms if pick.random() < share} for _ in Outlook._fields))


def random_words(pick, count):
    """Of one width, made with every operator. Returns the variables, a guard that some input meets, and the words."""
    bits = pick.choice((3, 4, 4, 6, 8))
    spans = [min(span, 1 << bits) for span in (16, pick.choice((3, 8)), 2)]
    starts = [pick.choice((0, 0, -span // 2, pick.randrange(1 << bits))) for span in spans]
    ranges = [(start, start + span - 1) for start, span in zip(starts, spans, strict=True)]
    variables = [t.var(f"x{index}", bits, within=each) for index, each in enumerate(ranges)]
    words, flags, machine = list(variables), [t.extract(variables[2], 0, 1)], Machine(bits, pick)

    def constant():
        power = 1 << pick.randrange(bits)
        return t.const(pick.choice((1, 3, -1, power, power - 1, -power, pick.getrandbits(bits))), bits)

    def extended(word):
        return t.resize(word, 2 * bits, signed=pick.random() < 0.4)

    def flagged(word, flag):
        flags.append(flag)
        return word

    def spread(flag):
        flags.append(flag)
        return t.resize(flag, bits, signed=pick.random() < 0.5)

    def shift():
        return pick.randrange(1, bits)

    makers = (
        t.add,
        t.sub,
        t.mul,
        lambda a, b: pick.choice((t.and_, t.or_, t.xor))(a, b),
        lambda a, b: pick.choice((t.udiv, t.urem, t.sdiv, t.srem, t.shl, t.lshr, t.ashr))(a, b),
        lambda a, b: pick.choice((t.udiv, t.urem))(a, constant()),
        lambda a, b: pick.choice((t.not_, t.neg, t.not_, t.popcount, t.clz))(a),
        lambda a, b: t.lookup([pick.getrandbits(bits) for _ in range(4)], t.extract(a, 0, 2), bits),
        lambda a, b: pick.choice((t.shl, t.lshr, t.ashr, t.rotl))(a, shift()),
        lambda a, b: pick.choice((t.or_, t.xor))(t.shl(a, shift()), pick.choice((b, t.lshr(b, shift())))),
        lambda a, b: t.extract(pick.choice((t.mul, t.add, t.sub))(extended(a), extended(b)), shift() + 1, bits),
        lambda a, b: t.extract(t.add(t.concat([a, b]), extended(pick.choice(words))), shift() + 1, bits),
        lambda a, b: pick.choice(product_in_pieces(a, b, pick)),
        lambda a, b: flagged(*machine.add(a, b, pick.choice(flags[-2:]))),
        lambda a, b: flagged(*machine.subtract(a, b, pick.choice(flags[-2:]))),
        lambda a, b: spread(two_carries(pick.choice((t.add, t.sub)), a, b, pick.choice(words[-3:]))),
        lambda a, b: spread(pick.choice((t.ult, t.slt, t.ule, t.eq, t.ne))(a, b)),
        lambda a, b: spread(pick.choice((t.and_, t.or_, t.xor))(flags[-1], pick.choice(flags))),
        lambda a, b: spread(t.extract(a, pick.randrange(bits), 1)),
        lambda a, b: machine.select(pick.choice(flags), a, pick.choice((b, t.neg(a), t.not_(a)))),
        lambda a, b: pick.choice((t.and_, t.or_, t.xor))(t.sub(machine.zero, t.lshr(a, bits - 1)), b),
    )
    for _ in range(count):
        other = constant() if pick.random() < 0.2 else pick.choice(words)
        words.append(pick.choice(makers)(pick.choice(words[-4:]), other))
    tests = [pick.choice((t.ult, t.ule, t.slt))(*pick.sample(words, 2)) for _ in range(pick.randrange(3))]
    guard = t.all_of(test if t.value_of(test, {}) else t.not_(test) for test in tests)
    return variables, guard, list(dict.fromkeys(words))


class Honest(ProofSearch):
    """The real search, which gives up where repeated products blow up."""

    def _refute(self, facts, rows, ranges):
        self._budget = Budget(0.05)
        try:
            return super()._refute(facts, rows, ranges)
        except (OutOfTime, RecursionError):
            return None
        finally:
            self._budget = Budget(60)


def honest_search(guard, words):
    return Honest(samples_where(guard, [Goal(word, word) for word in words]), Budget(60))


class Omniscient(Facts):
    """Shows all that is true, so that a reading takes every short cut that it has."""

    def __init__(self, search, truth):
        super().__init__(search)
        self._truth = truth

    def assume(self, precondition):
        assert self.shows(precondition)

    def shows(self, claim):
        return self._truth.polynomial(claim).min() >= 0

    def shows_multiple(self, polynomial, modulus):
        return not (self._truth.polynomial(polynomial) % modulus).any()


class Liar(ProofSearch):
    """Shows one sample only, and answers with spoilt proofs, proofs of weaker claims, and proofs from nowhere."""

    def __init__(self, honest, pick):
        super().__init__(honest.samples, Budget(60))
        self._honest, self._pick, self._row = honest, pick, pick.randrange(honest.samples.rows)

    def values(self, polynomial):
        return [self._honest.values(polynomial)[self._row]]

    def refutation(self, facts, denial):
        weaker = denial.shifted(-max(0, max(self._honest.values(denial)) + 1))
        proof = self._honest.refutation(facts, weaker) or self._invented(facts, denial)
        return self._spoilt(proof, {weaker: denial}, denial)

    def cases(self, facts, polynomial, modulus):
        nearby = polynomial.shifted(-self.values(polynomial)[0])
        proof = self._honest.cases(facts, nearby, modulus) or self._invented(facts, polynomial)
        return self._spoilt(proof, {}, polynomial)

    def _invented(self, facts, polynomial, depth=2):
        pick, atoms = self._pick, sorted(polynomial.atoms())
        if atoms and depth and pick.random() < 0.6:
            atom = pick.choice(atoms)
            halves = (self._invented(facts, polynomial, depth - 1) for _ in range(2))
            return Split(atom, pick.randint(atom.lo - 1, atom.hi + 2), *halves)
        if pick.random() < 0.3:
            return Vanishes([(pick.randint(-3, 3), atom) for atom in atoms if atom.dividend and pick.randrange(2)])
        offered = [polynomial, polynomial, number(-1), *facts.preconditions, *facts.lemmas]
        return Contradiction(
            [(self._multiplier(polynomial), pick.choice(offered)) for _ in range(pick.randrange(3))],
            [(self._multiplier(polynomial), atom) for atom in atoms if atom.dividend and pick.randrange(2)],
        )

    def _multiplier(self, polynomial):
        factor = self._pick.choice([ONE, ONE, *map(of, sorted(polynomial.atoms())[:2])])
        return factor.scaled(self._pick.choice((1, 1, -1, 2, -3, 0)))

    def _spoilt(self, proof, renamed, polynomial):
        pick = self._pick
        if isinstance(proof, Split):
            halves = [self._spoilt(half, renamed, polynomial) for half in (proof.below, proof.from_there)]
            below, from_there = halves if pick.random() < 0.8 else pick.choices(halves, k=2)
            return Split(proof.atom, proof.at + pick.choice((0, 0, 0, 1, -1)), below, from_there)
        if isinstance(proof, Vanishes):
            return proof
        facts, remainders = (
            [
                (times if pick.random() < 0.85 else times.times(self._multiplier(polynomial)), renamed.get(each, each))
                for times, each in pairs
            ]
            for pairs in proof
        )
        return Contradiction(facts, remainders)


def facts_for(who, pick, guard, words, truth):
    search = honest_search(guard, words)
    if who == "honest":
        return Facts(search)
    return Facts(Liar(search, pick)) if who == "liar" else Omniscient(pick.choice((search, Liar(search, pick))), truth)


@pytest.mark.parametrize("who", ["honest", "omniscient", "liar"])
def test_a_word_is_the_integer_that_it_is_read_as(who):
    for seed in seeds(20):
        pick = random.Random(seed)
        variables, guard, words = random_words(pick, 18)
        truth = EveryInput(variables, guard)
        reading = Reading(facts_for(who, pick, guard, words, truth), Budget(60), random_outlook(pick, words))
        reading.assume(guard)
        # What is read first decides how the rest is.
        for word in pick.sample(words, len(words)):
            for signed in pick.sample((False, True), pick.randint(1, 2)):
                value = reading.value(word, signed=signed)
                assert (truth.integer(value) == truth.word(word, signed)).all(), (seed, word)
        for fact in chain(reading.facts.preconditions, reading.facts.lemmas, *reading.facts.on_dividend.values()):
            assert truth.polynomial(fact).min() >= 0, seed


@pytest.mark.parametrize("step", [t.add, t.sub], ids=["add", "sub"])
def test_two_carries_add_only_where_what_is_carried_in_is_a_bit(step):
    for within in ((0, 1), (-1, 0), (-1, 1), (0, 2)):
        variables = t.var("a", 4), t.var("b", 4), t.var("c", 4, within=within)
        carry, truth = two_carries(step, *variables), EveryInput(variables)
        value = Reading(Facts(honest_search(t.TRUE, [carry])), Budget(60)).value(carry)
        assert (truth.integer(value) == truth.word(carry)).all(), within


def test_a_mask_of_a_carry_whose_sum_is_used_nowhere_else():
    a, b, c = t.var("a", 4), t.var("b", 4), t.var("c", 1)
    total = t.add(t.add(a, b), t.zext(c, 4))
    carry = t.msb(t.or_(t.and_(a, b), t.and_(t.or_(a, b), t.not_(total))))
    word, truth = t.and_(t.neg(t.zext(carry, 4)), t.xor(a, t.zext(carry, 4))), EveryInput([a, b, c])
    value = Reading(Facts(honest_search(t.TRUE, [word])), Budget(60)).value(word)
    assert (truth.integer(value) == truth.word(word)).all()


def assert_read_rightly(variables, guard, words, shown_input):
    """With all true facts, and a search that is misled by seeing only one input."""
    truth = EveryInput(variables, guard)
    search = ProofSearch(Samples({each: column([value], each.bits) for each, value in shown_input}, 1), Budget(60))
    for word, signed in product(words, (False, True)):
        reading = Reading(Omniscient(search, truth), Budget(60))
        assert (truth.integer(reading.value(word, signed=signed)) == truth.word(word, signed)).all(), word


def test_a_word_that_passes_a_bound_by_one():
    x, y = t.var("x", 4), t.var("y", 4)
    total = t.add(t.zext(x, 5), t.zext(y, 5))
    for bound in (1, 2, 3, 4, 7, 8, 15, 16):
        words = [t.add(x, y), t.sub(t.const(bound - 1, 4), t.add(x, y)), t.and_(t.neg(t.add(x, y)), y)]
        words += [t.or_(t.add(x, y), t.shl(y, 2)), t.xor(t.add(x, y), t.shl(y, 3))]
        assert_read_rightly([x, y], t.ule(total, t.const(bound, 5)), words, [(x, 0), (y, 0)])


def test_two_bits_of_which_any_pair_of_values_is_ruled_out():
    a, b = t.var("a", 1), t.var("b", 1)
    for never in range(4):
        guard, seen = t.ne(t.concat([a, b]), t.const(never, 2)), never ^ 3
        assert_read_rightly([a, b], guard, [t.and_(a, b), t.or_(a, b), t.xor(a, b)], [(a, seen % 2), (b, seen // 2)])


def test_no_proof_passes_for_a_claim_that_fails_by_one():
    shown = Counter()
    for seed in seeds(15):
        pick = random.Random(seed)
        variables, guard, words = random_words(pick, 10)
        truth, facts = EveryInput(variables, guard), Facts(honest_search(guard, words))
        reading = Reading(facts, Budget(60))
        reading.assume(guard)
        values = [reading.value(word).polynomial for word in words]
        facts.search = Liar(facts.search, pick)
        for _ in range(12):
            polynomial = pick.choice(values).scaled(pick.choice((1, -1))).plus(pick.choice(values), pick.randint(-2, 2))
            tight = polynomial.shifted(-truth.polynomial(polynomial).min())
            shown["bound"] += tight.interval()[0] < 0 and facts.shows(tight)
            assert not facts.shows(tight.shifted(-1)), seed
        for polynomial, modulus in product(values, (2, 3, 4)):
            if facts.shows_multiple(polynomial, modulus):
                assert not (truth.polynomial(polynomial) % modulus).any(), seed
                shown["multiple"] += 1
    assert min(shown["bound"], shown["multiple"]) > 2, shown


class Offers:
    def __init__(self, proof_from):
        self.refutation = lambda facts, denial: proof_from(denial)


X = Atom((0, 9), t.var("x", 4, within=(0, 9)))
HALF = Atom((0, 4), dividend=of(X), divisor=2)
NOT_LARGE = of(X).scaled(-1).shifted(8)
IMPOSSIBLE = Contradiction([(ONE, number(-1))], [])


@pytest.mark.parametrize(
    "proof_from",
    [
        pytest.param(lambda denial: Contradiction([], []), id="an empty sum"),
        pytest.param(lambda denial: IMPOSSIBLE, id="a fact that was never shown"),
        pytest.param(lambda denial: Contradiction([(ONE, denial)], []), id="a sum that may be 0"),
        pytest.param(lambda denial: Contradiction([(number(-1), NOT_LARGE), (number(2), denial)], []), id="negated"),
        pytest.param(lambda denial: Contradiction([(ONE, denial)], [(number(-1), HALF)]), id="a remainder"),
        pytest.param(lambda denial: Vanishes(), id="a proof of another kind"),
        pytest.param(lambda denial: Split(X, 1, Vanishes(), Contradiction([(ONE, denial)], [])), id="half a split"),
        pytest.param(
            lambda denial: Split(X, 1, Split(HALF, 1, Vanishes(), Contradiction([], [(ONE, HALF)])), Vanishes()),
            id="one impossible case",
        ),
    ],
)
def test_a_flawed_proof_that_x_is_positive(proof_from):
    facts = Facts(Offers(proof_from))
    facts.assume(NOT_LARGE)
    assert (facts.shows(of(X).shifted(-1)), facts.lemmas) == (False, [])


def _claim(pick, claims, truth, guard, words):
    """Whether a random claim is shown, and whether it is true. Most are nearly true."""
    a, b, signed = pick.choice(words[-6:]), pick.choice(words), pick.random() < 0.5
    x, y = truth.word(a, signed), truth.word(b, signed)
    if pick.random() < 0.3:
        relation = Within(x.min() + pick.randrange(2), x.max() - pick.randrange(2), signed)
        is_true = (relation.lo, relation.hi) == (x.min(), x.max())
        return relation.lo <= relation.hi and claims.is_within(Goal(a, a, relation, guard), relation), is_true
    if pick.random() < 0.5:
        relations = [Congruent(modulus, factor, signed) for modulus in (2, 3, 4, 5) for factor in range(1, modulus)]
        misses = {each: ((y - each.factor * x) % each.modulus != 0).sum() for each in relations}
        relation = min(relations, key=misses.get)
        return claims.is_congruent(Goal(a, b, relation, guard), relation), not misses[relation]
    misses = {other: (truth.word(other, signed) != x).sum() for other in words if other is not a}
    b, cut, hint = min(misses, key=misses.get), pick.randrange(1, a.bits), pick.choice((None, 2, 3, 5, 1 << a.bits))
    fields = [(t.extract(a, *span), t.extract(b, *span)) for span in ((0, cut), (cut, a.bits - cut))]
    return claims.are_equal([Goal(*pair, guard=guard, modulus=hint) for pair in fields]), not misses[b]


@pytest.mark.parametrize("who", ["honest", "omniscient", "liar"])
def test_a_claim_that_is_shown_is_true(who):
    shown = 0
    for seed in seeds(20):
        pick = random.Random(seed)
        variables, guard, words = random_words(pick, 12)
        truth = EveryInput(variables, guard)
        reading = Reading(facts_for(who, pick, guard, words, truth), Budget(60), random_outlook(pick, words))
        reading.assume(guard)
        claims = Claims(reading, reading.facts.search, Budget(60))
        for _ in range(8):
            is_shown, is_true = _claim(pick, claims, truth, guard, words)
            assert is_true or not is_shown, seed
            shown += bool(is_shown)
    assert shown > 2
