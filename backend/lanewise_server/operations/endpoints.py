from importlib import metadata

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse
from sqlalchemy import select

from lanewise.api import Health
from lanewise_server.access import READER
from lanewise_server.operations.metrics import exposition
from lanewise_server.service import ServiceDep
from lanewise_server.tables import Project

router = APIRouter(tags=["status"])


@router.get("/ready")
def get_readiness(service: ServiceDep) -> Health:
    """503 unless the database answers and the store takes a file. Work goes on without Redis."""
    with service.database.reading() as session:
        session.execute(select(Project.id).limit(1))
    service.storage.probe()
    return Health(status="ready", version=metadata.version("lanewise"))


@router.get("/metrics", dependencies=READER, response_class=PlainTextResponse)
def get_metrics(service: ServiceDep) -> bytes:
    """In Prometheus's text format."""
    return exposition(service)
