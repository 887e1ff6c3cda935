"""What the endpoints and the scheduler share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event
from typing import Annotated

from fastapi import Depends, Request

from lanewise_server.database import Database
from lanewise_server.settings import ServerSettings
from lanewise_server.storage import ProjectStore, Storage


@dataclass
class Service:
    settings: ServerSettings
    database: Database
    storage: Storage
    queue_changes: int = 0
    """Lets a long poll notice this process's changes at once; those of other processes, it finds by asking."""
    scheduler_wanted: Event = field(default_factory=Event)
    closing: Event = field(default_factory=Event)

    def store(self, project_id: int) -> ProjectStore:
        return self.storage.of(project_id)

    def queue_changed(self, *, grew: bool = True) -> None:
        """Call after the commit. If only a slot came free, its runner asks for the next job without being woken."""
        self.queue_changes += 1
        if grew:
            self.scheduler_wanted.set()


@contextmanager
def opened(settings: ServerSettings) -> Iterator[Service]:
    with Database(settings.database_url.get_secret_value()) as database:
        yield Service(settings, database, Storage(settings.data, settings.store_url))


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


ServiceDep = Annotated[Service, Depends(_service)]
