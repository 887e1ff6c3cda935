import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.provers.sweeping import Sweeping
from tests.provers.asking import ask, goals_of, proves, refutes, words
from tests.provers.test_congruence import LARGE, SMALL, montgomery, montgomery_by_halves, transform


def textbook(a, b, c, d, word):
    choice = t.xor(t.and_(a, b), t.and_(t.not_(a), c))
    majority = t.xor(t.xor(t.and_(a, b), t.and_(a, c)), t.and_(b, c))
    sigma = t.xor(t.rotl(a, 5), t.rotl(a, 14))
    return t.add(t.add(t.add(d, word), t.add(choice, sigma)), t.rotl(majority, 3))


def tuned(a, b, c, d, word):
    total = t.add(t.add(word, t.and_(t.not_(a), c)), t.rotl(t.xor(a, t.rotl(a, 9)), 5))
    total = t.add(total, t.rotl(t.xor(t.and_(t.xor(a, b), t.xor(b, c)), b), 3))
    return t.add(t.add(total, t.and_(b, a)), d)


def compress(step, bits=32, spoil=lambda index, word: word):
    state = words("h", 4, bits)
    for index, word in enumerate(words("w", 24, bits)):
        state = [spoil(index, step(*state, word)), *state[:3]]
    return state


def needle_in_round(wanted):
    def spoil(index, word):
        return t.xor(word, t.zext(t.eq(word, t.const(0x1BADB002, 32)), 32)) if index == wanted else word

    return spoil


@pytest.mark.parametrize("bits", [32, 64])
def test_a_tuned_hash_equals_the_textbook(bits):
    goals = goals_of(compress(textbook, bits), compress(tuned, bits))
    progress = ask(Sweeping(), goals)
    assert progress.proved == set(goals)
    assert len(progress.cut_points) >= 24


@pytest.mark.parametrize("ring", [SMALL, LARGE])
def test_transforms_that_wrap_are_equal_bit_for_bit(ring):
    q, bits = ring
    inputs = words("f", 8, bits)
    assert proves(Sweeping(), goals_of(transform(inputs, montgomery, q), transform(inputs, montgomery_by_halves, q)))


def test_a_rare_fault_near_the_inputs_is_refuted():
    goals = goals_of(compress(textbook), compress(tuned, spoil=needle_in_round(1)))
    progress = ask(Sweeping(), goals)
    assert refutes(progress, goals)
    assert not progress.proved


def test_a_rare_fault_deep_down_is_located_and_what_precedes_it_is_proved():
    goals = goals_of(compress(textbook), compress(tuned, spoil=needle_in_round(22)))
    progress = ask(Sweeping(), goals, seconds=8)
    assert progress.proved <= set(goals[2:])
    assert refutes(progress, goals) or (progress.proved == set(goals[2:]) and progress.parted_at == [goals[1].right])
