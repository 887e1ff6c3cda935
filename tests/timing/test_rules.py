"""The statistics, on made-up timings with a known truth."""

import random

import pytest

from lanewise.report import Change
from lanewise.timing.comparison import decide, estimate
from lanewise.timing.history import Rule

PROOFS = Rule(threshold=0.4, floor=5)


def paired(ratio, seed, noise=0.02):
    """300 pairs on a machine whose speed drifts by a factor of two, and which interrupts one block in ten."""
    rng = random.Random(seed)
    speeds = [rng.uniform(1, 2) for _ in range(300)]

    def side(cost):
        return [cost * speed * rng.lognormvariate(0, noise) * (5 if rng.random() < 0.1 else 1) for speed in speeds]

    return estimate(side(400), side(400 * ratio))


@pytest.mark.parametrize(("ratio", "verdict"), [(1, "same"), (1.005, "same"), (1.05, "slower"), (0.9, "faster")])
def test_drift_and_interruptions_do_not_move_the_verdict(ratio, verdict):
    changes = [decide(paired(ratio, seed), 0.02, 1) for seed in range(30)]
    assert {change.verdict for change in changes} == {verdict}
    assert sum(change.interval[0] < ratio < change.interval[1] for change in changes) >= 28


def test_noise_that_could_hide_a_regression_is_not_called_same():
    assert decide(paired(1, 0, noise=0.5), 0.02, 1).verdict == "inconclusive"


def test_many_comparisons_widen_each_interval():
    change = Change(ratio=1.03, standard_error=0.01, verdict="inconclusive")
    assert [decide(change, 0.02, count).verdict for count in (1, 50)] == ["slower", "inconclusive"]


def test_a_zero_baseline_has_no_ratio():
    for change in (decide(estimate([0] * 20, [9] * 20), 0.02, 1), PROOFS.judge([0, 0, 0], [30])):
        assert (change.ratio, change.verdict, "zero" in change.reason) == (None, "inconclusive", True)


@pytest.mark.parametrize(
    ("runs", "verdict"),
    [([33], "same"), ([61], "inconclusive"), ([61, 31], "same"), ([61, 58, 66], "slower"), ([9, 10, 9], "faster")],
)
def test_a_suspect_must_repeat_itself(runs, verdict):
    assert PROOFS.judge([30, 32, 29, 31], runs).verdict == verdict


def test_a_series_is_judged_by_its_own_noise_and_a_short_proof_by_the_floor():
    steady, jumpy = [100, 101, 99, 100] * 3, [60, 100, 150, 110, 70, 140] * 2
    assert [PROOFS.judge(past, [160] * 3).verdict for past in (steady, jumpy)] == ["slower", "same"]
    assert PROOFS.judge([1, 1, 1], [4, 4, 4]).verdict == "same"
    assert PROOFS.judge([], [4]) is None


def test_steps_are_found_where_they_start_and_spikes_are_not():
    values = [30, 31, 29, 84, 30, 70, 75, 31, 62, 60, 61, 59, 63, 60, 29, 30, 31]
    assert [(step.index, step.change.verdict) for step in PROOFS.steps(values)] == [(8, "slower"), (14, "faster")]
    assert PROOFS.present_level(values[:14]) == values[8:14]
