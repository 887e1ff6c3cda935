"""`lanewise prove`: the EasyCrypt jobs of a submission, run here."""

import json
import sys
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Annotated

import typer

from lanewise.easycrypt.flaky import is_flaky, passed
from lanewise.easycrypt.params import Caps
from lanewise.jobs import PROOF_CHECK, Assignment, Outcome
from lanewise.manifest.proofs import MOST_MEMORY_MIB, MOST_SECONDS
from lanewise.plan import Plan, plan_proofs
from lanewise.report import Report
from lanewise.snapshot import take_snapshot
from lanewise.store import FileStore, digest_of, write_atomically
from lanewise.verdicts import assemble
from lanewise_cli.artifacts import ArtifactFolder, make_folder, write_artifacts
from lanewise_cli.check import AsJson, NoCache, local_store, paths_as_typed
from lanewise_cli.exits import exit_on_fault
from lanewise_cli.render import JobProgress, print_and_exit, printable
from lanewise_worker.context import Log
from lanewise_worker.execute import Executor
from lanewise_worker.local import LocalRunner
from lanewise_worker.sandbox import choose_sandbox
from lanewise_worker.settings import RunnerSettings
from lanewise_worker.tools import find_tools

ProofPath = Annotated[Path, typer.Argument(metavar="PATH", help="An EasyCrypt file, or a folder above some.")]
Scenarios = Annotated[
    list[str] | None, typer.Option("--scenario", metavar="NAME", help="Take the files of this runtest scenario.")
]

_DEFAULT = Caps()
_CI_LOG_EVERY_SECONDS = 5


def prove(
    path: ProofPath,
    scenarios: Scenarios = None,
    seconds: Annotated[int, typer.Option(min=1, max=MOST_SECONDS, help="The limit on each file.")] = _DEFAULT.seconds,
    memory_mib: Annotated[int, typer.Option(min=16, max=MOST_MEMORY_MIB, help="Likewise.")] = _DEFAULT.memory_mib,
    as_json: AsJson = False,
    no_cache: NoCache = False,
    artifacts: ArtifactFolder = None,
) -> None:
    """Check the EasyCrypt files at or under PATH, or those of a runtest scenario, with no server."""
    with exit_on_fault():
        settings = RunnerSettings()
        snapshot = take_snapshot([path], local_store(settings), kernels=False)
        with paths_as_typed(snapshot):
            caps = Caps(seconds=seconds, memory_mib=memory_mib)
            plan = plan_proofs(snapshot.tree, snapshot.scopes[0], scenarios or (), caps)
        times = settings.cache / "proof-times" / f"{digest_of(bytes(snapshot.top))}.json"
        make_folder(artifacts)
        report = _run(plan, settings, times, reuse=not no_cache)
        write_artifacts(report, local_store(settings), artifacts)
        print_and_exit(report, as_json=as_json)


def _run(plan: Plan, settings: RunnerSettings, times: Path, *, reuse: bool) -> Report:
    last_seconds: dict[str, float] = {}
    with suppress(FileNotFoundError, ValueError):
        last_seconds = json.loads(times.read_bytes())
    longest_first = sorted(plan.jobs, key=lambda job: -last_seconds.get(job.name, float("inf")))
    sandbox = choose_sandbox(settings, own_files=True)
    toolbox = find_tools(sandbox, {tool for job in plan.jobs for tool in (*job.tools, *job.optional_tools)})
    progress = JobProgress(len(plan.jobs))
    executor = _WatchedExecutor(sandbox, toolbox, settings.cache, progress.waiting, progress=progress)
    runner = LocalRunner(executor, local_store(settings), settings.slots, reuse)
    outcomes = {}
    with progress.bar, closing(runner.run(longest_first)) as finished:
        for job, outcome in finished:
            outcomes[job.name] = outcome
            progress.finished(job.name, outcome.cached)
            if not outcome.cached and (seconds := outcome.checks[PROOF_CHECK].seconds):
                last_seconds[job.name] = seconds
                write_atomically(times, json.dumps(last_seconds).encode())
    report = assemble(plan.outline, plan.jobs, outcomes)
    report.proofs.sort(key=lambda proof: proof.file)
    return report


class _ShownLog(Log):
    """Shows how far EasyCrypt has got: beside the bar on a terminal, and now and then in a CI log."""

    def __init__(self, progress: JobProgress) -> None:
        super().__init__()
        self._bar, self._printed = progress.bar, time.monotonic()

    def write(self, text: str | bytes) -> None:
        super().write(text)
        if isinstance(text, str) and text.startswith("["):
            self._bar.update(self._bar.task_ids[0], description=(line := printable(text.strip())))
            if self._bar.disable and time.monotonic() > self._printed + _CI_LOG_EVERY_SECONDS:
                self._printed = time.monotonic()
                print(line, file=sys.stderr)


@dataclass(frozen=True, kw_only=True)
class _WatchedExecutor(Executor):
    progress: JobProgress

    def execute(self, assignment: Assignment, store: FileStore, cancel: Event, log: Log) -> Outcome:
        outcome = super().execute(assignment, store, cancel, _ShownLog(self.progress))
        endings = self.cache / "proof-endings" / assignment.key(self.toolbox.versions)
        check = outcome.checks[PROOF_CHECK]
        write_atomically(endings / str(passed(check.status, has_failure=bool(check.failure))), b"")
        seen = (ending for ending in (True, False) if (endings / str(ending)).exists())
        check.flaky = is_flaky(seen) or None
        return outcome
