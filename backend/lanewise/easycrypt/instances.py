"""Which abstract theories have an instance. Without one, their axioms may be false, and their lemmas say nothing."""

from collections import defaultdict
from collections.abc import Iterable

from lanewise.easycrypt.clones import read_clone
from lanewise.easycrypt.closure import Closure, Sources
from lanewise.easycrypt.load_order import LoadedStep, loaded_steps
from lanewise.easycrypt.names import defined
from lanewise.easycrypt.structure import PlacedCommand

AbstractTheory = tuple[str, str]
"""A file, and the theory's name within it; empty for a whole `.eca` file."""
_FullName = tuple[str, ...]


def enclosing_abstract(path: str, step: PlacedCommand) -> AbstractTheory | None:
    """The innermost."""
    theories = [scope for scope in step.scopes if scope.kind != "section"]
    while theories and theories[-1].kind != "abstract":
        theories.pop()
    return (path, ".".join(scope.name for scope in theories)) if theories or path.endswith(".eca") else None


def instantiated(closure: Closure, sources: Sources) -> set[AbstractTheory]:
    """Those that the closure clones. The audit sees to it that each such clone proves their axioms, or assumes them."""
    clones_in: defaultdict[AbstractTheory | None, set[AbstractTheory]] = defaultdict(set)
    known: dict[_FullName, AbstractTheory | None] = {}
    imported: set[str] = set()
    for loaded in loaded_steps(closure, sources):
        step, command = loaded.step, loaded.step.command
        if (loaded.theory,) not in known:
            known[loaded.theory,] = (loaded.path, "") if loaded.path.endswith(".eca") else None
        if command.keyword == "clone":
            clone = read_clone(command)
            base = _resolve(tuple(clone.base.split(".")), loaded, known, imported)
            # A local clone may rest on a hypothesis of its section.
            copy = (loaded.path, step.qualified(clone.name)) if clone.abstract else None
            if base and not any(_is_local(step)):
                clones_in[copy or enclosing_abstract(loaded.path, step)].add(base)
            if copy and not clone.imports:
                known[*loaded.theories, clone.name] = copy
                continue
        if step.scopes and step.scopes[-1].opening is command and step.scopes[-1].kind != "section":
            known[loaded.theories] = enclosing_abstract(loaded.path, step) if command.keyword == "abstract" else None
        elif command.keyword in ("clone", "theory"):
            known |= dict.fromkeys((*loaded.theories, name) for name in defined(command) if not command.has("include"))
        elif command.has("import") or command.has("export"):
            imported.update(command.tokens)
    found, waiting = set[AbstractTheory](), list(clones_in[None])
    while waiting:
        if (theory := waiting.pop()) not in found:
            found.add(theory)
            waiting += clones_in[theory]
    return found


def _is_local(step: PlacedCommand) -> Iterable[bool]:
    return ("local" in command.modifiers for command in (step.command, *(scope.opening for scope in step.scopes)))


def _resolve(
    name: _FullName, at: LoadedStep, known: dict[_FullName, AbstractTheory | None], imported: set[str]
) -> AbstractTheory | None:
    """None unless exactly one visible theory has that name."""
    around = {full[: -len(name)]: theory for full, theory in known.items() if full[-len(name) :] == name}
    visible = [theory for path, theory in around.items() if path == at.theories[: len(path)] or path[-1] in imported]
    return visible[0] if len(visible) == 1 else None
