"""A meter is one way in which a runner can measure: its own CPU, a board, or an emulator."""

from typing import Literal

from pydantic import BaseModel, Field, computed_field

from lanewise.jobs import Job
from lanewise.manifest.fields import Arch
from lanewise.report import Unit
from lanewise.store import digest_of
from lanewise.timing.params import CyclesParams
from lanewise_circuit.statement.described import describe_fields

UNPLACED = "meter"
"""The tool of a measurement whose meter is not chosen yet. No runner has it."""

_BEST_UNIT_FIRST = ("cycles", "ticks", "instructions")


class Meter(BaseModel, json_schema_extra=describe_fields):
    kind: Literal["native", "board", "emulator"]
    cpu: str = Field(pattern=r"^[^\x00-\x1f]{1,200}$")
    """As detected, never as labelled."""
    unit: Unit
    arch: Arch
    features: list[str]
    facts: dict[str, str] = Field(default_factory=dict)
    """Counter, governor, turbo, SMT and virtualisation. They may change without starting a new series."""
    warnings: list[str] = Field(default_factory=list)
    """What will make its numbers noisy."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def id(self) -> str:
        return digest_of(f"{self.arch} {self.cpu} {self.unit}".encode())[:10]

    @property
    def tool(self) -> str:
        return f"meter:{self.id}"


def place(job: Job, meters: list[Meter]) -> list[Job]:
    """One job for each distinct meter that can run the variant. The most telling keeps the job's name."""
    binding = CyclesParams.of(job).case.variant
    able = {m.id: m for m in meters if m.arch == binding.arch and set(binding.features) <= set(m.features)}
    ranked = sorted(able.values(), key=lambda meter: (_BEST_UNIT_FIRST.index(meter.unit), meter.cpu))
    return [
        job.model_copy(
            update={
                "name": f"{job.name}@{meter.id}" if rank else job.name,
                "params": job.params | {"meter": meter.id},
                "tools": [meter.tool if tool == UNPLACED else tool for tool in job.tools],
                "exclusive": meter.kind != "emulator",
            }
        )
        for rank, meter in enumerate(ranked)
    ]
