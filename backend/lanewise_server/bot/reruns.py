"""GitHub's "Re-run" button, on a check run or on all of a commit's."""

from sqlalchemy import update

from lanewise_server import outbox
from lanewise_server.bot.links import LinkedProject
from lanewise_server.bot.reporting import status_name
from lanewise_server.outbox import Task
from lanewise_server.submissions.derived import rerun_submission
from lanewise_server.submissions.parts import standing
from lanewise_server.tables import Revision, Submission


def rerun(linked: LinkedProject, task: Task) -> None:
    """It reuses no result, and gives no permission: a fork's commit still needs its maintainer."""
    assert task.commit
    ours = {"project_id": linked.project_id, "commit": task.commit}
    with linked.service.database.reading() as session:
        parts = standing(session, linked.project_id, Submission.commit == task.commit)
    chosen = [each for each in parts if _reports_as(linked, each, task.status_name)]
    for submission in chosen:
        if submission.finished_at:
            rerun_submission(linked.service, submission.id)
    if not chosen:  # It was refused, or never fetched.
        with linked.service.database.writing() as session:
            session.execute(update(Revision).filter_by(**ours).values(refusal=None, empty=False))
            outbox.resend(session, linked.project_id, outbox.checks_of([task.commit]))


def _reports_as(linked: LinkedProject, submission: Submission, name: str | None) -> bool:
    if not name:
        return True
    if name == status_name(linked):
        return not submission.pull_request
    if submission.target_branch:
        return name == status_name(linked, submission.target_branch)
    return bool(submission.pull_request)  # Without a target, it counts for whichever the pull request has.
