"""Every rewrite rule, bound and evaluator, held to plain evaluation. ENGINE_SEEDS=100000 makes a long run of it."""

import os

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.lanes.support import Support
from lanewise_circuit.terms.evaluate import Evaluator, column
from lanewise_circuit.terms.sample import sample
from lanewise_circuit.terms.walk import admits
from tests.engine.expressions import ROWS, Expressions, signed
from tests.engine.rules import firings, named_rules, unnamed_results
from tests.engine.shapes import Shapes

SEEDS = int(os.environ.get("ENGINE_SEEDS", "1500"))


def columns_of(made, terms):
    inputs = {each.term: column(each.rows, each.bits) for each in made.variables if each.term.op is t.Op.VAR}
    return [values.tolist() for values in Evaluator(terms)(inputs, ROWS)]


def check_values(made, values, seed):
    for value, rows in zip(values, columns_of(made, [each.term for each in values]), strict=True):
        term, where = value.term, (seed, value)
        assert rows == value.rows, where
        (lo, hi), (least, greatest) = t.unsigned_range(term), t.signed_range(term)
        for number in set(rows):
            assert admits(term, number), where
            assert lo <= number <= hi and least <= signed(number, term.bits) <= greatest, where


def test_terms_have_their_plain_values_and_keep_within_their_bounds():
    for seed in range(SEEDS):
        made = Expressions(seed)
        check_values(made, made.grow(30), seed)


def test_every_named_rule_fires_in_expressions_that_are_held_to_their_plain_values():
    # The variables have names of their own, since an interval rule does not fire for a term that already exists.
    grown = [Expressions(seed, prefix="watched") for seed in range(150)]
    shaped = [Shapes(seed) for seed in range(30)]
    with firings() as counts:
        for made in grown:
            made.grow(30)
        for made in shaped:
            made.build()
    for number, made in enumerate(grown + shaped):
        check_values(made, made.values, number)
    assert [rule.name for rule in named_rules() if not counts[rule.name]] == []


def test_every_rule_has_a_name_of_its_own():
    names = [rule.name for rule in named_rules()]
    assert len(set(names)) == len(names) > 100
    assert list(unnamed_results()) == []


def test_evaluating_one_input_and_substituting_it_give_the_plain_values():
    for seed in range(SEEDS // 5):
        made = Expressions(seed)
        values, assignment = made.grow(30), made.assignment(0)
        terms, wanted = [each.term for each in values], [each.rows[0] for each in values]
        assert t.values_of(terms, assignment) == wanted, seed
        constants = {variable: t.const(number, variable.bits) for variable, number in assignment.items()}
        assert t.values_of(t.substitute(terms, constants), {}) == wanted, seed


def test_an_input_bit_outside_the_support_changes_nothing():
    for seed in range(SEEDS // 10):
        made = Expressions(seed, widths=(1, 3, 4, 8, 16))
        terms, first = [each.term for each in made.grow(12)], made.assignment(0)
        support, before = Support(t.topological(terms)), t.values_of(terms, first)
        for second in map(made.assignment, range(1, 6)):
            for variable in first:
                flipped = first[variable] ^ second[variable]
                after = t.values_of(terms, first | {variable: second[variable]})
                for term, old, new in zip(terms, before, after, strict=True):
                    changed = (found for at, found in enumerate(support.of[term]) if (old ^ new) >> at & 1)
                    assert all(support.by_variable(found).get(variable, 0) & flipped for found in changed), seed


def test_a_taint_names_every_kind_of_variable_under_a_term():
    for seed in range(SEEDS // 10):
        for value in Expressions(seed).grow(30):
            assert all(value.term.taint & each.taint for each in t.variables([value.term]))


def test_samples_are_in_range_and_begin_with_both_ends():
    for seed in range(SEEDS // 5):
        variables = [each.term for each in Expressions(seed).variables if each.term.op is t.Op.VAR]
        for variable, values in sample(variables, 40, seed).items():
            assert all(admits(variable, value) for value in values.tolist()), seed
    coefficient = t.var("centred", 16, within=(-1664, 1664))
    assert sample([coefficient], 8)[coefficient].tolist()[:2] == [65536 - 1664, 1664]


def test_moving_bits_about_ends_in_one_form():
    word = t.var("word", 32)
    by_shifts = t.or_(t.shl(word, 8), t.lshr(word, 24))
    by_bytes = t.concat(t.split(word, 8)[index] for index in (3, 0, 1, 2))
    assert by_shifts is by_bytes is t.rotl(word, 8)
    assert t.rotl(by_shifts, -8) is word


def test_an_empty_range_is_refused():
    with pytest.raises(ValueError, match="empty"):
        t.var("nothing", 8, within=(1, 15), align=16)
