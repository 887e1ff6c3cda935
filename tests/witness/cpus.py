"""The CPUs that a variant runs on: as few features as it declares, where QEMU has such a model."""

import re
import subprocess
from functools import cache

from tests.witness.targets import TARGETS

# gcc's macro for each feature beyond SSE2, and QEMU's flag for it.
_X86_FLAGS = {
    **{"SSE3": "pni", "SSSE3": "ssse3", "SSE4_1": "sse4.1", "SSE4_2": "sse4.2", "XSAVE": "xsave", "LZCNT": "abm"},
    **{"BMI": "bmi1", "PCLMUL": "pclmulqdq", "SHA": "sha-ni"},
    **{name: name.lower() for name in ("AVX", "AVX2", "POPCNT", "MOVBE", "BMI2", "ADX", "AES", "VAES", "VPCLMULQDQ")},
    **{name: name.lower() for name in ("GFNI", "AVX512F", "AVX512BW", "AVX512DQ", "AVX512VL")},
    **{name: name.lower() for name in ("AVX512VBMI", "AVX512VBMI2")},
}
# What no CPU has without the other, although gcc lets one ask for that.
_X86_COMES_WITH = {"bmi2": ("bmi",), "vaes": ("aes", "avx2"), "vpclmulqdq": ("pclmul", "avx")}
# Oldest first. No model lacks the first three.
_AARCH64_MODELS = {
    "cortex-a53": {"neon", "aes", "sha2", "crc"},
    "cortex-a76": {"neon", "aes", "sha2", "crc", "rdm", "dotprod"},
}


def cpus_for(variant):
    """By name, the command to put before a program. Empty if neither QEMU nor this machine has the features."""
    match variant.arch:
        case "x86-64":
            return _x86_cpus(variant)
        case "aarch64":
            return _aarch64_cpus(variant)
        case "arm-m4":
            # Debian 12's qemu-arm cannot start an M profile. This is its nearest: Thumb-2, DSP, division, no NEON.
            return {"cortex-r5f": ("qemu-arm", "-cpu", "cortex-r5f")}
        case "riscv32":
            return {"lowrisc-ibex": ("qemu-riscv32", "-cpu", "lowrisc-ibex")}  # RV32IMC


def _x86_cpus(variant):
    features = [*variant.features, *(other for each in variant.features for other in _X86_COMES_WITH.get(each, ()))]
    flags = [flag for flag in variant.cflags if flag.startswith("-m")]
    declared = _x86_flags(*(f"-m{feature}" for feature in features), *flags)
    model = ",".join(["qemu64,-pni,-cx16,-lahf-lm", *(f"+{flag}" for flag in sorted(declared)), "enforce"])
    cpus = {"qemu64": ("qemu-x86_64", "-cpu", model)} if _qemu_has(model) else {}
    return cpus | ({"this machine": ()} if declared <= _x86_flags("-march=native") else {})


@cache
def _x86_flags(*options):
    command = [*TARGETS["x86-64"].gcc, *options, "-dM", "-E", "-"]
    macros = subprocess.run(command, input="", capture_output=True, text=True, check=True).stdout
    return {_X86_FLAGS[name] for name in re.findall(r"#define __(\w+)__ ", macros) if name in _X86_FLAGS}


@cache
def _qemu_has(model):
    return not subprocess.run(["qemu-x86_64", "-cpu", model, "/bin/true"], capture_output=True).returncode


def _aarch64_cpus(variant):
    # The seed fixes the keys of pointer authentication, which only the model `max` has.
    qemu = ("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-seed", "1", "-cpu")
    enough = [name for name, features in _AARCH64_MODELS.items() if features >= set(variant.features)]
    return {name: (*qemu, name) for name in enough[:1]} | {"max": (*qemu, "max,pauth-impdef=on")}
