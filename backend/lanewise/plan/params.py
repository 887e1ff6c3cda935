"""What the plan tells each step. Paths are the tree's."""

from typing import Literal

from pydantic import BaseModel

from lanewise.manifest.fields import Arch
from lanewise.manifest.signature import Case

PROGRAM = "kernel.elf"
"""The build step's artifact: a static executable whose entry point is the variant's symbol."""


class BuildParams(BaseModel):
    arch: Arch
    features: list[str]
    sources: list[str]
    assembly: str | None
    symbol: str
    kept_symbols: list[str]
    """Named by `call` or `globals`, and so linked even if no code refers to them."""
    compiler: Literal["clang", "gcc"]
    assembler: Literal["clang", "gnu"]
    cflags: list[str]
    include: list[str]


class LanesParams(BaseModel):
    """The job's inputs are `variant` and, if equivalence is asked and it was built, `reference`."""

    cases: list[Case]


class CyclesParams(BaseModel):
    """The job's input is `variant`."""

    case: Case


class EasyCryptParams(BaseModel):
    file: str


def gnu_tool(program: Literal["gcc", "as"], arch: Arch) -> str:
    """The name that Debian gives the program for this target."""
    triples = {
        Arch.X86_64: "x86_64-linux-gnu",
        Arch.AARCH64: "aarch64-linux-gnu",
        Arch.ARM_M4: "arm-none-eabi",
        Arch.RISCV32: "riscv64-unknown-elf",
    }
    return f"{triples[arch]}-{program}"
