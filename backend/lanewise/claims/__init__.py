"""Whether a pull request claims less than its target branch. A change that is not known to be harmless counts."""

from collections.abc import Collection, Sequence

from lanewise.claims.kernels import weakened_kernels
from lanewise.claims.proofs import newly_accepted, weakened_proofs
from lanewise.claims.sides import PlannedTree, Side, kernel_subject, proof_subject, weakening
from lanewise.report import Weakening

__all__ = ["PlannedTree", "Side", "kernel_subject", "proof_subject", "weakened", "weakened_in_parts", "weakening"]


def weakened(base: PlannedTree, head: PlannedTree) -> list[Weakening]:
    return weakened_in_parts([base], head)


def weakened_in_parts(
    bases: Sequence[PlannedTree], head: PlannedTree, elsewhere: Collection[str] = ()
) -> list[Weakening]:
    """`bases` are parts of one commit. `elsewhere` has the subjects that other parts of the head's commit check."""
    found: list[Weakening] = []
    for base in bases:
        found += [*weakened_kernels(base, head, elsewhere), *weakened_proofs(base, head, elsewhere)]
    found += newly_accepted(bases, head)
    return list({each.fingerprint: each for each in found}.values())
