"""From an uploaded archive to queued jobs. Nothing is stored until all of it is understood."""

import tempfile
from pathlib import Path
from typing import IO, Annotated

from pydantic import BaseModel, Field
from sqlalchemy import select

from lanewise.api import DEFAULT_PROJECT, Commit, ImageName, Label, ProjectName
from lanewise.archive import unpack
from lanewise.plan import make_plan
from lanewise.report import Status, Thresholds
from lanewise.store import FileStore
from lanewise.tree import Tree, join
from lanewise_server.jobs.graph import add_jobs
from lanewise_server.projects.images import choose_image, in_image
from lanewise_server.projects.records import ensure_project, lock_project, record_files, settings_of
from lanewise_server.service import Service
from lanewise_server.tables import Submission


class SubmissionOptions(BaseModel, extra="forbid", use_attribute_docstrings=True):
    project: ProjectName = DEFAULT_PROJECT
    commit: Commit | None = None
    base: Commit | None = None
    image: ImageName | None = None
    """A toolchain to try in place of the project's."""
    rerun: bool = False
    """Run every job, even one whose result is known."""
    path: Annotated[list[Label], Field(max_length=100)] = ["."]
    """The folders of the archive to check. The rest of it is there to be included."""
    variant: Annotated[list[Label], Field(max_length=100)] = []
    """Check only these variants and their references."""
    scenario: Annotated[list[Label], Field(max_length=100)] = []
    """Of an EasyCrypt project, check only the files of these `runtest` scenarios."""


def accept(service: Service, archive: IO[bytes], options: SubmissionOptions, idempotency_key: str | None) -> int:
    """Returns the submission's id; for a key that was seen before, that of the first."""
    with tempfile.TemporaryDirectory(prefix="lanewise-upload-") as staging:
        return accept_tree(service, unpack(archive, FileStore(Path(staging))), options, idempotency_key)


def accept_tree(service: Service, tree: Tree, options: SubmissionOptions, idempotency_key: str | None) -> int:
    scopes = [join(".", path) for path in options.path]
    plan = make_plan(tree, scopes, measure=True, only=options.variant, projects=True, scenarios=options.scenario)
    image = choose_image(service, options.project, options.image)
    project_id = ensure_project(service.database, options.project)
    store = service.store(project_id)
    sizes = {store.put(content): len(content) for content in map(tree.store.get, set(tree.files.values()))}
    with service.database.writing() as session:
        lock_project(session, project_id)
        same_key = select(Submission.id).filter_by(project_id=project_id, idempotency_key=idempotency_key)
        if idempotency_key and (earlier := session.scalar(same_key)):
            return earlier
        record_files(session, project_id, sizes)
        plan.outline.thresholds = Thresholds.model_validate(dict(settings_of(session, options.project)))
        submission = Submission(
            project_id=project_id,
            idempotency_key=idempotency_key,
            commit=options.commit,
            base=options.base,
            image=image,
            rerun=options.rerun,
            options=options.model_dump(mode="json", exclude_defaults=True),
            files=tree.files,
            outline=plan.outline.model_dump(mode="json", exclude_none=True),
            status=Status.PENDING,
            jobs=len(plan.jobs),
        )
        session.add(submission)
        session.flush()
        add_jobs(session, submission, [in_image(job, image) for job in plan.jobs])
    service.queue_changed()
    return submission.id
