"""The probability bounds in a proof. EasyCrypt r2026.07's rules for `phoare` are sound only for some bounds."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import chain, pairwise

from lanewise.easycrypt.brackets import OPENING, group_end, outside_brackets, same_level
from lanewise.easycrypt.names import is_word
from lanewise.easycrypt.tactics import NEXT_COMMAND, arguments, tactic_names

_COMPARISONS = ("=", "<=", ">=")
_ARITHMETIC = {"%", "r", ".", "(", ")", "+", "*", "/", "^", "inv"}
_BINDERS = ("forall", "exists", "fun", "let")
_FROM_PROBABILITY = ("byphoare", "byehoare")
# These carry a bound past code without checking that it is not negative, or that the code leaves it alone.
_MOVE_BOUNDS = ("while", "call", "ecall", "rnd", "seq", "auto", "byehoare")
_MOST_READ = 10**8


class Bound(IntEnum):
    ONE = 0
    NUMBER = 1
    """Written out, and not negative."""
    ANY = 2


def loosest_bound(tokens: Sequence[str]) -> Bound:
    """Of those that a lemma and its proof bring in."""
    return Bound.ANY if _is_too_dense(tokens) else max(_bounds(tokens), default=Bound.ONE)


def unsound_rule(tokens: Sequence[str]) -> str | None:
    """A tactic of this lemma that may meet a bound for which it is unsound."""
    bound = loosest_bound(tokens)
    for at, token in enumerate(tokens if bound > Bound.ONE else ()):
        # `^while` is a position in the code, and `while{1}` a rule of `equiv`.
        if token not in _MOVE_BOUNDS or tokens[at - 1].endswith("^") or tokens[at + 1 : at + 2] == ["{"]:
            continue
        # Given a variant, `while` overlooks the runs that break its invariant.
        if bound is Bound.ANY or (token == "while" and len(arguments(tokens, at + 1)) > 1):
            return token
    return None


def leaves_bound_to_others(statement: Sequence[str], *, is_lemma: bool) -> bool:
    """Whether a bound stands where another proof may meet it unseen: anywhere but in a lemma's conclusion."""
    if _is_too_dense(statement):
        return True
    judgements = [at for at, token in enumerate(statement) if token == "phoare"]
    return any(
        _of_judgement(statement, at) > Bound.ONE and not (is_lemma and _is_conclusion(statement, at))
        for at in judgements
    )


def _is_conclusion(statement: Sequence[str], at: int) -> bool:
    if at and (statement[at - 1] not in (":", "=>", ",") or at not in same_level(statement)):
        return False
    rest = outside_brackets(statement[at:])
    bound = rest[rest.index("[") + 2 :] if "[" in rest else ()
    return all(token.isdigit() or is_word(token) or token in ("%", ".", "`", *OPENING) for token in bound)


def _is_too_dense(tokens: Sequence[str]) -> bool:
    """Reading on from each tactic and each cut takes quadratic time on text that was made to be slow."""
    tactics = sum(token in ("phoare", *_FROM_PROBABILITY, *_MOVE_BOUNDS) for token in tokens)
    cuts = sum(before in ("(", "_") and token.startswith(":") for before, token in pairwise(tokens))
    return (tactics + cuts) * len(tokens) > _MOST_READ


def _bounds(tokens: Sequence[str]) -> Iterator[Bound]:
    for at, token in enumerate(tokens):
        following = tokens[at + 1 : at + 2]
        if token == "phoare":
            yield _of_judgement(tokens, at)
        elif token in _FROM_PROBABILITY:
            yield _of_goal(tokens, at)
        elif token == "hoare" and at > 0 and following not in (["["], ["split"]):
            # As a tactic, it turns a triple into the bound 0.
            yield Bound.NUMBER
        elif token == "seq":
            colon = next((index for index in same_level(tokens, at) if tokens[index].startswith(":")), len(tokens))
            yield from (max(Bound.NUMBER, _of(bound)) for bound in arguments(tokens, colon + 1)[1:] if bound != ["_"])
        elif token == "fel" or (token == "rnd" and len(arguments(tokens, at + 1)) > 3):
            yield Bound.ANY
        elif token == "(":
            yield from _of_cut(tokens, at + 1 + (following == ["_"]))


def _of(bound: Sequence[str]) -> Bound:
    if "".join(bound).strip("()") in ("1%r", "1.0"):
        return Bound.ONE
    return Bound.NUMBER if bound and all(token.isdigit() or token in _ARITHMETIC for token in bound) else Bound.ANY


def _of_judgement(tokens: Sequence[str], at: int) -> Bound:
    """Of `phoare [...] = bound`, and of `phoare name : [...] = bound`."""
    bracket = next((index for index in same_level(tokens, at) if tokens[index] == "["), None)
    if bracket is None or tokens[at + 1] in ("split", "equiv"):
        return Bound.ANY
    end = group_end(tokens, bracket)
    if end >= len(tokens) or tokens[end] not in _COMPARISONS:
        return Bound.ANY
    return _of(next(iter(arguments(tokens, end + 1)), []))


def _of_goal(tokens: Sequence[str], at: int) -> Bound:
    """The goal of the tactic at `at` is known only if a lemma or a `have` has just stated `Pr[...] = bound`."""
    probability = max((index for index in same_level(tokens[:at]) if tokens[index] == "Pr"), default=0)
    if not probability or tokens[probability - 1] not in (":", "=>", ","):
        return Bound.ANY
    comparison = group_end(tokens, probability + 1)
    end = next((index for index in range(comparison, at) if tokens[index] in ("by", NEXT_COMMAND)), at)
    between, stated_by = tokens[end:at], list(tactic_names(tokens[:probability]))
    if len(stated_by) == 1:
        direct = set(tactic_names(between)) <= {"proof", "move", "by"}
    else:
        # Anything more could close that goal, and leave the tactic another.
        direct = stated_by[-1] == "have" and end < at and "".join(between).lstrip("\n+-*") in ("", "by")
    compared = comparison < end and tokens[comparison] in _COMPARISONS
    return _of(tokens[comparison + 1 : end]) if direct and compared else Bound.ANY


def _of_cut(tokens: Sequence[str], start: int) -> Iterator[Bound]:
    """Of `(_ : pre ==> post : <= bound)`."""
    if start >= len(tokens) or not tokens[start].startswith(":"):
        return
    in_binder = False
    for at in same_level(tokens, start + 1):
        token = tokens[at]
        in_binder = token in _BINDERS or (in_binder and token not in (",", "=>", "in"))
        if token.startswith(":") and token != "::" and not in_binder:
            bound = [*chain.from_iterable(arguments(tokens, at + 1))]
            signs = token[1:] + (bound.pop(0) if bound and bound[0] in _COMPARISONS else "")
            yield _of(bound) if signs in ("", *_COMPARISONS) else Bound.ANY
            return
