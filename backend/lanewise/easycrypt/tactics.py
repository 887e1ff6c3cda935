"""Reads a proof script as far as tokens allow: which tactics it calls, and with how many arguments."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from lanewise.easycrypt.brackets import CLOSING, OPENING, group_end, same_level
from lanewise.easycrypt.names import is_word
from lanewise.easycrypt.structure import PlacedCommand

NEXT_COMMAND = "\n"
"""Stands among a proof's tokens where one command ends and the next begins."""
_TACTICALS = ("by", "try", "do", "first", "last")
_AFTER_ARGUMENTS = (NEXT_COMMAND, ";", ",", "@", "by", "first", "last")


def with_proofs(steps: Iterable[PlacedCommand]) -> Iterator[tuple[PlacedCommand, list[str]]]:
    """Each command outside proofs, with its tokens from the keyword on and then those of its proof."""
    for _, (first, *proof) in groupby(steps, key=lambda step: (step.statement or step.command).offset):
        script = (token for step in proof for token in (NEXT_COMMAND, *step.command.tokens))
        yield first, [first.command.keyword, *first.command.arguments, *script]


def tactic_names(tokens: Sequence[str]) -> Iterator[str]:
    """The words that stand where a tactic is due: first, after an outermost `;`, and after `by` and its like."""
    due, depth = True, 0
    for token in tokens:
        depth += (token in OPENING) - (token in CLOSING)
        if is_word(token) and (due or token == "by"):
            yield token
            due = token in _TACTICALS
        elif token in (";", NEXT_COMMAND) and depth == 0:
            due = True
        elif token.startswith("=>") or token in CLOSING:
            due = False


def arguments(tokens: Sequence[str], start: int) -> list[list[str]]:
    """The simple formulas from `start` to the end of the tactic."""
    found: list[list[str]] = []
    for at in same_level(tokens, start):
        token = tokens[at]
        if token in _AFTER_ARGUMENTS or token.startswith(("=>", "|")):
            break
        begins = is_word(token) or token.isdigit() or token in ("(", "#", "`", "/\\", "\\/")
        if not found or (begins and _is_whole(found[-1])):
            found.append([])
        found[-1] += tokens[at : group_end(tokens, at)]
    return found


def _is_whole(formula: list[str]) -> bool:
    """Not so `A.`, `1%`, or the `#[/:]` before `pre`."""
    return formula[-1] in ("pre", "post") if formula[0] == "#" else formula[-1] not in (".", "%", "`")
