"""Why no statement or no proof could be written."""

from enum import StrEnum


class Obstacle(StrEnum):
    SIGNATURE = "signature"
    """The manifest says something that has no counterpart in the extraction."""
    CONSTRUCT = "construct"
    INSTRUCTION = "instruction"
    CONTROL = "control"
    """A branch, a loop or an index depends on the inputs, or an index is out of bounds."""
    SIZE = "size"


class Refusal(Exception):
    """Says nothing about whether the variant is right."""

    def __init__(self, kind: Obstacle, reason: str) -> None:
        super().__init__(reason)
        self.kind = kind
