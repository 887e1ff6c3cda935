"""Cuts a file into commands and tokens where EasyCrypt r2026.07 does. Every run is compared with its own cuts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

_SYMBOL = r"[-=<>+*/\\%&^|:#$]"
_LETTER = r"[A-Za-z0-9_']"
_STRING = r'"(?:[^"\\]|\\.)*+"'
_LANDMARK = re.compile(
    # `(*)` and `(** )` name operators, and open no comment. `(***)` and `(*--*)` are comments.
    rf"\(\*(?!{_SYMBOL}+\*\)){_SYMBOL}*+[ \t\r]*+\)|(?P<comment>\(\*)|(?P<string>{_STRING})|(?P<unclosed>\")"
    r"|\.\.|(?P<end>\.)(?=[ \t\r\n]|\Z)",
    re.DOTALL,
)
_COMMENT_EDGE = re.compile(r"\(\*|\*\)")
# A number or an operator may touch the next word, as in `2admit` and `||admit`.
_TOKEN = re.compile(
    rf"{_STRING}|[A-Za-z_]{_LETTER}*|0x[0-9a-fA-F]+|'?[0-9]+|['&][a-z_]{_LETTER}*|\\{_LETTER}+|{_SYMBOL}+|[^ \t\r\n]",
    re.DOTALL,
)
_LONGEST_OPENING = 12


@dataclass(frozen=True)
class Command:
    text: str
    """With a blank for each comment, and without the final dot. One character is one byte."""
    line: int
    offset: int
    """In bytes, just past the final dot."""
    end: str
    """That place as EasyCrypt writes it, `line:column`. It does not count the line breaks inside strings."""

    @cached_property
    def tokens(self) -> list[str]:
        return _TOKEN.findall(self.text)

    @cached_property
    def modifiers(self) -> list[str]:
        """The words before the one that says what the command does."""
        opening = [token[0] for token in islice(_TOKEN.finditer(self.text), _LONGEST_OPENING)]
        count = int(opening[:1] in (["time"], ["debug"]))
        count += 3 if opening[count : count + 2] == ["expect", "fail"] else opening[count : count + 1] == ["fail"]
        count += opening[count : count + 1] in (["local"], ["declare"], ["global"])
        return opening[:count]

    @cached_property
    def keyword(self) -> str:
        return next((token[0] for token in islice(_TOKEN.finditer(self.text), len(self.modifiers), None)), "")

    @property
    def arguments(self) -> list[str]:
        return self.tokens[len(self.modifiers) + 1 :]

    def has(self, word: str) -> bool:
        return word in self.text and word in self.tokens

    def excerpt(self, length: int = 120) -> str:
        text = " ".join(self.text.encode("latin-1").decode(errors="replace").split())
        return text if len(text) <= length else text[: length - 3] + "..."


@dataclass(frozen=True)
class Script:
    commands: list[Command]
    whole: bool
    """False if it ends inside a command, a comment or a string."""


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each token of a command's text starts and ends."""
    return (token.span() for token in _TOKEN.finditer(text))


def split(content: bytes) -> Script:
    text = content.decode("latin-1")
    commands: list[Command] = []
    pieces: list[str] = []
    place = _Place(text)
    first_line = piece_start = position = 0
    while found := _LANDMARK.search(text, position):
        position = found.end()
        if found.lastgroup == "unclosed":
            return Script(commands, whole=False)
        if found.lastgroup not in ("comment", "end"):
            if found.lastgroup == "string":
                first_line = first_line or place.line_of_first_word(piece_start, position)
                place.skip_string(found.start(), position)
            continue
        pieces.append(text[piece_start : found.start()])
        first_line = first_line or place.line_of_first_word(piece_start, found.start())
        if found.lastgroup == "end":
            end = place.as_easycrypt_sees(position)
            commands.append(Command(" ".join(pieces).strip(" \t\r\n"), first_line or place.line, position, end))
            pieces, first_line = [], 0
        elif not (position := _past_comment(text, position)):
            return Script(commands, whole=False)
        piece_start = position
    return Script(commands, whole=not "".join([*pieces, text[piece_start:]]).strip(" \t\r\n"))


def _past_comment(text: str, position: int) -> int:
    """0 if it never closes. Comments nest, and quotes mean nothing inside them."""
    depth = 1
    for edge in _COMMENT_EDGE.finditer(text, position):
        depth += 1 if edge[0] == "(*" else -1
        if not depth:
            return edge.end()
    return 0


class _Place:
    """Counts lines while moving forward through a text."""

    _WORD = re.compile(r"[^ \t\r\n]")

    def __init__(self, text: str) -> None:
        self.text = text
        self.line = 1
        self._position = self._line_start = self._breaks_in_strings = 0

    def _advance(self, position: int) -> None:
        self.line += self.text.count("\n", self._position, position)
        self._line_start = self.text.rfind("\n", self._position, position) + 1 or self._line_start
        self._position = position

    def line_of_first_word(self, start: int, end: int) -> int:
        if word := self._WORD.search(self.text, start, end):
            self._advance(word.start())
        return self.line if word else 0

    def skip_string(self, start: int, end: int) -> None:
        self._advance(start)
        breaks = self.text.count("\n", start, end)
        self.line += breaks
        self._breaks_in_strings += breaks
        self._position = end

    def as_easycrypt_sees(self, position: int) -> str:
        self._advance(position)
        return f"{self.line - self._breaks_in_strings}:{position - self._line_start}"
