"""Builds inputs on which a result has long runs of ones or zeros, which is where a lost carry shows.

The result is a polynomial modulo p in the input numbers. With all but one of them fixed, that one is solved for.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import gcd

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import Congruent, Goal, Within
from lanewise_circuit.provers.algebra.exact.polynomials import Polynomial, name_for, total_of
from lanewise_circuit.provers.algebra.search.normal_forms import NormalForms
from lanewise_circuit.provers.algebra.search.reductions import modulus_of, numbers_behind
from lanewise_circuit.provers.algebra.search.roots import roots
from lanewise_circuit.provers.algebra.search.samples import Samples
from lanewise_circuit.provers.algebra.search.simplex import GivesUp
from lanewise_circuit.provers.algebra.search.suspects import TrustingReading
from lanewise_circuit.provers.stress import patterned, patterned_inputs
from lanewise_circuit.terms import Assignment, Term
from lanewise_circuit.terms.evaluate import Column, Evaluator, column
from lanewise_circuit.terms.sample import row, sample
from lanewise_circuit.terms.walk import admits

BATCH, ROUNDS = 256, 12
MOST_NUMBERS = 2
"""Of the input numbers, the last ones. In a stream those decide the last result."""
WIDEST = 1100

Digits = dict[Term, int]
"""The variables that make one number, with their bit positions."""


def aim(goals: Sequence[Goal], budget: Budget) -> Assignment | None:
    reading, chance = TrustingReading(goals, budget), random.Random(0)
    judge = Evaluator([t.any_of(goal.fails for goal in goals)])
    targets = [each for result in _results(reading, goals) for each in _solvable(reading, *result, budget)]
    for seed in range(ROUNDS):
        for polynomial, modulus, digits in targets:
            budget.check()
            others = patterned_inputs(judge.inputs, BATCH, chance) if seed % 2 else sample(judge.inputs, BATCH, seed)
            inputs = _aimed(polynomial, modulus, digits, others, chance)
            [failures] = judge(inputs, BATCH)
            if failures.any():
                return row(inputs, int(failures.argmax()))
    return None


def _results(reading: TrustingReading, goals: Sequence[Goal]) -> Iterator[tuple[Polynomial, int]]:
    """The numbers that the variant computes, each with its modulus."""
    fields: dict[str, list[Polynomial]] = defaultdict(list)
    widths: dict[str, int] = defaultdict(int)
    for goal in sorted(goals, key=lambda goal: goal.position):
        relation = goal.relation
        value = reading.value(goal.right, signed=goal.of_number).polynomial
        if isinstance(relation, Congruent):
            yield value, relation.modulus
        elif isinstance(relation, Within) and goal.of_number:
            guesses = (goal.modulus, modulus_of(value, reading.search.shallow), relation.hi + 1, relation.hi + 2)
            yield from ((value, modulus) for modulus in dict.fromkeys(guesses) if modulus and modulus % 2)
        elif not isinstance(relation, Within):
            fields[goal.output].append(value.scaled(1 << widths[goal.output]))
            widths[goal.output] += goal.right.bits
    for output, parts in fields.items():
        for number in numbers_behind(total_of(parts), widths[output], reading.search.shallow):
            if modulus := goals[0].modulus or modulus_of(number, reading.search.shallow):
                yield number, modulus


def _solvable(
    reading: TrustingReading, result: Polynomial, modulus: int, budget: Budget
) -> Iterator[tuple[Polynomial, int, Digits]]:
    forms, name = NormalForms(modulus, reading.search.shallow, budget), name_for(result)
    with suppress(GivesUp):
        polynomial = forms.rule_for(name).taken_from(name, modulus)
        linear = [leaf.dividend for leaf in forms.leaves if leaf.dividend] or [polynomial]
        numbers = [digits for each in linear for digits in _numbers_in(each, modulus)]
        for digits in sorted(numbers, key=lambda each: (len(each) > 1, max(variable.id for variable in each)))[
            -MOST_NUMBERS:
        ]:
            yield polynomial, modulus, digits


def _numbers_in(linear: Polynomial, modulus: int) -> Iterator[Digits]:
    """Whole input elements of one array, whose weights are the lowest's times powers of two."""
    positions = {pow(2, exponent, modulus): exponent for exponent in reversed(range(WIDEST))}
    if any(
        len(monomial) == 1 and monomial[0].is_quotient and monomial[0].hi < 256 and _cuts_input(monomial[0].dividend)
        for monomial in linear.terms
    ):
        return
    arrays: dict[str, dict[Term, int]] = defaultdict(dict)
    for monomial, weight in sorted(linear.terms.items()):
        if len(monomial) == 1 and (word := monomial[0].origin) and word.op is t.Op.VAR and not monomial[0].dividend:
            arrays[word.name.partition("[")[0]][word] = weight
    for weights in arrays.values():
        readings = (
            {word: positions.get(weight * pow(unit, -1, modulus) % modulus, WIDEST) for word, weight in weights.items()}
            for unit in weights.values()
            if gcd(unit, modulus) == 1
        )
        digits = min(readings, key=lambda each: max(each.values()), default={})
        if digits and max(digits.values()) < WIDEST:
            yield digits


def _cuts_input(dividend: Polynomial | None) -> bool:
    """Then some bits are masked off, and the number cannot be chosen freely."""
    return dividend is not None and len(dividend.atoms()) == 1 and all(not atom.dividend for atom in dividend.atoms())


def _aimed(
    polynomial: Polynomial, modulus: int, digits: Digits, others: dict[Term, Column], chance: random.Random
) -> dict[Term, Column]:
    """`others`, with the number changed in each row for which a target can be met."""
    lowest = min(digits, key=digits.__getitem__)
    cleared = others | {word: column([0] * BATCH, word.bits) for word in digits}
    at = [Samples(cleared | {lowest: column([x] * BATCH, lowest.bits)}, BATCH).values(polynomial) for x in range(3)]
    columns = {word: others[word].tolist() for word in digits}
    for index, (f0, f1, f2) in enumerate(zip(*at, strict=True)):
        # Twice the quadratic through those three values, less the target.
        square = f2 - 2 * f1 + f0
        for x in roots(square, 2 * (f1 - f0) - square, 2 * (f0 - _target(modulus, chance)), modulus):
            if limbs := _split(x + modulus * chance.choice((0, 0, 1)), digits) or _split(x, digits):
                for word, limb in limbs.items():
                    columns[word][index] = limb
                break
    return others | {word: column(values, word.bits) for word, values in columns.items()}


def _target(modulus: int, chance: random.Random) -> int:
    bits, limb = modulus.bit_length(), chance.choice((32, 64, 64, 128))
    near = chance.choice((-1, 1)) * chance.getrandbits(chance.randrange(chance.choice((4, 12, 70))))
    kind = chance.random()
    if kind < 0.2:
        return near
    if kind < 0.6:  # the low part is nearly all ones or all zeros
        low = chance.choice((chance.randrange(bits), limb * chance.randint(1, max(1, bits // limb))))
        return ((chance.getrandbits(bits) >> low) << low) + near
    return sum(patterned(limb, chance) << start for start in range(0, bits, limb)) % (1 << bits)


def _split(number: int, digits: Digits) -> dict[Term, int] | None:
    limbs = {}
    for word in sorted(digits, key=digits.__getitem__, reverse=True):
        limbs[word] = min(number >> digits[word], word.hi)
        number -= limbs[word] << digits[word]
    return limbs if not number and all(admits(word, limb) for word, limb in limbs.items()) else None
