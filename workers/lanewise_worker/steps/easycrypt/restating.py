"""A file of ours that derives a statement from a project's own, and how theirs could change what it says."""

import posixpath
import re
from collections.abc import Collection, Iterable, Mapping

from lanewise.easycrypt.allowed import first_refused
from lanewise.easycrypt.closure import Closure, Sources
from lanewise_worker.context import StepContext

_NAME = re.compile(r"\b[A-Z][\w']*")
_REQUIRE = re.compile(r"\brequire\b[^.]*")


class Doubt(Exception):
    """Why the project's file may not be about what we mean."""


def first_refusal(theirs: Closure, sources: Sources, fresh: Collection[str]) -> str | None:
    for theory in (theirs.root, *theirs.theories.values()):
        if theory.path not in fresh and (refused := first_refused(sources.script(theory.path))):
            command, what = refused
            return f"{theory.path}:{command.line} uses {what}, which is not among what a claim may use"
    return None


def theory_of(path: str) -> str:
    stem = posixpath.basename(path).partition(".")[0]
    return stem[:1].upper() + stem[1:]


def with_namespaces(text: str, theirs: Closure) -> str:
    """A theory that the project keeps in a namespace can be required from there alone."""

    def one_by_one(command: re.Match[str]) -> str:
        namespaces = {name: name in theirs.theories and theirs.theories[name].namespace for name in command[1].split()}
        return "\n".join(f"{f'from {space} ' if space else ''}require {name}." for name, space in namespaces.items())

    return re.sub(r"^require ([A-Z][\w ]*)\.$", one_by_one, text, flags=re.M)


def require_unshadowed(
    context: StepContext, statement: Iterable[str], named: Iterable[str], closure: Closure, fresh: Mapping[str, str]
) -> None:
    """A submitted file that takes the place of a theory under the statement would change what it says.

    `named` are the files that the statement means. `fresh` has the digests of those that a tool made.
    """
    for path in named:
        if (name := theory_of(path)) not in closure.theories or closure.theories[name].path != path:
            raise Doubt(f"`{name}` does not name {path} alone; rename that file")
    texts = [*context.toolbox.easycrypt_library.values(), *map(context.store.get, fresh.values())]
    commands = (command for text in texts for command in _REQUIRE.findall(text.decode("latin-1")))
    relied_on = {name for text in (*commands, *statement) for name in _NAME.findall(text)}
    for name, theory in closure.theories.items():
        if theory.path not in fresh and (taken := {name, theory_of(theory.path)} & relied_on):
            raise Doubt(f"{theory.path} takes the name `{min(taken)}`, on which the statement relies; rename it")
