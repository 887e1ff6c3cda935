"""What was fetched by its hash, and so cannot change. GitHub allows 60 anonymous requests an hour."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from lanewise.store import digest_of
from lanewise_server.database import now
from lanewise_server.storage import Storage, reaching_store

_RETENTION = timedelta(days=30)
_CHECKSUM_BYTES = 32


class FetchCache:
    """One project's. Each entry starts with its checksum, and one that is damaged is fetched again."""

    def __init__(self, storage: Storage, project_id: int) -> None:
        self._objects, self._folder, self._pruned = storage.objects, f"fetched/{project_id}", False

    def get(self, key: str, fetch: Callable[[], bytes]) -> bytes:
        place = f"{self._folder}/{digest_of(key.encode())}"
        with reaching_store(), suppress(FileNotFoundError):
            kept = self._objects.get(place).bytes().to_bytes()
            if hashlib.sha256(content := kept[_CHECKSUM_BYTES:]).digest() == kept[:_CHECKSUM_BYTES]:
                return content
        content = fetch()
        if not self._pruned:  # Only a write makes it grow.
            self._remove(now() - _RETENTION)
            self._pruned = True
        with reaching_store():
            self._objects.put(place, hashlib.sha256(content).digest() + content)
        return content

    def clear(self) -> None:
        self._remove(None)

    def _remove(self, before: datetime | None) -> None:
        with reaching_store():
            for item in self._objects.list(self._folder).collect():
                if not before or item["last_modified"] < before:
                    with suppress(FileNotFoundError):
                        self._objects.delete(item["path"])
