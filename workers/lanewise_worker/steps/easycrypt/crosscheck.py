"""The audit is worth only as much as our reading of the files. After each run, that is compared with EasyCrypt's."""

from collections.abc import Mapping
from itertools import zip_longest

from lanewise.easycrypt.closure import Closure, Sources, requirements
from lanewise.easycrypt.lexer import split
from lanewise.easycrypt.structure import walk
from lanewise_worker.easycrypt_toolchain import theory_digest
from lanewise_worker.steps.easycrypt.compile import Compilation


def disagreement(run: Compilation, closure: Closure, sources: Sources, library: Mapping[str, bytes]) -> str | None:
    """Why a run that ended well cannot be believed, if so."""
    return _on_commands(run) or _on_theories(run, closure, sources, library)


def _on_commands(run: Compilation) -> str | None:
    commands = (step.command for step in walk(run.given))
    timed = [command.end for command in commands if "fail" not in command.modifiers and command.text != "exit"]
    for ours, theirs in zip_longest(timed, (end for end, _ in run.spans)):
        if ours != theirs:
            line = (ours or theirs or "").partition(":")[0]
            return f"the audit and EasyCrypt disagree on the commands that were run, near line {line}"
    return None


def _on_theories(run: Compilation, closure: Closure, sources: Sources, library: Mapping[str, bytes]) -> str | None:
    if run.loaded is None:
        return "EasyCrypt did not say which theories it loaded"
    submitted = {name: closure.theories[name] for name in run.loaded.keys() & closure.theories.keys()}
    for name, digest in sorted(run.loaded.items()):
        if theory := submitted.get(name):
            if digest != theory_digest(sources.read(theory.path)):
                return f"EasyCrypt loaded another `{name}` than {theory.path}, which was audited"
        elif digest not in library:
            return f"EasyCrypt loaded a theory `{name}` that is neither audited nor in its library"
        elif taken := _required_among(library[digest], set(submitted)):
            # The library's proofs were checked against its own theory of that name, and are not checked again.
            return f"{submitted[taken].path} shadows the library's `{taken}`, on which `{name}` rests; rename it"
    return None


def _required_among(source: bytes, names: set[str]) -> str | None:
    if not any(name.encode() in source for name in names):
        return None
    return min(names & {required.alias for required in requirements(split(source))}, default=None)
