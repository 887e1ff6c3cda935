"""Pushes, experiments and the parts of a commit, worked out for what is already stored.

It holds its own copy of each rule that it needs, so that no later change to the server alters what it does.
"""

import json
import posixpath
import re
from collections import defaultdict
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_Row = dict[str, Any]
_SEARCHED_BACK = 200
_HASH = re.compile(r"[0-9a-fA-F]{4,64}")
_WHOLE_HASH = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_SHORTEST_HASH = 7


def upgrade() -> None:
    _change_schema()
    connection, tables = op.get_bind(), sa.MetaData()
    tables.reflect(connection)
    points = tables.tables["points"]
    connection.execute(points.update().values(pushed_at=points.c.measured_at))
    for project_id in connection.scalars(sa.select(tables.tables["projects"].c.id)).all():
        _Backfill(connection, tables, project_id).run()


def _change_schema() -> None:
    op.create_table(
        "pushes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("project_id", sa.Integer(), nullable=False),
        sa.Column("branch", sa.String(), nullable=True),
        sa.Column("pull_request", sa.Integer(), nullable=True),
        sa.Column("commit", sa.String(), nullable=True),
        sa.Column("base", sa.String(), nullable=True),
        sa.Column("ancestors", sa.JSON(), nullable=False),
        sa.Column("sequence", sa.BigInteger(), nullable=True),
        sa.Column("mainline", sa.Boolean(), nullable=False),
        sa.Column("pushed_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name=op.f("fk_pushes_project_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pushes")),
    )
    for column in (
        sa.Column("push_id", sa.Integer(), nullable=True),
        sa.Column("experiment", sa.String(), nullable=True),
        sa.Column("origin_id", sa.Integer(), nullable=True),
        sa.Column("rerun_of", sa.Integer(), nullable=True),
        sa.Column("folder", sa.String(), nullable=False, server_default="."),
        sa.Column("subjects", sa.JSON(), nullable=False, server_default="[]"),
        sa.Column("awaits_approval", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("posted_weakenings", sa.JSON(), nullable=False, server_default="[]"),
    ):
        op.add_column("submissions", column)
    op.add_column("revisions", sa.Column("empty_coverages", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("points", sa.Column("base", sa.String(), nullable=True))
    op.add_column("points", sa.Column("pushed_at", sa.DateTime(timezone=True), nullable=True))
    op.drop_index(op.f("ix_points_series_id_measured_at"), "points")
    for table, columns in (
        ("pushes", ["project_id", "pushed_at"]),
        ("pushes", ["project_id", "commit"]),
        ("submissions", ["push_id"]),
        ("submissions", ["project_id", "base"]),
        ("submissions", ["origin_id"]),
        ("points", ["series_id", "pushed_at"]),
    ):
        op.create_index(op.f("_".join(["ix", table, *columns])), table, columns)


@dataclass(eq=False)
class _Push:
    branch: str | None
    pull_request: int | None
    commit: str | None
    base: str | None
    sequence: int | None
    mainline: bool
    pushed_at: datetime
    ancestors: list[str] = field(default_factory=list)


class _Backfill:
    """Replays one project's submissions, in the order in which they came."""

    def __init__(self, connection: sa.Connection, tables: sa.MetaData, project_id: int) -> None:
        self._connection, self._project_id = connection, project_id
        names = ("submissions", "jobs", "pushes", "points", "series")
        self._submissions, self._jobs, self._pushes, self._points, self._series = (tables.tables[n] for n in names)
        self._pushed: list[_Push] = []

    def run(self) -> None:
        light = [column for column in self._submissions.c if column.name not in ("files", "outline")]
        ours = sa.select(*light).filter_by(project_id=self._project_id).order_by(self._submissions.c.id)
        rows = [dict(row) for row in self._connection.execute(ours).mappings()]
        known = {_normalised(row["commit"]) for row in rows if row["commit"]}
        alike = defaultdict[str, list[_Row]](list)
        for index, row in enumerate(rows):
            row["commit"], row["base"] = _whole(row["commit"], known), _whole(row["base"], known)
            twins = alike[json.dumps(row["options"] | {"rerun": True}, sort_keys=True)]
            self._classify(row, twins, rows[max(index - _SEARCHED_BACK, 0) : index])
            twins.append(row)
        ids = {push: self._insert(self._pushes, asdict(push)) for push in self._pushed}
        for row in rows:
            self._update(row, ids.get(row["push"]))
            self._update_points(row)

    def _classify(self, row: _Row, twins: list[_Row], earlier: list[_Row]) -> None:
        row["push"], options = None, row["options"]
        same_files = (each for each in reversed(twins) if self._of(each, "files") == self._of(row, "files"))
        if row["rerun"] and (first := next(same_files, None)):
            row |= {name: first[name] for name in ("experiment", "origin_id", "push")} | {"rerun_of": first["id"]}
        elif not row["commit"] and options.get("history") is False and (origin := self._pasted_into(row, earlier)):
            row |= {"experiment": "paste", "origin_id": origin["id"]}
        elif not row["commit"] and row["base"]:
            row["experiment"] = "edits"
        elif row["branch"] or row["pull_request"] or row["in_history"]:
            row["push"] = self._record_push(row)

    def _pasted_into(self, row: _Row, earlier: list[_Row]) -> _Row | None:
        """A paste adds one file, and changes the one manifest that it checks.

        A pull request and a push may hold the same files. The pull request is taken, since it has the warnings.
        """
        if len(row["options"].get("variant", ())) != 1:
            return None
        files, manifests = self._of(row, "files"), row["options"].get("path", ())
        for each in sorted(earlier, key=lambda each: (not each["pull_request"], -each["id"])):
            if each["commit"] != row["base"]:
                continue
            theirs = self._of(each, "files")
            kept = all(path in manifests or files.get(path) == digest for path, digest in theirs.items())
            if kept and len(files) == len(theirs) + 1:
                return each
        return None

    def _record_push(self, row: _Row) -> _Push:
        number, at = row["pull_request"], row["created_at"]
        told = _Push(
            branch=None if number else row["branch"],
            pull_request=number,
            commit=row["commit"],
            base=None if number else row["base"],
            sequence=row["options"].get("sequence"),
            mainline=row["in_history"],
            pushed_at=at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC),
        )
        if told.branch or number:
            known = [each for each in self._pushed if (each.branch, each.pull_request) == (told.branch, number)]
        else:
            known = [each for each in self._pushed if each.mainline]
        known.sort(key=lambda each: each.pushed_at)
        if not (push := next((each for each in known if told.commit and each.commit == told.commit), None)):
            _date(known[-_SEARCHED_BACK:], told)
            self._pushed.append(told)
            return told
        if push is not known[-1] and _is_forced_back(known[-1], push, told):
            push.base, push.sequence, push.pushed_at = told.base, told.sequence, told.pushed_at
        push.mainline |= told.mainline
        return push

    def _update(self, row: _Row, push_id: int | None) -> None:
        outline, root = self._of(row, "outline"), _join(".", row["options"].get("root", "."))
        weakened = outline.get("weakened", [])
        values = {name: row[name] for name in ("commit", "base", "experiment", "origin_id", "rerun_of")} | {
            "push_id": push_id,
            "folder": root,
            "in_history": row["in_history"] and not row["experiment"],
            "subjects": self._subjects(row, outline, root),
            "awaits_approval": not all(each.get("approved_by") for each in weakened),
            "posted_weakenings": sorted(each["fingerprint"] for each in weakened),
        }
        self._connection.execute(self._submissions.update().filter_by(id=row["id"]).values(values))

    def _subjects(self, row: _Row, outline: _Row, root: str) -> list[list[str]]:
        found = [
            (f"kernel {kernel['name']}", f"{_join(root, kernel['manifest'])} {variant['name']}")
            for kernel in outline.get("kernels", ())
            for variant in kernel["variants"]
        ]
        for job in self._proof_jobs(row):
            if job["step"] == "command":
                found.append((f"proof {job['proof']}", "command"))
            else:
                path = _join(root, job["proof"])
                found.append((f"proof {path}", job["name"].replace(job["proof"], path, 1)))
        return [[name, f"{way} {row['options'].get('image', '')}"] for name, way in found]

    def _update_points(self, row: _Row) -> None:
        its = self._points.update().filter_by(submission_id=row["id"])
        pushed_at = row["push"].pushed_at if row["push"] else None
        self._connection.execute(its.values(commit=row["commit"], base=row["base"], pushed_at=pushed_at))
        if (root := _join(".", row["options"].get("root", "."))) == ".":
            return
        # A proof's series was named from the submitted folder, and is now named from the top of the repository.
        files = {job["proof"] for job in self._proof_jobs(row) if job["step"] != "command"}
        used = sa.select(self._points.c.id.label("point"), self._series).join_from(self._points, self._series)
        used = used.where(self._points.c.submission_id == row["id"], self._series.c.kind == "proof")
        for old in self._connection.execute(used).mappings().all():
            if old["name"] in files:
                key = {name: old[name] for name in ("kind", "cpu", "compiler", "unit")}
                series_id = self._series_id(key | {"name": _join(root, old["name"])})
                self._connection.execute(self._points.update().filter_by(id=old["point"]).values(series_id=series_id))
                unused = ~sa.exists().where(self._points.c.series_id == old["id"])
                self._connection.execute(self._series.delete().filter_by(id=old["id"]).where(unused))

    def _series_id(self, key: _Row) -> int:
        found = self._connection.scalar(sa.select(self._series.c.id).filter_by(project_id=self._project_id, **key))
        return int(found or self._insert(self._series, key))

    def _insert(self, table: sa.Table, values: _Row) -> int:
        statement = table.insert().values(values | {"project_id": self._project_id}).returning(table.c.id)
        return int(self._connection.scalars(statement).one())

    def _proof_jobs(self, row: _Row) -> list[_Row]:
        jobs = sa.select(self._jobs.c.summary).filter_by(submission_id=row["id"]).order_by(self._jobs.c.id)
        return [job for job in self._connection.scalars(jobs) if job.get("proof")]

    def _of(self, row: _Row, column: str) -> _Row:
        found: _Row = self._connection.scalars(sa.select(self._submissions.c[column]).filter_by(id=row["id"])).one()
        return found


def _is_forced_back(head: _Push, known: _Push, again: _Push) -> bool:
    if again.sequence is not None and head.sequence is not None:
        return again.sequence > head.sequence
    return again.base is not None and again.base == head.commit and again.base != known.base


def _date(known: list[_Push], new: _Push) -> None:
    """`new` is the newest, unless a base or a sequence number shows otherwise. `known` has the oldest first."""
    chain = [new]
    for one in chain:
        chain += [each for each in known if _builds_on(one, each) and each not in chain]
    earlier = chain[1:]
    later = [each for each in known if each not in earlier and _follows(each, new, earlier)]
    if not later:
        if known:
            new.pushed_at = max(new.pushed_at, known[-1].pushed_at + timedelta(microseconds=1))
        return
    index = known.index(later[0])
    misplaced = [each for each in known[index:] if each in earlier]
    end = later[0].pushed_at
    start = known[index - 1].pushed_at if index else end - timedelta(seconds=1)
    gap = (end - start) / (len(misplaced) + 2)
    for place, each in enumerate([*misplaced, new], 1):
        each.pushed_at = start + place * gap


def _builds_on(one: _Push, other: _Push) -> bool:
    return other.commit is not None and other.commit == one.base


def _follows(one: _Push, new: _Push, earlier: list[_Push]) -> bool:
    if one.sequence is None or new.sequence is None:
        return _builds_on(one, new)
    restarted = any(each.sequence is not None and each.sequence > new.sequence for each in earlier)
    return one.sequence > new.sequence and not restarted


def _join(folder: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(folder, path))


def _normalised(name: str) -> str:
    return name.lower() if _HASH.fullmatch(name) else name


def _whole(name: str | None, known: set[str]) -> str | None:
    if not name:
        return None
    name = _normalised(name)
    if not _SHORTEST_HASH <= len(name) < 40:
        return name
    matches = [each for each in known if _WHOLE_HASH.fullmatch(each) and each.startswith(name)]
    return matches[0] if len(matches) == 1 else name
