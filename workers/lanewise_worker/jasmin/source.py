"""Jasmin source text, read just far enough to find `require`, `#declassify` and annotations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_TOKEN = re.compile(r'//[^\n]*|/\*|"(?:[^"\\]|\\.)*"|\w+|#\[|::|->|\S', re.S | re.ASCII)
_COMMENT_EDGE = re.compile(r"/\*|\*/")
_BRACKETS = {"#[": 1, "[": 1, "]": -1}


@dataclass(frozen=True)
class SourceToken:
    text: str
    start: int
    line: int
    in_annotation: bool
    """It is one of the brackets of `#[...]`, or lies between them."""


@dataclass(frozen=True)
class RequiredFile:
    root: str | None
    path: str
    """As written, escapes included."""
    line: int


def tokenize(text: str) -> Iterator[SourceToken]:
    position, counted, line, depth = 0, 0, 1, 0
    while match := _TOKEN.search(text, position):
        position = _end_of_comment(text, match.start()) if match[0] == "/*" else match.end()
        if match[0].startswith(("/*", "//")):
            continue
        line += text.count("\n", counted, match.start())
        counted = match.start()
        in_annotation = depth > 0 or match[0] == "#["
        depth += _BRACKETS.get(match[0], 0) if in_annotation else 0
        yield SourceToken(match[0], match.start(), line, in_annotation)


def _end_of_comment(text: str, start: int) -> int:
    depth = 0
    for edge in _COMMENT_EDGE.finditer(text, start):
        depth += 1 if edge[0] == "/*" else -1
        if depth == 0:
            return edge.end()
    return len(text)


def requirements(text: str) -> Iterator[RequiredFile]:
    root, requiring, before = None, False, ("", "")
    for token in tokenize(text):
        if token.text == "require":
            root, requiring = before[1] if before[0] == "from" else None, True
        elif requiring and token.text.startswith('"'):
            yield RequiredFile(root, token.text[1:-1], token.line)
        else:
            requiring = False
        before = (before[1], token.text)


def declassifications(text: str) -> Iterator[tuple[str, int]]:
    """The function, without its namespace, and the line of each; as an operator or as the older annotation."""
    function, previous = "", ""
    for token in tokenize(text):
        if previous == "fn":
            function = token.text
        if token.text.strip('"') in ("declassify", "declassify_mem") and (token.in_annotation or previous == "#"):
            yield function, token.line
        previous = token.text


def without_annotations(text: str, labels: set[str], *, sparing: str | None = None) -> str:
    """Gives these annotations a label that no tool knows, unless their value holds `sparing`. Nothing moves."""
    tokens, letters = list(tokenize(text)), list(text)
    for index, token in enumerate(tokens):
        if token.in_annotation and token.text in labels and tokens[index - 1].text in ("#[", ","):
            value = "".join(after.text for after in tokens[index + 1 : index + 3])
            if not (sparing and sparing in value):
                letters[token.start] = "_"
    return "".join(letters)
