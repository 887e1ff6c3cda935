"""A limit on CPU time, which does not shrink when the machine is busy."""

import time

from lanewise_circuit.errors import OutOfTime


class Budget:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._deadline = time.process_time() + seconds

    @property
    def remaining(self) -> float:
        return max(0.0, self._deadline - time.process_time())

    def check(self) -> None:
        if not self.remaining:
            raise OutOfTime(f"out of time after {self.seconds:.3g} s")

    def share(self, fraction: float = 1.0, *, at_most: float = float("inf")) -> "Budget":
        """A part of what remains. Time spent under it is spent here too."""
        return Budget(min(self.remaining * fraction, at_most))
