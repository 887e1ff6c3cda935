"""The commands of a file and of the submitted files that it requires, in the order in which EasyCrypt runs them."""

from collections.abc import Iterator
from dataclasses import dataclass

from lanewise.easycrypt.closure import Closure, Sources, required_by
from lanewise.easycrypt.structure import PlacedCommand, walk


@dataclass(frozen=True)
class LoadedStep:
    path: str
    theory: str
    """The name that its file is loaded under; empty for the root."""
    step: PlacedCommand

    @property
    def theories(self) -> tuple[str, ...]:
        """The names of those around it, outermost first."""
        return (self.theory, *(scope.name for scope in self.step.scopes if scope.kind != "section"))


def loaded_steps(closure: Closure, sources: Sources) -> Iterator[LoadedStep]:
    waiting = dict(closure.theories)

    def of_file(path: str, name: str) -> Iterator[LoadedStep]:
        for step in walk(sources.script(path)):
            for required in required_by(step.command):
                if theory := waiting.pop(required.alias, None):
                    yield from of_file(theory.path, required.alias)
            yield LoadedStep(path, name, step)

    return of_file(closure.root.path, "")
