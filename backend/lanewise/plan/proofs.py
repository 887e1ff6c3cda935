"""The jobs that check the EasyCrypt files that manifests list."""

from lanewise.jobs import PROOF_CHECK, Job
from lanewise.manifest.load import Kernel
from lanewise.plan.params import EasyCryptParams
from lanewise.tree import Tree

_SEEN_BY_EASYCRYPT = (".ec", ".eca", ".spec", "easycrypt.project")


def plan_proofs(kernels: list[Kernel], tree: Tree) -> list[Job]:
    roots = {kernel.locate(proof.file): kernel.root for kernel in kernels for proof in kernel.manifest.proofs}
    return [
        Job(
            name=f"proof:{file}",
            step="easycrypt",
            params=EasyCryptParams(file=file).model_dump(mode="json"),
            files={path: tree.files[path] for path in tree.under(root) if path.endswith(_SEEN_BY_EASYCRYPT)},
            tools=["easycrypt"],
            checks=[PROOF_CHECK],
            proof=file,
        )
        for file, root in roots.items()
    ]
