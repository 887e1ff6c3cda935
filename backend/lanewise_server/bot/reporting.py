"""Brings a commit's status, and its pull request's one comment, in line with what the database holds now."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement

from lanewise.formats.account import Account, Annotation
from lanewise.formats.markdown import as_markdown, overall
from lanewise.formats.markup import block, code
from lanewise.formats.wording import WRONG
from lanewise.report import Status
from lanewise_server.bot.checking import revision_of, submit_base
from lanewise_server.bot.forges.interface import CheckState, CommitStatus, PullRequest
from lanewise_server.bot.links import LinkedProject
from lanewise_server.outbox import Task
from lanewise_server.projects.records import settings_of
from lanewise_server.submissions import lineage
from lanewise_server.submissions.options import SubmissionOptions
from lanewise_server.submissions.reports import account_of
from lanewise_server.tables import Submission


@dataclass(frozen=True)
class _Summary:
    state: CheckState
    title: str
    markdown: str
    branch: str | None = None
    url: str | None = None
    annotations: Sequence[Annotation] = ()
    noteworthy: bool = True
    """Something is wrong, slower, or claimed less."""


def report_push(linked: LinkedProject, task: Task) -> None:
    assert task.commit
    # A base that the bot fetched has no branch, and nobody waits for its status.
    summary = _summarise(linked, task.commit, lineage.OUTSIDE_PULL_REQUESTS & Submission.branch.is_not(None))
    if summary and (branch := summary.branch or task.branch):
        _set_status(linked, f"Lanewise ({linked.project})", task.commit, branch, summary)


def report_pull_request(linked: LinkedProject, number: int, commit: str | None) -> None:
    """Only the commit that the forge calls the head may speak in the comment, in whatever order results come."""
    pull = linked.forge.pull_request(number)
    commit = commit or pull.head
    target = Submission.target_branch
    own = (Submission.pull_request == number) & (target.is_(None) | (target == pull.target))
    if commit == pull.head and pull.is_open:
        _fetch_bases(linked, own & (Submission.commit == commit))
    if not (summary := _summarise(linked, commit, own, pull)):
        return
    # A status belongs to a commit. Under one name, a push or another target would overwrite this verdict.
    _set_status(linked, f"Lanewise ({linked.project}, into {pull.target})", commit, pull.branch, summary)
    if commit == pull.head:
        _comment(linked, pull, summary)


def _fetch_bases(linked: LinkedProject, heads: ColumnElement[bool]) -> None:
    if not linked.service.settings.webhooks:
        return
    with linked.service.database.reading() as session:
        wanted = [each.options for each in lineage.standing(session, linked.project_id, heads)]
    for options in wanted:
        submit_base(linked, SubmissionOptions.model_validate(options))


def _summarise(
    linked: LinkedProject, commit: str, condition: ColumnElement[bool], pull: PullRequest | None = None
) -> _Summary | None:
    with linked.service.database.reading() as session:
        submissions = lineage.standing(session, linked.project_id, condition, Submission.commit == commit)
        if submissions:
            accounts = [account_of(linked.service, session, each) for each in submissions]
            return _results(accounts, commit, submissions[-1].branch, any(each.cancelled for each in submissions))
        revision = revision_of(session, linked, commit)
        if pull and pull.from_fork and not revision.allowed_by:
            return _waiting(commit) if pull.is_open else None
        return _refused(commit, revision.refusal) if revision.refusal else None


def _results(accounts: list[Account], commit: str, branch: str | None, cancelled: bool) -> _Summary:
    status, reports = overall(accounts), [account.report for account in accounts]
    blocked = any(entry.stands_in_the_way for account in accounts for entry in account.entries)
    if status is Status.PENDING:
        state, title = CheckState.RUNNING, "The checks are running"
    elif status is Status.PASSED:
        state, title = CheckState.PASSED, "Every required check holds"
    elif status is Status.ERROR:
        state, title = CheckState.ERROR, "Lanewise itself went wrong"
    elif status in WRONG:
        state, title = CheckState.FAILED, f"A required check is {status}"
    elif blocked:
        state, title = CheckState.FAILED, "Cancelled" if cancelled else "A required check is undecided"
    else:
        state, title = CheckState.AWAITS_APPROVAL, "The claims need a maintainer's approval"
    advice = f"A maintainer accepts this with a comment that says only `/lanewise approve {commit}`."
    annotations = (
        [] if state is CheckState.RUNNING or cancelled else [a for each in accounts for a in each.annotations()]
    )
    noteworthy = state is not CheckState.PASSED or any(report.regressions or report.weakened for report in reports)
    return _Summary(state, title, as_markdown(accounts, advice), branch, accounts[0].url, annotations, noteworthy)


def _waiting(commit: str) -> _Summary:
    markdown = (
        f"**⏸️ Waiting**: commit {code(commit[:12])} comes from a fork, and has not been run.\n\n"
        f"A maintainer lets it run with a comment that says only `/lanewise run {commit}`.\n"
    )
    return _Summary(CheckState.AWAITS_APPROVAL, "A maintainer must let this commit run", markdown)


def _refused(commit: str, refusal: str) -> _Summary:
    markdown = f"**❌ Failed**: commit {code(commit[:12])} could not be submitted.\n\n{block([refusal])}\n"
    return _Summary(CheckState.FAILED, "The commit could not be submitted", markdown)


def _set_status(linked: LinkedProject, name: str, commit: str, branch: str, summary: _Summary) -> None:
    status = CommitStatus(
        name, commit, branch, summary.state, summary.title, summary.markdown, summary.url, summary.annotations
    )
    linked.forge.set_status(status)


def _comment(linked: LinkedProject, pull: PullRequest, summary: _Summary) -> None:
    with linked.service.database.reading() as session:
        when = settings_of(session, linked.project).comments
    if when == "never":
        return
    marker = f"<!-- lanewise {linked.project} -->"
    earlier, body = linked.forge.own_comment(pull.number, marker), f"{summary.markdown}\n{marker}"
    # Only a new comment notifies anyone, so that waits for a verdict. One that exists is never left stale.
    worth_a_new_one = (
        pull.is_open and summary.state is not CheckState.RUNNING and (when == "always" or summary.noteworthy)
    )
    if (earlier and earlier.body.strip() != body) or (not earlier and worth_a_new_one):
        linked.forge.write_comment(pull.number, earlier, body)
