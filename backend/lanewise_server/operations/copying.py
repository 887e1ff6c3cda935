"""Backup and restore are one copy, between any two databases and stores. A backup is a folder that `up` can open."""

import shutil
import tempfile
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from alembic.migration import MigrationContext
from sqlalchemy import Connection, MetaData, Table, func, select

from lanewise.errors import BadInput, Problem
from lanewise.store import MissingFile
from lanewise_server.database import Database
from lanewise_server.storage import Storage

DATABASE_NAME = "lanewise.db"
_BATCH = 2000


@dataclass
class CopySummary:
    rows: int = 0
    files: int = 0
    lost: list[str] = field(default_factory=list)
    """Files that the source names, and has lost."""


def back_up(database: Database, storage: Storage, folder: Path) -> CopySummary:
    """The service may run meanwhile. The folder appears only once it is whole."""
    if folder.exists():
        raise BadInput(Problem(file=str(folder), message="exists; name a new folder for the backup"))
    folder.parent.mkdir(parents=True, exist_ok=True)
    part = Path(tempfile.mkdtemp(dir=folder.parent, prefix=f".{folder.name}-"))
    try:
        with Database(f"sqlite:///{part.resolve() / DATABASE_NAME}") as target:
            copied = _copy(database, storage, target, Storage(part))
        part.rename(folder)
    finally:
        shutil.rmtree(part, ignore_errors=True)
    return copied


def restore(folder: Path, database: Database, storage: Storage) -> CopySummary:
    """From a backup, or from the data folder of `lanewise up`."""
    if not (path := folder.resolve() / DATABASE_NAME).is_file():
        raise BadInput(Problem(file=str(folder), message=f"has no {DATABASE_NAME}, so it is no backup"))
    with Database(f"sqlite:///{path}") as source:
        copied = _copy(source, Storage(folder), database, storage)
    database.migrate()
    return copied


def _copy(source: Database, source_files: Storage, target: Database, target_files: Storage) -> CopySummary:
    """At the source's own schema, whatever its age. If anything fails, the target stays as it was."""
    copied = CopySummary()
    with source.snapshot() as reader, target.migrating() as (writer, upgrade):
        if not (revision := MigrationContext.configure(reader).get_current_revision()):
            raise BadInput(Problem(message="the source holds no Lanewise database"))
        _clear_unused(writer)
        upgrade(revision)
        theirs, ours = _reflect(reader), _reflect(writer)
        for table in ours.sorted_tables:
            if table.name != "alembic_version":
                copied.rows += _copy_table(reader, theirs.tables[table.name], writer, table)
        files = theirs.tables["files"].c
        for project_id, digest in reader.execute(select(files.project_id, files.digest)):
            try:
                target_files.of(project_id).put(source_files.of(project_id).get(digest))
                copied.files += 1
            except MissingFile:
                copied.lost.append(digest)
    return copied


def _reflect(connection: Connection) -> MetaData:
    tables = MetaData()
    tables.reflect(connection)
    return tables


def _clear_unused(writer: Connection) -> None:
    """A server that has only been started has made its tables, perhaps newer than the source's."""
    tables = _reflect(writer)
    if tables.tables and ("projects" not in tables.tables or writer.scalar(select(tables.tables["projects"].c.id))):
        raise BadInput(Problem(key="LANEWISE_DATABASE_URL", message="this database is in use; name an empty one"))
    tables.drop_all(writer)


def _copy_table(reader: Connection, source: Table, writer: Connection, target: Table) -> int:
    count = 0
    for batch in reader.execute(select(source).execution_options(yield_per=_BATCH)).mappings().partitions():
        writer.execute(target.insert(), [{name: _portable(value) for name, value in row.items()} for row in batch])
        count += len(batch)
    if count and writer.dialect.name == "postgresql" and (serial := target.autoincrement_column) is not None:
        writer.execute(select(func.setval(func.pg_get_serial_sequence(target.name, serial.name), func.max(serial))))
    return count


def _portable(value: Any) -> Any:
    """SQLite holds times in UTC, with no zone."""
    if isinstance(value, datetime):
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)
    return value
