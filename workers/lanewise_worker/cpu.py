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
class HostCpu:
    arch: Arch | None
    """None on a host that can run no kernel natively."""
    model: str
    features: tuple[str, ...]
    virtualised: bool


@cache
def host_cpu() -> HostCpu:
    return describe_core(_ARCHES.get(platform.machine()), Path("/proc/cpuinfo").read_text(), 0)


def describe_core(arch: Arch | None, cpuinfo: str, core: int) -> HostCpu:
    """The model names the silicon alone: no clock reading, microcode or host name, which a reboot may change."""
    cores = [
        {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in block.splitlines())}
        for block in cpuinfo.split("\n\n")
    ]
    facts = next((each for each in cores if each.get("processor") == str(core)), cores[0])
    flags = (facts.get("flags") or facts.get("Features", "")).split()
    features = tuple(name for name in (FEATURES[arch] if arch else ()) if _LINUX_NAMES.get(name, name) in flags)
    keys = ("cpu family", "model", "stepping", "CPU implementer", "CPU part", "CPU variant")
    numbers = ", ".join(f"{key.split()[-1]} {facts[key]}" for key in keys if key in facts)
    return HostCpu(arch, f"{facts.get('model name', arch)} ({numbers})", features, "hypervisor" in flags)
