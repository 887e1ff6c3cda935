"""The ways in which the engine gives up. Each ends in `unknown`, with its kind as the cause."""

from lanewise_circuit.statement.cause import CauseKind


class Undecided(Exception):
    kind = CauseKind.TOO_HARD

    def __init__(self, reason: str, kind: CauseKind | None = None) -> None:
        super().__init__(reason)
        self.kind = kind or self.kind


class Unsupported(Undecided):
    """The code does something that the model does not cover."""

    kind = CauseKind.UNMODELLED


class PastLimit(Undecided):
    """A fixed limit, which a second try would meet again."""

    kind = CauseKind.LIMIT


class OutOfTime(Undecided):
    kind = CauseKind.TIME
