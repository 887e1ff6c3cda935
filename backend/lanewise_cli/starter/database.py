"""Reads a compile_commands.json."""

import json
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from lanewise.errors import BadInput, Problem


class Command(NamedTuple):
    folder: Path
    source: Path
    words: list[str]


def commands_in(database: Path, content: bytes) -> Iterator[Command]:
    where = ""
    try:
        if not isinstance(entries := json.loads(content), list):
            raise ValueError("write a list of entries")
        for number, entry in enumerate(entries, 1):
            where = f"entry {number}: "
            yield _command(database.parent.resolve(), entry)
    except (ValueError, RecursionError) as fault:
        raise BadInput(Problem(file=str(database), message=f"is no compilation database: {where}{fault}")) from None


def _command(start: Path, entry: Any) -> Command:
    if not isinstance(entry, dict):
        raise ValueError("write an object with `directory`, `file`, and `arguments` or `command`")
    folder = start / _text(entry, "directory")
    source = folder / _text(entry, "file")
    words = entry["arguments"] if "arguments" in entry else shlex.split(_text(entry, "command"))
    if not isinstance(words, list) or not all(isinstance(each, str) and "\0" not in each for each in words):
        raise ValueError("`arguments` must be a list of texts")
    if len(words) < 2:
        raise ValueError(f"its command has no arguments; part them with plain spaces in {words!r:.80}")
    return Command(folder, source, words)


def _text(entry: dict[str, Any], key: str) -> str:
    if not isinstance(text := entry.get(key), str) or not text or "\0" in text:
        raise ValueError(f"`{key}` must be a text that is not empty, and has no NUL")
    return text
