"""What the engine answers. Its verdicts are about the model, and stand only once the probes have been run."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from lanewise_circuit.case import SideName

RETURN_ADDRESS = 0x3800_0000
"""Where every probe returns to."""


class Block(BaseModel):
    address: int
    content: str
    """In hex."""


class Snapshot(BaseModel):
    registers: dict[str, int]
    memory: list[Block]


class Run(BaseModel):
    """One call of the real code."""

    start: Snapshot
    arrays: dict[str, int]
    """The address of each array argument."""
    predicted: Snapshot | None
    """On return; None where the model could not follow the code."""
    unpredicted: list[int] = []
    """Addresses whose bytes the model leaves open."""
    faulty: bool = False
    """The model says that this call breaks memory safety, so the prediction may be off."""


class Probe(BaseModel):
    inputs: list[dict[str, list[int]]]
    """For each instance, each input as numbers of its type. A scalar is a list of one."""
    runs: dict[SideName, list[Run]]
    """A side that handles fewer instances at a time is called several times."""
    known_answer: int | None = None


class Finding(BaseModel):
    message: str
    file: str | None = None
    line: int | None = None
    instruction: str | None = None
    location: str | None = None
    secret: str | None = None


class Witness(BaseModel):
    probe: int
    certain: bool = True
    """If so, and the real code does not bear it out, the engine is wrong."""
    state: dict[str, int] = {}
    """The registers and bytes on entry that matter."""
    output: str | None = None
    bit: int = 0
    depends_on: dict[str, list[int]] = {}
    unrestored: list[str] = []
    """Registers that the callee fails to restore."""


class Verdict(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    status: Literal["proved", "refuted", "tested", "unknown"]
    reason: str | None = None
    method: str | None = None
    lanes: int | None = None
    classes: int | None = None
    preconditions: list[str] = []
    findings: list[Finding] = []
    output_ranges: dict[str, tuple[int, int]] = {}
    witness: Witness | None = None
    seconds: float = 0
    artifacts: dict[str, bytes] = {}


class Analysis(BaseModel):
    """Of one case."""

    verdicts: dict[str, Verdict]
    probes: list[Probe] = []
    result_registers: dict[SideName, list[tuple[str, int]]] = {}
    """Those that hold the scalar result, low word first, with their widths."""
    hit_limit: bool = False


class Answer(BaseModel):
    analyses: list[Analysis]
