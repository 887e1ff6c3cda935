"""From Jasmin to assembly, and whether the committed assembly still says the same."""

import re
from itertools import zip_longest

from lanewise.manifest.fields import Arch
from lanewise.report import Finding
from lanewise_worker.compiling.diagnostics import BuildFailure, require_success
from lanewise_worker.compiling.sources import OUTPUT
from lanewise_worker.jasmin.program import JasminProgram

_Statement = tuple[int, list[str], str]
"""Its line, its words, and how to quote it."""

_LINE_COMMENT = {Arch.X86_64: "#", Arch.ARM_M4: r"@|^[ \t]*#", Arch.RISCV32: "#"}
_WORD = re.compile(r"[\w.$%]+|\S")
_REMARKS = (".file", ".loc", ".ident")
# Readers of DWARF find a line table through a compilation unit, and jasminc emits none. This one has nothing else.
_COMPILATION_UNIT = """
.section .debug_line
.Llanewise_lines:
.section .debug_abbrev
.Llanewise_abbreviations: .byte 1, 0x11, 0, 0x10, 0x17, 0, 0, 0
.section .debug_info
.4byte 12; .2byte 4; .4byte .Llanewise_abbreviations; .byte {address_size}, 1; .4byte .Llanewise_lines
"""


def with_line_table(program: JasminProgram, path: str) -> str:
    """Returns the path of a copy of jasminc's assembly, from which a leak can be traced to its Jasmin line."""
    unit = _COMPILATION_UNIT.format(address_size=8 if program.params.arch is Arch.X86_64 else 4)
    copy = f"{path.removesuffix('.s')}-lines.s"
    program.workspace.write(copy, (program.workspace.read(path) or b"") + unit.encode())
    return copy


_DROPPED_FLAGS = {
    "-nolea": None,
    "-noset0": None,
    "-lea": "write `#LEA` where you want it",
    "-set0": "write `#set0` where you want it",
    "-noinsertarraycopy": "heed the warning on each copy that is inserted",
}


def compile_jasmin(program: JasminProgram) -> list[str]:
    """Returns the paths of the assembly files."""
    params = program.params
    files = [program.write_wrapper()] if params.wrapped else params.sources
    flags = [
        "-g",
        *_as_this_release_takes(program, params.flags),
        *(["-slice", params.symbol] if params.wrapped else []),
    ]
    outputs = [f"{OUTPUT}/jasmin{index or ''}.s" for index in range(len(files))]
    for file, output in zip(files, outputs, strict=True):
        require_success("jasminc", program.run("jasminc", [*flags, "-o", output], file))
        program.workspace.write(output, program.with_tree_paths(program.workspace.read(output) or b""))
    return outputs


def _as_this_release_takes(program: JasminProgram, flags: list[str]) -> list[str]:
    """Releases after 2026.03 drop some flags. Those that only name the default can go; the others change the code."""
    if _DROPPED_FLAGS.keys().isdisjoint(flags):
        return flags
    usage = program.context.run("jasminc", ["-help"], program.workspace).stdout.decode(errors="replace")
    return without_dropped_flags(flags, usage)


def without_dropped_flags(flags: list[str], usage: str) -> list[str]:
    dropped = _DROPPED_FLAGS.keys() - set(re.findall(r"^ +(-\S+)", usage, re.MULTILINE))
    for flag in flags:
        if flag in dropped and (instead := _DROPPED_FLAGS[flag]):
            raise BuildFailure(f"this release of Jasmin has no `{flag}`; remove it from `jasmin.flags`, and {instead}")
    return [flag for flag in flags if flag not in dropped]


def require_fresh(path: str, committed: bytes, fresh: bytes, arch: Arch) -> None:
    """Comments, spacing, line ends, debugging directives and the compiler's name may differ."""
    old, new = _statements(committed, arch), _statements(fresh, arch)
    end: _Statement = (committed.count(b"\n") or 1, [], "nothing more")
    for (line, had, as_written), (_, has, as_compiled) in zip_longest(old, new, fillvalue=end):
        if had != has:
            message = f"is stale: it has {as_written} where jasminc gives {as_compiled}; compile it again"
            raise BuildFailure.at([Finding(file=path, line=line, message=message)])


def _statements(assembly: bytes, arch: Arch) -> list[_Statement]:
    comment = re.compile(rf'("[^"\n]*")|/\*(?s:.*?)(?:\*/|\Z)|(?://|{_LINE_COMMENT[arch]}).*', re.M)
    text = comment.sub(lambda match: match[1] or " " + "\n" * match[0].count("\n"), assembly.decode(errors="replace"))
    return [
        (number, words, f"`{' '.join(line.split())[:100]}`")
        for number, line in enumerate(text.split("\n"), 1)
        if (words := _WORD.findall(line)) and words[0] not in _REMARKS
    ]
