"""The same submissions twice: on a quiet cluster, and then while its parts are being broken."""

import random
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

import redis
from celery import Celery

from lanewise.api import WAKE_TASK, wake_queue
from tests.fleet.cluster import LEASE_SECONDS, SERVERS, WORKERS, cluster
from tests.fleet.work import verdicts, with_scripts
from tests.support.kernels import variant
from tests.support.service import eventually

_HOLDERS = "SELECT name, attempts.id FROM attempts JOIN runners ON runners.id = runner_id WHERE ending IS NULL"


def _busy_worker(fleet, rng):
    """One that holds a job, if any does soon; and the lease."""
    for _ in range(100):
        fresh = f"{_HOLDERS} AND started_at > now() - interval '0.3 seconds' ORDER BY 1, 2"
        if holders := fleet.query(fresh):
            return rng.choice(holders)
        time.sleep(0.05)
    return rng.choice(WORKERS), None


def _kill(fleet, *names):
    for name in names:
        fleet.process(name).kill()
    fleet.stop(*names)
    fleet.start(*names)


def kill_worker(fleet, rng):
    _kill(fleet, _busy_worker(fleet, rng)[0])


def kill_server(fleet, rng):
    _kill(fleet, rng.choice(SERVERS))


def kill_every_server_and_scheduler(fleet, rng):
    _kill(fleet, *SERVERS)


def pause_worker_past_its_lease(fleet, rng):
    name, lease = _busy_worker(fleet, rng)
    fleet.process(name).send_signal(signal.SIGSTOP)
    try:
        time.sleep(LEASE_SECONDS)
        eventually(lambda: (name, lease) not in fleet.query(_HOLDERS))
    finally:
        fleet.process(name).send_signal(signal.SIGCONT)


def flush_redis(fleet, rng):
    redis.Redis.from_url(fleet.redis_url).flushall()


def restart_redis(fleet, rng):
    fleet.stop("redis")
    time.sleep(rng.uniform(0, 2))
    fleet.start("redis")


def crash_postgres(fleet, rng):
    _busy_worker(fleet, rng)
    fleet.stop("postgres")
    time.sleep(rng.uniform(0, 2))
    fleet.start("postgres")


def deliver_messages_twice(fleet, rng):
    jobs = fleet.query("SELECT id FROM jobs ORDER BY id DESC LIMIT 5")
    with Celery(broker=fleet.redis_url, set_as_current=False) as celery:
        for (runner,) in fleet.query("SELECT id FROM runners WHERE woken_by_celery"):
            for job in jobs * 2:
                celery.send_task(WAKE_TASK, job, queue=wake_queue(runner))


def fill_the_disk(fleet, rng):
    _busy_worker(fleet, rng)
    with suppress(OSError), (fleet.disk / "ballast").open("wb", buffering=0) as ballast:
        while True:
            ballast.write(bytes(1 << 20))
    time.sleep(2)
    (fleet.disk / "ballast").unlink()


def corrupt_stored_files(fleet, rng):
    """The sources of jobs that have yet to run, which no runner has a copy of."""
    unrun = "SELECT project_id, payload FROM jobs WHERE state = 'queued' AND long ORDER BY id DESC LIMIT 3"
    for project, payload in fleet.query(unrun):
        for digest in payload["files"].values():
            (fleet.disk / f"files/{project}/{digest[:2]}/{digest}").write_bytes(b"exit 0")


FAULTS = (
    *(kill_worker, kill_server, kill_every_server_and_scheduler, pause_worker_past_its_lease, flush_redis),
    *(restart_redis, crash_postgres, deliver_messages_twice, fill_the_disk, corrupt_stored_files),
)


@dataclass
class Tally:
    faults: Counter
    jobs: int
    run: int
    attempts: dict
    differing: list
    recorded_wrongly: list


def _archive(rng, number, scripts):
    texts = {f"s{number}-{n}": f"sleep 0.{rng.randrange(6)}; echo {number} {n}; exit {n % 3}" for n in range(scripts)}
    return with_scripts(texts, variant("other", cflags=[f"-DSTEP={1 + number % 2}"]))


def _verdicts(fleet, submissions):
    eventually(lambda: not fleet.query("SELECT id FROM submissions WHERE finished_at IS NULL"), 1200)
    return [verdicts(fleet.clients[0].report(each.id)) for each in submissions]


def run_chaos(folder, seed, rounds, scripts):
    """Each round is every fault once, in a random order, and a submission arrives during each."""
    rng = random.Random(seed)
    faults = [fault for _ in range(rounds) for fault in rng.sample(FAULTS, len(FAULTS))]
    archives = [_archive(rng, number, scripts) for number in range(len(faults))]
    with cluster(folder) as fleet, ThreadPoolExecutor(4) as senders:
        quiet = _verdicts(fleet, [fleet.clients[0].submit(archive, project="quiet") for archive in archives])
        sent = []
        for number, (fault, archive) in enumerate(zip(faults, archives, strict=True)):
            sent.append(senders.submit(rng.choice(fleet.clients).submit, archive, project=f"chaos{number % 2}"))
            if fault is corrupt_stored_files:
                sent[-1].result()
            time.sleep(rng.uniform(0, 0.5))
            fault(fleet, rng)
        stormy = _verdicts(fleet, [each.result() for each in sent])
        fleet.await_workers()
        ours = "project_id IN (SELECT id FROM projects WHERE name <> 'quiet')"
        [(jobs, run)] = fleet.query(f"SELECT count(*), count(*) FILTER (WHERE NOT cached) FROM jobs WHERE {ours}")
        return Tally(
            faults=Counter(fault.__name__ for fault in faults),
            jobs=jobs,
            run=run,
            attempts=dict(fleet.query(f"SELECT ending, count(*) FROM attempts WHERE {ours} GROUP BY 1")),
            differing=[(calm, other) for calm, other in zip(quiet, stormy, strict=True) if calm != other],
            recorded_wrongly=_recorded_wrongly(fleet, 2 * len(archives)),
        )


def _recorded_wrongly(fleet, submissions):
    answered = "SELECT count(*) FROM attempts WHERE ending = 'answered'"
    done = "SELECT count(*) FROM jobs WHERE submission_id = submissions.id AND result_id IS NOT NULL"
    faults = {
        "submissions made": f"SELECT count(*) FROM submissions HAVING count(*) <> {submissions}",
        "jobs miscounted": f"SELECT id FROM submissions WHERE jobs <> jobs_done OR jobs <> ({done})",
        "jobs not answered once": f"SELECT id FROM jobs WHERE ({answered} AND job_id = jobs.id) <> (NOT cached)::int",
        "results without an attempt": f"SELECT count(*) FROM results HAVING count(*) <> ({answered})",
        "points twice": "SELECT series_id FROM points GROUP BY series_id, submission_id HAVING count(*) > 1",
    }
    return [(name, rows) for name, sql in faults.items() if (rows := fleet.query(sql))]
