"""What a submission checks, in a form that can be compared with another's."""

from collections.abc import Iterable
from typing import NamedTuple

from lanewise.claims import PlannedTree, kernel_subject, proof_subject
from lanewise.jobs import StepName
from lanewise.report import KernelReport
from lanewise.tree import join
from lanewise_server.tables import Submission


class Subject(NamedTuple):
    """A kernel or a proof, and one way in which it is checked. These are stored, so their wording is fixed."""

    name: str
    way: str

    @property
    def variant(self) -> str | None:
        return self.way.rsplit(" ", 2)[1] if self.name.startswith(kernel_subject("")) else None


class SubjectNamer(NamedTuple):
    """Of one submission."""

    root: str
    folder: str
    image: str | None

    def variant(self, kernel: KernelReport, variant: str) -> Subject:
        return self._subject(kernel_subject(kernel.name), f"{join(self.folder, kernel.manifest)} {variant}")

    def proof(self, proof: str, job: str, *, is_command: bool) -> Subject:
        if is_command:
            return self._subject(proof_subject(proof), "command")
        return self._subject(proof_subject(join(self.root, proof)), job.replace(proof, join(self.folder, proof), 1))

    def _subject(self, name: str, way: str) -> Subject:
        return Subject(name, f"{way} {self.image or ''}")


def planned_subjects(side: PlannedTree, folder: str, image: str | None) -> list[Subject]:
    namer, plan = SubjectNamer(side.root, folder, image), side.plan
    variants = [namer.variant(kernel, variant.name) for kernel in plan.outline.kernels for variant in kernel.variants]
    return variants + [
        namer.proof(job.proof, job.name, is_command=job.step is StepName.COMMAND) for job in plan.jobs if job.proof
    ]


def namer_of(submission: Submission) -> SubjectNamer:
    return SubjectNamer(submission.options.get("root", "."), submission.folder, submission.options.get("image"))


def subjects_in(submissions: Iterable[Submission]) -> set[Subject]:
    return {Subject(*subject) for each in submissions for subject in each.subjects}


def names_in(submissions: Iterable[Submission]) -> set[str]:
    """The kernels and proofs that they check."""
    return {name for each in submissions for name, _ in each.subjects}
