"""EasyCrypt r2026.07 does not look into the arguments of a recursive call, so it accepts `f n b = !f n b`."""

from collections.abc import Sequence
from itertools import pairwise

from lanewise.easycrypt.brackets import CLOSING, OPENING, group_end
from lanewise.easycrypt.lexer import Command
from lanewise.easycrypt.names import defined, is_word, mentioned

_KEYWORDS = ("if", "then", "else", "let", "in", "with", "match", "end")
# No call's arguments reach past these.
_SEPARATORS = {*_KEYWORDS, ",", ";", "+", "-", "*", "/", "++", "::", "/\\", "\\/", "&&", "||", "=", "<>", "<=", "=>"}


def nests_recursion(operator: Command) -> bool:
    """Whether one recursive call may stand among the arguments of another."""
    if not operator.has("with"):
        return False
    names, tokens = defined(operator), operator.tokens
    body = tokens[tokens.index("with") :]
    calls = [at for at, token in enumerate(body) if names & mentioned([token]) and body[at - 1] != "."]
    if not all(map(is_word, names)):
        # Where an infix call begins and ends is a matter of precedence.
        return any("with" not in body[first:second] for first, second in pairwise(calls))
    return any(second < _end_of_call(body, first) for first, second in pairwise(calls))


def _end_of_call(tokens: Sequence[str], start: int) -> int:
    """No earlier than its last argument."""
    at, plain = start + 1, True
    while at < len(tokens):
        token = tokens[at]
        if token in CLOSING:
            start = _opening_before(tokens, start)
            # In `(f k) x` the call goes on. In `g (f k) x` it is itself an argument.
            before = tokens[start - 1]
            if (is_word(before) and before not in _KEYWORDS) or before in CLOSING:
                return at
            plain = True
        elif plain and token in _SEPARATORS:
            return at
        elif (token == "`" and tokens[at - 1] != ".") or (":" in token and token != "::"):
            # Within `|x| and within a type, a separator ends nothing.
            plain = False
        at = group_end(tokens, at)
    return at


def _opening_before(tokens: Sequence[str], at: int) -> int:
    depth = 0
    while at > 0 and depth >= 0:
        at -= 1
        depth += (tokens[at] in CLOSING) - (tokens[at] in OPENING)
    return at
