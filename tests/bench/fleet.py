"""`python -m tests.bench.fleet`: the service's own cost, on PostgreSQL, Redis and Celery."""

import os
import signal
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import psycopg
from celery import Celery

from lanewise.snapshot import take_snapshot
from lanewise.store import FileStore
from tests.bench.years import multiply
from tests.fleet.work import with_scripts
from tests.support.service import (
    Postgres,
    eventually,
    finished_report,
    free_port,
    lanewise_server,
    lanewise_worker,
    redis_server,
    running,
)

ROOT = Path(__file__).parents[2]
JOBS = 200
missed = []


def show(what, figure, target, unit):
    print(f"{what:66} {figure:8.1f} {unit:2}  target {target:g}{'' if figure <= target else '  MISSED'}", flush=True)
    missed.extend([what] * (figure > target))


def await_end(database, submission):
    """Asks the database, so that waiting costs the server nothing."""
    ended = "SELECT extract(epoch FROM finished_at) FROM submissions WHERE id = %s"
    return float(eventually(lambda: database.execute(ended, [submission.id]).fetchone()[0], 3600))


def bare_task_ms(database, database_url, redis_url, folder):
    database.execute("CREATE TABLE bare (at timestamptz)")
    env = os.environ | {"BARE_REDIS_URL": redis_url, "BARE_DATABASE_URL": database_url}
    worker = [
        sys.executable,
        "-m",
        "celery",
        "-A",
        "tests.bench.bare_celery",
        "worker",
        "--pool=solo",
        "--without-mingle",
    ]
    with running(worker, folder / "bare.log", env=env, cwd=ROOT), Celery(broker=redis_url) as celery:
        for count in (1, 1 + JOBS):
            started = time.time()
            for _ in range(count - database.execute("SELECT count(*) FROM bare").fetchone()[0]):
                celery.send_task("commit_row")
            eventually(lambda wanted=count: database.execute("SELECT count(*) FROM bare").fetchone()[0] == wanted)
    ended = database.execute("SELECT extract(epoch FROM max(at)) FROM bare").fetchone()[0]
    return 1000 * (float(ended) - started) / JOBS


def orchestration(client, database, bare_ms):
    finished_report(client, client.submit(with_scripts({"warm": "true"})).id)
    submission = client.submit(with_scripts({f"s{number}": f"echo {number}" for number in range(JOBS)}))
    seconds = await_end(database, submission) - submission.created_at.timestamp()
    ours = 1000 * (seconds - sum(proof.seconds for proof in client.report(submission.id).proofs)) / JOBS
    show(f"orchestration of one job, apart from the sandbox (mean of {JOBS})", ours, 50, "ms")
    show(f"  against a bare Celery task that commits one row ({bare_ms:.1f} ms)", ours / bare_ms, 5, "x")


def first_job(client, database):
    delays = []
    for number in range(20):
        submission = client.submit(with_scripts({f"first{number}": "true"}))
        await_end(database, submission)
        first = "SELECT min(started_at) FROM attempts JOIN jobs ON jobs.id = job_id WHERE submission_id = %s"
        delays.append((database.execute(first, [submission.id]).fetchone()[0] - submission.created_at).total_seconds())
    show("from an accepted submission to its first job (worst of 20)", 1000 * max(delays), 250, "ms")


def unchanged_catalogue(client, database, folder):
    tree, times = take_snapshot([ROOT / "kernels"], FileStore(folder / "snapshot")).tree, []
    for number in range(6):
        started = time.time()
        submission = client.submit_tree(tree, project="catalogue", commit=f"c{number}", branch="main")
        times.append(await_end(database, submission) - started)
    again = [job.name for job in client.jobs(submission.id) if job.runner and not job.cached]
    note = f", but for {len(again)} run again" if again else ""
    show(
        f"an unchanged catalogue of {submission.jobs} jobs from the cache{note} (median of 5)",
        1000 * median(times[1:]),
        1000,
        "ms",
    )
    return submission


def dashboard_queries(client, database, submission):
    kernel = max(client.report(submission.id).kernels, key=lambda kernel: len(kernel.variants)).name
    project, one = "/projects/catalogue", f"/submissions/{submission.id}"
    paths = ["/projects", "/runners", "/submissions?project=catalogue", f"{project}/refs", f"{project}/proofs"]
    paths += [one, f"{one}/report", f"{one}/jobs", f"{one}/tree", f"{project}/series?kind=cycles&name={kernel}"]
    paths += [f"{project}/comparison?base=c4&head=c5"]
    worst = []
    for jobs, points in ((10_000, 100_000), (100_000, 1_000_000)):
        multiply(database, submission, jobs, points)
        times = {path: [client.request("GET", path).elapsed.total_seconds() for _ in range(60)] for path in paths}
        worst.append({path: 1000 * quantiles(each, n=20)[-1] for path, each in times.items()})
    print("with 1,000,000 measurements and 100,000 jobs stored, at the 95th percentile:")
    for path in paths:
        show(f"  GET {path}", worst[1][path], 100, "ms")
        show("    against a tenth of the size", worst[1][path] / worst[0][path], 2, "x")


def main(folder, postgres):
    url = f"{postgres}/postgres"
    with (
        psycopg.connect(url, autocommit=True) as database,
        redis_server(folder, free_port()) as redis_url,
        lanewise_server(folder / "server", url, redis_url, runner_grace_seconds=0) as server,
        lanewise_worker(folder / "worker", server.url, redis_url, slots=1),
    ):
        client = server.client
        orchestration(client, database, bare_task_ms(database, url, redis_url, folder))
        first_job(client, database)
        with lanewise_worker(folder / "second", server.url, redis_url, slots=1):
            submission = unchanged_catalogue(client, database, folder)
        dashboard_queries(client, database, submission)


if __name__ == "__main__":
    os.environ["PATH"] = os.defpath  # Without the provers, whose minutes would only fill the cache.
    with (
        tempfile.TemporaryDirectory(prefix="lanewise-bench-") as scratch,
        tempfile.TemporaryDirectory(prefix="lanewise-postgres-") as data,
        Postgres(data).running(signal.SIGINT, fsync=True) as address,
    ):
        main(Path(scratch), address)
    sys.exit(bool(missed))
