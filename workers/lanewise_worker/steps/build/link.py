"""From objects to a static executable that keeps all that the engine must know of how it could have been linked."""

from lanewise.manifest.fields import Arch
from lanewise_circuit.statement.build import NOTES_SECTION, STAND_IN_SECTION, BuildNotes
from lanewise_worker.compiling.sources import OUTPUT
from lanewise_worker.compiling.targets import TARGETS

RUNTIME = f"{OUTPUT}/lanewise-runtime.o"
SCRIPT = f"{OUTPUT}/sections.ld"
KEEP_APART = ("--unique", "-O0", "--emit-relocs", "--no-relax", f"--script={SCRIPT}")
"""Each input section stays a section, with its own size and alignment, and each reference to one is listed."""

_DEBUG_SECTIONS = ("abbrev", "addr", "info", "line", "line_str", "loclists", "rnglists", "str", "str_offsets")


def linker_flags(arch: Arch, entry: str, kept_symbols: list[str]) -> list[str]:
    """Only what those symbols can reach is kept."""
    return [
        *("ld.lld", "-static", "--threads=1", "--gc-sections", "-z", "norelro", "-z", "noexecstack"),
        *("-m", TARGETS[arch].emulation, f"--entry={entry}"),
        *(f"--undefined={symbol}" for symbol in kept_symbols),
    ]


def linker_script(notes: BuildNotes) -> bytes:
    """The sections that are put together all the same: line tables, the stand-ins, and our notes."""
    content = " ".join(f"BYTE({byte})" for byte in notes.model_dump_json().encode())
    sections = [
        *(f".debug_{name} 0 : {{ *(.debug_{name}) }}" for name in _DEBUG_SECTIONS),
        f'{STAND_IN_SECTION} : {{ "{RUNTIME}"(.text .text.*) }}',
        f"{NOTES_SECTION} 0 (INFO) : {{ {content} }}",
    ]
    return "\n".join(["OVERWRITE_SECTIONS {", *sections, "}", ""]).encode()
