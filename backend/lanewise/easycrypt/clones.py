"""Reads a `clone` command for what it replaces and what it proves. In doubt, it proves less."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from lanewise.easycrypt.brackets import outside_brackets
from lanewise.easycrypt.lexer import Command

SUBTYPE_PARTS = frozenset({"sT", "val", "insub", "of_real", "to_real", "of_poly", "to_poly"})
"""What a subtype's axioms speak of, by its names in the standard library. `proof *` skips those axioms."""

_PLAIN_PATTERN = re.compile(r"\^?(?:[\w']|\\\\)+\$?", re.ASCII)
_CLAUSES = ("proof", "rename", "remove")
# These take no comma of their own, so the next one ends them.
_SHORT_TACTICS = ("done", "trivial", "smt", "exact", "apply", "auto", "assumption", "reflexivity", "(", "[")


@dataclass(frozen=True)
class Clone:
    base: str
    name: str
    abstract: bool
    imports: bool
    replaced: frozenset[str]
    """The last part of each replaced name."""
    renamings: tuple[str, ...]
    proves_all: bool
    proved: frozenset[str]

    def touches(self, names: Collection[str]) -> bool:
        # A renaming is a regular expression; one that is more than a plain word might match anything.
        return not self.replaced.isdisjoint(names) or any(
            not _PLAIN_PATTERN.fullmatch(pattern) or any(re.search(pattern, name) for name in names)
            for pattern in self.renamings
        )


def read_clone(command: Command) -> Clone:
    words = command.arguments
    options = list(takewhile(lambda word: word != "]", words)) if words[:1] == ["["] else []
    words = outside_brackets(words[len(options) + 1 :] if options else words)
    imports = words[:1] in (["import"], ["export"], ["include"])
    heading = list(takewhile(lambda word: word not in ("with", *_CLAUSES), words[imports:]))
    items = list(_proof_items(words))
    tagged = any(pair == ("*", "[") for pair in pairwise(words[words.index("proof") :] if items else ()))
    return Clone(
        base="".join(takewhile(lambda word: word != "as", heading)),
        name="".join(heading[-1:]),
        abstract=options == ["[", "abstract"],
        imports=imports,
        replaced=frozenset(_replaced(words)),
        renamings=tuple(
            re.sub(r"\\(.)", r"\1", word[1:-1]) for word, after in pairwise(words) if word[0] == '"' and after == "as"
        ),
        proves_all="*" in items and not tagged,
        proved=frozenset(items),
    )


def _replaced(words: list[str]) -> Iterator[str]:
    for index, word in enumerate(words):
        if word in ("type", "op", "pred"):
            position = index + 1
            while position + 1 < len(words) and (words[position][0] in "'(." or words[position + 1] == "."):
                position += 1
            yield from words[position : position + 1]


def _proof_items(words: list[str]) -> Iterator[str]:
    """What stands where the name of an axiom is due."""
    item: list[str] | None = None
    for word in [*words, "remove"]:
        if item is None or word not in (",", *_CLAUSES):
            item = [*item[:64], word] if item is not None else [] if word == "proof" else None
            continue
        name = list(takewhile(lambda part: part != "by", item))
        tactic = item[len(name) + 1 :]
        yield "".join(name)
        item = [] if word == "proof" or (word == "," and (not tactic or tactic[0] in _SHORT_TACTICS)) else None
