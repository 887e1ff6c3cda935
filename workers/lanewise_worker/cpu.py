"""The CPU that this runner has."""

import platform
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lanewise.manifest.compilers import FEATURES
from lanewise.manifest.fields import Arch

_ARCHES = {"x86_64": Arch.X86_64, "aarch64": Arch.AARCH64}
# Where Linux's name for a feature is not the compilers'.
_LINUX_NAMES = {
    "sse3": "pni",
    "sse4.1": "sse4_1",
    "sse4.2": "sse4_2",
    "lzcnt": "abm",
    "bmi": "bmi1",
    "pclmul": "pclmulqdq",
    "sha": "sha_ni",
    "avx512vbmi2": "avx512_vbmi2",
    "neon": "asimd",
    "crc": "crc32",
    "rdm": "asimdrdm",
    "dotprod": "asimddp",
}


@dataclass(frozen=True)
class Cpu:
    arch: Arch | None
    """None on a host that can run no kernel natively."""
    model: str
    features: tuple[str, ...]


@cache
def host_cpu() -> Cpu:
    first_core = Path("/proc/cpuinfo").read_text().split("\n\n")[0]
    facts = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in first_core.splitlines())}
    arch = _ARCHES.get(platform.machine())
    flags = (facts.get("flags") or facts.get("Features", "")).split()
    features = tuple(name for name in (FEATURES[arch] if arch else ()) if _LINUX_NAMES.get(name, name) in flags)
    if "model name" in facts:
        return Cpu(
            arch, f"{facts['model name']} (family {facts.get('cpu family')}, model {facts.get('model')})", features
        )
    return Cpu(arch, f"{platform.machine()} {facts.get('CPU implementer')} part {facts.get('CPU part')}", features)
