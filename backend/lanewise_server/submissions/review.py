"""Compares a pull request's claims with its target's, and records a maintainer's approval of what is weaker."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from lanewise.claims import PlannedTree, weakened, weakening
from lanewise.errors import BadInput
from lanewise.report import Report, Weakening, WeakeningKind
from lanewise.store import MissingFile
from lanewise.tree import Tree
from lanewise_server import outbox
from lanewise_server.jobs import graph
from lanewise_server.projects.records import lock_project
from lanewise_server.service import Service
from lanewise_server.submissions import lineage
from lanewise_server.submissions.options import SubmissionOptions
from lanewise_server.tables import Revision, Submission

_REMEMBERED_PUSHES = 20
_STAND_IN = "The base has no submission, so claims were compared with"


def compare(service: Service, session: Session, submission: Submission, head: PlannedTree) -> Report:
    """The head's outline, with what it weakens."""
    outline, base = head.plan.outline.model_copy(), lineage.base_of(session, submission)
    revision = session.get(Revision, (submission.project_id, submission.base or ""))
    if base and base.commit == submission.base:
        outline.weakened = _against(service, base, submission, head)
    elif revision and revision.empty:
        outline.weakened = []
    elif base:
        outline.weakened = _against(service, base, submission, head)
        outline.notes = [*outline.notes, f"{_STAND_IN} submission {base.id}, the target branch's newest."]
    else:
        outline.weakened = [_uncompared(submission, "the target branch has no submission")]
    return outline


def _against(service: Service, base: Submission, submission: Submission, head: PlannedTree) -> list[Weakening]:
    try:
        return weakened(_side(service, base), head)
    except (BadInput, MissingFile) as fault:
        return [_uncompared(submission, f"submission {base.id} can no longer be read: {fault}")]


def _uncompared(submission: Submission, cause: str) -> Weakening:
    return weakening(WeakeningKind.UNCOMPARED, None, f"claims were not compared, since {cause}", submission.commit)


def _side(service: Service, submission: Submission) -> PlannedTree:
    tree = Tree(service.store(submission.project_id), submission.files)
    options = SubmissionOptions.model_validate(submission.options)
    return PlannedTree(tree, options.plan(tree), options.root)


def keep_approvals(session: Session, submission: Submission, found: list[Weakening]) -> None:
    """What was approved at an earlier push of the same pull request, and has not changed since, stays approved."""
    earlier = select(Submission.outline["weakened"]).where(
        Submission.project_id == submission.project_id, Submission.pull_request == submission.pull_request
    )
    lists = session.scalars(earlier.order_by(Submission.id.desc()).limit(_REMEMBERED_PUSHES))
    approvers = {
        each["fingerprint"]: by for listed in lists for each in listed or () if (by := each.get("approved_by"))
    }
    for each in found:
        each.approved_by = approvers.get(each.fingerprint)


def approve(session: Session, submission: Submission, approver: str) -> None:
    """Needs the project's lock."""
    outline = Report.model_validate(submission.outline)
    for each in outline.weakened:
        each.approved_by = each.approved_by or approver
    _amend(session, submission, outline)


def base_arrived(service: Service, project_id: int, commit: str) -> None:
    """Pull requests that came before their base were compared with something else, or with nothing."""
    waiting = select(Submission).filter_by(project_id=project_id, base=commit, cancelled=False)
    with service.database.reading() as session:
        heads = session.scalars(waiting.where(~lineage.OUTSIDE_PULL_REQUESTS)).all()
        compared = {head.id: compare(service, session, head, _side(service, head)) for head in heads}
    for submission_id, fresh in compared.items():
        with service.database.writing() as session:
            lock_project(session, project_id)
            submission = session.get_one(Submission, submission_id)
            keep_approvals(session, submission, fresh.weakened)
            changes = {"weakened": fresh.weakened, "notes": fresh.notes}
            _amend(session, submission, Report.model_validate(submission.outline).model_copy(update=changes))


def _amend(session: Session, submission: Submission, outline: Report) -> None:
    submission.outline = outline.model_dump(mode="json", exclude_none=True)
    if submission.finished_at:
        submission.status = graph.report_of(session, submission).status
    outbox.announce(session, submission)
