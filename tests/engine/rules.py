"""Finds the named rules in the source of `terms`, and watches which of them fire. The engine pays nothing for this."""

import ast
import re
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lanewise_circuit import terms

SOURCES = sorted(Path(terms.__file__).parent.glob("*.py"))
RULE = re.compile(r"\s*# Rule (\w+): \S.* -> \S.*")


class Rule(NamedTuple):
    name: str
    file: str
    line: int
    """Of the statement that applies it, which follows its comment."""


def named_rules():
    rules = []
    for path in SOURCES:
        lines = path.read_text().splitlines()
        for number, line in enumerate(lines, 1):
            if line.lstrip().startswith("# Rule"):
                match = RULE.fullmatch(line)
                assert match, f"{path.name}:{number} is not `# Rule name: match -> result`"
                assert not re.match(r"\s*(if|elif|for|while|#)\b", lines[number]), f"{match[1]} marks a mere test"
                rules.append(Rule(match[1], str(path), number + 1))
    return rules


def unnamed_results():
    """In functions that have rules, each `return` that is no rule, no plain node, and no hand-over to more rules."""
    rules = named_rules()
    for path in SOURCES:
        marked = {rule.line for rule in rules if rule.file == str(path)}
        functions = [each for each in ast.parse(path.read_text()).body if isinstance(each, ast.FunctionDef)]
        with_rules = [each for each in functions if any(each.lineno < line <= each.end_lineno for line in marked)]
        allowed = {"node", "rewritten", *(each.name for each in with_rules)}
        for function in with_rules:
            # What is returned at the end is the fall-through, so only an early return can hide a rule.
            for statement in ast.walk(function):
                if isinstance(statement, ast.Return) and statement is not function.body[-1]:
                    source = statement.value.func if isinstance(statement.value, ast.Call) else statement.value
                    if statement.lineno not in marked and getattr(source, "id", None) not in allowed:
                        yield f"{function.name}: {ast.unparse(statement)}"


@contextmanager
def firings():
    """Counts, by name, how often each rule fires within the block."""
    names = {(rule.file, rule.line): rule.name for rule in named_rules()}
    files, counts = {file for file, _ in names}, Counter()

    def on_line(frame, event, _):
        if event == "line" and (name := names.get((frame.f_code.co_filename, frame.f_lineno))):
            counts[name] += 1
        return on_line

    before = sys.gettrace()
    sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in files else None)
    try:
        yield counts
    finally:
        sys.settrace(before)
