"""The report: the public form of every verdict. Fields may be added, never renamed."""

from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from lanewise.contract import Cause, Contract
from lanewise.store import Digest
from lanewise_circuit.statement.described import describe_fields


class Status(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"
    TESTED = "tested"
    UNKNOWN = "unknown"
    UNAVAILABLE = "unavailable"
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    PENDING = "pending"


class CheckName(StrEnum):
    """In the order of a report."""

    BUILD = "build"
    EQUIVALENCE = "equivalence"
    SPEC = "spec"
    KNOWN_ANSWERS = "known_answers"
    OUTPUT_RANGE = "output_range"
    MEMORY_SAFETY = "memory_safety"
    CONSTANT_TIME = "constant_time"
    SPECULATIVE_CONSTANT_TIME = "speculative_constant_time"
    DOIT = "doit"
    JASMIN_SAFETY = "jasmin_safety"
    EXTRACTION = "extraction"
    STACK_RESIDUE = "stack_residue"
    REGISTER_RESIDUE = "register_residue"
    CYCLES = "cycles"


REQUIRED_BY_DEFAULT = (
    CheckName.BUILD,
    CheckName.EQUIVALENCE,
    CheckName.SPEC,
    CheckName.KNOWN_ANSWERS,
    CheckName.OUTPUT_RANGE,
    CheckName.MEMORY_SAFETY,
    CheckName.CONSTANT_TIME,
    CheckName.SPECULATIVE_CONSTANT_TIME,
    CheckName.DOIT,
    CheckName.JASMIN_SAFETY,
)


RESIDUE_CHECKS = (CheckName.STACK_RESIDUE, CheckName.REGISTER_RESIDUE)
"""Most code leaves secrets behind, so unless these are required, their refutation is shown as information."""


class Part(BaseModel):
    model_config = ConfigDict(json_schema_extra=describe_fields, validate_by_name=True, serialize_by_alias=True)


class Difference(Part):
    """The first place where two results part."""

    output: str
    index: int
    """Of the element, or of the field for `spec`."""
    expected: int
    actual: int
    of_number: bool | None = None
    """`expected` and `actual` are the whole output's number."""
    depends_on: dict[str, list[int]] = Field(default_factory=dict)
    """The indices of the input elements that feed it."""


class Counterexample(Part):
    inputs: dict[str, list[int] | int]
    """Each input whole, as numbers of its declared type."""
    other_inputs: dict[str, list[int] | int] | None = None
    """Of a leak: a second call, which differs only in its secrets, and which the first finding tells from this one."""
    repeated: dict[str, int] | None = None
    """For an input too long to list, its number of elements. `inputs` then holds those that it repeats."""
    numbers: dict[str, int] | None = None
    """The inputs that have a `radix`, each as one number."""
    state: dict[str, Any] | None = None
    """Registers, stack or output bytes on entry, where they matter."""
    difference: Difference | None = None
    replayed: bool
    """The real code was run on it, and showed the fault."""


class Finding(Part):
    """A place in the code: a compiler's diagnostic, a leak, a bad access, an assumption."""

    message: str
    file: str | None = None
    line: int | None = None
    instruction: str | None = None
    location: str | None = None
    """Such as `compress10+0x1c`."""
    secret: str | None = None
    call_stack: list[str] | None = None
    """In a whole program: the calls that led there, the outermost first."""
    secret_path: list[str] | None = None
    """The input that the secret came from, and what it went through."""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else str(self.file)


class AssumptionKind(StrEnum):
    ADMIT = "admit"
    AXIOM = "axiom"
    CLONE = "clone"
    BIND_CIRCUIT = "bind_circuit"
    PRAGMA = "pragma"
    FAIL = "fail"
    ABORT = "abort"
    EXIT = "exit"
    UNFINISHED = "unfinished"
    EMPTY = "empty"
    COQ = "coq"
    WRITE = "write"
    UNRECOGNISED = "unrecognised"
    UNSOUND = "unsound"
    ABSTRACT = "abstract"


class Assumption(Finding):
    """Something that an EasyCrypt file leaves unproved."""

    kind: AssumptionKind
    name: str
    digest: str
    """Of what is assumed, wherever in the file it stands."""
    new: bool | None = None
    """The project has not declared it."""

    @property
    def identity(self) -> str:
        return f"{self.file} {self.kind} {self.name} {self.digest}"


class FailureKind(StrEnum):
    TIME = "timeout"
    MEMORY = "out_of_memory"
    STOPPED = "stopped"
    SOLVER_GAVE_UP = "solver_gave_up"
    FALSE_GOAL = "false_goal"
    SCRIPT = "script"


class Failure(Finding):
    """Where and why EasyCrypt did not get through a file."""

    kind: FailureKind
    lemma: str | None = None
    goal: str | None = None


Unit = Literal["cycles", "ticks", "instructions"]


class Verdict(StrEnum):
    SAME = "same"
    SLOWER = "slower"
    FASTER = "faster"
    INCONCLUSIVE = "inconclusive"


class SlowerLemma(Part):
    name: str
    before: float
    after: float
    """Both in seconds."""

    def __str__(self) -> str:
        return f"`{self.name}` takes {self.after:.1f} s, up from {self.before:.1f} s"


class Change(Part):
    """A time against its base's, or against its own history."""

    ratio: float | None = None
    verdict: Verdict
    interval: tuple[float, float] | None = None
    """For the ratio. All the intervals of a report hold together with 99% confidence."""
    standard_error: float | None = None
    """Of the ratio's logarithm."""
    reason: str | None = None
    lemma: SlowerLemma | None = None
    """Of a proof that is slower: the lemma that gained most."""


class Thresholds(Part):
    """What a project counts as a regression."""

    cycles_threshold: float = Field(default=0.02, gt=0, le=100)
    """A kernel's relative change, below which it is `same`."""
    proof_threshold: float = Field(default=0.4, gt=0, le=100)
    """Likewise for a proof's CPU time."""
    proof_floor_seconds: float = Field(default=5, ge=0, le=100_000)
    """A proof must also change by this much."""
    fail_on_regression: bool = False


class Circuit(Part):
    """One use of `circuit` in a generated EasyCrypt proof."""

    lemma: str
    covers: str
    """The tiles or rounds that it proves."""
    seconds: float | None = None


class Evidence(Part):
    route: str
    status: Status
    seconds: float | None = None
    reason: str | None = None
    job: str | None = None
    findings: list[Finding] | None = None
    circuits: list[Circuit] | None = None


class CheckResult(Part, extra="forbid"):
    """What all checks share."""

    status: Status
    reason: str | None = None
    seconds: float | None = None
    required: bool | None = None
    cached: bool | None = None
    job: str | None = None
    """The job that decided it, and holds its log."""
    evidence: list[Evidence] | None = None
    preconditions: list[str] | None = None
    contract: Contract | None = None
    """What the status is about. `preconditions` says the same in sentences."""
    cause: Cause | None = None
    """Why it is `tested` or `unknown`."""
    findings: list[Finding] | None = None
    artifacts: dict[str, Digest] | None = None
    method: str | None = None

    def state(self, contract: Contract) -> None:
        self.contract, self.preconditions = contract, contract.sentences() or None


class PartCall(Part):
    callers: list[str]
    """The functions under way, the outermost first."""
    count: int
    """The rounds of a sampler count as one."""


class PartResult(Part):
    """A function of a whole program, proved as a kernel that the program `uses`."""

    kernel: str
    symbol: str
    side: Literal["variant", "reference"]
    status: Status
    reason: str | None = None
    seconds: float | None = None
    lanes: int | None = None
    on_residues: bool | None = None
    """Congruent inputs were shown to give congruent outputs."""
    calls: list[PartCall] = Field(default_factory=list)


class Drawing(Part):
    """The lanes of one call. `graph` and `atlas` are names among the check's artifacts."""

    at: str
    graph: str
    atlas: str


class EngineResult(CheckResult):
    """A verdict of the lane engine."""

    lanes: int | None = None
    classes: int | None = None
    counterexample: Counterexample | None = None
    output_ranges: dict[str, tuple[int, int]] | None = None
    drawn_at: str | None = None
    """The call that `lanes` and the drawings are of, such as `length = 261`, where there are several."""
    parts: list[PartResult] | None = None
    other_drawings: list[Drawing] | None = None


class TimedResult(CheckResult):
    """What has a time with a history."""

    cpu: str | None = None
    toolchain: str | None = None
    change: Change | None = None


class ProofResult(TimedResult):
    """A run of EasyCrypt, or of a project's own proof command."""

    assumptions: list[Assumption] | None = None
    failure: Failure | None = None
    flaky: bool | None = None
    """It has both passed and failed on equal inputs."""
    cpu_seconds: float | None = None
    peak_memory: int | None = None
    """In bytes."""
    lemma_seconds: dict[str, float] | None = None
    circuits: list[Circuit] | None = None


class TimeAtLength(Part):
    at: str
    """The call, such as `length = 64`."""
    message_bytes: int
    median: float


class Measurement(TimedResult):
    """A variant's time on one meter."""

    median: float | None = None
    quartiles: tuple[float, float] | None = None
    per_byte: float | None = None
    by_length: list[TimeAtLength] | None = None
    """At the lengths that `samples` lists, and at that of `median`. The shortest comes first."""
    unit: Unit | None = None
    runs: int | None = None
    runner: str | None = None
    caveat: str | None = None
    """Why the number should not be trusted: the code that it times is wrong."""


class Check(Measurement, ProofResult, EngineResult, extra="ignore", from_attributes=True):
    """A result of any kind, as it is stored and reported. The fields of the other kinds are absent."""

    measurements: list["Check"] | None = None
    """Of `cycles`: one for each CPU that ran the variant."""


class MachineCode(Part):
    """What a variant's verdicts are about."""

    digest: Digest
    compiler: str
    built_from: Literal["source", "committed assembly"]


class SweptBuild(Part):
    """Where a variant stands in the grid of a sweep."""

    of: str
    compiler: str
    """As the manifest names it."""
    optimisation: str | None = None


class DeclaredOrder(Part):
    """What a requirement of the kind `order` stands for."""

    argument: str
    of: Literal["input", "output", "bits"]
    formula: str | None = None
    """Unless the manifest lists the positions."""
    positions: list[int]
    """Of the first elements in memory, or of the bits in an element."""
    count: int
    """Of all the positions."""


class VariantReport(Part):
    name: str
    arch: str
    features: list[str] = Field(default_factory=list)
    sources: list[str] = Field(default_factory=list)
    status: Status = Status.PENDING
    """The worst of the required checks; `passed` when all hold."""
    digest: Digest | None = None
    """Of the machine code."""
    compiler: str | None = None
    built_from: Literal["source", "committed assembly"] | None = None
    wrapper_of: str | None = None
    """The internal Jasmin function around which a wrapper was generated. The verdicts are about that wrapper."""
    sweep: SweptBuild | None = None
    orders: list[DeclaredOrder] | None = None
    checks: dict[str, Check] = Field(default_factory=dict)


class KernelReport(Part):
    name: str
    description: str | None = None
    manifest: str
    reference: str | None = None
    """None for a kernel that is only measured."""
    variants: list[VariantReport]


class ProofKind(StrEnum):
    EASYCRYPT = "easycrypt"
    COMMAND = "command"


class ProofReport(Check):
    file: str
    kind: ProofKind | None = None
    title: str | None = None
    """Tells apart the ways in which one file is checked."""
    assumptions: list[Assumption] = Field(default_factory=list)
    """Its own, and those of all the submitted files that it requires."""


class WeakeningKind(StrEnum):
    PRECONDITION = "precondition"
    REFERENCE = "reference"
    SPECIFICATION = "specification"
    RELATION = "relation"
    SECRET = "secret"
    ASSUMPTION = "assumption"
    DROPPED = "dropped"
    UNCOMPARED = "uncompared"


class Weakening(Part):
    """One way in which a pull request claims less than its target branch."""

    kind: WeakeningKind
    message: str
    file: str | None = None
    fingerprint: Digest
    """Of the change itself, so that an approval outlasts pushes that leave it alone."""
    approved_by: str | None = None


class Report(Part):
    schema_version: Literal[1] = Field(default=1, alias="schema")
    status: Status = Status.PENDING
    """The worst of the required checks; `passed` when all hold."""
    notes: list[str] = Field(default_factory=list)
    """What a reader must know to weigh the verdicts."""
    weakened: list[Weakening] = Field(default_factory=list)
    """Until all are approved, `status` is at best `unknown`."""
    regressions: list[str] = Field(default_factory=list)
    thresholds: Thresholds = Field(default_factory=Thresholds)
    kernels: list[KernelReport] = Field(default_factory=list)
    proofs: list[ProofReport] = Field(default_factory=list)
