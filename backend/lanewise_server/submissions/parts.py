"""A commit may be submitted in parts, and each part many times. Which submissions speak for it?"""

from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from lanewise.claims import PlannedTree, kernel_subject, proof_subject
from lanewise.jobs import StepName
from lanewise.tree import join
from lanewise_server.tables import Push, Submission

OUTSIDE_PULL_REQUESTS = Submission.pull_request.is_(None)
NO_EXPERIMENT = Submission.experiment.is_(None)


def subjects_of(side: PlannedTree, folder: str, image: str | None) -> list[list[str]]:
    """What a submission checks: pairs of a kernel or a proof, and one way in which it is checked."""
    found = [
        (kernel_subject(kernel.name), f"{join(folder, kernel.manifest)} {variant.name}")
        for kernel in side.plan.outline.kernels
        for variant in kernel.variants
    ]
    for job in side.plan.jobs:
        if job.proof and job.step is StepName.COMMAND:
            found.append((proof_subject(job.proof), "command"))
        elif job.proof:
            way = job.name.replace(job.proof, join(folder, job.proof), 1)
            found.append((proof_subject(side.in_repository(job.proof)), way))
    return [[name, f"{way} {image or ''}"] for name, way in found]


def names_in(submissions: Iterable[Submission]) -> set[str]:
    """The kernels and proofs that they check."""
    return {name for each in submissions for name, _ in each.subjects}


def is_answered_by(submission: Submission, others: Sequence[Submission]) -> bool:
    """Goes by what was planned, not by what was asked for: two archives of different folders may be sent alike."""
    if not others:
        return False
    answered = {tuple(subject) for other in others for subject in other.subjects}
    return all(tuple(subject) in answered for subject in submission.subjects)


def standing(session: Session, project_id: int, *conditions: ColumnElement[bool]) -> list[Submission]:
    """Those that match, but for each that newer ones have answered in full. The oldest first.

    A pull request's submissions also answer for its claims, so nothing from outside it replaces them.
    """
    matching = select(Submission).filter_by(project_id=project_id).where(NO_EXPERIMENT, *conditions)
    kept: list[Submission] = []
    for each in session.scalars(matching.order_by(Submission.id.desc())).all():
        if not is_answered_by(each, [newer for newer in kept if _same_context(newer, each)]):
            kept.append(each)
    return kept[::-1]


def pushed_parts(session: Session, project_id: int, commit: str) -> list[Submission]:
    return standing(session, project_id, OUTSIDE_PULL_REQUESTS, Submission.commit == commit)


def parts_of_push(session: Session, push: Push) -> list[Submission]:
    if push.commit:
        return pushed_parts(session, push.project_id, push.commit)
    return standing(session, push.project_id, Submission.push_id == push.id)


def _same_context(one: Submission, other: Submission) -> bool:
    if one.pull_request != other.pull_request:
        return False
    return not one.pull_request or other.target_branch in (None, one.target_branch)
