"""What the endpoints and the scheduler share."""

from dataclasses import dataclass, field
from threading import Event
from typing import Annotated

from fastapi import Depends, Request

from lanewise.store import FileStore
from lanewise_server.database import Database
from lanewise_server.settings import ServerSettings


@dataclass
class Service:
    settings: ServerSettings
    database: Database
    queue_changes: int = 0
    """Lets a long poll notice this process's changes at once; those of other processes, it finds by asking."""
    scheduler_wanted: Event = field(default_factory=Event)
    closing: Event = field(default_factory=Event)

    def store(self, project_id: int) -> FileStore:
        """No two projects share a file, so none can read or poison another's."""
        return FileStore(self.settings.data / "files" / str(project_id))

    def queue_changed(self) -> None:
        """Call after the commit."""
        self.queue_changes += 1
        self.scheduler_wanted.set()


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


ServiceDep = Annotated[Service, Depends(_service)]
