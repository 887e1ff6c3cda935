"""Reads the histories that other tools keep."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from lanewise.errors import BadInput, Problem
from lanewise.names import Commit, Label

Format = Literal["github-action-benchmark", "easycrypt-runtest"]
_Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
_Name = Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,400}$")]


@dataclass(frozen=True)
class ImportedPoint:
    kind: Literal["cycles", "proof"]
    name: str
    source: str
    """The suite or host that the other tool names. It is no detected CPU, so it never joins a measured series."""
    unit: str
    value: float
    commit: str | None
    measured_at: datetime | None


class _Bench(BaseModel):
    name: _Name
    value: _Amount
    unit: Label


class _CommitInfo(BaseModel):
    id: Commit


class _BenchmarkRun(BaseModel):
    commit: _CommitInfo
    date: datetime
    tool: str = ""
    benches: list[_Bench]


class _BenchmarkData(BaseModel):
    entries: dict[Label, list[_BenchmarkRun]]


class _RuntestFile(BaseModel):
    name: _Name
    time: _Amount
    success: bool
    shouldpass: bool


class _RuntestGroup(BaseModel):
    hostname: Label
    timestamp: datetime
    details: list[_RuntestFile]


def read_history(kind: Format, content: bytes, commit: str | None) -> list[ImportedPoint]:
    """`commit` is for the files that do not name theirs."""
    try:
        text = content.decode("utf-8-sig")
        points = _runtest(text, commit) if kind == "easycrypt-runtest" else _benchmark(text, commit)
    except ValidationError as error:
        problems = (Problem(key=".".join(map(str, item["loc"])), message=item["msg"]) for item in error.errors()[:10])
        raise BadInput(Problem(message=f"this is not what {kind} writes"), *problems) from None
    except UnicodeDecodeError:
        raise BadInput(Problem(message="the file is not UTF-8 text; save it as UTF-8")) from None
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        raise BadInput(Problem(message=f"this is not what {kind} writes: {error}")) from None
    if not points:
        raise BadInput(Problem(message="the file holds no results; nothing was imported"))
    return points


def _benchmark(text: str, commit: str | None) -> list[ImportedPoint]:
    data = json.loads(text.strip().removeprefix("window.BENCHMARK_DATA").lstrip(" =").removesuffix(";"))
    if isinstance(data, list):
        benches = TypeAdapter(list[_Bench]).validate_python(data)
        return [_benchmark_point(bench, "Benchmark", commit, None) for bench in benches]
    points = []
    for suite, runs in _BenchmarkData.model_validate(data).entries.items():
        if any(run.tool in ("customBiggerIsBetter", "benchmarkjs", "pytest") for run in runs):
            raise BadInput(Problem(key=f"entries.{suite}", message="holds rates, not costs; leave this suite out"))
        points += [_benchmark_point(bench, suite, run.commit.id, run.date) for run in runs for bench in run.benches]
    return points


def _benchmark_point(bench: _Bench, suite: str, commit: str | None, at: datetime | None) -> ImportedPoint:
    in_seconds = bench.unit.lower() in ("s", "sec", "seconds")
    kind: Literal["cycles", "proof"] = "proof" if in_seconds else "cycles"
    return ImportedPoint(kind, bench.name, suite, "s" if in_seconds else bench.unit, bench.value, commit, _in_utc(at))


def _runtest(text: str, commit: str | None) -> list[ImportedPoint]:
    if any(isinstance(token, yaml.AliasToken) for token in yaml.scan(text)):
        raise ValueError("it has YAML aliases, with which a small file can stand for a huge one")
    groups = TypeAdapter(list[_RuntestGroup]).validate_python(yaml.safe_load(text) or [])
    return [
        # runtest names a file as `Stem (path/Stem.ec)`.
        ImportedPoint("proof", re.sub(r"^.*? \((.+)\)$", r"\1", file.name), group.hostname, "s", file.time, commit, at)
        for group in groups
        for at in [_in_utc(group.timestamp)]
        for file in group.details
        if file.success and file.shouldpass
    ]


def _in_utc(moment: datetime | None) -> datetime | None:
    return moment and (moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC))
