"""The lane graph that is stored with a verdict. Every list is capped, so it stays small at thousands of lanes."""

from typing import Literal

from pydantic import BaseModel

LaneStatus = Literal["proved", "refuted", "open"]


class Array(BaseModel):
    name: str
    bits: int
    """Of one element."""
    count: int


class Field(BaseModel):
    """Consecutive bits of an array, counted from the low bit of element 0 in the kernel's own order."""

    array: str
    first_bit: int
    bits: int


class Lane(BaseModel):
    index: int
    """Lanes are numbered in the order of their first output bits."""
    lane_class: int
    inputs: list[Field]
    outputs: list[Field]
    fields_omitted: int = 0


class Stage(BaseModel):
    """An instruction that the lane's data passes through."""

    instruction: str
    location: str
    file: str | None = None
    line: int | None = None
    values: int
    """How many of the lane's values it computes."""


class LaneClass(BaseModel):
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
    examples: list[Lane]


class LaneGraph(BaseModel):
    version: Literal[1] = 1
    check: str
    inputs: list[Array]
    outputs: list[Array]
    lanes: int
    classes: list[LaneClass]
    classes_omitted: int = 0
    strip: list[tuple[int, int]]
    """The classes of the lanes in order, as runs of (class, length). It may stop short of `lanes`."""
    failing: Lane | None = None
