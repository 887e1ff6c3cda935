"""Fills a PostgreSQL database with years of work, by copying one real submission and its measurements."""

from lanewise_server.tables import JobRow, Point, Push, Result, Submission


def _copy(database, table, source, **changed):
    names = [f'"{column.name}"' for column in table.__table__.columns if column.name != "id" or "id" in changed]
    values = [changed.get(name.strip('"'), f"t.{name}") for name in names]
    name = table.__tablename__
    database.execute(f"INSERT INTO {name} ({', '.join(names)}) SELECT {', '.join(values)} FROM {name} t {source}")


def multiply(database, submission, jobs, points):
    def count(rows):
        return database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]

    ours, [(last,)] = submission.id, database.execute("SELECT max(id) FROM submissions")
    copies = f", generate_series({last + 1}, {last + 1 + (jobs - count('jobs')) // submission.jobs}) n"
    _copy(
        database,
        Submission,
        f"{copies} WHERE t.id = {ours}",
        id="n",
        idempotency_key="NULL",
        commit="'copy' || n",
        push_id="n",
    )
    pushed = {"id": "n", "commit": "'copy' || n", "pushed_at": "pushed_at - n * interval '1 minute'"}
    _copy(database, Push, f"{copies} WHERE t.id = (SELECT push_id FROM submissions WHERE id = {ours})", **pushed)
    used = f"{copies} WHERE t.id IN (SELECT result_id FROM jobs WHERE submission_id = {ours})"
    _copy(database, Result, used, id="n * 100000 + t.id", key="md5(n || t.key)")
    _copy(
        database,
        JobRow,
        f"{copies} WHERE submission_id = {ours}",
        submission_id="n",
        result_id="n * 100000 + result_id",
    )
    each = 1 + (points - count("points")) // count(f"points WHERE submission_id = {ours}")
    _copy(
        database,
        Point,
        f", generate_series({points}, {points + each}) n WHERE submission_id = {ours}",
        submission_id="NULL",
        commit="'past' || n",
        measured_at="measured_at - n * interval '1 minute'",
        pushed_at="pushed_at - n * interval '1 minute'",
        value="value * (0.99 + random() / 50)",
        repeated="false",
    )
    database.execute("VACUUM ANALYZE")
