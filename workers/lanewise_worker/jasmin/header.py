"""A function's parameters and results, from the program as jasminc prints it with every `param` worked out."""

import re
from dataclasses import dataclass

from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.jasmin.source import tokenize

_FUNCTION = re.compile(
    r"(?P<export>export )?\bfn (?P<name>\S+) \( (?P<parameters>[^()]*)\) -> \( (?P<results>[^()]*)\)"
    r" \{ .*?\breturn \( (?P<returned>[^()]*)\) ;"
)
_VARIABLE = re.compile(
    r"(?P<storage>(?:reg|stack|inline)(?: (?:mut|const) ptr)?) (?P<element>bool|int|[us]i?\d+)"
    r"(?: \[ (?P<count>\d+) \])?(?: \S+)?"
)


@dataclass(frozen=True)
class Variable:
    name: str
    storage: str
    element: str
    count: int | None

    @property
    def is_pointer(self) -> bool:
        return self.storage.endswith("ptr")

    @property
    def is_writable(self) -> bool:
        return "mut" in self.storage

    @property
    def bits(self) -> int:
        """Of one element; 0 for `int` and `bool`, which are not words."""
        return int(re.sub(r"\D", "", self.element) or 0)

    @property
    def size(self) -> int:
        return self.bits // 8 * (self.count or 1)

    @property
    def type(self) -> str:
        return self.element + (f"[{self.count}]" if self.count else "")

    def __str__(self) -> str:
        return f"{self.storage} {self.type} {self.name}"


@dataclass(frozen=True)
class Header:
    name: str
    exported: bool
    parameters: list[Variable]
    results: list[Variable]
    """Named after the variables that the function returns."""


class Listing:
    """A printed program. Strings are dropped, so that none can pass for a declaration."""

    def __init__(self, printed: str) -> None:
        words = (token.text for token in tokenize(printed) if not token.in_annotation and token.text[0] != '"')
        # A variable is printed with a number after its name, as `x.12`.
        code = re.sub(r" \. (?=\d)", ".", " ".join(words).replace(" :: ", "::"))
        self.printed = printed
        self.draws_randomness = "# randombytes" in code
        self._functions = {match["name"]: match for match in _FUNCTION.finditer(code)}

    @property
    def functions(self) -> list[str]:
        return list(self._functions)

    def header(self, name: str) -> Header | None:
        if not (match := self._functions.get(name)):
            return None
        parameters = [_variable(text, text.split()[-1]) for text in _items(match["parameters"])]
        results = [_variable(*pair) for pair in zip(_items(match["results"]), _items(match["returned"]), strict=True)]
        return Header(name, bool(match["export"]), parameters, results)


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _variable(declaration: str, name: str) -> Variable:
    if not (match := _VARIABLE.fullmatch(declaration)):
        raise BuildFailure(f"`{declaration}` is not a kind of parameter or result that a wrapper can pass")
    count = int(match["count"]) if match["count"] else None
    return Variable(name.partition(".")[0], match["storage"], match["element"], count)
