"""Whether a pull request claims less than its target branch. A change that is not known to be harmless counts."""

from lanewise.claims.kernels import weakened_kernels
from lanewise.claims.proofs import weakened_proofs
from lanewise.claims.sides import PlannedTree, Side, weakening
from lanewise.report import Weakening

__all__ = ["PlannedTree", "Side", "weakened", "weakening"]


def weakened(base: PlannedTree, head: PlannedTree) -> list[Weakening]:
    found = (*weakened_kernels(base, head), *weakened_proofs(base, head))
    return list({each.fingerprint: each for each in found}.values())
