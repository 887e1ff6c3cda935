"""One of the two trees that are compared."""

import json
from dataclasses import dataclass
from functools import cached_property

from lanewise.manifest.load import Kernel, load_kernels
from lanewise.plan import Plan
from lanewise.report import Weakening, WeakeningKind
from lanewise.store import digest_of
from lanewise.tree import Tree, join


@dataclass(frozen=True)
class PlannedTree:
    tree: Tree
    plan: Plan
    root: str = "."
    """The folder of the repository that the tree's paths start from. The two sides' may differ."""

    @cached_property
    def kernels(self) -> dict[str, Kernel]:
        manifests = sorted({kernel.manifest for kernel in self.plan.outline.kernels})
        return {kernel.manifest.name: kernel for kernel in load_kernels(self.tree, manifests)}

    def in_repository(self, path: str) -> str:
        return join(self.root, path)


Side = PlannedTree
"""Its name in release 0.1."""


def weakening(kind: WeakeningKind, file: str | None, message: str, *evidence: object) -> Weakening:
    """`evidence` is whatever of the change the message leaves out, so that an approval covers no other change."""
    fingerprint = digest_of(json.dumps([kind, message, evidence], sort_keys=True).encode())
    return Weakening(kind=kind, file=file, message=message, fingerprint=fingerprint)


def kernel_subject(name: str) -> str:
    return f"kernel {name}"


def proof_subject(name: str) -> str:
    """Of a command, or of a file by its path in the repository."""
    return f"proof {name}"
