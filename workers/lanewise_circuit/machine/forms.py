"""The gate: an instruction is accepted only if each of its forms has passed a differential test.

An architecture's folder holds `forms.py`, whose `forms_of` names an instruction's forms, and `forms.txt`, those that
have passed. `python -m tests.instructions ARCH --record` writes that list, and a test holds it to the cases.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from textwrap import wrap

from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.machine.isa import Form, Isa

_NO_OPERANDS = "-"


def admit(isa: Isa, instruction: Instruction) -> None:
    tested = _tested(isa)
    for operation, shape in isa.forms_of(instruction):
        if shape not in tested.get(operation, ()):
            raise Unsupported(f"the form `{f'{operation} {shape}'.strip()}` has passed no differential test")


def tested_forms(isa: Isa) -> set[Form]:
    return {(operation, shape) for operation, shapes in _tested(isa).items() for shape in shapes}


@cache
def _tested(isa: Isa) -> Mapping[str, frozenset[str]]:
    tested: dict[str, frozenset[str]] = {}
    for paragraph in isa.tested_forms.read_text().split("\n\n")[1:]:
        operations, _, shapes = paragraph.partition("\n  ")
        words = frozenset("" if word == _NO_OPERANDS else word for word in shapes.split())
        tested |= dict.fromkeys(operations.split(), words)
    return tested


def format_list(forms: Iterable[Form]) -> str:
    """A paragraph for each set of shapes: the operations that have exactly those, then the shapes, indented."""
    shapes_of: dict[str, list[str]] = {}
    for operation, shape in sorted(set(forms)):
        shapes_of.setdefault(operation, []).append(shape or _NO_OPERANDS)
    alike: dict[tuple[str, ...], list[str]] = {}
    for operation, shapes in shapes_of.items():
        alike.setdefault(tuple(shapes), []).append(operation)
    paragraphs = ("\n".join([*_lines(operations, ""), *_lines(shapes, "  ")]) for shapes, operations in alike.items())
    return "\n\n".join(["# Written by `python -m tests.instructions ARCH --record`.", *paragraphs]) + "\n"


def _lines(words: Sequence[str], indent: str) -> Iterator[str]:
    return (indent + line for line in wrap(" ".join(words), 118, break_long_words=False, break_on_hyphens=False))
