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
            for variable in ("EC_IDIRS", "EC_RDIRS"):
                if entries := _load_path(os.environ.get(variable, "")):
                    mounts += tuple(folder for _, folder in entries)
                    env[variable] = ";".join(f"{namespace}{folder}" for namespace, folder in entries)
        return Program((str(path),), mounts, env)

    def python(self, packages: Sequence[Path]) -> Program:
        # -I keeps the job's folder off the import path.
        return Program((sys.executable, "-I"), (Path(sys.base_prefix), Path(sys.prefix), *packages))


def _load_path(listed: str) -> list[tuple[str, Path]]:
    """Reads `folder;Namespace:folder`. The folders are made absolute, or they would name those of a submission."""
    entries = []
    for entry in filter(None, listed.split(";")):
        namespace, colon, folder = entry.partition(":") if ":" in entry else ("", "", entry)
        if (found := Path(folder).expanduser().resolve()).is_dir():
            entries.append((namespace + colon, found))
    return entries
