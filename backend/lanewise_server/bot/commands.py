"""Maintainers' commands in a pull request, and the reply to one that is not carried out."""

from sqlalchemy.orm import Session

from lanewise.formats.markup import code
from lanewise_server import outbox
from lanewise_server.bot.checking import revision_of
from lanewise_server.bot.forges.client import ForgeError
from lanewise_server.bot.forges.interface import MARKER_START
from lanewise_server.bot.links import LinkedProject
from lanewise_server.commits.results import result_of
from lanewise_server.outbox import Task
from lanewise_server.projects.records import lock_project
from lanewise_server.submissions import approvals

_USAGE = (
    "A command is a comment that says only `/lanewise run SHA` or `/lanewise approve SHA`, "
    "with the whole hash of the newest commit."
)


def carry_out(linked: LinkedProject, command: Task) -> str | None:
    """Returns why it was refused, if it was."""
    reason = _objection(linked, command)
    with linked.service.database.writing() as session:
        lock_project(session, linked.project_id)
        if not reason and command.kind == "run":
            _allow_run(session, linked, command)
        elif not reason:
            reason = _approve(session, linked, command)
        if reason:
            outbox.enqueue(session, linked.project_id, command.model_copy(update={"kind": "reply", "reason": reason}))
    return reason


def reply(linked: LinkedProject, task: Task) -> None:
    """Once for each comment, even where the project's own comments are off."""
    assert task.pull_request
    marker = f"{MARKER_START}{linked.project}, in reply to {task.comment_id} -->"
    if not linked.forge.own_comment(task.pull_request, marker):
        project, user, why = map(code, (linked.project, task.user, task.reason or "it could not be read"))
        body = f"Lanewise ({project}) did not carry out the command of {user}: {why}.\n\n{_USAGE}\n\n{marker}"
        linked.forge.write_comment(task.pull_request, None, body)


def _objection(linked: LinkedProject, command: Task) -> str | None:
    assert command.pull_request
    try:
        allowed = linked.forge.is_maintainer(command)
    except ForgeError as fault:
        if fault.status != 404:
            raise
        allowed = False
    if not allowed:
        return f"{command.user} is not a maintainer"
    pull = linked.forge.pull_request(command.pull_request)
    if not pull.is_open:
        return "the pull request is closed"
    return None if command.commit == pull.head else f"the newest commit is {pull.head}, not {command.commit}"


def _allow_run(session: Session, linked: LinkedProject, command: Task) -> None:
    revision = revision_of(session, linked, str(command.commit))
    revision.allowed_by, revision.refusal = command.user, None
    session.add(revision)
    check = Task(kind="check", pull_request=command.pull_request, commit=command.commit)
    outbox.enqueue(session, linked.project_id, check)


def _approve(session: Session, linked: LinkedProject, command: Task) -> str | None:
    parts = result_of(session, linked.project_id, str(command.commit), pull_request=command.pull_request).parts
    if not parts:
        return f"commit {command.commit} has no submission in this pull request"
    if not any(map(approvals.weakenings_of, parts)):
        return "it claims no less than its target, so there is nothing to approve"
    waiting = [part for part in parts if part.awaits_approval]
    if any(part.posted_weakenings != approvals.fingerprints_of(part) for part in waiting):
        return approvals.LIST_CHANGED
    for part in waiting:
        approvals.approve(session, part, str(command.user), part.posted_weakenings)
    return None
