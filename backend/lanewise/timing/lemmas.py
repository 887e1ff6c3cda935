"""Which lemma of a proof got slower."""

from collections.abc import Sequence

from lanewise.report import ProofResult, SlowerLemma

FACTOR = 2
"""A lemma that takes this many times as long is a suspect by itself, however long the rest of its file takes."""


def most_slowed(now: ProofResult, before: Sequence[ProofResult], floor: float, factor: float = 1) -> SlowerLemma | None:
    """The one that gained most seconds over its slowest earlier run. A new lemma has none."""
    earlier = list(map(_cpu_seconds, before))
    changes = [
        SlowerLemma(name=name, before=round(most, 2), after=round(seconds, 2))
        for name, seconds in _cpu_seconds(now).items()
        if (most := max((times.get(name, 0) for times in earlier), default=0))
        and seconds >= max(factor * most, most + floor)
    ]
    return max(changes, key=lambda change: change.after - change.before, default=None)


def _cpu_seconds(run: ProofResult) -> dict[str, float]:
    """EasyCrypt times lemmas by the clock, which also counts the wait for a busy machine."""
    share = min(1, run.cpu_seconds / run.seconds) if run.cpu_seconds and run.seconds else 1
    return {name: seconds * share for name, seconds in (run.lemma_seconds or {}).items()}
