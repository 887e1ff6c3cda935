"""Finds the native code that a wrapper names but does not call, so that a verdict would be on its fallback alone."""

import io
from contextlib import suppress
from dataclasses import replace

from elftools.elf.elffile import ELFFile

from lanewise.manifest.compilers import COMPILED_SUFFIXES
from lanewise.manifest.fields import Arch
from lanewise_circuit.machine.architectures import isa_of
from lanewise_circuit.machine.image import Image
from lanewise_cli.starter.calls import Caller
from lanewise_cli.starter.draft import DraftVariant, GaveUp
from lanewise_cli.starter.library import Symbol
from lanewise_cli.starter.relations import Comparison
from lanewise_cli.starter.workshop import Workshop

_UNDEFINED = {Arch.X86_64: b"\x0f\x0b", Arch.AARCH64: bytes(4), Arch.ARM_M4: b"\x00\xde", Arch.RISCV32: bytes(2)}
"""An instruction that traps."""


def calls_made(workshop: Workshop, comparison: Comparison) -> list[tuple[DraftVariant, Symbol, bool]]:
    """For each native function that a variant names, whether some run calls it."""
    variants = (each.variant for each in comparison.callers if each.variant.is_explained)
    return [
        (variant, callee, _is_called(workshop, comparison, replace(variant, program=program), callee.name))
        for variant in variants
        for callee, program in _native_callees(workshop, variant).items()
    ]


def _is_called(workshop: Workshop, comparison: Comparison, variant: DraftVariant, name: str) -> bool:
    """It is made to trap, and some run shows that. Several sources may each have a static one of that name."""
    arch, program = variant.function.library.back_end.arch, variant.program
    for symbol in (each for each in Image(program).symbols if each.name == name and each.section):
        program = _overwritten(program, symbol.address & ~isa_of(arch).convention.code_tag, _UNDEFINED[arch])
    trapping = Caller(workshop.context, comparison.draft, replace(variant, program=program))
    return program != variant.program and not comparison.always_returns(trapping)


def _native_callees(workshop: Workshop, variant: DraftVariant) -> dict[Symbol, bytes]:
    """Each with a program in which no compiler can have inlined it."""
    public, reached = variant.function.library.public, variant.reached
    named = (name for each in reached for name in each.unit.named_by(each) if isinstance(name, str))
    callees = {public[name]: variant.program for name in named if name in public and public[name].is_native}
    compiled = (each for each in reached[1:] if each.unit.source.suffix in COMPILED_SUFFIXES and each.definition)
    if inner := [each for each in compiled if each.is_native and each not in callees]:
        with suppress(GaveUp):  # some inline assembly builds only with optimisation
            callees |= dict.fromkeys(inner, workshop.build(variant, "-O0"))
    return callees


def _overwritten(program: bytes, address: int, content: bytes) -> bytes:
    at = next(ELFFile(io.BytesIO(program)).address_offsets(address))
    return program[:at] + content + program[at + len(content) :]
