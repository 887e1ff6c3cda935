"""A series against its own past. The rule sees timings and nothing else."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from lanewise.report import Change, Thresholds, Verdict

_BASELINE_POINTS = 12
_DEVIATIONS = 2.5
_PRIOR_WEIGHT = 3
_MAD_TO_DEVIATION = 1.4826
_ZERO = "the baseline is zero, so there is no ratio"


@dataclass(frozen=True)
class LevelShift:
    index: int
    """Of the first point at the new level."""
    change: Change


Step = LevelShift
"""Its name in release 0.1."""


@dataclass(frozen=True)
class Rule:
    threshold: float
    """A relative change below it is none."""
    floor: float = 0
    """Likewise, in the series' unit."""
    assumed_noise: float = 0.1
    """The deviation of the logarithm, until the series shows its own."""
    runs: int = 3
    """How many in a row must agree."""

    @classmethod
    def for_unit(cls, unit: str, thresholds: Thresholds) -> "Rule":
        if unit == "instructions":
            return cls(thresholds.cycles_threshold, assumed_noise=0, runs=1)
        if unit in ("s", "CPU s"):
            return cls(thresholds.proof_threshold, thresholds.proof_floor_seconds)
        return cls(thresholds.cycles_threshold)

    def judge(self, past: Sequence[float], runs: Sequence[float]) -> Change | None:
        """`past` is at one level. `inconclusive` asks for another run; None says there is nothing to compare with."""
        recent = past[-_BASELINE_POINTS:]
        if not recent:
            return None
        if (level := median(recent)) <= 0:
            return Change(verdict=Verdict.SAME if max(runs) <= self.floor else Verdict.INCONCLUSIVE, reason=_ZERO)
        bound = max(1 + self.threshold, math.exp(_DEVIATIONS * self._noise(recent, level)))
        if min(runs) > max(level * bound, level + self.floor):
            verdict = Verdict.SLOWER
        elif max(runs) < min(level / bound, level - self.floor):
            verdict = Verdict.FASTER
        else:
            return Change(ratio=min(runs, key=lambda run: abs(run - level)) / level, verdict=Verdict.SAME)
        return Change(ratio=median(runs) / level, verdict=verdict if len(runs) >= self.runs else Verdict.INCONCLUSIVE)

    def steps(self, values: Sequence[float]) -> list[LevelShift]:
        """Lasting changes of level. Each is found from the points up to `runs` after it, so none moves later."""
        found: list[LevelShift] = []
        for index in range(1, len(values) - self.runs + 1):
            start = found[-1].index if found else 0
            if found and index < start + self.runs:
                continue
            past = values[max(start, index - _BASELINE_POINTS) : index]
            change = self.judge(past, values[index : index + self.runs])
            if change and change.verdict in (Verdict.SLOWER, Verdict.FASTER):
                found.append(LevelShift(index, change))
        return found

    def present_level(self, values: Sequence[float]) -> Sequence[float]:
        """The points since the last step."""
        steps = self.steps(values)
        return values[steps[-1].index :] if steps else values

    def _noise(self, values: Sequence[float], level: float) -> float:
        own = _MAD_TO_DEVIATION * median(abs(math.log(value / level)) for value in values if value > 0)
        weight = len(values) - 1
        return math.sqrt((weight * own**2 + _PRIOR_WEIGHT * self.assumed_noise**2) / (weight + _PRIOR_WEIGHT))
