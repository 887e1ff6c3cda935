"""A maintainer's approval of what a pull request weakens. All that changes it needs the project's lock."""

from collections.abc import Collection

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from lanewise.report import Report, Weakening
from lanewise_server import outbox
from lanewise_server.errors import Conflict
from lanewise_server.jobs import graph
from lanewise_server.tables import Push, Revision, Submission

LIST_CHANGED = "the list of weaker claims has changed since it was shown; read it again, then approve"


def weakenings_of(submission: Submission) -> list[Weakening]:
    return [Weakening.model_validate(each) for each in submission.outline.get("weakened", ())]


def fingerprints_of(submission: Submission) -> list[str]:
    return sorted(each.fingerprint for each in weakenings_of(submission))


def set_outline(submission: Submission, outline: Report) -> None:
    submission.outline = outline.model_dump(mode="json", exclude_none=True)
    submission.awaits_approval = not all(each.approved_by for each in outline.weakened)


def approve(session: Session, submission: Submission, approver: str, seen: Collection[str] | None) -> None:
    """`seen` holds the fingerprints that the approver was shown. The approval holds throughout the pull request."""
    listed = fingerprints_of(submission)
    if seen is not None and set(seen) != set(listed):
        raise Conflict(LIST_CHANGED)
    while submission.origin_id and (origin := session.get(Submission, submission.origin_id)):
        submission = origin
    waiting = select(Submission).filter_by(project_id=submission.project_id, awaits_approval=True)
    alike = (
        Submission.pull_request == submission.pull_request
        if submission.pull_request
        else Submission.id == submission.id
    )
    for other in session.scalars(waiting.where(alike)).all():
        weakened = weakenings_of(other)
        for each in weakened:
            if each.fingerprint in listed:
                each.approved_by = each.approved_by or approver
        amend(session, other, weakened=weakened)


def carry_over(session: Session, submission: Submission, found: list[Weakening]) -> None:
    """What was approved at another push of the same pull request, and has not changed since, stays approved."""
    others = select(Submission.outline["weakened"]).where(
        Submission.project_id == submission.project_id, Submission.pull_request == submission.pull_request
    )
    lists = session.scalars(others) if found else ()
    approvers = {
        each["fingerprint"]: by for listed in lists for each in listed or () if (by := each.get("approved_by"))
    }
    for each in found:
        each.approved_by = approvers.get(each.fingerprint)


def forget_repository(session: Session, project_id: int) -> None:
    """Another repository has other maintainers, and counts its pull requests and its CI's runs from 1 again."""
    session.execute(delete(Revision).filter_by(project_id=project_id))
    session.execute(update(Push).filter_by(project_id=project_id).values(sequence=None))
    listed = select(Submission.id, Submission.outline["weakened"]).filter_by(project_id=project_id)
    for submission_id, weakened in session.execute(listed.where(Submission.pull_request.is_not(None))).all():
        if approvers := sorted({by for each in weakened or () if (by := each.get("approved_by"))}):
            submission = session.get_one(Submission, submission_id)
            note = f"The approval by {' and '.join(approvers)} lapsed when the project's repository changed."
            unapproved = [each.model_copy(update={"approved_by": None}) for each in weakenings_of(submission)]
            notes = [*submission.outline.get("notes", ()), note]
            amend(session, submission, weakened=unapproved, notes=notes, announce=False)


def amend(
    session: Session,
    submission: Submission,
    *,
    weakened: list[Weakening],
    notes: list[str] | None = None,
    announce: bool = True,
) -> None:
    """Variants that were pasted into it rest on the same claims, so they follow."""
    before = Report.model_validate(submission.outline)
    outline = before.model_copy(update={"weakened": weakened, "notes": before.notes if notes is None else notes})
    if outline == before:
        return
    set_outline(submission, outline)
    if submission.finished_at:
        submission.status = graph.report_of(session, submission).status
    if announce:
        outbox.announce(session, submission)
    pasted = select(Submission).filter_by(project_id=submission.project_id, origin_id=submission.id)
    for paste in session.scalars(pasted).all():
        amend(session, paste, weakened=weakened)
