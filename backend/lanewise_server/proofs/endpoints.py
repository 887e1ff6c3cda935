from typing import Annotated

from fastapi import APIRouter, Query
from sqlalchemy import select
from sqlalchemy.orm import Session

from lanewise.api import ProjectName
from lanewise_server.access import READER
from lanewise_server.errors import NotFound
from lanewise_server.proofs import history
from lanewise_server.proofs.history import ProofRun, ProofSummary
from lanewise_server.service import ServiceDep
from lanewise_server.tables import Project

router = APIRouter(tags=["proofs"], prefix="/projects/{project}/proofs", dependencies=READER)

_NO_NUL = r"^[^\x00]+$"


@router.get("")
def list_proofs(service: ServiceDep, project: ProjectName) -> list[ProofSummary]:
    """Each proof job of the project's last 20 submissions, with its last run. The longest first."""
    with service.database.reading() as session:
        return history.summaries(session, _project_id(session, project))


@router.get("/history")
def get_proof_history(
    service: ServiceDep,
    project: ProjectName,
    job: Annotated[str, Query(pattern=_NO_NUL, description="Such as `proof:a/B.ec`.")],
    lemma: Annotated[str | None, Query(description="A key of the report's `lemma_seconds`.")] = None,
    command: Annotated[str | None, Query(description="A `key` of the artifact `timings.json`.")] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> list[ProofRun]:
    """The runs of one proof job, the newest first, with the time of the file or of one lemma or command."""
    with service.database.reading() as session:
        project_id = _project_id(session, project)
        return history.runs(session, service.store(project_id), project_id, job, lemma, command, limit)


def _project_id(session: Session, name: str) -> int:
    if project_id := session.scalar(select(Project.id).where(Project.name == name)):
        return project_id
    raise NotFound(f"there is no project {name}")
