from typing import Annotated

from fastapi import APIRouter, Query

from lanewise.api import ProjectName
from lanewise_server.access import READER
from lanewise_server.projects.records import find_project
from lanewise_server.proofs import history
from lanewise_server.proofs.history import HistoryQuery, ProofRun, ProofSummary
from lanewise_server.service import ServiceDep

router = APIRouter(tags=["proofs"], prefix="/projects/{project}/proofs", dependencies=READER)


@router.get("")
def list_proofs(service: ServiceDep, project: ProjectName) -> list[ProofSummary]:
    """Each proof job of the project's last 20 submissions, with its last run. The longest first."""
    with service.database.reading() as session:
        return history.summaries(session, find_project(session, project).id)


@router.get("/history")
def get_proof_history(
    service: ServiceDep, project: ProjectName, wanted: Annotated[HistoryQuery, Query()]
) -> list[ProofRun]:
    """Each change in one proof's result, the newest first, with the time of the file or of one lemma or command."""
    with service.database.reading() as session:
        found = find_project(session, project)
        return history.runs(session, service.store(found.id), found, wanted)
