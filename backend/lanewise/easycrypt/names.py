"""The names that a command defines, and those that it mentions.

Nothing is resolved: `A.n` and `B.n` are both `n`. So a mention finds too many definitions, and never too few.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from lanewise.easycrypt.brackets import OPENING, group_end
from lanewise.easycrypt.clones import read_clone
from lanewise.easycrypt.lexer import Command

_WORD = re.compile(r"[A-Za-z_][\w']*", re.ASCII)
_NAMED_FIRST = ("op", "const", "pred", "abbrev", "inductive", "notation", "exception")
# What EasyCrypt puts before the name of a constructor or a record, to name operators of its own making.
_DERIVED = re.compile(r"^(is_|get_as_|mk_)")
# Symbols may touch, so they are matched by their first few characters, anywhere in a run.
_SYMBOL_LENGTH = 3
# Every operator that EasyCrypt's parser puts in where the text has only this sign.
_UNWRITTEN = {
    "[": {"::", "dinter"},  # [x; y] and [0..9]
    "{": {"dbool", "dbitstring"},  # {0,1} and {0,1}~n
    "<": {"&&"},  # a < b < c
    ">": {"&&"},
    "%": {"from_int"},  # 1%r
}


def is_word(token: str) -> bool:
    return _WORD.fullmatch(token) is not None


def mentioned(tokens: Iterable[str]) -> set[str]:
    names = set()
    for token in {token.strip('"') for token in tokens}:
        if is_word(token):
            names |= {token, _DERIVED.sub("", token)}
        else:
            names |= {token[at : at + length + 1] for at in range(len(token)) for length in range(_SYMBOL_LENGTH)}
    return names.union(*(unwritten for sign, unwritten in _UNWRITTEN.items() if sign in names))


def defined(command: Command) -> set[str]:
    words = command.arguments
    match command.keyword:
        case keyword if keyword in _NAMED_FIRST:
            return _listed_names(words)
        case "type" | "subtype":
            heading = takewhile(lambda word: not word.startswith("="), words)
            members = (at + 1 for at, word in enumerate(words) if word in ("[", "|", "{", ";"))
            return set(filter(is_word, heading)).union(*(_name_at(words, at) for at in members))
        case "module" | "proc":
            return set(words[1:2] if words[:1] in (["type"], ["op"]) else words[:1])
        case "theory" if len(words) > 1:
            return {words[0]}
        case "clone":
            return {read_clone(command).name}
    return set()


def defines_unnamed(command: Command) -> bool:
    """Whether it adds names to its theory that its text does not show."""
    if command.keyword == "clone":
        return read_clone(command).imports
    return command.keyword == "subtype" or command.has("export")


def changes_scope(command: Command) -> bool:
    """Whether a name may mean something else after it, although it defines no such name."""
    return defines_unnamed(command) or command.has("import")


def _listed_names(words: Sequence[str]) -> set[str]:
    # Tags, as in `op [opaque] f`. `op [-]` names an operator.
    tagged = words[:1] == ["["] and (words[1:2] == ["]"] or any(map(is_word, words[: group_end(words, 0)])))
    at = group_end(words, 0) if tagged else 0
    names = _name_at(words, at)
    while words[(at := group_end(words, at)) : at + 1] == [","]:
        names |= _name_at(words, at := at + 1)
    return names


def _name_at(words: Sequence[str], at: int) -> set[str]:
    if at >= len(words):
        return set()
    if words[at] in OPENING:
        inside = words[at + 1 : group_end(words, at) - 1]
        return set(filter(is_word, inside)) or {word[:_SYMBOL_LENGTH] for word in inside} or {"["}
    name = words[at].strip('"')
    # A mixfix name, such as "_.[_]", is mentioned by its bracket.
    return {name} if is_word(name) else set(re.findall(r"[\[{|]", name)) or {name[:_SYMBOL_LENGTH]}
