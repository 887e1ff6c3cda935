"""How a project's submissions follow one another."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, exists, select
from sqlalchemy.orm import Session, aliased

from lanewise_server.jobs import graph
from lanewise_server.tables import Submission

OUTSIDE_PULL_REQUESTS = Submission.pull_request.is_(None)


def on_branch(branch: str | None) -> ColumnElement[bool]:
    """With no name, the main branches. A pull request's own branch may have any name, `main` included."""
    return OUTSIDE_PULL_REQUESTS & (Submission.branch == branch) if branch else Submission.in_history.is_(True)


def standing(session: Session, project_id: int, *conditions: ColumnElement[bool]) -> Sequence[Submission]:
    """The newest of those that match, for each part of the repository that was submitted apart."""
    matching = select(Submission).where(Submission.project_id == project_id, *conditions).order_by(Submission.id)
    return list({submission.coverage: submission for submission in session.scalars(matching)}.values())


def tip(session: Session, project_id: int, branch: str | None) -> Sequence[Submission]:
    """What stands for the branch's newest commit. To run an old commit again does not make it that."""
    other = aliased(Submission)
    same = (other.project_id == project_id, other.commit == Submission.commit, other.branch == Submission.branch)
    repeats = exists().where(*same, other.pull_request.is_(None), other.id < Submission.id)
    firsts = select(Submission).where(Submission.project_id == project_id, on_branch(branch), ~repeats)
    if not (newest := session.scalar(firsts.order_by(Submission.id.desc()).limit(1))):
        return []
    if not newest.commit:
        return [newest]
    return standing(session, project_id, on_branch(branch), Submission.commit == newest.commit)


def base_of(session: Session, head: Submission) -> Submission | None:
    """The submission of its base, or failing that of the target branch's newest commit."""
    exact = standing(session, head.project_id, OUTSIDE_PULL_REQUESTS, Submission.commit == (head.base or ""))
    found = exact or tip(session, head.project_id, head.target_branch)
    return max(found, key=lambda each: (each.coverage == head.coverage, each.id), default=None)


def cancel(session: Session, submission: Submission, newer: Submission | None = None) -> None:
    """Needs the project's lock."""
    if not submission.finished_at:
        submission.cancelled, submission.superseded_by = True, newer.id if newer else None
        graph.cancel(session, submission)


def unfinished(session: Session, project_id: int, condition: ColumnElement[bool]) -> Sequence[Submission]:
    query = select(Submission).filter_by(project_id=project_id, finished_at=None)
    return session.scalars(query.where(condition)).all()


def supersede(session: Session, newer: Submission) -> None:
    """Cancels the work for earlier pushes to the same pull request or side branch. Needs the project's lock."""
    alike = Submission.pull_request == newer.pull_request if newer.pull_request else on_branch(newer.branch)
    order = newer.options.get("sequence")
    for older in unfinished(session, newer.project_id, alike & (Submission.commit != newer.commit)):
        if order is None or older.options.get("sequence", -1) < order:
            cancel(session, older, newer)
