"""New submissions from the files of an earlier one: the same again, or with one more variant."""

import json
import posixpath
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lanewise import limits
from lanewise.api import SubmissionInfo
from lanewise.errors import BadInput, Problem
from lanewise.manifest.fields import Arch, Name, Symbol, suggest
from lanewise.report import KernelReport, Report
from lanewise.store import Digest
from lanewise.tree import Tree, join
from lanewise_server.access import READER, WRITER
from lanewise_server.service import Service, ServiceDep
from lanewise_server.submissions import views
from lanewise_server.submissions.endpoints import IdempotencyKey, SubmissionId, get_submission
from lanewise_server.submissions.intake import Source, accept_tree, staging
from lanewise_server.submissions.options import SubmissionOptions

router = APIRouter(tags=["submissions"], prefix="/submissions/{submission_id}")


class PastedVariant(BaseModel, extra="forbid", use_attribute_docstrings=True):
    kernel: str
    name: Name
    arch: Arch
    features: Annotated[list[Name], Field(max_length=50)]
    symbol: Symbol
    suffix: Literal[".jazz", ".c", ".s", ".S"]
    source: Annotated[str, Field(min_length=1, max_length=4 * limits.MIB)]
    more_keys: Annotated[str, Field(max_length=limits.MANIFEST_BYTES)] = ""
    """TOML, added to the variant's table."""


@router.get("/tree", dependencies=READER)
def get_tree(service: ServiceDep, submission_id: SubmissionId) -> dict[str, Digest]:
    """The digest of each submitted file, by path."""
    with service.database.reading() as session:
        return views.find(session, submission_id).files


@router.post("/rerun", dependencies=WRITER, status_code=201)
def rerun_submission(
    service: ServiceDep, submission_id: SubmissionId, idempotency_key: IdempotencyKey = None
) -> SubmissionInfo:
    """Submits the same files again, and reuses no result. Its answer replaces the old one, and moves no head."""
    tree, options, _ = _recall(service, submission_id)
    options.rerun = True
    return get_submission(service, accept_tree(service, tree, options, idempotency_key, Source(submission_id, "rerun")))


@router.post("/variants", dependencies=WRITER, status_code=201)
def add_variant(service: ServiceDep, submission_id: SubmissionId, pasted: PastedVariant) -> SubmissionInfo:
    """Checks one more variant of a kernel, in a new submission that belongs to no commit."""
    earlier, options, outline = _recall(service, submission_id)
    kernel = _kernel_for(pasted, outline)
    path = join(posixpath.dirname(kernel.manifest), pasted.name + pasted.suffix)
    if earlier.under(path):
        raise BadInput(Problem(file=path, message="is there already; give the variant another name"))
    changed = {path: pasted.source.encode(), kernel.manifest: earlier.read(kernel.manifest) + _table(pasted).encode()}
    options = SubmissionOptions(
        **options.model_dump(include={"project", "image", "root", "folder", "target_branch"}),
        base=options.commit or options.base,
        history=False,
        path=[kernel.manifest],
        variant=[pasted.name],
    )
    with staging() as store:
        tree = Tree(store)
        for file in earlier.files | changed:
            content = changed.get(file) or earlier.read(file)
            tree.admit(file, len(content))
            tree.files[file] = tree.store.put(content)
        return get_submission(service, accept_tree(service, tree, options, None, Source(submission_id, "paste")))


def _recall(service: Service, submission_id: int) -> tuple[Tree, SubmissionOptions, Report]:
    with service.database.reading() as session:
        found = views.find(session, submission_id)
        tree = Tree(service.store(found.project_id), found.files)
        return tree, SubmissionOptions.model_validate(found.options), Report.model_validate(found.outline)


def _kernel_for(pasted: PastedVariant, outline: Report) -> KernelReport:
    kernels = {kernel.name: kernel for kernel in outline.kernels}
    if not (kernel := kernels.get(pasted.kernel)):
        raise BadInput(
            Problem(key="kernel", message=f"is not in this submission; {suggest(pasted.kernel, list(kernels))}")
        )
    if any(variant.name == pasted.name for variant in kernel.variants):
        raise BadInput(Problem(key="name", message=f"{kernel.name} has a variant `{pasted.name}`; choose another name"))
    return kernel


def _table(pasted: PastedVariant) -> str:
    # TOML reads names, and lists of names, as JSON writes them.
    keys = pasted.model_dump(include={"arch", "features", "symbol"}) | {"source": pasted.name + pasted.suffix}
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in keys.items()]
    return "\n".join(["", f'[variants."{pasted.name}"]', *lines, pasted.more_keys, ""])
