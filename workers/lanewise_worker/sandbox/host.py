"""For sandboxes whose programs are the host's own."""

import os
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
        mounts: tuple[Path, ...] = (
            path.parent,
            *(path.parent.parent / part for part in ("lib", "lib64", "libexec", "share")),
        )
        env = {"PATH": f"{path.parent}:{SYSTEM_PATH}"}
        if name == "easycrypt":
            # Where `easycrypt why3config` lists the solvers, and users name Jasmin's library.
            own = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
            mounts += (own / name, Path("/etc/xdg", name))
            env["XDG_CONFIG_HOME"] = str(own)
        return Program((str(path),), mounts, env)

    def python(self, packages: Sequence[Path]) -> Program:
        # -I keeps the job's folder off the import path.
        return Program((sys.executable, "-I"), (Path(sys.base_prefix), Path(sys.prefix), *packages))
