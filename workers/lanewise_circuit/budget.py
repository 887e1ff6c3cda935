"""A limit on CPU time, which does not shrink when the machine is busy."""

import signal
import time
from collections.abc import Callable
from types import FrameType
from typing import TypeVar

from lanewise_circuit.errors import OutOfTime
from lanewise_circuit.terms import node

GRACE = 0.1
"""The fraction of its budget by which enforced work may run over, to stop by itself and keep its progress."""

Result = TypeVar("Result")


class Budget:
    def __init__(self, seconds: float, parent: "Budget | None" = None) -> None:
        self.seconds = seconds
        self.expiries = 0
        """How often this, or any share of it, has run out. An answer that follows depends on the clock."""
        self._parent = parent
        self._deadline = time.process_time() + seconds

    @property
    def remaining(self) -> float:
        return max(0.0, self._deadline - time.process_time())

    def check(self) -> None:
        if not self.remaining:
            raise self._expire()

    def share(self, fraction: float = 1.0, *, at_most: float = float("inf")) -> "Budget":
        """A part of what remains. Time spent under it is spent here too."""
        return Budget(min(self.remaining * fraction, at_most), self)

    def enforce(self, work: Callable[[], Result]) -> Result:
        """Stops `work` by a timer if it fails to `check`. What it was building must then be dropped. Never nest it."""
        self.check()
        signal.signal(signal.SIGPROF, _interrupt)
        try:
            signal.setitimer(signal.ITIMER_PROF, self.remaining + GRACE * self.seconds)
            try:
                return work()
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
        except _Interrupt:
            raise self._expire() from None

    def _expire(self) -> OutOfTime:
        budget: Budget | None = self
        while budget:
            budget.expiries += 1
            budget = budget._parent
        return OutOfTime(f"out of time after {self.seconds:.3g} s")


class _Interrupt(BaseException):
    """No prover catches it."""


def _interrupt(number: int, frame: FrameType | None) -> None:
    if frame and frame.f_globals is vars(node):  # the table of terms outlives the work, and must stay whole
        signal.setitimer(signal.ITIMER_PROF, 0.001)
    else:
        raise _Interrupt
