"""The `lanewise` command."""

import io
import sys
from importlib import metadata
from typing import Annotated

import typer

from lanewise_cli import admin, assumptions, check, doctor, manage, prove, service, starter, submit

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def _print_version(asked: bool) -> None:
    if asked:
        print(metadata.version("lanewise"))
        raise typer.Exit


@app.callback()
def lanewise(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """CI for fast cryptographic kernels."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


for command in (
    starter.init,
    starter.schema,
    check.check,
    prove.prove,
    assumptions.assumptions,
    submit.submit,
    submit.report,
    submit.cancel,
    submit.rerun,
    submit.approve,
    service.up,
    service.server,
    service.worker,
    doctor.doctor,
):
    app.command()(command)
app.add_typer(manage.token, name="token")
app.add_typer(manage.project, name="project")
app.add_typer(admin.admin, name="admin")
