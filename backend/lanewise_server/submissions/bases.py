"""What a submission is compared with, when either side may have been submitted a folder at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from lanewise.tree import is_within
from lanewise_server.submissions import pushes
from lanewise_server.submissions.options import SubmissionOptions
from lanewise_server.submissions.parts import NO_EXPERIMENT, OUTSIDE_PULL_REQUESTS, parts_of_push, pushed_parts
from lanewise_server.submissions.subjects import names_in
from lanewise_server.tables import Push, Submission

_LOOKED_BACK = 50


@dataclass(frozen=True)
class Base:
    commit: str | None
    exact: bool
    """False if the submission's own base was never submitted, and the target branch's head stands in."""
    parts: list[Submission]
    """Those that the submission is to be held to."""


def base_of(session: Session, head: Submission) -> Base | None:
    exact = pushed_parts(session, head.project_id, head.base) if head.base else []
    if not (parts := exact or (_newest_of_target(session, head) if head.pull_request else [])):
        return None
    earlier = _left_out(session, head, parts) if head.pull_request else []
    ours = names_in([head])
    if len(parts) == 1 and all(_overlap(each, parts[0]) for each in earlier):
        held = parts  # The branch is checked in one piece, and no choice of folders gets around that.
    else:
        held = [each for each in parts if ours & names_in([each]) or _should_cover(head, each, parts)]
        held = [each for each in held if _narrowing(each) == _narrowing(head)] if _has_twin(head, held) else held
    return Base(parts[-1].commit, bool(exact), [*held, *(each for each in earlier if ours & names_in([each]))])


def nearest_earlier(session: Session, head: Submission, push: Push) -> str | None:
    """The nearest commit before this push at which some of the same kernels or proofs were submitted."""
    before = (pushes.to_ref(push.branch), Push.pushed_at < push.pushed_at, Push.commit.is_not(None))
    on_branch = [each.commit for each in pushes.newest(session, push.project_id, *before, limit=_LOOKED_BACK)]
    candidates = [*push.ancestors, *on_branch]
    held = select(Submission).filter_by(project_id=push.project_id, cancelled=False)
    found = session.scalars(held.where(OUTSIDE_PULL_REQUESTS, Submission.commit.in_(candidates))).all()
    nearest_first = sorted(found, key=lambda each: candidates.index(each.commit))
    ours = names_in([head])
    return next((each.commit for each in nearest_first if each.commit != push.commit and ours & names_in([each])), None)


def overlap(one: SubmissionOptions, other: SubmissionOptions) -> bool:
    return any(is_within(a, b) or is_within(b, a) for a, b in product(one.repository_paths, other.repository_paths))


def _newest_of_target(session: Session, head: Submission) -> list[Submission]:
    recent = pushes.newest(session, head.project_id, pushes.to_ref(head.target_branch), limit=_LOOKED_BACK)
    return next(filter(None, (parts_of_push(session, push) for push in recent)), [])


def _left_out(session: Session, head: Submission, parts: list[Submission]) -> list[Submission]:
    """The newest of each part of the target branch that the base lacks, as when CI skips unchanged folders."""
    on_target = select(Submission).join(Push, Push.id == Submission.push_id).where(pushes.to_ref(head.target_branch))
    on_target = on_target.where(Submission.project_id == head.project_id, NO_EXPERIMENT)
    newest_ids = on_target.with_only_columns(func.max(Submission.id)).group_by(Submission.coverage)
    newest_first = on_target.order_by(*pushes.NEWEST_FIRST, Submission.id.desc())
    recent = session.scalars(newest_first.limit(_LOOKED_BACK)).all()
    rare = session.scalars(newest_first.where(Submission.id.in_(newest_ids))).all()
    found, taken = [], names_in(parts)
    for each in (*recent, *rare):
        if taken.isdisjoint(names := names_in([each])):
            found.append(each)
            taken |= names
    return found


def _should_cover(head: Submission, part: Submission, parts: Sequence[Submission]) -> bool:
    """Whether `head` was asked to check the folders of `part`. Where parts are asked for alike, that says nothing."""
    alike = any(other is not part and other.coverage == part.coverage for other in parts)
    return not alike and _overlap(head, part)


def _has_twin(head: Submission, parts: Sequence[Submission]) -> bool:
    """A head that keeps to some variants or scenarios is held to the parts that keep to the same, if there are any."""
    return any(_narrowing(head)) and any(_narrowing(each) == _narrowing(head) for each in parts)


def _narrowing(submission: Submission) -> tuple[list[str], list[str]]:
    options = SubmissionOptions.model_validate(submission.options)
    return sorted(options.variant), sorted(options.scenario)


def _overlap(one: Submission, other: Submission) -> bool:
    return overlap(SubmissionOptions.model_validate(one.options), SubmissionOptions.model_validate(other.options))
