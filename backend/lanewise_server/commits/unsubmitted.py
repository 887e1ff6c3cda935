"""What was checked before a commit, and not at it. We cannot know whether that is still to come, so it is named."""

from collections.abc import Sequence

from sqlalchemy import func, select
from sqlalchemy.orm import Session, undefer

from lanewise_server.commits.results import CommitResult
from lanewise_server.submissions import pushes
from lanewise_server.submissions.parts import is_narrowed, pushed_parts, takes_in
from lanewise_server.submissions.subjects import names_in, subjects_in
from lanewise_server.tables import Push, Submission

_PUSHES_LOOKED_BACK = 50


def unsubmitted(session: Session, result: CommitResult) -> list[str]:
    """Kernels and proofs, and the variants of a kernel of which only some were asked for."""
    if not (result.commit and result.parts):
        return []
    earlier = _earlier_parts(session, result)
    open_parts = [each for at, each in enumerate(earlier) if not _is_settled(each, earlier[at + 1 :], earlier, result)]
    checked = {(subject.name, subject.variant) for subject in subjects_in(result.parts)}
    named, whole = names_in(result.parts), names_in(part for part in result.parts if not is_narrowed(part))
    return sorted(
        {
            f"{subject.name}/{subject.variant}" if subject.name in named else subject.name
            for subject in subjects_in(open_parts)
            if subject.name not in whole and (subject.name, subject.variant) not in checked
        }
    )


def _is_settled(
    part: Submission, later: Sequence[Submission], earlier: Sequence[Submission], result: CommitResult
) -> bool:
    """Whether a later commit was asked for all of its folders, so that what it no longer held is gone."""
    asked = (part.commit, part.coverage, part.folder)
    if any(other is not part and (other.commit, other.coverage, other.folder) == asked for other in earlier):
        return False  # Archives of different folders were sent alike, so what was asked for says nothing.
    return any(other.commit != part.commit and takes_in(other, part) for other in (*later, *result.parts))


def _earlier_parts(session: Session, result: CommitResult) -> list[Submission]:
    """Those of its base, after the newest of each kind before that: CI may have skipped a folder at the base too."""
    newest = result.parts[-1]
    base = next((part.base for part in reversed(result.parts) if part.base), None)
    at_base = pushed_parts(session, result.project_id, base) if base else []
    ref = pushes.to_ref(newest.target_branch if newest.pull_request else newest.branch)
    recent = select(Push.id).filter_by(project_id=result.project_id).where(ref, Push.commit != result.commit)
    if push_id := next((each.push_id for each in (*at_base, newest) if each.push_id), None):
        recent = recent.where(Push.pushed_at < session.get_one(Push, push_id).pushed_at)
    recent = recent.order_by(*pushes.NEWEST_FIRST).limit(_PUSHES_LOOKED_BACK)
    of_each_kind = select(func.max(Submission.id)).where(Submission.push_id.in_(recent), Submission.rerun_of.is_(None))
    of_each_kind = of_each_kind.group_by(Submission.coverage, Submission.folder)
    found = select(Submission).join(Push, Push.id == Submission.push_id).where(Submission.id.in_(of_each_kind))
    return [*session.scalars(found.options(undefer(Submission.subjects)).order_by(Push.pushed_at)), *at_base]
