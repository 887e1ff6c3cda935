"""Compares a pull request's claims with its target's."""

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from lanewise.claims import PlannedTree, weakened_in_parts, weakening
from lanewise.errors import BadInput
from lanewise.report import Report, Weakening, WeakeningKind
from lanewise.store import MissingFile
from lanewise.tree import Tree
from lanewise_server.projects.records import lock_project
from lanewise_server.service import Service
from lanewise_server.submissions import approvals
from lanewise_server.submissions.bases import Base, base_of
from lanewise_server.submissions.options import SubmissionOptions
from lanewise_server.submissions.parts import OUTSIDE_PULL_REQUESTS, standing
from lanewise_server.submissions.subjects import names_in
from lanewise_server.tables import Revision, Submission

_STAND_IN = "The base has no submission, so claims were compared with"


def compare(service: Service, session: Session, submission: Submission, head: PlannedTree) -> Report:
    """The head's outline, with what it weakens."""
    outline, base = head.plan.outline.model_copy(), base_of(session, submission)
    revision = session.get(Revision, (submission.project_id, submission.base or ""))
    if base and base.exact:
        outline.weakened = _against(service, session, base, submission, head)
    elif revision and revision.empty:
        outline.weakened = []
    elif base:
        outline.weakened = _against(service, session, base, submission, head)
        stand_in = f"commit {base.commit}" if base.commit else "files of no commit"
        outline.notes = [*outline.notes, f"{_STAND_IN} {stand_in}, the target branch's newest."]
    else:
        outline.weakened = [_uncompared(submission, "the target branch has no submission")]
    return outline


def base_arrived(service: Service, project_id: int, commit: str) -> None:
    """Pull requests that came before this part of their base were compared with something else, or with nothing."""
    _compare_again(service, project_id, Submission.base == commit)


def part_arrived(service: Service, part: Submission) -> None:
    """What another part of the same commit seemed to drop may be in this one."""
    _compare_again(service, part.project_id, _same_commit(part) & Submission.awaits_approval.is_(True))


def _same_commit(part: Submission) -> ColumnElement[bool]:
    same_target = Submission.target_branch.is_not_distinct_from(part.target_branch)
    return (Submission.pull_request == part.pull_request) & (Submission.commit == part.commit) & same_target


def _against(
    service: Service, session: Session, base: Base, submission: Submission, head: PlannedTree
) -> list[Weakening]:
    elsewhere = names_in(standing(session, submission.project_id, _same_commit(submission))) - names_in([submission])
    try:
        return weakened_in_parts([_side(service, part) for part in base.parts], head, elsewhere)
    except (BadInput, MissingFile) as fault:
        return [_uncompared(submission, f"the base's submission can no longer be read: {fault}")]


def _uncompared(submission: Submission, cause: str) -> Weakening:
    return weakening(WeakeningKind.UNCOMPARED, None, f"claims were not compared, since {cause}", submission.commit)


def _side(service: Service, submission: Submission) -> PlannedTree:
    tree = Tree(service.store(submission.project_id), submission.files)
    options = SubmissionOptions.model_validate(submission.options)
    return PlannedTree(tree, options.plan(tree), options.root)


def _compare_again(service: Service, project_id: int, condition: ColumnElement[bool]) -> None:
    waiting = select(Submission).filter_by(project_id=project_id, cancelled=False)
    compared = {}
    with service.database.reading() as session:
        for head in session.scalars(waiting.where(~OUTSIDE_PULL_REQUESTS, condition)).all():
            try:
                compared[head.id] = compare(service, session, head, _side(service, head))
            except (BadInput, MissingFile) as fault:  # It is no fault of the submission that has just arrived.
                compared[head.id] = Report(weakened=[_uncompared(head, f"it can no longer be read: {fault}")])
    for submission_id, fresh in compared.items():
        with service.database.writing() as session:
            lock_project(session, project_id)
            submission = session.get_one(Submission, submission_id)
            approvals.carry_over(session, submission, fresh.weakened)
            approvals.amend(session, submission, weakened=fresh.weakened, notes=fresh.notes)
