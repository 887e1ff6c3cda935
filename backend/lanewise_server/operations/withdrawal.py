"""Takes back all that a runner has answered, once it turns out that it cannot be trusted."""

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from lanewise.errors import BadInput, Problem
from lanewise_server.jobs import graph
from lanewise_server.projects.records import lock_project
from lanewise_server.service import Service
from lanewise_server.tables import JobRow, Result, Runner, Submission


def withdraw(service: Service, runner_name: str) -> int:
    """Returns how many submissions it touched. Their checks become `unknown`, and are run anew when resubmitted."""
    theirs = Result.runner_id.in_(select(Runner.id).where(Runner.name == runner_name))
    with service.database.reading() as session:
        projects = session.scalars(select(Result.project_id).where(theirs).distinct()).all()
    if not projects:
        raise BadInput(Problem(key="RUNNER", message=f"no result is from a runner named {runner_name}"))
    touched = 0
    for project_id in projects:
        with service.database.writing() as session:
            lock_project(session, project_id)
            results = update(Result).where(theirs, Result.project_id == project_id)
            session.execute(results.values(withdrawn=True, reusable=False))
            touched += _judge_again(session, project_id)
    return touched


def _judge_again(session: Session, project_id: int) -> int:
    resting = select(JobRow.submission_id).join(Result).where(Result.project_id == project_id, Result.withdrawn)
    submissions = session.scalars(select(Submission).where(Submission.id.in_(resting))).all()
    for submission in submissions:
        if submission.finished_at:
            graph.judge(session, submission)
    return len(submissions)
