"""The lane graph that is stored with a verdict. Every list is capped, so it stays small at thousands of lanes."""

from typing import Literal

from pydantic import BaseModel

LaneStatus = Literal["proved", "refuted", "open"]


class ArrayShape(BaseModel):
    name: str
    bits: int
    """Of one element."""
    count: int


class BitField(BaseModel):
    """Consecutive bits of an array, counted from the low bit of element 0 in the kernel's own order."""

    array: str
    first_bit: int
    bits: int


class LaneSummary(BaseModel):
    index: int
    """Lanes are numbered in the order of their first output bits."""
    lane_class: int
    inputs: list[BitField]
    outputs: list[BitField]
    fields_omitted: int = 0


class Stage(BaseModel):
    """An instruction that the lane's data passes through."""

    instruction: str
    location: str
    file: str | None = None
    line: int | None = None
    values: int
    """How many of the lane's values it computes."""


class ClassSummary(BaseModel):
    """Lanes that are equal up to the names of their inputs. The first of `examples` was proved for all."""

    id: int
    lanes: int
    status: LaneStatus
    method: str | None
    input_bits: int
    output_bits: int
    stages: dict[str, list[Stage]]
    """For `variant` and, in a comparison, `reference`: in order of execution."""
    stages_omitted: int = 0
    examples: list[LaneSummary]


class LaneGraph(BaseModel):
    version: Literal[1] = 1
    check: str
    inputs: list[ArrayShape]
    outputs: list[ArrayShape]
    lanes: int
    classes: list[ClassSummary]
    classes_omitted: int = 0
    strip: list[tuple[int, int]]
    """The classes of the lanes in order, as runs of (class, length). It may stop short of `lanes`."""
    failing: LaneSummary | None = None
