"""From an uploaded archive to queued jobs. Nothing is stored until all of it is understood."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from sqlalchemy import select

from lanewise.api import DEFAULT_PROJECT
from lanewise.archive import unpack
from lanewise.claims import PlannedTree
from lanewise.report import Status, Thresholds
from lanewise.store import FileStore, MissingFile
from lanewise.tree import Tree
from lanewise_server import outbox
from lanewise_server.errors import Conflict, FilesMissing
from lanewise_server.jobs.graph import add_jobs
from lanewise_server.projects.images import choose_image, in_image
from lanewise_server.projects.records import ensure_project, lock_project, record_files, settings_of, unrecorded
from lanewise_server.service import Service
from lanewise_server.submissions import lineage, review
from lanewise_server.submissions.options import SubmissionOptions
from lanewise_server.tables import Project, Submission


@contextmanager
def staging() -> Iterator[FileStore]:
    with tempfile.TemporaryDirectory(prefix="lanewise-upload-") as folder:
        yield FileStore(Path(folder))


def accept(service: Service, archive: IO[bytes], options: SubmissionOptions, idempotency_key: str | None) -> int:
    """Returns the submission's id; for a key that was seen before, that of the first."""
    with service.database.reading() as session:
        project_id = session.scalar(select(Project.id).filter_by(name=options.project or DEFAULT_PROJECT))
    with staging() as store:
        try:
            tree = unpack(archive, store, service.store(project_id) if project_id else None)
        except MissingFile as fault:
            raise FilesMissing(f"{fault}; upload its content") from None
        return accept_tree(service, tree, options, idempotency_key)


def accept_tree(service: Service, tree: Tree, options: SubmissionOptions, idempotency_key: str | None) -> int:
    project, plan = options.project or DEFAULT_PROJECT, options.plan(tree)
    image = choose_image(service, project, options.image)
    project_id = ensure_project(service.database, project)
    store = service.store(project_id)
    sizes = {store.put(content): len(content) for content in map(tree.store.get, set(tree.files.values()))}
    submission = Submission(
        project_id=project_id,
        idempotency_key=idempotency_key,
        **options.model_dump(include={"commit", "base", "branch", "pull_request", "target_branch", "rerun"}),
        coverage=options.coverage,
        image=image,
        options=options.model_dump(mode="json", exclude_defaults=True),
        files=tree.files,
        status=Status.PENDING,
        jobs=len(plan.jobs),
    )
    outline = plan.outline
    if options.pull_request:
        with service.database.reading() as session:
            outline = review.compare(service, session, submission, PlannedTree(tree, plan, options.root))
    with service.database.writing() as session:
        lock_project(session, project_id)
        same_key = select(Submission).filter_by(project_id=project_id, idempotency_key=idempotency_key)
        if idempotency_key and (earlier := session.scalar(same_key)):
            if (earlier.files, earlier.options) != (submission.files, submission.options):
                raise Conflict(f"submission {earlier.id} has this `Idempotency-Key`, and other files or options")
            return earlier.id
        for digest in unrecorded(session, project_id, set(sizes)):
            store.put(tree.store.get(digest))  # Again, in case a clean-up took it before we had the lock.
        record_files(session, project_id, sizes)
        settings = settings_of(session, project)
        outline.thresholds = Thresholds.model_validate(dict(settings))
        if outline.weakened:
            review.keep_approvals(session, submission, outline.weakened)
        submission.outline = outline.model_dump(mode="json", exclude_none=True)
        submission.in_history = options.history and options.is_mainline(settings)
        session.add(submission)
        session.flush()
        add_jobs(session, submission, [in_image(job, image) for job in plan.jobs])
        if options.commit and not (options.is_mainline(settings) or options.rerun):
            lineage.supersede(session, submission)
        outbox.announce(session, submission)
    service.queue_changed()
    if options.commit and not (options.pull_request or options.rerun):
        review.base_arrived(service, project_id, options.commit)
    return submission.id
