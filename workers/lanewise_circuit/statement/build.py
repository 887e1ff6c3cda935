"""What only the build knows of a program. It travels in a section of the program's own file."""

from pydantic import Field

from lanewise_circuit.statement.case import Closed

NOTES_SECTION = ".lanewise.notes"
STAND_IN_SECTION = ".lanewise.stand_ins"
"""Holds the code that Lanewise linked in place of a library's."""


class BuildNotes(Closed):
    features: list[str]
    """Those that `-march`, `-mcpu` and `-mX` declare."""
    has_foreign_objects: bool
    """Their compilers may reach several variables of one section from a single address."""
    upper_half_addends: dict[str, list[int]] = Field(default_factory=dict)
    """Of Cortex-M4's `movt`, by `site_key`, which several sites may share. An absent one is 0."""


def site_key(section_size: int, offset: int) -> str:
    """A section loses its name in the link, but not its size."""
    return f"{section_size}:{offset}"
