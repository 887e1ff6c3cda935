"""A commit's result as the API shows it."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from lanewise.api import CommitInfo
from lanewise_server.commits.results import CommitResult
from lanewise_server.commits.unsubmitted import unsubmitted
from lanewise_server.submissions import views
from lanewise_server.tables import Project, Submission

_MOST_EXPERIMENTS = 10


def describe(session: Session, result: CommitResult) -> CommitInfo:
    on_it = Submission.origin_id.in_([part.id for part in result.parts]) | (Submission.base == (result.commit or ""))
    tried = select(Submission).filter_by(project_id=result.project_id).where(Submission.experiment.is_not(None), on_it)
    experiments = session.scalars(tried.order_by(Submission.id.desc()).limit(_MOST_EXPERIMENTS)).all()
    return CommitInfo(
        project=session.get_one(Project, result.project_id).name,
        commit=result.commit,
        branch=result.branch,
        pull_request=result.pull_request,
        status=result.status,
        awaits_approval=result.awaits_approval,
        parts=list(map(views.describe, result.parts)),
        replaced=[answer for remainder in result.remainders.values() for answer in remainder.replaced],
        refusal=result.refusal,
        unsubmitted=unsubmitted(session, result),
        experiments=list(map(views.describe, experiments)),
    )
