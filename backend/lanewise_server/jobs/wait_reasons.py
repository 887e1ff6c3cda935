"""Why a job is not running, in words."""

from collections.abc import Mapping, Sequence

from lanewise.api import JobState
from lanewise.jobs import Job, Outcome
from lanewise_server.runners.fleet import Fleet
from lanewise_server.tables import JobRow


class WaitReasons:
    """For the jobs of one submission."""

    def __init__(self, fleet: Fleet, running: Mapping[str, int], rows: Sequence[JobRow]) -> None:
        self._fleet, self._running = fleet, running
        self._done = {row.name for row in rows if row.state == JobState.DONE}

    def of(self, row: JobRow, job: Job) -> str | None:
        if row.state == JobState.WAITING:
            return f"waits for {' and '.join(name for name in job.awaited.values() if name not in self._done)}"
        if row.state == JobState.QUEUED:
            return self._of_queued(row, job)
        if row.result and row.result.key is None:
            return next(iter(Outcome.model_validate(row.result.outcome).checks.values())).reason
        return None

    def _of_queued(self, row: JobRow, job: Job) -> str:
        if not self._fleet.online:
            return "no runner is online"
        suited = [runner for runner in self._fleet.online if self._fleet.suits(runner, row.demands)]
        if not suited:
            return f"no runner that is online has {' and '.join(self._fleet.lacks(row.demands) or job.tools)}"
        if all(self._running.get(runner.id, 0) >= runner.slots for runner in suited):
            return "every runner that can do it is busy"
        if row.alone:
            return "waits for a runner that has nothing else to do"
        return f"waits for its turn and for {row.memory_mib} MiB of memory, or for the same work elsewhere"
