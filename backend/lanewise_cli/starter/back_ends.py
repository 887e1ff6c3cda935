"""What `init` is pointed at, as back ends: each a list of sources with the flags that compile them."""

import re
import shlex
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile
from operator import attrgetter
from pathlib import Path

from lanewise import limits
from lanewise.errors import BadInput, Problem, TooLarge
from lanewise.manifest.compilers import COMPILED_SUFFIXES, FEATURES, check_flag
from lanewise.manifest.fields import Arch
from lanewise_circuit.statement.features import fewest
from lanewise_cli.starter.database import commands_in
from lanewise_worker.cpu import host_cpu
from lanewise_worker.steps.build.prebuilt import PREBUILT_SUFFIXES, elf_members

ASSEMBLY_SUFFIXES = (".s", ".S")
HEADER_SUFFIXES = (".h", ".hh", ".hpp")
_SOURCE_SUFFIXES = (*COMPILED_SUFFIXES, *ASSEMBLY_SUFFIXES)
_MACHINES = {62: Arch.X86_64, 183: Arch.AARCH64, 40: Arch.ARM_M4, 243: Arch.RISCV32}
_TRIPLES = {"aarch64|arm64": Arch.AARCH64, "arm-|thumb": Arch.ARM_M4, "riscv": Arch.RISCV32, "x86_64": Arch.X86_64}
# What gives away the target of a source that comes without flags.
_SIGNS = [
    (r"arm_neon\.h|\bv\d+\.(16b|8h|4s|2d)\b", Arch.AARCH64, "neon"),
    (r"\b(eor3|rax1|veor3q_\w+)\b", Arch.AARCH64, "sha3"),
    (r"\b(aese|vaeseq_u8|pmull|vmull_p64)\b", Arch.AARCH64, "aes"),
    (r"\b(sha256h|vsha256hq_u32)\b", Arch.AARCH64, "sha2"),
    (r"^\s*\.thumb", Arch.ARM_M4, "dsp"),
    (r"_mm256_|\bu256\b|\bymm\d", Arch.X86_64, "avx2"),
    (r"\b(pshufb|palignr|_mm_shuffle_epi8|_mm_alignr_epi8|_mm_mulhrs_epi16)\b", Arch.X86_64, "ssse3"),
    (r"popcnt", Arch.X86_64, "popcnt"),
    (r"\b_?(pext|pdep|mulx|rorx)([lq]|_u\d+)?\b", Arch.X86_64, "bmi2"),
    (r"\bad[co]x", Arch.X86_64, "adx"),
    (r"aesenc", Arch.X86_64, "aes"),
    (r"clmul", Arch.X86_64, "pclmul"),
    (r"sha256rnds2", Arch.X86_64, "sha"),
]
_OF_NO_CONSEQUENCE = re.compile(
    r"-W(?![pa],).*|-w|-g.*|-pedantic.*|-c|-M.*|-pipe|-f(PIC|pic|PIE|pie)|-[lL].*|--target=.*|-shared"
)
_WITH_A_VALUE = ("-o", "-MF", "-MT", "-MQ", "-target", "-x", "-include", "-isysroot", "-z")
_FOLDER_FLAGS = ("-I", "-isystem", "-iquote")
# AVX-512 would let the compiler use it in code that was written without.
_NATIVE_FEATURES = ("avx2", "bmi2", "adx", "aes", "pclmul")


@dataclass(frozen=True)
class Flags:
    features: tuple[str, ...] = ()
    include: tuple[Path, ...] = ()
    cflags: tuple[str, ...] = ()
    """Macros too."""

    def __add__(self, other: "Flags") -> "Flags":
        return Flags(
            tuple(dict.fromkeys(self.features + other.features)),
            tuple(dict.fromkeys(self.include + other.include)),
            _last_of_each(self.cflags + other.cflags),
        )


def macro_of(flag: str) -> str | None:
    """The one that it defines or undefines."""
    return named[1] if (named := re.match(r"-[DU](\w+)", flag)) else None


def _last_of_each(cflags: Sequence[str]) -> tuple[str, ...]:
    """As for the compiler, the last word on a macro counts, and the last of -O2 -O3 -O2."""
    last = {macro_of(flag) or flag: at for at, flag in enumerate(cflags)}
    return tuple(cflags[at] for at in sorted(last.values()))


@dataclass
class BackEnd:
    name: str
    arch: Arch
    sources: dict[Path, Flags]
    remarks: list[str] = field(default_factory=list)


def back_ends(paths: Sequence[Path], arch: Arch, added: Flags, matching: str) -> list[BackEnd]:
    """One for each path. `arch` is that of sources that do not show theirs."""
    found = []
    for path, name in zip(paths, names_of(paths), strict=True):
        if path.is_dir():
            files = sorted(file for file in path.iterdir() if file.suffix in _SOURCE_SUFFIXES and file.is_file())
            back_end = _of_sources(name, files, arch)
        elif path.suffix == ".json":
            back_end = _of_commands(name, path, arch, matching)
        elif path.suffix in PREBUILT_SUFFIXES:
            back_end = _of_archive(name, path, arch)
        elif path.suffix in _SOURCE_SUFFIXES:
            back_end = _of_sources(name, [path], arch)
        else:
            kinds = ", ".join([".json", ".jazz", *_SOURCE_SUFFIXES, *PREBUILT_SUFFIXES, *HEADER_SUFFIXES])
            raise BadInput(
                Problem(file=str(path), message=f"must be a folder, or end in one of {kinds} (case matters)")
            )
        if not back_end.sources:
            raise BadInput(Problem(file=str(path), message="gives no C, C++ or assembly source; name one that does"))
        found.append(replace(back_end, sources={file: flags + added for file, flags in back_end.sources.items()}))
    return found


def names_of(paths: Sequence[Path]) -> list[str]:
    """`ref/poly.c` and `avx2/poly.c` are told apart by their folders."""
    for part in map(attrgetter, ("stem", "parent.name", "name")):
        names = [re.sub(r"[^A-Za-z0-9_]", "_", part(absolute(path))) for path in paths]
        if len(set(names)) == len(paths) and all(names):
            return ["ref" if names == ["compile_commands"] else name for name in names]
    raise BadInput(
        Problem(file=str(paths[-1]), message="has the name of another path; rename one, or run `init` twice")
    )


def absolute(path: Path) -> Path:
    """A file that is a link stays one, since what it includes is looked for beside the link."""
    return path.resolve() if path.is_dir() else path.parent.resolve() / path.name


def read_file(file: Path) -> bytes:
    try:
        if file.stat().st_size > limits.FILE_BYTES:
            most = f"{limits.FILE_BYTES // limits.MIB} MiB"
            raise TooLarge(Problem(file=str(file), message=f"past the limit: a file may have {most}"))
        return file.read_bytes()
    except OSError as error:
        raise BadInput(Problem(file=str(file), message=error.strerror or str(error))) from None


def target_of(text: str, arch: Arch) -> tuple[Arch, tuple[str, ...]]:
    """The architecture and the features that source text shows."""
    shown = [(its, feature) for sign, its, feature in _SIGNS if re.search(sign, text, re.MULTILINE)]
    arch = shown[0][0] if shown else arch
    return arch, tuple(fewest(arch, (feature for its, feature in shown if its is arch)))


def _of_sources(name: str, files: Sequence[Path], arch: Arch) -> BackEnd:
    arch, features = target_of("\n".join(read_file(file).decode(errors="replace") for file in files), arch)
    return BackEnd(name, arch, dict.fromkeys(map(absolute, files), Flags(features)))


def _of_archive(name: str, file: Path, arch: Arch) -> BackEnd:
    if not (first := next(elf_members(read_file(file)), None)):
        raise BadInput(Problem(file=str(file), message="holds no ELF object; build it without -flto"))
    arch = _MACHINES.get(int.from_bytes(first[18:20], "little"), arch)
    return BackEnd(name, arch, {absolute(file): Flags()})


def _of_commands(name: str, database: Path, arch: Arch, matching: str) -> BackEnd:
    back_end, repeated, dropped = BackEnd(name, arch, {}), set[Path](), dict[str, None]()
    is_for_this_cpu = False
    for folder, source, words in commands_in(database, read_file(database)):
        file = absolute(source)
        if file.suffix not in _SOURCE_SUFFIXES or matching not in shlex.join(words):
            continue
        if not back_end.sources:
            back_end.arch = _arch_of(words, arch)
        flags, unknown = _flags_of(words[1:], folder, back_end.arch)
        dropped |= dict.fromkeys(unknown)
        is_for_this_cpu |= "-march=native" in words
        if file.suffix in ASSEMBLY_SUFFIXES and file.is_file():  # an assembler needs no flag for them
            shown, features = target_of(read_file(file).decode(errors="replace"), back_end.arch)
            flags += Flags(features if shown is back_end.arch else ())
        if back_end.sources.setdefault(file, flags) != flags:
            repeated.add(file)
    if repeated:
        how = "the first counts, and --commands-with chooses others"
        back_end.remarks.append(f"{len(repeated)} sources have several commands with different flags; {how}")
    if is_for_this_cpu:
        kept = ", ".join(_NATIVE_FEATURES)
        back_end.remarks.append(f"-march=native gives at most {kept}; code that needs other features is left out")
    if dropped:
        back_end.remarks.append(f"a manifest cannot have these flags, so they are left out: {' '.join(dropped)}")
    return back_end


def _arch_of(words: Sequence[str], arch: Arch) -> Arch:
    targets = [word.removeprefix("--target=") for word in words if word.startswith("--target=")]
    targets += [value for flag, value in pairwise(words) if flag == "-target"]
    # A launcher such as ccache stands before the compiler.
    programs = (Path(word) for word in takewhile(lambda word: not word.startswith("-"), words))
    names = targets[-1:] or [each.name for each in programs if each.suffix not in _SOURCE_SUFFIXES]
    return next((its for name in names for pattern, its in _TRIPLES.items() if re.match(pattern, name)), arch)


def _flags_of(words: Iterable[str], folder: Path, arch: Arch) -> tuple[Flags, list[str]]:
    """And those that a manifest cannot have."""
    flags, unknown, rest = Flags(), [], iter(words)
    for word in rest:
        if word in (*_FOLDER_FLAGS, "-D", "-U"):
            word += next(rest, "")
        if word in _WITH_A_VALUE:
            value = next(rest, "")
            unknown += [f"{word} {value}"] if word == "-include" else []
        elif prefix := next((each for each in _FOLDER_FLAGS if word.startswith(each)), None):
            flags += Flags(include=((folder / word.removeprefix(prefix)).resolve(),))
        elif word.startswith("-m") and word[2:] in FEATURES[arch]:
            flags += Flags(features=(word[2:],))
        elif word == "-march=native":
            has = (each for each in FEATURES[arch] if each in host_cpu().features)
            flags += Flags(features=tuple(each for each in has if each in _NATIVE_FEATURES))
        elif word.startswith(("-", "@")) and not _OF_NO_CONSEQUENCE.fullmatch(word):
            unknown.append(word)
            with suppress(ValueError):
                flags += Flags(cflags=(check_flag(word),))
                unknown.pop()
    return flags, unknown
