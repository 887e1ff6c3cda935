"""What the plan tells each step. Paths are the tree's."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from lanewise.easycrypt.params import EasyCryptParams
from lanewise.jobs import Lean, StepName, StepParams
from lanewise.manifest.fields import Abi, Arch, Role
from lanewise.manifest.load import Kernel
from lanewise.manifest.signature import Case
from lanewise.timing.params import CyclesParams as CyclesParams
from lanewise_circuit.statement.case import SideName
from lanewise_circuit.statement.parts import Part

PROGRAM = "kernel.elf"
"""The build step's artifact: a static executable whose entry point is the variant's symbol."""
OBJECT = "kernel.o"
"""For Cortex-M4, the same code not yet placed in memory, for a board to link."""
FRESH_ASSEMBLY = "jasmin.s"
"""Another, which the build has only if it ran jasminc."""
PART_PROOF = "part.json"
"""The part step's artifact."""


class Operand(BaseModel):
    """What the manifest passes as one parameter, over all of a variant's cases."""

    name: str
    role: Role = Role.IN
    is_array: bool = False
    secret: bool = False
    """Of an array: its content."""
    size: int = 0
    """The bytes of a scalar, or the fewest of an array that may be read."""
    align: int = 1
    constant: int | None = None


class JasminParams(BaseModel):
    arch: Arch
    sources: list[str]
    include: dict[str, str]
    flags: list[str]
    seconds: int
    symbol: str
    wrapped: str | None
    """The internal function that a generated wrapper exports as `symbol`."""
    call: list[Operand]
    returns: int | None
    """The bits of the scalar result."""


class JasminCtParams(JasminParams, StepParams):
    step = StepName.JASMIN_CT


class JasminSafetyParams(JasminParams, StepParams):
    step = StepName.JASMIN_SAFETY


class BuildParams(StepParams):
    step = StepName.BUILD

    arch: Arch
    abi: Abi | None = None
    features: list[str]
    sources: list[str]
    """All but those in Jasmin."""
    jasmin: JasminParams | None
    assembly: str | None
    symbol: str
    kept_symbols: list[str]
    """Named by `call` or `globals`, and so linked even if no code refers to them."""
    compiler: str
    assembler: Literal["clang", "gnu"]
    cflags: list[str]
    source_macros: dict[str, list[str]] = Field(default_factory=dict)
    include: list[str]
    is_whole: bool = False
    """The engine may check it as a whole program."""
    with_marks: bool = False
    """The sources may include <valgrind/memcheck.h>."""
    parts: dict[str, list[str]] = Field(default_factory=dict)
    """Functions to be linked by themselves too, each with its kept symbols."""


class ExtractionParams(StepParams):
    step = StepName.EXTRACTION

    jasmin: JasminParams
    flags: list[str]
    functions: list[str]
    output: str
    arrays: str


PROOF_FILES = (
    *("ProofArrays.ec", "ReferenceRun.ec", "VariantRun.ec", "Claims.ec"),
    *("Circuits1.ec", "Circuits2.ec", "Equivalence.ec"),
)
"""Of a split proof. The job that generates it checks the first."""


class GeneratedProofParams(StepParams):
    """The job's inputs are the builds `reference` and `variant`."""

    step = StepName.GENERATED_PROOF

    case: Annotated[Case, Lean]
    reference: JasminParams
    variant: JasminParams
    download: str
    """The name of the artifact that holds the proof."""
    split: bool = False


class ProofFileParams(StepParams):
    """The job's input `proof` holds one file of a split proof and all that it requires, in a folder of its name."""

    step = StepName.PROOF_FILE

    file: str


class SpecProofParams(StepParams):
    """The job's input is the build `variant`."""

    step = StepName.SPEC_PROOF

    case: Annotated[Case, Lean]
    variant: JasminParams
    download: str


class SpecOperatorParams(StepParams):
    step = StepName.SPEC_OPERATOR

    case: Annotated[Case, Lean]
    output: str
    proof: EasyCryptParams
    operator: str
    lemmas: list[str]


class ClaimParams(StepParams):
    """The job's inputs are those builds, and the extractions `reference model` and `variant model`."""

    step = StepName.CLAIM

    case: Annotated[Case, Lean]
    proof: EasyCryptParams
    equal: str
    terminates: str
    extractions: dict[str, str]
    """The paths of the `reference`'s and the `variant`'s."""


class LanesParams(StepParams):
    """The job's inputs are `variant` and, if equivalence is asked and it was built, `reference`."""

    step = StepName.LANES

    cases: list[Annotated[Case, Lean]]
    parts: dict[SideName, list[str]] | None = None
    """Of a kernel with `uses`: the further inputs, which hold the proofs of each side's parts."""


class PartParams(StepParams):
    """The job's inputs are `variant` and `reference`, each with just one function and what that reaches."""

    step = StepName.PART

    part: Annotated[Part, Lean]
    wants_lemma: bool


def part_program(symbol: str) -> str:
    """The name of a build's artifact that holds one function and what it reaches, with no line table."""
    return f"part-{symbol}.elf"


def job_name(kernel: Kernel, variant: str, step: str) -> str:
    return f"{kernel.manifest.name}/{variant}/{step}"


def numbered(case: int) -> str:
    """What tells apart the names that belong to a variant's several cases."""
    return f"-{case + 1}" if case else ""


def compiler_tool(compiler: str, arch: Arch) -> str:
    """Of a manifest's `compiler`. One clang serves every architecture, and one gcc does not."""
    return gnu_tool(compiler, arch) if compiler.startswith("gcc") else compiler


def gnu_tool(program: str, arch: Arch) -> str:
    """The name that Debian gives the program for this target."""
    triples = {
        Arch.X86_64: "x86_64-linux-gnu",
        Arch.AARCH64: "aarch64-linux-gnu",
        Arch.ARM_M4: "arm-none-eabi",
        Arch.RISCV32: "riscv64-unknown-elf",
    }
    return f"{triples[arch]}-{program}"
