"""A runner that Celery wakes. A message decides nothing: the job comes from the server, under a lease."""

from celery import Celery, signals

from lanewise.api import WAKE_TASK, wake_queue
from lanewise_worker.runner import Runner
from lanewise_worker.settings import WorkerSettings


def run_celery_worker(runner: Runner, redis_url: str, settings: WorkerSettings) -> None:
    """Returns when the process is told to stop."""
    app = Celery("lanewise", broker=redis_url)
    app.conf.update(
        # Acknowledged on receipt, so Redis never delivers a long proof twice; leases see to lost workers.
        task_acks_late=False,
        task_ignore_result=True,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={
            "health_check_interval": 5,
            "socket_keepalive": True,
            "visibility_timeout": settings.visibility_seconds,
        },
    )

    def wake(job_id: int) -> None:
        runner.work()

    app.task(name=WAKE_TASK)(wake)
    signals.setup_logging.connect(lambda **_: None, weak=False)  # Or Celery adds a format of its own.
    signals.worker_shutting_down.connect(lambda **_: runner.drain(settings.drain_seconds), weak=False)
    with runner.polling():
        # Threads suffice, since every tool is a process of its own.
        app.Worker(
            hostname=f"{runner.profile.name}@{runner.id}",
            queues=[wake_queue(runner.id)],
            pool_cls="threads",
            concurrency=runner.threads,
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        ).start()
