"""A report together with where it comes from, and its checks as one flat list."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal
from urllib.parse import quote, urlencode

from lanewise.formats.wording import HOLDS, WRONG, details, title_of
from lanewise.report import Check, Finding, KernelReport, Report, Status, VariantReport
from lanewise.tree import is_within, join

PROOF = "proof"


@dataclass(frozen=True)
class Entry:
    """One check of one variant, or one proof."""

    subject: str
    name: str
    check: Check
    file: str
    """Where to point when the check names no place."""
    page: str
    """In the dashboard, under the submission's."""
    kernel: KernelReport | None = None
    variant: VariantReport | None = None

    @property
    def counts(self) -> bool:
        return bool(self.check.required) or self.check.status is Status.ERROR

    @property
    def stands_in_the_way(self) -> bool:
        return self.counts and self.check.status not in HOLDS


@dataclass(frozen=True)
class Annotation:
    rule: str
    level: Literal["error", "warning"]
    file: str
    """From the top of the repository."""
    line: int
    title: str
    message: str


@dataclass(frozen=True)
class Account:
    report: Report
    base: Report | None = None
    commit: str | None = None
    base_commit: str | None = None
    root: str = "."
    """The folder of the repository that the report's paths start from."""
    url: str | None = None
    """Of the submission, in the dashboard."""

    @cached_property
    def entries(self) -> list[Entry]:
        return list(_entries(self.report))

    @cached_property
    def _at_base(self) -> dict[tuple[str, str], Check]:
        return {(entry.subject, entry.name): entry.check for entry in _entries(self.base or Report())}

    def before(self, entry: Entry) -> Check | None:
        found = self._at_base.get((entry.subject, entry.name))
        return found if found and found.status is not Status.PENDING else None

    def annotations(self) -> Iterator[Annotation]:
        """All that keeps the report from passing, each at its line."""
        anywhere = self.entries[0].file if self.entries else "."
        for each in self.report.weakened:
            if not each.approved_by:
                file = join(self.root, each.file or anywhere)
                yield Annotation("weakened", "warning", file, 1, title_of(each), each.message)
        for entry in sorted(self.entries, key=lambda entry: entry.check.status not in WRONG):
            if entry.stands_in_the_way:
                level: Literal["error", "warning"] = "error" if entry.check.status in WRONG else "warning"
                title = f"{entry.subject}: {entry.name} is {entry.check.status}"
                for place in _places(entry):
                    file, line = join(self.root, place.file or entry.file), max(place.line or 1, 1)
                    yield Annotation(entry.name, level, file, line, title, place.message or title)


def _places(entry: Entry) -> list[Finding]:
    check = entry.check
    found = [check.failure, *(check.findings or ()), *(each for each in check.assumptions or () if each.new)]
    placed = [each for each in found if each and each.file and is_within(join(".", each.file), ".")]
    return placed or [Finding(message="\n".join(details(check)))]


def _entries(report: Report) -> Iterator[Entry]:
    for kernel in report.kernels:
        for variant in kernel.variants:
            subject, file = f"{kernel.name}/{variant.name}", [*variant.sources, kernel.manifest][0]
            page = f"/kernels/{quote(kernel.name, safe='+')}/variants/{quote(variant.name, safe='+')}"
            yield from (
                Entry(subject, name, each, file, page, kernel, variant) for name, each in variant.checks.items()
            )
    for proof in report.proofs:
        subject = proof.title or proof.file
        yield Entry(subject, PROOF, proof, proof.file, f"/proofs?{urlencode({'job': proof.job or ''})}")
