"""A base's reports, made comparable with a head that was submitted from another folder or in other parts."""

import posixpath
from collections.abc import Sequence

from lanewise.report import Check, ProofKind, Report
from lanewise.tree import join
from lanewise.verdicts import worst


def combined(parts: Sequence[tuple[Report, str]], root: str) -> Report:
    """One report with paths that start from `root`. Each of `parts` comes with its own root, and is changed."""
    for report, its_root in parts:
        if join(".", its_root) != join(".", root):
            _move(report, its_root, root)
    return Report(
        status=worst(report.status for report, _ in parts),
        kernels=[kernel for report, _ in parts for kernel in report.kernels],
        proofs=[proof for report, _ in parts for proof in report.proofs],
    )


def _move(report: Report, old_root: str, new_root: str) -> None:
    def moved(path: str) -> str:
        return path if posixpath.isabs(path) else posixpath.relpath(join(f"/{old_root}", path), f"/{new_root}")

    def move_places(check: Check) -> None:
        # Checks share their findings, so each is copied.
        for name in ("findings", "assumptions"):
            if places := getattr(check, name):
                setattr(
                    check, name, [each.model_copy(update={"file": each.file and moved(each.file)}) for each in places]
                )

    for kernel in report.kernels:
        for variant in kernel.variants:
            for check in variant.checks.values():
                move_places(check)
    for proof in report.proofs:
        move_places(proof)
        if proof.kind is not ProofKind.COMMAND:
            proof.title = proof.title and proof.title.replace(proof.file, moved(proof.file), 1)
            proof.file = moved(proof.file)
