"""Each command's time, under a key that survives edits elsewhere in the file."""

from collections import Counter, defaultdict

from pydantic import TypeAdapter

from lanewise.easycrypt.lexer import Script
from lanewise.easycrypt.params import CommandTime
from lanewise.easycrypt.structure import walk
from lanewise.store import digest_of

as_json = TypeAdapter(list[CommandTime]).dump_json


def of_commands(script: Script, spans: list[tuple[str, float]]) -> list[CommandTime]:
    seconds_by_end, seen = dict(spans), Counter[str]()
    times = []
    for step in walk(script):
        command = step.command
        if (seconds := seconds_by_end.get(command.end)) is not None:
            like = f"{step.lemma or ''}/{digest_of(' '.join(command.tokens).encode())[:8]}"
            seen[like] += 1
            key, text = f"{like}/{seen[like]}", command.excerpt(80)
            times.append(CommandTime(key=key, lemma=step.lemma, line=command.line, text=text, seconds=seconds))
    return times


def by_lemma(times: list[CommandTime], unfinished: str | None) -> dict[str, float]:
    totals = defaultdict[str, float](float)
    for command in times:
        if command.lemma and command.lemma != unfinished:
            totals[command.lemma] += command.seconds
    return {lemma: round(seconds, 4) for lemma, seconds in totals.items()}
