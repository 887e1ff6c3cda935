"""Each branch's and pull request's pushes. The newest is its head."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.orm import Session

from lanewise.api import ProjectSettings
from lanewise_server.database import now
from lanewise_server.submissions import push_order
from lanewise_server.submissions.options import SubmissionOptions
from lanewise_server.tables import Point, Push, Submission

ON_MAIN = Push.mainline.is_(True)
NEWEST_FIRST = (Push.pushed_at.desc(), Push.id.desc())
_REORDERED = 100


def to_ref(branch: str | None, pull_request: int | None = None) -> ColumnElement[bool]:
    """With neither, the main branches. A pull request's own branch may have any name, `main` included."""
    if pull_request:
        return Push.pull_request == pull_request
    return Push.branch == branch if branch else ON_MAIN


def newest(session: Session, project_id: int, *conditions: ColumnElement[bool], limit: int) -> Sequence[Push]:
    query = select(Push).filter_by(project_id=project_id).where(*conditions)
    return session.scalars(query.order_by(*NEWEST_FIRST).limit(limit)).all()


def head_of(session: Session, project_id: int, branch: str | None, pull_request: int | None = None) -> Push | None:
    return next(iter(newest(session, project_id, to_ref(branch, pull_request), limit=1)), None)


def push_of(project_id: int, options: SubmissionOptions, settings: ProjectSettings) -> Push | None:
    """What `options` tell of a push. A tag, or any other commit of no branch and no history, is none."""
    mainline = options.history and options.is_mainline(settings)
    if not (mainline or options.branch or options.pull_request):
        return None
    return Push(
        project_id=project_id,
        branch=None if options.pull_request else options.branch,
        pull_request=options.pull_request,
        commit=options.commit,
        base=None if options.pull_request else options.base,
        ancestors=options.ancestor,
        sequence=options.sequence,
        mainline=mainline,
    )


def record(session: Session, told: Push) -> Push:
    """Returns the stored push, which is `told` unless that commit was pushed there before. Needs the project's lock."""
    ref = to_ref(told.branch, told.pull_request)
    known = newest(session, told.project_id, ref, limit=_REORDERED)[::-1]
    same = newest(session, told.project_id, ref, Push.commit == told.commit, limit=1) if told.commit else []
    if not same:
        told.pushed_at = now()
        for moved in push_order.insert(known, told):
            _move_points(session, moved)
        session.add(told)
        session.flush()
        return told
    [push] = same
    if push is known[-1] or push_order.returns(known[-1], push, told):
        if push is not known[-1]:
            push.base = told.base
            _make_head(session, push)
        if told.sequence is not None:
            push.sequence = max(told.sequence, push.sequence or 0)
    push.ancestors = push.ancestors or told.ancestors
    push.mainline |= told.mainline
    return push


def set_head(session: Session, project_id: int, pull_request: int, commit: str) -> None:
    """On the forge's word, which outranks all else. Needs the project's lock."""
    told = Push(project_id=project_id, pull_request=pull_request, commit=commit, ancestors=[], mainline=False)
    push = record(session, told)
    if push is not head_of(session, project_id, None, pull_request):
        _make_head(session, push)


def _make_head(session: Session, push: Push) -> None:
    push.pushed_at = now()
    _move_points(session, push)


def _move_points(session: Session, push: Push) -> None:
    its = Point.submission_id.in_(select(Submission.id).filter_by(push_id=push.id))
    session.execute(update(Point).where(its).values(pushed_at=push.pushed_at))
