"""Reports and progress for a terminal."""

import re
import sys
from collections.abc import Iterator
from typing import NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from lanewise.report import Check, Counterexample, Report, Status, VariantReport
from lanewise.verdicts import exit_status

_STYLES = {
    Status.PROVED: "green",
    Status.PASSED: "green",
    Status.REFUTED: "bold red",
    Status.FAILED: "bold red",
    Status.ERROR: "bold magenta",
}
_CLOSING_LINES = {
    0: "Every required check holds.",
    1: "A required check is refuted or failed.",
    3: "Nothing is refuted, but a required check is undecided.",
    4: "Lanewise itself went wrong; see the checks marked error.",
}
_MOST_SHOWN = 8
_GOAL_LINES = 30


def printable(text: str) -> str:
    """Submitted text must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


class JobProgress:
    """A bar on a terminal, and a line for each finished job in a CI log."""

    def __init__(self, total: int) -> None:
        columns = (
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
        )
        console = Console(stderr=True)
        self.bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
        self._task = self.bar.add_task("", total=total)
        self._total = total
        self._done = 0

    def finished(self, job: str, cached: bool) -> None:
        self._done += 1
        line = printable(job) + (" (cached)" if cached else "")
        self.bar.update(self._task, completed=self._done, description=line)
        if self.bar.disable:
            print(f"[{self._done}/{self._total}] {line}", file=sys.stderr)


def print_and_exit(report: Report, *, as_json: bool) -> NoReturn:
    if as_json:
        print(report.model_dump_json(exclude_none=True))
    else:
        _print_text(report)
    raise typer.Exit(exit_status(report))


def print_summary(report: Report) -> None:
    """One line a variant."""
    table = Table("kernel", "variant", "arch", "equivalence", "required checks", "time", box=None)
    for kernel in report.kernels:
        for variant in kernel.variants:
            equivalence, cycles = variant.checks.get("equivalence"), variant.checks.get("cycles")
            verdict = _status(equivalence.status) if equivalence else "(reference)" if kernel.reference else ""
            time = f"{cycles.median:g} {cycles.unit}" if cycles and cycles.median is not None else ""
            table.add_row(kernel.name, variant.name, variant.arch, verdict, _status(variant.status), time)
    console = _console()
    console.print(table)
    _print_closing(console, report)


def _console() -> Console:
    return Console(highlight=False, markup=False, emoji=False, width=None if sys.stdout.isatty() else 160)


def _status(status: Status) -> Text:
    return Text(status, _STYLES.get(status, "yellow"))


def _print_text(report: Report) -> None:
    console = _console()
    for kernel in report.kernels:
        for variant in kernel.variants:
            console.print(Text(f"{kernel.name}/{variant.name}", "bold"), _about(variant, kernel.reference))
            console.print(_table(list(variant.checks.items())))
    if report.proofs:
        console.print(Text("proofs", "bold"))
        console.print(_table([((proof.job or proof.file).removeprefix("proof:"), proof) for proof in report.proofs]))
    _print_closing(console, report)


def _print_closing(console: Console, report: Report) -> None:
    for regression in report.regressions:
        console.print(Text(f"Regression: {printable(regression)}", "bold yellow"))
    for note in report.notes:
        console.print(f"Note: {printable(note)}")
    console.print(Text(_CLOSING_LINES[exit_status(report)], _STYLES.get(report.status, "yellow")))


def _about(variant: VariantReport, reference: str | None) -> str:
    return f"({', '.join([variant.arch, *variant.features, *(['reference'] if variant.name == reference else [])])})"


def _table(checks: list[tuple[str, Check]]) -> Table:
    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    table.add_column(min_width=16, overflow="fold")
    table.add_column(min_width=11)
    table.add_column(min_width=7, justify="right")
    table.add_column(overflow="fold")
    for name, check in checks:
        time = "cached" if check.cached else "" if check.seconds is None else f"{check.seconds:.2f} s"
        status, details = _status(check.status), list(_details(check))
        if check.required is False and check.status in (Status.REFUTED, Status.FAILED):
            # It decides nothing, so it must not look like the fault that does. The JSON report has the rest.
            status, details = Text(check.status, "yellow"), [f"not required: {check.reason}"]
        table.add_row(Text(printable(name)), status, time, Text(printable("\n".join(details))))
    return table


def _details(check: Check) -> Iterator[str]:
    yield from (_timing(each) for each in check.measurements or [check] if each.median is not None or each.change)
    if check.method:
        yield check.method + (f", {check.lanes} lanes" if check.lanes else "")
    if check.reason:
        yield check.reason
    for finding in (check.findings or [])[:_MOST_SHOWN]:
        if finding.message not in (check.reason or ""):
            yield (f"{finding.file}:{finding.line}: " if finding.file else "") + finding.message
    if check.counterexample:
        yield from _witness(check.counterexample)
    if check.failure and check.failure.goal:
        yield from check.failure.goal.splitlines()[-_GOAL_LINES:]
    if check.flaky:
        yield "flaky: it has both passed and failed on these very inputs"
    if check.assumptions:
        new = sum(bool(assumption.new) for assumption in check.assumptions)
        advice = "; `lanewise assumptions` declares them" if new else ""
        yield f"assumptions: {len(check.assumptions) - new} declared, {new} new{advice}"


def _timing(check: Check) -> str:
    words = [] if check.median is None else [f"{check.median:g} {check.unit} on {check.cpu}"]
    if check.per_byte:
        words.append(f"{check.per_byte:.2f} a byte")
    if change := check.change:
        interval = f" ({change.interval[0]:.3f} to {change.interval[1]:.3f})" if change.interval else ""
        words.append(f"{change.verdict}: " + (change.reason or f"ratio {change.ratio:.3f}{interval}"))
    return ", ".join([*words, *([f"BUT {check.caveat}"] if check.caveat else [])])


def _witness(counterexample: Counterexample) -> Iterator[str]:
    if not (difference := counterexample.difference):
        return
    values = []
    for name, indices in difference.depends_on.items():
        given = counterexample.inputs[name]
        values += [f"{name} = {given}"] if isinstance(given, int) else [f"{name}[{i}] = {given[i]}" for i in indices]
    if values:
        yield f"with {', '.join(values[:_MOST_SHOWN])}{', ...' if len(values) > _MOST_SHOWN else ''}"
