"""`lanewise submit`: sends a folder to a server, and may wait for its report."""

import sys
import time
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from lanewise.api import DEFAULT_PORT, DEFAULT_PROJECT, JobState, SubmissionInfo
from lanewise.archive import pack
from lanewise.client import Client, Refused
from lanewise.errors import BadInput
from lanewise.report import Report
from lanewise.snapshot import take_snapshot
from lanewise_cli.check import AsJson, NoCache, local_store, paths_as_typed
from lanewise_cli.exits import exit_on_fault
from lanewise_cli.prove import Scenarios
from lanewise_cli.render import JobProgress, print_and_exit
from lanewise_worker.settings import RunnerSettings

_POLL_SECONDS = 0.25
_RESTART_PATIENCE_SECONDS = 600


class SubmitSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LANEWISE_", env_ignore_empty=True, str_strip_whitespace=True)

    url: str = f"http://127.0.0.1:{DEFAULT_PORT}"
    token: SecretStr


def submit(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A folder of kernels or EasyCrypt files.")],
    project: Annotated[str, typer.Option(metavar="P")] = DEFAULT_PROJECT,
    commit: Annotated[str | None, typer.Option(metavar="SHA", help="The commit that PATH holds.")] = None,
    base: Annotated[str | None, typer.Option(metavar="SHA", help="The commit that it builds on.")] = None,
    image: Annotated[str | None, typer.Option(metavar="NAME", help="A toolchain other than the project's.")] = None,
    scenarios: Scenarios = None,
    wait: Annotated[bool, typer.Option("--wait", help="Wait for the report, and exit with its status.")] = False,
    as_json: AsJson = False,
    no_cache: NoCache = False,
) -> None:
    """Upload PATH to LANEWISE_URL with LANEWISE_TOKEN."""
    with exit_on_fault():
        settings = SubmitSettings()
        client = Client(settings.url, settings.token.get_secret_value())
        submission = upload(
            client,
            path,
            project=project,
            commit=commit,
            base=base,
            image=image,
            rerun=no_cache,
            scenarios=scenarios or (),
        )
        if wait:
            print_and_exit(follow(client, submission), as_json=as_json)
        print(submission.model_dump_json() if as_json else f"{client.url}/submissions/{submission.id}")


def upload(client: Client, path: Path, **options: Any) -> SubmissionInfo:
    snapshot = take_snapshot([path], local_store(RunnerSettings()))
    with paths_as_typed(snapshot):
        try:
            submission = client.submit(pack(snapshot.tree), paths=snapshot.scopes, **options)
        except Refused as refusal:
            raise BadInput(*refusal.body.problems) if refusal.body.problems else refusal from None
    print(f"accepted {submission.id}", file=sys.stderr, flush=True)
    return submission


def follow(client: Client, submission: SubmissionInfo) -> Report:
    client.patience = _RESTART_PATIENCE_SECONDS
    progress, shown = JobProgress(submission.jobs), set[str]()
    with progress.bar:
        while not submission.finished_at:
            time.sleep(_POLL_SECONDS)
            submission = client.submission(submission.id)
            for job in client.jobs(submission.id) if submission.jobs_done > len(shown) else ():
                if job.state is JobState.DONE and job.name not in shown:
                    shown.add(job.name)
                    progress.finished(job.name, job.cached)
    return client.report(submission.id)
