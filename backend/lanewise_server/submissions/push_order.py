"""In which order commits were pushed to one branch or pull request, whatever the order in which we heard of them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Protocol, TypeVar


class Pushed(Protocol):
    commit: str | None
    base: str | None
    """What the branch held before."""
    ancestors: list[str]
    sequence: int | None
    pushed_at: datetime


_P = TypeVar("_P", bound=Pushed)
_INSTANT = timedelta(microseconds=1)


def returns(head: Pushed, known: Pushed, again: Pushed) -> bool:
    """Whether a branch was forced back to the `known` commit. Otherwise that commit was only submitted `again`."""
    if again.sequence is not None and head.sequence is not None:
        return again.sequence > head.sequence
    return again.base is not None and again.base == head.commit and again.base != known.base


def insert(known: Sequence[_P], new: _P) -> list[_P]:
    """Dates `new`, which is the newest unless something shows otherwise. `known` has the oldest first.

    Returns those of `known` that it had to date back, since `new` is the link which shows that they came earlier.
    """
    earlier = _earlier(known, new)
    later = [each for each in known if each not in earlier and _follows(each, new, earlier)]
    if not later:
        if known:
            new.pushed_at = max(new.pushed_at, known[-1].pushed_at + _INSTANT)
        return []
    index = known.index(later[0])
    misplaced = [each for each in known[index:] if each in earlier]
    end = later[0].pushed_at
    start = known[index - 1].pushed_at if index else end - timedelta(seconds=1)
    gap = (end - start) / (len(misplaced) + 2)
    for place, each in enumerate([*misplaced, new], 1):
        each.pushed_at = start + place * gap
    return misplaced


def _builds_on(one: Pushed, other: Pushed) -> bool:
    return other.commit is not None and (other.commit == one.base or other.commit in one.ancestors)


def _earlier(known: Sequence[_P], new: _P) -> list[_P]:
    """Those that `new` builds on, directly or not."""
    found = [new]
    for one in found:
        found += [each for each in known if _builds_on(one, each) and each not in found]
    return found[1:]


def _follows(one: Pushed, new: Pushed, earlier: Sequence[Pushed]) -> bool:
    if one.sequence is None or new.sequence is None:
        return _builds_on(one, new)
    # Numbers start again when a project changes its CI, so a commit's ancestors outrank them.
    restarted = any(each.sequence is not None and each.sequence > new.sequence for each in earlier)
    return one.sequence > new.sequence and not restarted
