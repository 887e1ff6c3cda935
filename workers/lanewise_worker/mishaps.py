"""Tells a tool that judged its input from one that the machine let down."""

import re
import signal

from lanewise.limits import MIB
from lanewise_worker.sandbox.interface import Completed, Limits

DISK_FULL = "the runner's disk is full"

_LAST_WORDS = 4096
_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP, signal.SIGINT)
# A compiler's driver, make and a shell outlive the child that died, and only tell of it.
_CHILD_KILLED = re.compile(rb"(Killed|Terminated) signal terminated program|unable to execute command: Killed")
_SIGNALS = range(1, signal.NSIG)
# By the signal's description, as make and shells give it, or by its number or name, as xargs and Python do.
_DESCRIPTIONS = "|".join(re.escape(text) for number in _SIGNALS if (text := signal.strsignal(number)))
_CHILD_DIED = re.compile(rf"\b({_DESCRIPTIONS}|(?i:signal):? \d+|SIG[A-Z]{{3,4}})\b".encode())
_NO_SPACE = re.compile(rb"(?i)no ?space ?left")
_STARVED = re.compile(_NO_SPACE.pattern + rb"|out of memory|cannot allocate|temporarily unavailable")


def ran_out_of_room(done: Completed, caps: Limits) -> bool:
    """Even a tool that ends well may have written only a part. One that fails may remove what it wrote."""
    if done.limit:
        return False
    said = b"" if done.ok else _last_words(done)
    was_tight = done.least_room < caps.file_size and _NO_SPACE.search(said)
    return done.least_room < MIB or bool(was_tight) or b"Disk quota exceeded" in said


def was_killed(done: Completed) -> bool:
    """By another than us, such as the kernel when memory runs short."""
    if done.limit or done.ok:
        return False
    return done.exit_code - 128 in _FROM_OUTSIDE or bool(_CHILD_KILLED.search(_last_words(done)))


def may_not_recur(done: Completed, caps: Limits) -> bool:
    """A failure that another run might not have."""
    said = _last_words(done)
    by_signal = done.exit_code - 128 in _SIGNALS or _CHILD_DIED.search(said)
    doubtful = by_signal or done.least_room < caps.file_size or _STARVED.search(said)
    return not done.ok and bool(doubtful)


def _last_words(done: Completed) -> bytes:
    return done.stdout[-_LAST_WORDS:] + done.stderr[-_LAST_WORDS:]
