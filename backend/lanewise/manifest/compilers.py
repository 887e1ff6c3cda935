"""The compiler flags and CPU features that a manifest may ask for. None names a file or starts a program."""

import re

from lanewise.manifest.fields import Arch

CPP_SUFFIXES = (".cc", ".cpp", ".cxx")
COMPILED_SUFFIXES = (".c", *CPP_SUFFIXES)
PREPROCESSED_SUFFIXES = (*COMPILED_SUFFIXES, ".S")

# As the compilers spell them after -m, or after + in -march.
FEATURES: dict[Arch, list[str]] = {
    Arch.X86_64: [
        *("mmx", "sse", "sse2", "sse3", "ssse3", "sse4.1", "sse4.2", "avx", "avx2"),
        *("popcnt", "lzcnt", "movbe", "bmi", "bmi2", "adx", "aes", "pclmul", "sha", "vaes", "vpclmulqdq", "gfni"),
        *("avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vbmi", "avx512vbmi2", "avx512ifma"),
    ],
    Arch.AARCH64: ["neon", "aes", "sha2", "sha3", "crc", "rdm", "dotprod"],
    Arch.ARM_M4: ["dsp", "fpu"],
    Arch.RISCV32: ["m"],
}

_SWITCHES = (
    "builtin|inline|inline-functions|omit-frame-pointer|unroll-loops|unroll-all-loops|vectorize|slp-vectorize"
    "|tree-vectorize|tree-slp-vectorize|strict-aliasing|strict-overflow|wrapv|jump-tables|signed-char|unsigned-char"
    "|schedule-insns|schedule-insns2|if-conversion|if-conversion2|optimize-sibling-calls|common|freestanding"
    "|exceptions|rtti|threadsafe-statics"
)
_CPU_FLAG = rf"-m(arch|cpu)=(?!native)[\w.+-]+|-m(no-)?({'|'.join(map(re.escape, FEATURES[Arch.X86_64]))})"
_ALLOWED_FLAG = re.compile(
    r"-O[0-3sgz]?|-g|-w|-pedantic|-std=(c|gnu)(\+\+)?\w{2}|-W[a-z][\w=-]*"
    r"|-D[A-Za-z_]\w*(\([\w, ]*\))?(=[ -~]*)?|-U[A-Za-z_]\w*"
    rf"|-f(no-)?({_SWITCHES})|-mtune=(?!native)[\w.+-]+|-m(no-)?(red-zone|unaligned-access)|{_CPU_FLAG}",
    re.ASCII,
)


def cpu_flags(flags: list[str]) -> list[str]:
    """Those that say what the CPU has."""
    return [flag for flag in flags if re.fullmatch(_CPU_FLAG, flag)]


def check_flag(flag: str) -> str:
    if _ALLOWED_FLAG.fullmatch(flag):
        return flag
    if flag.startswith("-I"):
        raise ValueError(f"`{flag}` is not allowed; list the folder under `include`")
    if flag.endswith("=native"):
        raise ValueError(f"`{flag}` would differ from runner to runner; list what you need under `features`")
    raise ValueError(f"`{flag}` is not allowed; use -O, -D, -U, -W, -std, or a -f or -m flag from docs/manifest.md")
