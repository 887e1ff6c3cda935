"""Types of values, and the ways in which an extraction reads and writes its byte arrays."""

import re
from dataclasses import dataclass

from lanewise_worker.proofgen.instructions import BOOLEAN, INTEGER
from lanewise_worker.proofgen.terms import Term, apply

_WORD_ACCESS = re.compile(r"BArray(?P<length>\d+)\.(?P<verb>get|set)(?P<bits>\d+)(?P<direct>d?)")
_PART_ACCESS = re.compile(r"SBArray(?P<length>\d+)_(?P<size>\d+)\.(?P<verb>get|set)_sub(?P<bits>\d*)")


def is_array(kind: str) -> bool:
    return kind.startswith("BArray")


def width(kind: str) -> int:
    """In bits."""
    if kind in ("bool", "int"):
        return BOOLEAN if kind == "bool" else INTEGER
    return int(kind.removesuffix(".t").lstrip("WBAray")) * (8 if is_array(kind) else 1)


def word_kind(bits: int) -> str:
    return {BOOLEAN: "bool", INTEGER: "int"}.get(bits, f"W{bits}.t")


def zero(kind: str) -> Term:
    if kind in ("bool", "int"):
        return Term("false" if kind == "bool" else "0")
    return apply(f"Bytes{width(kind) // 8}.of_number" if is_array(kind) else f"W{width(kind)}.of_int", 0)


@dataclass(frozen=True, order=True)
class Window:
    """A word or a sub-array, anywhere in an array. The proof has a theory for each."""

    length: int
    size: int
    is_word: bool = True

    @property
    def theory(self) -> str:
        return f"Words{self.length}_{8 * self.size}" if self.is_word else f"Parts{self.length}_{self.size}"

    @property
    def kind(self) -> str:
        return f"W{8 * self.size}.t" if self.is_word else f"BArray{self.size}.t"

    @property
    def whole(self) -> str:
        return f"BArray{self.length}.t"

    def load(self, array: Term, offset: Term | int) -> Term:
        return apply(f"{self.theory}.load", array, offset)

    def store(self, array: Term, offset: Term | int, value: Term) -> Term:
        return apply(f"{self.theory}.store", array, offset, value)


@dataclass(frozen=True)
class Access:
    window: Window
    array: Term
    index: Term
    scale: int
    stored: Term | None

    @property
    def offset(self) -> Term:
        """In bytes, as Jasmin's abbreviations write it."""
        return self.index if self.scale == 1 else apply("*", self.scale, self.index)


def access(term: Term) -> Access | None:
    if found := _WORD_ACCESS.fullmatch(term.head):
        window = Window(int(found["length"]), int(found["bits"]) // 8)
        scale = 1 if found["direct"] else window.size
    elif found := _PART_ACCESS.fullmatch(term.head):
        window, scale = Window(int(found["length"]), int(found["size"]), is_word=False), int(found["bits"] or 8) // 8
    else:
        return None
    array, index, *stored = term.args
    return Access(window, array, index, scale, stored[0] if stored else None)


def table_window(table: Term) -> Window:
    """One item of a constant table."""
    length, bits = re.findall(r"\d+", table.head)
    return Window(int(length), int(bits) // 8)
