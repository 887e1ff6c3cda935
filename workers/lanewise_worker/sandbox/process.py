"""Runs a process group to its end, or to a limit."""

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from lanewise_worker.sandbox.interface import Cancelled, Command, Completed, Limit, Limits

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
WORKING_FOLDER = "/job"
NOBODY = 65534
_POLL_SECONDS = 0.1
_TIMES, _RESIDENT = slice(11, 15), 21  # In /proc/PID/stat, after the name.


@dataclass
class _Usage:
    """Of a whole process tree. The kernel caps each process apart, and reports nothing of a tree that was killed."""

    cpu_seconds: float = 0
    peak_memory: int = 0

    def sample(self, pid: int) -> None:
        ticks, pages, unvisited = 0, 0, [str(pid)]
        while unvisited:
            process = Path("/proc", unvisited.pop())
            with suppress(FileNotFoundError, ProcessLookupError):
                fields = (process / "stat").read_bytes().rpartition(b")")[2].split()
                ticks, pages = ticks + sum(map(int, fields[_TIMES])), pages + int(fields[_RESIDENT])
                for thread in (process / "task").iterdir():
                    unvisited += (thread / "children").read_text().split()
        self.cpu_seconds = max(self.cpu_seconds, ticks / os.sysconf("SC_CLK_TCK"))
        self.peak_memory = max(self.peak_memory, pages * os.sysconf("SC_PAGE_SIZE"))


def give_to_nobody(*paths: Path) -> None:
    """A runner that is root runs commands as nobody, who must be able to write these."""
    for top in paths if os.geteuid() == 0 else ():
        for path in (top, *top.rglob("*")):
            os.chown(path, NOBODY, NOBODY, follow_symlinks=False)


def with_caps(limits: Limits) -> list[str]:
    # The data segment, not the address space: OCaml and emulators reserve far more than they touch.
    return ["prlimit", f"--data={limits.memory}", f"--fsize={limits.file_size}", "--core=0"]


def environment(command: Command, home: str) -> dict[str, str]:
    """Nothing of the runner's own environment, which holds its token."""
    return {"PATH": SYSTEM_PATH, "HOME": home, "TMPDIR": home, "LC_ALL": "C.UTF-8", **command.env}


def supervise(argv: Sequence[str], env: Mapping[str, str], command: Command, cancel: Event) -> Completed:
    started, seen = time.monotonic(), _Usage()
    with subprocess.Popen(
        argv,
        cwd=command.folder,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        try:
            stdout, stderr, limit = _collect(process, command, started + command.limits.seconds, cancel, seen)
        finally:
            # The leader is not reaped yet, so the group's id cannot have been reused.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
    return Completed(
        exit_code=process.returncode if process.returncode >= 0 else 128 - process.returncode,
        stdout=stdout,
        stderr=stderr,
        seconds=time.monotonic() - started,
        cpu_seconds=max(usage.ru_utime + usage.ru_stime, seen.cpu_seconds),
        peak_memory=max(usage.ru_maxrss * 1024, seen.peak_memory),
        limit=limit,
    )


def _collect(
    process: subprocess.Popen[bytes], command: Command, deadline: float, cancel: Event, seen: _Usage
) -> tuple[bytes, bytes, Limit | None]:
    assert process.stdout and process.stderr
    stdout, stderr = bytearray(), bytearray()
    limit: Limit | None = None
    weighed = time.monotonic()
    with selectors.DefaultSelector() as selector, os.fdopen(os.pidfd_open(process.pid)) as exited:
        selector.register(process.stdout, selectors.EVENT_READ, stdout)
        selector.register(process.stderr, selectors.EVENT_READ, stderr)
        selector.register(exited, selectors.EVENT_READ)
        while selector.get_map() and limit is None:
            for key, _ in selector.select(_POLL_SECONDS):
                if key.data is None:
                    # A child that stayed behind would hold the pipes open.
                    with suppress(ProcessLookupError):
                        os.killpg(process.pid, signal.SIGKILL)
                    selector.unregister(exited)
                elif chunk := os.read(key.fd, 1 << 16):
                    key.data.extend(chunk)
                    if key.data is stderr and command.on_stderr:
                        command.on_stderr(chunk)
                else:
                    selector.unregister(key.fileobj)
            if cancel.is_set():
                raise Cancelled
            if len(stdout) + len(stderr) > command.limits.output:
                limit = "output"
            elif time.monotonic() > deadline:
                limit = "time"
            elif time.monotonic() - weighed > _POLL_SECONDS:
                weighed = time.monotonic()
                seen.sample(process.pid)
                limit = "memory" if seen.peak_memory > command.limits.memory else None
    return bytes(stdout), bytes(stderr), limit
