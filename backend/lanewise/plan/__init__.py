"""From a tree of files to a graph of jobs."""

from collections.abc import Collection
from dataclasses import dataclass

from lanewise.errors import BadInput, Problem
from lanewise.jobs import Job
from lanewise.manifest.fields import suggest
from lanewise.manifest.load import MANIFEST_NAME, Kernel, is_manifest, load_kernels
from lanewise.plan.kernels import plan_kernel
from lanewise.plan.proofs import plan_proofs
from lanewise.report import Report
from lanewise.tree import Tree


@dataclass(frozen=True)
class Plan:
    outline: Report
    """The report before anything has run."""
    jobs: list[Job]
    """Each comes after those that it awaits."""


def make_plan(tree: Tree, scopes: list[str], *, measure: bool, only: Collection[str] = ()) -> Plan:
    """Plans every manifest at or under `scopes`. With `only`, just those variants and their references."""
    paths = sorted({path for scope in scopes for path in tree.under(scope) if is_manifest(path)})
    if not paths:
        raise BadInput(Problem(message=f"found no {MANIFEST_NAME}; name a kernel's folder, or one above it"))
    kernels = load_kernels(tree, paths)
    if only:
        kernels = _having(kernels, only)
    outline, jobs = Report(), []
    for kernel in kernels:
        kernel_outline, kernel_jobs = plan_kernel(kernel, tree, measure=measure, only=only)
        outline.kernels.append(kernel_outline)
        jobs += kernel_jobs
    return Plan(outline, [*jobs, *plan_proofs(kernels, tree)])


def _having(kernels: list[Kernel], variants: Collection[str]) -> list[Kernel]:
    known = sorted({name for kernel in kernels for name in kernel.cases})
    for name in variants:
        if name not in known:
            raise BadInput(Problem(key="--variant", message=f"there is no variant `{name}`; {suggest(name, known)}"))
    return [kernel for kernel in kernels if any(name in kernel.cases for name in variants)]
