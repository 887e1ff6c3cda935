"""Base against head, from timings taken in pairs."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

from lanewise.report import Change, Verdict

FALSE_ALARM_RATE = 0.01
"""For a whole report, however many comparisons it holds."""
_TRIMMED = 0.2


def estimate(base: Sequence[float], head: Sequence[float]) -> Change:
    """The trimmed mean of the pairs' log ratios, and its standard error by Tukey and McLaughlin. `decide` judges it.

    Whatever slows both sides of a pair cancels, and the trimming drops the pairs in which only one was interrupted.
    """
    logs = sorted(math.log(new / old) for old, new in zip(base, head, strict=True) if old > 0 and new > 0)
    if len(logs) < max(2, len(base) / 2):
        return Change(
            verdict=Verdict.INCONCLUSIVE, reason="one side measures as zero: it is too quick for this counter"
        )
    cut = int(len(logs) * _TRIMMED)
    kept = logs[cut : len(logs) - cut]
    winsorised = [kept[0]] * cut + kept + [kept[-1]] * cut
    error = stdev(winsorised) * math.sqrt(len(logs)) / len(kept)
    return Change(ratio=math.exp(fmean(kept)), standard_error=error, verdict=Verdict.INCONCLUSIVE)


def decide(change: Change, threshold: float, comparisons: int) -> Change:
    """The interval widens with the number of comparisons in the report (Bonferroni)."""
    if change.ratio is None or change.standard_error is None:
        return change
    reach = math.exp(change.standard_error * NormalDist().inv_cdf(1 - FALSE_ALARM_RATE / comparisons / 2))
    low, high, bound = change.ratio / reach, change.ratio * reach, 1 + threshold
    if low > 1 and change.ratio > bound:
        verdict = Verdict.SLOWER
    elif high < 1 and change.ratio < 1 / bound:
        verdict = Verdict.FASTER
    else:
        verdict = Verdict.SAME if 1 / bound <= low and high <= bound else Verdict.INCONCLUSIVE
    return change.model_copy(update={"interval": (low, high), "verdict": verdict})


def inverse(change: Change) -> Change:
    """The same measurement, with base and head exchanged."""
    opposite = {Verdict.SLOWER: Verdict.FASTER, Verdict.FASTER: Verdict.SLOWER}
    ratio = 1 / change.ratio if change.ratio else None
    interval = (1 / change.interval[1], 1 / change.interval[0]) if change.interval else None
    verdict = opposite.get(change.verdict, change.verdict)
    return change.model_copy(update={"ratio": ratio, "interval": interval, "verdict": verdict})
