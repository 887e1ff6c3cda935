"""`lanewise admin`: works on the server's database and store directly. Its imports are slow, so they come late."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lanewise.errors import BadInput, Problem
from lanewise_cli.exits import OUR_FAULT, exit_on_fault

if TYPE_CHECKING:
    from lanewise_server.operations.copying import CopySummary
    from lanewise_server.service import Service

admin = typer.Typer(no_args_is_help=True, help="Back up, restore and clean the service that LANEWISE_* describes.")

UpData = Annotated[Path | None, typer.Option(metavar="DIR", help="Work on this folder of `lanewise up` instead.")]


@admin.command()
def backup(folder: Annotated[Path, typer.Argument(metavar="FOLDER")], data: UpData = None) -> None:
    """Copy the database and all files into a new folder. The service may run meanwhile."""
    from lanewise_server.operations.copying import back_up

    with _service(data) as service:
        _tell(back_up(service.database, service.storage, folder))


@admin.command()
def restore(folder: Annotated[Path, typer.Argument(metavar="FOLDER")]) -> None:
    """Fill an empty database and the store from a backup, or from the data folder of `lanewise up`."""
    from lanewise_server.operations import copying

    with _service(None) as service:
        _tell(copying.restore(folder, service.database, service.storage))


@admin.command()
def clean(
    days: Annotated[float, typer.Option(min=0, max=36500, help="Keep the submissions of so many days.")],
    data: UpData = None,
) -> None:
    """Remove old submissions and the files that nothing names. History and each branch's newest submission stay."""
    from lanewise_server.operations import retention

    with _service(data) as service:
        removed = retention.clean(service, days)
        print(f"Removed {removed.submissions} submissions and {removed.files} files.")


@admin.command()
def withdraw(runner: Annotated[str, typer.Argument(metavar="RUNNER")], data: UpData = None) -> None:
    """Turn every answer of the runner with this name into `unknown`, and reuse none of them."""
    from lanewise_server.operations import withdrawal

    with _service(data) as service:
        print(f"{withdrawal.withdraw(service, runner)} submissions rest on withdrawn results; run them again.")


@contextmanager
def _service(data: Path | None) -> Iterator["Service"]:
    from lanewise_cli.service import local_settings
    from lanewise_server.operations.copying import DATABASE_NAME
    from lanewise_server.service import opened
    from lanewise_server.settings import ServerSettings

    with exit_on_fault():
        if data and not (data / DATABASE_NAME).is_file():
            raise BadInput(Problem(key="--data", message=f"{data} has no {DATABASE_NAME}"))
        with opened(local_settings(data) if data else ServerSettings()) as service:
            yield service


def _tell(copied: "CopySummary") -> None:
    print(f"Copied {copied.rows} rows and {copied.files} files.")
    if copied.lost:
        print(f"The source had lost {len(copied.lost)} more, first {copied.lost[0]}.", file=sys.stderr)
        raise typer.Exit(OUR_FAULT)
