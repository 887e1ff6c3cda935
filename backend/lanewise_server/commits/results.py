"""Is this commit good? The dashboard, the API, the badge and the bot all take their answer from `result_of`."""

from dataclasses import dataclass, field

from sqlalchemy import select
from sqlalchemy.orm import Session

from lanewise.report import Status
from lanewise.verdicts import worst
from lanewise_server.commits.remainders import Remainder, remainders_of
from lanewise_server.submissions import pushes
from lanewise_server.submissions.parts import is_answered_by, parts_of_push, pushed_parts, standing
from lanewise_server.tables import Push, Revision, Submission


@dataclass(frozen=True)
class CommitResult:
    project_id: int
    commit: str | None
    """None for files that were submitted with no commit."""
    branch: str | None
    pull_request: int | None
    parts: list[Submission]
    """The newest answer for each part, the oldest first."""
    refusal: str | None = None
    """Why the bot could not submit it."""
    remainders: dict[int, Remainder] = field(default_factory=dict)
    """By id, what still counts of each part for some of which others have answered."""

    @property
    def status(self) -> Status:
        if not self.parts:
            return Status.FAILED if self.refusal else Status.PENDING
        return worst(map(self._status_of, self.parts))

    def _status_of(self, part: Submission) -> Status:
        return self.remainders[part.id].report.status if part.id in self.remainders else Status(part.status)

    @property
    def awaits_approval(self) -> bool:
        return any(part.awaits_approval for part in self.parts)


def result_of(
    session: Session,
    project_id: int,
    commit: str,
    *,
    branch: str | None = None,
    pull_request: int | None = None,
    target_branch: str | None = None,
) -> CommitResult:
    """With `pull_request`, as far as it bears on merging that one: into `target_branch`, or into its newest target."""
    named = select(Push).filter_by(project_id=project_id, commit=commit).where(Push.branch.is_not(None))
    home = session.scalar(named.order_by(Push.mainline.desc(), *pushes.NEWEST_FIRST).limit(1))
    pushed = pushed_parts(session, project_id, commit)
    in_pull_requests = standing(session, project_id, Submission.commit == commit, Submission.pull_request.is_not(None))
    if pull_request:
        own = [each for each in in_pull_requests if each.pull_request == pull_request]
        target = target_branch or _newest_target(session, project_id, commit, pull_request)
        own = [each for each in own if each.target_branch in (None, target)]
        # A push was compared with no target, so by itself it cannot pass a pull request.
        parts = [*own, *(each for each in pushed if own and not is_answered_by(each, own))]
    elif home and home.mainline:
        parts = pushed  # Anyone can open a pull request from such a commit, and must not colour the badge with it.
    else:
        parts = [*pushed, *in_pull_requests]
    revision = None if parts else session.get(Revision, (project_id, commit))
    parts.sort(key=lambda part: part.id)
    branch = branch or (home.branch if home and not pull_request else None)
    refusal, remainders = revision.refusal if revision else None, remainders_of(session, parts, pull_request)
    return CommitResult(project_id, commit, branch, pull_request, parts, refusal, remainders)


def _newest_target(session: Session, project_id: int, commit: str, pull_request: int) -> str | None:
    """A re-run says nothing of where the pull request now goes."""
    sent = select(Submission.target_branch).filter_by(project_id=project_id, commit=commit, pull_request=pull_request)
    sent = sent.where(Submission.target_branch.is_not(None), Submission.rerun_of.is_(None))
    return session.scalar(sent.order_by(Submission.id.desc()).limit(1))


def result_of_push(session: Session, push: Push) -> CommitResult:
    if push.commit:
        return result_of(session, push.project_id, push.commit, branch=push.branch, pull_request=push.pull_request)
    return CommitResult(push.project_id, None, push.branch, None, parts_of_push(session, push))


def result_of_head(
    session: Session, project_id: int, branch: str | None, pull_request: int | None = None
) -> CommitResult | None:
    """With neither a branch nor a pull request, of the newest push to any main branch."""
    push = pushes.head_of(session, project_id, branch, pull_request)
    return result_of_push(session, push) if push else None


def result_around(session: Session, submission: Submission) -> CommitResult:
    """Of the commit that it belongs to. An experiment belongs to none, and stands alone."""
    project_id, branch = submission.project_id, submission.branch
    if submission.commit:
        return result_of(session, project_id, submission.commit, branch=branch, pull_request=submission.pull_request)
    if submission.push_id:
        return result_of_push(session, session.get_one(Push, submission.push_id))
    return CommitResult(project_id, None, branch, None, [submission])
