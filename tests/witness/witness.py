"""A second witness to `proved`: each variant as a C program would link and call it.

The engine's probes share its link and its way of calling, so they cannot see a fault in either. This shares only the
variant's object files, and imports nothing of the product.
"""

import tempfile
import zlib
from pathlib import Path

import numpy as np

from tests.witness.caller import caller_source
from tests.witness.calls import run_calls
from tests.witness.claims import objections
from tests.witness.cpus import cpus_for
from tests.witness.inputs import draw_samples
from tests.witness.linking import link_programs


class Witness:
    """To one kernel. `objects_of` gives the contents of a variant's object files."""

    def __init__(self, kernel, objects_of):
        self.kernel, self._objects_of, self._groups = kernel, objects_of, draw_samples(kernel)
        self.runs = {}
        """By variant, and then by link and CPU."""

    def can_run(self, name):
        return all(cpus_for(self.kernel.variants[side]) for side in (self.kernel.reference, name))

    def objections(self, name):
        """By check, why it cannot be `proved` of this variant."""
        assert self.can_run(name), f"no CPU here has the features of {name}"
        for side in {self.kernel.reference, name} - self.runs.keys():
            self.runs[side] = self._run(side)
        return objections(self.kernel, name, self.runs)

    def _run(self, name):
        kernel, variant = self.kernel, self.kernel.variants[name]
        random = np.random.default_rng(zlib.crc32(f"{kernel.name}/{name}".encode()))
        with tempfile.TemporaryDirectory(prefix="lanewise-witness-") as folder:
            caller = caller_source(kernel, variant)
            programs = link_programs(variant.arch, self._objects_of(name), caller, Path(folder), random)
            return {
                f"{program.path.name} on {cpu}": run_calls(kernel, variant, self._groups, program, command, random)
                for program in programs
                for cpu, command in cpus_for(variant).items()
            }
