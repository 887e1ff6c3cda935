"""What the engine is asked, and its answer. Verdicts are about the model, and stand only once the probes have run."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from lanewise_circuit.statement.case import Case, Closed, OwnConvention, SideName
from lanewise_circuit.statement.cause import Cause, CauseKind
from lanewise_circuit.statement.contract import Contract
from lanewise_circuit.statement.declared import Property
from lanewise_circuit.statement.parts import ListLemma, PartCalls, PartProof, ResidueLemma

RETURN_ADDRESS = 0x3800_0000
"""Where every probe returns to."""


class EngineRequest(Closed):
    cases: list[Case]
    checks: list[Property]
    programs: dict[SideName, str]
    """Paths of the ELF files. Without a reference there is no equivalence."""
    seconds: float
    """Of CPU time, for all cases together."""
    parts: dict[SideName, list[PartProof]] | None = None
    """Of a kernel with `uses`: those that each program links."""
    as_part: bool = False
    """The variant is a part, so nothing is drawn."""
    wants_lemma: bool = False
    is_internal: bool = False
    """That part is not exported, so it may have a calling convention of its own."""


class MemoryBlock(BaseModel):
    address: int
    content: str
    """In hex."""
    size: int | None = None
    """If given, `content` repeats to fill so many bytes."""

    def whole(self) -> bytes:
        content = bytes.fromhex(self.content)
        return (content * -(-self.size // len(content)))[: self.size] if self.size else content


class MachineState(BaseModel):
    registers: dict[str, int]
    memory: list[MemoryBlock]


class ProbeCall(BaseModel):
    """One call of the real code."""

    start: MachineState
    arrays: dict[str, int]
    """The address of each array argument."""
    predicted: MachineState | None
    """On return; None where the model could not follow the code."""
    unpredicted: list[int] = []
    """Addresses whose bytes the model leaves open."""
    faulty: bool = False
    """The model says that this call breaks memory safety, so the prediction may be off."""


class Probe(BaseModel):
    inputs: list[dict[str, list[int]]]
    """For each instance, each input as numbers of its type. A scalar is a list of one, and a short list repeats."""
    runs: dict[SideName, list[ProbeCall]]
    """A side that handles fewer instances at a time is called several times."""
    known_answer: int | None = None


class CodeFinding(BaseModel):
    message: str
    file: str | None = None
    line: int | None = None
    instruction: str | None = None
    location: str | None = None
    secret: str | None = None
    call_stack: list[str] | None = None
    secret_path: list[str] | None = None


class Witness(BaseModel):
    probe: int
    certain: bool = True
    """If so, and the real code does not bear it out, the engine is wrong."""
    state: dict[str, int] = {}
    """The registers and bytes on entry that matter."""
    output: str | None = None
    bit: int = 0
    depends_on: dict[str, list[int]] = {}
    shows_on_return: bool = False
    """The fault is in the registers that the code returns with."""


class ModelVerdict(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    status: Literal["proved", "refuted", "tested", "unknown"]
    reason: str | None = None
    cause: Cause | None = None
    """Why it is, or would otherwise be, `tested` or `unknown`."""
    method: str | None = None
    lanes: int | None = None
    classes: int | None = None
    findings: list[CodeFinding] = []
    output_ranges: dict[str, tuple[int, int]] = {}
    witness: Witness | None = None
    leaking_calls: tuple[Probe, Probe] | None = None
    """The inputs of two calls that differ only in their secrets, and that the first finding tells apart."""
    seconds: float = 0
    artifacts: dict[str, bytes] = {}
    of_every_length: bool = False
    """It is about the whole range of which its case is a sample."""


class Analysis(BaseModel):
    """Of one case."""

    verdicts: dict[Property, ModelVerdict]
    probes: list[Probe] = []
    result_registers: dict[SideName, list[tuple[str, int]]] = {}
    """Those that hold the scalar result, low word first, with their widths."""
    features_used: dict[SideName, list[str]] = {}
    is_whole: bool = False
    """The model stood in for calls, so it predicts no probe."""
    depends_on_clock: bool = False
    """Something is undecided and some budget ran out, whether or not that is the cause which the verdict names."""


class Trial(BaseModel):
    """A further length, tried for a fault. It proves nothing."""

    case: Case
    analysis: Analysis
    is_modelled: bool = True
    """If not, only the real code is run, and the verdicts are those of the induction."""


class EngineAnswer(BaseModel):
    analyses: list[Analysis]
    contracts: dict[Property, Contract]
    """Each is about all of the cases."""
    trials: list[Trial] = []
    lemma: ResidueLemma | None = None
    lists: list[ListLemma] = []
    """Of the variant, in all of the cases."""
    lemmas_ran_out: bool = False
    """Of time. No verdict here is open for that, but that of a whole program may be."""
    part_calls: list[PartCalls] = []
    own_convention: OwnConvention | None = None
    """Of a part that is an internal function: how the variant was called."""

    @property
    def depends_on_clock(self) -> bool:
        """More time might have settled a verdict that is still open. No time settles what a stand-in leaves behind."""
        residue = (Property.STACK_RESIDUE, Property.REGISTER_RESIDUE)
        is_open = any(
            verdict.cause and not (claim in residue and verdict.cause.kind is CauseKind.STAND_IN)
            for analysis in self.analyses
            for claim, verdict in analysis.verdicts.items()
        )
        return self.lemmas_ran_out or (is_open and any(analysis.depends_on_clock for analysis in self.analyses))
