"""Programs of one variant, linked by the system's gcc and GNU ld, each with its sections somewhere else."""

import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from tests.witness.targets import TARGETS

HERE = Path(__file__).parent
PAGE, JUNK = 4096, 64
LINKS = 3
_KINDS = {"text": SH_FLAGS.SHF_EXECINSTR, "data": SH_FLAGS.SHF_WRITE, "rodata": SH_FLAGS.SHF_ALLOC}


@dataclass(frozen=True)
class Section:
    file: str
    name: str
    kind: str
    size: int
    align: int


@dataclass(frozen=True)
class Program:
    path: Path
    is_position_independent: bool
    own_data: list[slice]
    """Where the variant's writable sections lie, from `witness_data_start`. The rest is junk."""


def link_programs(arch, objects, caller, folder, random):
    target = TARGETS[arch]
    files = {f"variant{index}.o": content for index, content in enumerate(objects)}
    sections = []
    for name, content in files.items():
        (folder / name).write_bytes(content)
        sections += _sections(folder / name)
    files |= _driver(arch)
    for name, content in _driver(arch).items():
        (folder / name).write_bytes(content)
    (folder / "caller.c").write_text(caller)
    _gcc(arch, folder, *_c_flags(target), "-c", "caller.c")

    # Code with absolute addresses would need its text relocated, which `-z text` refuses.
    modes = [("-pie", "-Wl,-z,text,-z,now"), ("-no-pie", "-Wl,-z,now")] if target.has_libc else [("-nostdlib",)]
    programs = []
    for number in range(LINKS):
        script, own_data = _script(sections, number, random)
        (folder / f"link{number}.ld").write_text(script)
        arguments = ["-fuse-ld=bfd", f"-Wl,-T,link{number}.ld", "caller.o", *files, "-lgcc", "-o", f"link{number}"]
        if len(modes) > 1 and _gcc(arch, folder, *modes[0], *arguments, check=False):
            modes = modes[:1]
        else:
            modes = modes[-1:]
            _gcc(arch, folder, *modes[0], *arguments)
        programs.append(Program(folder / f"link{number}", "-pie" in modes[0], own_data))
    return programs


def _c_flags(target):
    return "-O2", "-fomit-frame-pointer", "-Wall", "-Werror", "-fPIE" if target.has_libc else "-ffreestanding"


def _gcc(arch, folder, *arguments, check=True):
    done = subprocess.run([*TARGETS[arch].gcc, *arguments], cwd=folder, capture_output=True, text=True)
    assert not (check and done.returncode), done.stderr
    return not done.returncode


@cache
def _driver(arch):
    """Its objects, by name."""
    target = TARGETS[arch]
    sources = [HERE / "driver.c", *([] if target.has_libc else [HERE / "freestanding.c"])]
    with tempfile.TemporaryDirectory() as folder:
        _gcc(arch, folder, *_c_flags(target), "-c", *sources)
        return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}


def _sections(path):
    with path.open("rb") as file:
        return [
            Section(path.name, section.name, kind, section["sh_size"], section["sh_addralign"] or 1)
            for section in ELFFile(file).iter_sections()
            if section["sh_type"] in ("SHT_PROGBITS", "SHT_NOBITS") and section["sh_flags"] & SH_FLAGS.SHF_ALLOC
            for kind in [next(kind for kind, flag in _KINDS.items() if section["sh_flags"] & flag)]
            if section["sh_size"] and section.name != ".eh_frame"
        ]


def _script(sections, number, random):
    """An addition to the linker's own script, and where it puts the writable sections."""
    lines, own_data = [], []
    for kind in _KINDS:
        members = [section for section in sections if section.kind == kind]
        body, end = [f"FILL(0x{random.bytes(JUNK - 3).hex()});", f"witness_{kind}_start = .;"], 0
        for section in random.permutation(members):
            start = _shifted(end + JUNK, section.align, number, random)
            end = start + section.size
            body.append(f'. = witness_{kind}_start + {start}; {section.file}("{section.name}")')
            own_data += [slice(start, end)] if kind == "data" else []
        body.append(f". = witness_{kind}_start + {end + JUNK}; BYTE(0xa5); witness_{kind}_end = .;")
        lines += [f"SECTIONS {{ .witness.{kind} : ALIGN({PAGE}) {{", *body, f"}} }} INSERT AFTER .{kind};"]
    return "\n".join([*lines, ""]), own_data


def _shifted(lowest, align, number, random):
    """An odd multiple of `align`: the first after a page's start, the last before its end, or any."""
    span = max(PAGE, 2 * align)
    multiples = range(align, span, 2 * align)
    offset = multiples[(0, -1)[number] if number < 2 else random.integers(len(multiples))]
    return lowest + (offset - lowest) % span
