"""The algebra prover's polynomials, integers and multiples, against their values on every input."""

import random

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.provers.algebra.exact.facts import Facts
from lanewise_circuit.provers.algebra.exact.integers import Integer, Integers, exactly, plain
from lanewise_circuit.provers.algebra.exact.multiples import Multiple
from lanewise_circuit.provers.algebra.exact.polynomials import Atom, name_for, number, of, total_of
from tests.provers.brute_force import EveryInput, is_between
from tests.provers.seeds import seeds


def inputs(pick):
    """Two bits and two words, which may be negative."""
    starts = [0, 0, *(pick.choice((0, 0, -3, -9, 2)) for _ in range(2))]
    spans = [1, 1, pick.choice((1, 2, 7)), pick.choice((4, 8))]
    words = [t.var(f"x{i}", 8, within=(lo, lo + span)) for i, (lo, span) in enumerate(zip(starts, spans, strict=True))]
    return [Atom((word.lo, word.hi), word) for word in words], EveryInput(words)


def random_polynomial(pick, atoms):
    parts = [number(pick.randint(-20, 20)) for _ in range(pick.randint(1, 4))]
    for _ in range(pick.randint(0, 6)):
        parts.append(parts.pop(pick.randrange(len(parts))).times(of(pick.choice(atoms))))
    return total_of(parts)


def test_polynomials_compute_as_their_values_do():
    for seed in seeds(50):
        pick = random.Random(seed)
        atoms, truth = inputs(pick)
        p, q = (random_polynomial(pick, atoms) for _ in range(2))
        x, y, k, modulus = truth.polynomial(p), truth.polynomial(q), pick.randint(-3, 3), pick.randint(1, 12)
        name = name_for(q)
        pairs = [
            (p.plus(q, k), x + k * y),
            (p.times(q), x * y),
            (p.scaled(k).shifted(5), k * x + 5),
            (p.scaled(modulus).divided(modulus), x),
            (p.times(of(name)).times(of(name)).substituted({name: q}), x * y * y),
        ]
        for polynomial, wanted in pairs:
            assert (truth.integer(plain(polynomial)) == wanted).all(), seed
            assert 0 not in polynomial.terms.values(), seed
        assert not ((truth.polynomial(p.reduced(modulus)) - x) % modulus).any(), seed
        assert p.key != q.key or (x == y).all(), seed
        atom = pick.choice(atoms)
        lo, hi = sorted(pick.randint(atom.lo, atom.hi) for _ in range(2))
        assert is_between(x[(lo <= truth.atom(atom)) & (truth.atom(atom) <= hi)], *p.interval({atom: (lo, hi)})), seed


def _operation(pick, integers, known):
    """An integer, and what it must be. Divisors repeat, so that quotients are met again in other shapes."""
    (a, x), (b, y) = pick.choice(known[-4:]), pick.choice(known)
    k, divisor = pick.choice((1, -1, 2, -2, 3, 4, -8, 5, 7, 15)), pick.choice((1, 2, 2, 3, 4, 4, 6, 8, 16))
    match pick.randrange(10):
        case 0 | 1:
            return a.plus(b, k), x + k * y
        case 2:
            return a.scaled(k).shifted(shift := pick.choice((0, -1, 1, divisor, -divisor))), k * x + shift
        case 3 | 4 | 5:
            return integers.quotient(b, divisor), y // divisor
        case 6:
            return integers.remainder(a, divisor, k), (x - k) % divisor + k
        case 7 if len(a.polynomial.terms) * len(b.polynomial.terms) < 30 and a.hi - a.lo < 999:
            return integers.product(a, b), x * y
        case 8:
            bit, z = pick.choice([each for each in known if 0 <= each[0].lo <= each[0].hi <= 1])
            return integers.choice(bit, a, b), z * x + (1 - z) * y
    # With the tightest bounds that a proof could give.
    tight = b.within(y.min() - pick.randrange(2), y.max())
    return pick.choice((tight, Integer(integers.short(tight), tight.lo, tight.hi))), y


def test_quotients_products_and_choices_mean_what_they_say():
    for seed in seeds(50):
        pick, integers = random.Random(seed), Integers(Facts(None))
        atoms, truth = inputs(pick)
        known = [(each, truth.integer(each)) for each in (exactly(5), *(plain(of(atom)) for atom in atoms))]
        for _ in range(60):
            integer, wanted = _operation(pick, integers, known)
            assert (truth.integer(integer) == wanted).all(), seed
            known.append((integer, wanted))


def test_a_carry_cancels_however_it_is_taken():
    integers = Integers(Facts(None))
    x = plain(of(Atom((0, 255), t.var("x", 8)))).scaled(3).shifted(7)
    at_once = integers.quotient(x, 32)
    in_steps = integers.quotient(integers.quotient(x, 4), 8)
    of_complement = integers.quotient(x.scaled(-1).shifted(-1), 32).scaled(-1).shifted(-1)
    assert at_once.polynomial.key == in_steps.polynomial.key == of_complement.polynomial.key


def test_whatever_is_made_of_multiples_is_one():
    for seed in seeds(40):
        pick = random.Random(seed)
        (atoms, truth), modulus = inputs(pick), pick.choice((2, 7, 12, 16, 61))
        for _ in range(3):
            atoms.append(name_for(random_polynomial(pick, atoms)))
        multiples = [Multiple(name, modulus) for name in atoms[-3:]]
        for _ in range(6):
            a, b, atom = pick.choice(multiples), pick.choice(multiples[:4]), pick.choice(atoms)
            times = pick.randint(-70, 70)
            # A rule need not be about its atom.
            multiples.append(pick.choice((a.plus(b, times), a.scaled(times), b.rewritten({atom: multiples[0]}))))
            assert not (truth.polynomial(multiples[-1].polynomial) % modulus).any(), seed
            assert not ((truth.polynomial(a.taken_from(atom, modulus)) - truth.atom(atom)) % modulus).any(), seed


def test_a_multiple_comes_only_of_a_name_and_keeps_its_modulus():
    x = Atom((0, 255), t.var("x", 8))
    name = name_for(of(x).scaled(3))
    of_7, of_5 = Multiple(name, 7), Multiple(name, 5)
    for misuse in (
        lambda: Multiple(x, 7),
        lambda: Multiple(Atom((0, 127), dividend=of(x), divisor=2), 7),
        lambda: of_7.plus(of_5, 1),
        lambda: of_7.taken_from(name, 5),
        lambda: of_7.rewritten({name: of_5}),
    ):
        with pytest.raises(ValueError, match=r"only a name|another modulus"):
            misuse()
