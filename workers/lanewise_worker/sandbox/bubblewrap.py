"""A sandbox of Linux namespaces: no network, no other process, and only the system's programs and one folder."""

import os
import shutil
import tempfile
from pathlib import Path
from threading import Event

from lanewise_worker.sandbox.interface import Command, Completed
from lanewise_worker.sandbox.process import SYSTEM_PATH, environment, supervise, with_caps

NOBODY = 65534
WORKING_FOLDER = "/job"
_SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/nix/store")


class Bubblewrap:
    name = "bubblewrap"

    def fault(self) -> str | None:
        """Why it cannot be used here, if so."""
        if not shutil.which("bwrap", path=SYSTEM_PATH):
            return "bubblewrap is not installed; install your system's `bubblewrap` package"
        with tempfile.TemporaryDirectory(prefix="lanewise-") as folder:
            trial = self.run(Command(["true"], Path(folder)), Event())
        return None if trial.ok else f"bubblewrap cannot start: {trial.stderr.decode(errors='replace').strip()}"

    def run(self, command: Command, cancel: Event) -> Completed:
        argv = [
            "bwrap",
            *("--die-with-parent", "--unshare-net", "--unshare-pid", "--unshare-ipc", "--unshare-uts"),
            *("--proc", "/proc", "--dev", "/dev"),
            *("--perms", "1777", "--size", str(command.limits.file_size), "--tmpfs", "/tmp"),
            *_read_only([*map(Path, _SYSTEM), *command.mounts]),
            *("--bind", str(command.folder), WORKING_FOLDER, "--chdir", WORKING_FOLDER, "--remount-ro", "/"),
            *_as_nobody(command.folder),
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


def _as_nobody(folder: Path) -> list[str]:
    if os.geteuid() != 0:
        return ["--unshare-user", "--uid", str(NOBODY), "--gid", str(NOBODY), "--"]
    # A user namespace would only rename root, who is exempt from the cap on processes. Change user for real.
    for path in (folder, *folder.rglob("*")):
        os.chown(path, NOBODY, NOBODY, follow_symlinks=False)
    return ["--", "setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", "--bounding-set=-all"]
