"""Finds the native code that a wrapper names but does not call, so that a verdict would be on its fallback alone."""

import io
from dataclasses import replace

from elftools.elf.elffile import ELFFile

from lanewise.manifest.fields import Arch
from lanewise_circuit.machine.image import Image
from lanewise_cli.starter.calls import Caller
from lanewise_cli.starter.draft import DraftVariant
from lanewise_cli.starter.library import Symbol
from lanewise_cli.starter.relations import Comparison
from lanewise_worker.context import StepContext

_UNDEFINED = {Arch.X86_64: b"\x0f\x0b", Arch.AARCH64: bytes(4), Arch.ARM_M4: b"\x00\xde", Arch.RISCV32: bytes(2)}
"""An instruction that traps."""


def calls_made(context: StepContext, comparison: Comparison) -> list[tuple[DraftVariant, Symbol, bool]]:
    """For each native function that a variant names, whether some run calls it."""
    variants = (each.variant for each in comparison.callers if each.variant.is_explained)
    return [
        (variant, callee, _is_called(context, comparison, variant, callee.name))
        for variant in variants
        for callee in _native_callees(variant)
    ]


def _is_called(context: StepContext, comparison: Comparison, variant: DraftVariant, name: str) -> bool:
    """It is made to trap, and some run shows that."""
    image, trap = Image(variant.program), _UNDEFINED[variant.function.library.back_end.arch]
    if not any(each.name == name and each.section for each in image.symbols):
        return False
    trapping = replace(variant, program=_overwritten(variant.program, image.entry_of(name), trap))
    return not comparison.always_returns(Caller(context, comparison.draft, trapping))


def _native_callees(variant: DraftVariant) -> list[Symbol]:
    """Those in another object than their caller, which no compiler can have inlined."""
    public = variant.function.library.public
    named = (name for each in variant.reached for name in each.unit.named_by(each) if isinstance(name, str))
    return [public[name] for name in dict.fromkeys(named) if name in public and public[name].is_native]


def _overwritten(program: bytes, address: int, content: bytes) -> bytes:
    at = next(ELFFile(io.BytesIO(program)).address_offsets(address))
    return program[:at] + content + program[at + len(content) :]
