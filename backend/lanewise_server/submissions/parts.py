"""A commit may be submitted in parts, and each part many times. Which submissions speak for it?"""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from lanewise.tree import is_within, join
from lanewise_server.submissions.subjects import subjects_in
from lanewise_server.tables import Push, Submission

OUTSIDE_PULL_REQUESTS = Submission.pull_request.is_(None)
NO_EXPERIMENT = Submission.experiment.is_(None)


def is_answered_by(submission: Submission, others: Sequence[Submission]) -> bool:
    """Goes by what was planned, not by what was asked for: two archives of different folders may be sent alike."""
    if not others or not subjects_in([submission]) <= subjects_in(others):
        return False
    # What it drops is not among its subjects, so a narrower submission has not answered for that.
    return not submission.awaits_approval or any(takes_in(other, submission) for other in others)


def takes_in(wider: Submission, other: Submission) -> bool:
    """Whether `wider` was asked to check all that `other` was."""
    if (wider.coverage, wider.folder) == (other.coverage, other.folder):
        return True
    within = (any(is_within(path, around) for around in folders_of(wider)) for path in folders_of(other))
    return not is_narrowed(wider) and all(within)


def is_narrowed(submission: Submission) -> bool:
    """To some variants or scenarios."""
    return bool(submission.options.get("variant") or submission.options.get("scenario"))


def folders_of(submission: Submission) -> list[str]:
    return [join(submission.folder, path) for path in submission.options.get("path", ["."])]


def standing(session: Session, project_id: int, *conditions: ColumnElement[bool]) -> list[Submission]:
    """Those that match, but for each that newer ones have answered in full. The oldest first.

    A pull request's submissions also answer for its claims, so nothing from outside it replaces them.
    """
    matching = select(Submission).filter_by(project_id=project_id).where(NO_EXPERIMENT, *conditions)
    kept: list[Submission] = []
    for each in session.scalars(matching.order_by(Submission.id.desc())).all():
        if not is_answered_by(each, [newer for newer in kept if same_context(newer, each)]):
            kept.append(each)
    return kept[::-1]


def pushed_parts(session: Session, project_id: int, commit: str) -> list[Submission]:
    return standing(session, project_id, OUTSIDE_PULL_REQUESTS, Submission.commit == commit)


def parts_of_push(session: Session, push: Push) -> list[Submission]:
    if push.commit:
        return pushed_parts(session, push.project_id, push.commit)
    return standing(session, push.project_id, Submission.push_id == push.id)


def same_context(one: Submission, other: Submission) -> bool:
    if one.pull_request != other.pull_request:
        return False
    return not one.pull_request or other.target_branch in (None, one.target_branch)
