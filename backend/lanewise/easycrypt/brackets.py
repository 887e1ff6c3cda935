"""Finds the bracketed groups in a command's tokens."""

from collections.abc import Iterator, Sequence

OPENING = ("(", "[", "{")
CLOSING = (")", "]", "}")


def group_end(tokens: Sequence[str], start: int) -> int:
    """The index just past the group that opens at `start`, or past that one token if it opens none."""
    depth = 0
    for index in range(start, len(tokens)):
        depth += (tokens[index] in OPENING) - (tokens[index] in CLOSING)
        if depth <= 0:
            return index + 1
    return len(tokens)


def same_level(tokens: Sequence[str], start: int = 0) -> Iterator[int]:
    """The indices from `start` to the end of the enclosing group. Of an inner group, only its opening bracket's."""
    while start < len(tokens) and tokens[start] not in CLOSING:
        yield start
        start = group_end(tokens, start)


def outside_brackets(tokens: Sequence[str]) -> list[str]:
    return [tokens[index] for index in same_level(tokens)]
