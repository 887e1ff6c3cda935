"""For sandboxes whose programs are the host's own."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from lanewise_worker.sandbox.interface import Program
from lanewise_worker.sandbox.process import SYSTEM_PATH


class HostPrograms:
    image: str | None = None

    def program(self, name: str) -> Program | None:
        if not (found := shutil.which(name)):
            return None
        path = Path(found).resolve()
        # Not the whole prefix, which for ~/bin is the home folder.
        mounts = (path.parent, *(path.parent.parent / part for part in ("lib", "lib64", "libexec", "share")))
        return Program((str(path),), mounts, {"PATH": f"{path.parent}:{SYSTEM_PATH}"})

    def python(self, packages: Sequence[Path]) -> Program:
        # -I keeps the job's folder off the import path.
        return Program((sys.executable, "-I"), (Path(sys.base_prefix), Path(sys.prefix), *packages))
