"""What is left of a part, once other parts of its commit have answered for some of it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy.orm import Session

from lanewise.api import ReplacedAnswer
from lanewise.report import ProofKind, Report, Status
from lanewise.timing.regressions import regressions_in
from lanewise.verdicts import status_of
from lanewise_server.jobs import graph
from lanewise_server.submissions.parts import same_context
from lanewise_server.submissions.subjects import Subject, namer_of, subjects_in
from lanewise_server.tables import Submission


class Remainder(NamedTuple):
    report: Report
    replaced: list[ReplacedAnswer]


def remainders_of(session: Session, parts: Sequence[Submission], pull_request: int | None) -> dict[int, Remainder]:
    """By id, for the parts that have ended without passing. Nothing that is taken from another changes its status."""
    found = {}
    for part in parts:
        if part.finished_at and part.status != Status.PASSED:
            answered = subjects_in(other for other in parts if _outranks(other, part, pull_request))
            if answered and not answered.isdisjoint(subjects_in([part])):
                found[part.id] = _without(graph.report_of(session, part), part, answered)
    return found


def _outranks(one: Submission, other: Submission, pull_request: int | None) -> bool:
    if pull_request and one.pull_request and not other.pull_request:
        return True
    return one.id > other.id and same_context(one, other)


def _without(report: Report, part: Submission, answered: Collection[Subject]) -> Remainder:
    namer, replaced = namer_of(part), list[ReplacedAnswer]()
    for kernel in report.kernels:
        gone = [each.name for each in kernel.variants if namer.variant(kernel, each.name) in answered]
        replaced += [ReplacedAnswer(submission=part.id, kernel=kernel.name, variant=name) for name in gone]
        kernel.variants = [each for each in kernel.variants if each.name not in gone]
    report.kernels = [kernel for kernel in report.kernels if kernel.variants]
    proofs, report.proofs = report.proofs, []
    for proof in proofs:
        if namer.proof(proof.file, proof.job or "", is_command=proof.kind is ProofKind.COMMAND) in answered:
            replaced.append(ReplacedAnswer(submission=part.id, job=proof.job))
        else:
            report.proofs.append(proof)
    report.regressions = regressions_in(report)
    report.status = status_of(report)
    return Remainder(report, replaced)
