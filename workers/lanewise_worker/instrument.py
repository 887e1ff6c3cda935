"""A meter as its runner knows it."""

from dataclasses import dataclass, field
from typing import Literal

from lanewise.manifest.fields import Arch
from lanewise_worker.settings import BoardSettings


@dataclass(frozen=True)
class Effort:
    most_runs: int
    fewest_runs: int
    pool_bytes: int
    seconds: int


_ON_LINUX = Effort(most_runs=10_000, fewest_runs=3, pool_bytes=64 << 10, seconds=30)
# With no cache and no interrupts, a few runs say all there is to say.
_ON_A_MICROCONTROLLER = Effort(most_runs=9, fewest_runs=1, pool_bytes=16 << 10, seconds=300)
_EMULATED = Effort(most_runs=1, fewest_runs=1, pool_bytes=16 << 10, seconds=120)


@dataclass(frozen=True)
class Instrument:
    kind: Literal["native", "board", "emulator"]
    arch: Arch
    core: int = 0
    counts_cycles: bool = False
    board: BoardSettings = field(default_factory=BoardSettings)
    perf_type: int = 0
    """Of `perf_event_open`; 0 is the hardware's counters."""

    @property
    def on_linux(self) -> bool:
        return self.kind != "emulator" and self.arch in (Arch.X86_64, Arch.AARCH64)

    @property
    def links_kernel(self) -> bool:
        """A microcontroller has no memory at the addresses that the kernel was built for."""
        return self.kind == "board" and not self.on_linux

    @property
    def effort(self) -> Effort:
        return _ON_LINUX if self.on_linux else _ON_A_MICROCONTROLLER if self.links_kernel else _EMULATED
