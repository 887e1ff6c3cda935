"""`lanewise token` and `lanewise project`: an admin's work, through the API."""

import os
import sys
import tomllib
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

import typer
from rich.table import Table

from lanewise.api import Scope
from lanewise.errors import BadInput, Problem
from lanewise_cli.remote import connected
from lanewise_cli.render import printable, terminal

token = typer.Typer(no_args_is_help=True, help="Make, list and revoke tokens. Needs an admin's LANEWISE_TOKEN.")
project = typer.Typer(no_args_is_help=True, help="Set up a project and its bot. Needs an admin's LANEWISE_TOKEN.")

_Name = Annotated[str, typer.Argument(metavar="PROJECT")]
_OfProject = Annotated[str | None, typer.Option(metavar="P", help="By default that of your own token, or all.")]
_FORGE_TOKEN = "LANEWISE_FORGE_TOKEN"
_EVENTS = {
    "github": "Pushes, Pull requests and Issue comments",
    "gitlab": "Push, Comments, Merge request and Pipeline events",
}


@token.command("create")
def create_token(
    name: Annotated[str, typer.Argument(metavar="NAME", help="What it is for.")],
    scope: Annotated[Scope, typer.Option()],
    project: _OfProject = None,
    days: Annotated[float | None, typer.Option(metavar="N", help="It expires after this long.")] = None,
) -> None:
    """Print a new token, this once."""
    with connected() as client:
        wanted = {"name": name, "scope": scope, "project": project, "expires_in_days": days}
        print(client.request("POST", "/tokens", json=wanted).json()["token"])


@token.command("list")
def list_tokens(project: _OfProject = None) -> None:
    """List tokens, the newest first."""
    with connected() as client:
        rows = list(client.pages("/tokens", {"project": project} if project else {}))
        _print_table(rows, "id", "name", "scope", "project", "hint", "expires_at", "revoked_at")


@token.command("revoke")
def revoke_token(token_id: Annotated[int, typer.Argument(metavar="ID")]) -> None:
    """End a token, and the sign-ins that were made with it."""
    with connected() as client:
        client.request("DELETE", f"/tokens/{token_id}")


@project.command("set")
def change_settings(
    name: _Name, changes: Annotated[list[str] | None, typer.Argument(metavar="[KEY=VALUE]...")] = None
) -> None:
    """Change settings, such as public=true or 'main_branches=["develop"]', and print them all."""
    with connected() as client:
        answer = client.request("PATCH", _route(name, "settings"), json=dict(map(_setting, changes or ())))
        _print_table([{"key": key, "value": value} for key, value in answer.json()["settings"].items()], "key", "value")


@project.command()
def link(
    name: _Name,
    url: Annotated[str, typer.Argument(metavar="URL", help="The repository's web address.")],
    app_id: Annotated[int | None, typer.Option(metavar="N", help="Act as this GitHub App.")] = None,
    private_key: Annotated[Path | None, typer.Option(metavar="FILE", exists=True, help="The App's key.")] = None,
    path: Annotated[list[str] | None, typer.Option(metavar="FOLDER", help="What a webhook checks.")] = None,
    private_submodule: Annotated[list[str] | None, typer.Option(metavar="URL", help="Use credentials for it.")] = None,
    skip_submodule: Annotated[list[str] | None, typer.Option(metavar="PATH", help="Do not fetch it.")] = None,
) -> None:
    """Give the bot a repository, as a GitHub App or with the token in LANEWISE_FORGE_TOKEN."""
    with connected() as client:
        if not (app_id or os.environ.get(_FORGE_TOKEN)):
            raise BadInput(Problem(key=_FORGE_TOKEN, message="set it to a token of the forge, or give --app-id"))
        wanted = {
            "url": url,
            "token": None if app_id else os.environ[_FORGE_TOKEN],
            "app_id": app_id,
            "private_key": private_key and private_key.read_text("utf-8-sig", "replace"),
            "paths": path or ["."],
            "private_submodules": private_submodule or [],
            "skipped_submodules": skip_submodule or [],
        }
        linked = client.request("PUT", _route(name, "repository"), json=wanted).json()
        for warning in linked.get("warnings", ()):
            print(f"Warning: {printable(warning)}", file=sys.stderr)
        where = "Set the App's own webhook to this" if app_id else f"Add a webhook to {linked['url']}"
        print(f"{where}, for {_EVENTS[linked['forge']]}:", file=sys.stderr)
        print(f"URL:    {linked['webhook_url']}\nSecret: {linked['webhook_secret']}")


@project.command()
def unlink(name: _Name) -> None:
    """Take the repository and its credentials away from the bot."""
    with connected() as client:
        client.request("DELETE", _route(name, "repository"))


@project.command()
def deliveries(name: _Name) -> None:
    """List what the bot has lately done, and what went wrong."""
    with connected() as client:
        rows = client.request("GET", _route(name, "deliveries")).json()
        _print_table(rows, "id", "kind", "subject", "state", "tries", "error")


@project.command()
def resend(name: _Name, delivery: Annotated[int, typer.Argument(metavar="ID", min=1)]) -> None:
    """Queue a failed delivery again."""
    with connected() as client:
        row = client.request("POST", _route(name, f"deliveries/{delivery}/resend")).json()
        _print_table([row], "id", "kind", "subject", "state")


def _route(name: str, rest: str) -> str:
    return f"/projects/{quote(name, safe='')}/{rest}"


def _setting(written: str) -> tuple[str, Any]:
    """The value is TOML, or else plain text."""
    key, _, value = written.partition("=")
    try:
        return key, tomllib.loads(f"value = {value}", parse_float=str)["value"]
    except tomllib.TOMLDecodeError:
        return key, value


def _print_table(rows: list[dict[str, Any]], *keys: str) -> None:
    table = Table(*keys, box=None)
    for row in rows:
        table.add_row(*("" if row[key] is None else printable(str(row[key])) for key in keys))
    terminal().print(table)
