"""One commit has one name in a project, however its hash was cased or shortened."""

import re
from collections.abc import Iterable

from sqlalchemy import Select, select, union, update
from sqlalchemy.orm import InstrumentedAttribute, Session

from lanewise.errors import BadInput, Problem
from lanewise_server.tables import Point, Push, Series, Submission

_HASH = re.compile(r"[0-9a-fA-F]{4,64}")
_WHOLE_HASH = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_SHORTEST_STORED = 7
"""Git's own shortest. Less may be a label such as `2026`, which is not the start of any hash."""
_MOST_NAMED = 5


def normalised(name: str) -> str:
    """A commit may also be named by a label such as `v1.0-RC`, whose case counts."""
    return name.lower() if _HASH.fullmatch(name) else name


def completions(name: str, known: Iterable[str]) -> list[str]:
    """The whole hashes that a submitted name may stand for."""
    long_enough = len(name) >= _SHORTEST_STORED
    return sorted(each for each in known if long_enough and _WHOLE_HASH.fullmatch(each) and each.startswith(name))


def find_commit(session: Session, project_id: int, given: str) -> str:
    """The commit that a reader means by any start of its name. One that is not known comes back as it is."""
    name = normalised(given)
    known = _starting_with(session, project_id, name)
    if name in known:
        return name
    return _only(given, sorted(known or _shortened(session, project_id, name))) or name


def stored_name(session: Session, project_id: int, given: str) -> str:
    """The name under which a submitted commit is kept."""
    name = normalised(given)
    if _WHOLE_HASH.fullmatch(name) or not _HASH.fullmatch(name):
        return name
    return _only(given, completions(name, _starting_with(session, project_id, name))) or name


def learn_whole_hash(session: Session, project_id: int, commit: str) -> None:
    """What was submitted under a short form of `commit` joins it. Needs the project's lock."""
    for short in _shortened(session, project_id, commit):
        if set(completions(short, _starting_with(session, project_id, short))) <= {commit}:
            for column in (Submission.commit, Submission.base, Push.commit, Push.base):
                table = column.class_
                session.execute(
                    update(table).filter_by(project_id=project_id).where(column == short).values({column: commit})
                )
            for column in (Point.commit, Point.base):
                ours = Point.series_id.in_(select(Series.id).filter_by(project_id=project_id))
                session.execute(update(Point).where(ours, column == short).values({column: commit}))


def _only(given: str, matches: list[str]) -> str | None:
    if len(matches) > 1:
        named = ", ".join(matches[:_MOST_NAMED])
        raise BadInput(Problem(message=f"`{given}` starts several commits ({named}); give more of it"))
    return matches[0] if matches else None


def _starting_with(session: Session, project_id: int, start: str) -> set[str]:
    def starting(column: InstrumentedAttribute[str | None]) -> Select[str | None]:
        return select(column).where(column.startswith(start, autoescape=True))

    submitted = starting(Submission.commit).where(Submission.project_id == project_id)
    pushed = starting(Push.commit).where(Push.project_id == project_id)
    imported = starting(Point.commit).join(Series).where(Series.project_id == project_id)
    # SQLite's LIKE ignores case.
    return {each for each in session.scalars(union(submitted, pushed, imported)) if each and each.startswith(start)}


def _shortened(session: Session, project_id: int, commit: str) -> set[str]:
    """The short forms of a whole hash that submissions have used."""
    if not _WHOLE_HASH.fullmatch(commit):
        return set()
    starts = [commit[:length] for length in range(_SHORTEST_STORED, len(commit))]
    using = select(Submission.commit, Submission.base).filter_by(project_id=project_id)
    rows = session.execute(using.where(Submission.commit.in_(starts) | Submission.base.in_(starts)))
    return {name for row in rows for name in row if name in starts}
