"""A sandbox of Linux namespaces: no network, no other process, and only the system's programs and one folder."""

import os
from pathlib import Path
from threading import Event

from lanewise_worker.sandbox.host import HostPrograms
from lanewise_worker.sandbox.interface import Command, Completed
from lanewise_worker.sandbox.process import NOBODY, WORKING_FOLDER, environment, give_to_nobody, supervise, with_caps

_SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/nix/store")
# bubblewrap never waits for its own first process, which loses the command's CPU time and peak memory.
_INIT = ("--as-pid-1", "--", "timeout", "--foreground", "0")


class Bubblewrap(HostPrograms):
    name = "bubblewrap"

    def __init__(self, mounts: list[Path]) -> None:
        self._mounts = mounts

    def run(self, command: Command, cancel: Event) -> Completed:
        give_to_nobody(command.folder)
        argv = [
            "bwrap",
            *("--die-with-parent", "--unshare-net", "--unshare-pid", "--unshare-ipc", "--unshare-uts"),
            *("--proc", "/proc", "--dev", "/dev"),
            *("--perms", "1777", "--size", str(command.limits.file_size), "--tmpfs", "/tmp"),
            *_read_only([*map(Path, _SYSTEM), *self._mounts, *command.mounts]),
            *("--bind", str(command.folder), WORKING_FOLDER, "--chdir", WORKING_FOLDER, "--remount-ro", "/"),
            *_as_nobody(),
            *with_caps(command.limits),
            f"--nproc={command.limits.processes}",
            *command.argv,
        ]
        return supervise(argv, environment(command, "/tmp"), command, cancel)


def _read_only(paths: list[Path]) -> list[str]:
    # Left to itself, bubblewrap makes the folders above a mount private to the user that started it.
    parents = sorted({parent for path in paths for parent in path.parents} - {Path("/")})
    return [
        *(word for parent in parents for word in ("--dir", str(parent))),
        *(word for path in paths for word in ("--ro-bind-try", str(path), str(path))),
    ]


def _as_nobody() -> list[str]:
    if os.geteuid() != 0:
        return ["--unshare-user", "--uid", str(NOBODY), "--gid", str(NOBODY), *_INIT]
    # A user namespace would only rename root, who is exempt from the cap on processes. Change user for real.
    return [*_INIT, "setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", "--bounding-set=-all"]
