"""What the files that require a file can see of it: its commands, without comments or spacing."""

import json
import re
from collections.abc import Iterator

from lanewise.easycrypt.lexer import Command, Script, spans
from lanewise.store import Digest, digest_of

_WORD = re.compile(r"\w[\w']*", re.ASCII)
# EasyCrypt never joins one of these to a word, so a gap between the two means nothing.
_APART_FROM_WORDS = re.compile(r"[-=<>+*/|^:,;()\[\]{}]+")


def fingerprint(script: Script) -> Digest | None:
    """None for a file that was not read to its end."""
    if not script.whole:
        return None
    return digest_of(json.dumps([list(_tokens_and_gaps(command)) for command in script.commands]).encode())


def _tokens_and_gaps(command: Command) -> Iterator[str]:
    """EasyCrypt has tokens that our lexer takes apart, such as `<@` and `{|`, so other gaps count."""
    before, before_end = "", 0
    for start, end in spans(command.text):
        token = command.text[start:end]
        if start > before_end and not (_never_join(before, token) or _never_join(token, before)):
            yield " "
        yield token
        before, before_end = token, end


def _never_join(word: str, other: str) -> bool:
    return bool(_WORD.fullmatch(word) and _APART_FROM_WORDS.fullmatch(other))
