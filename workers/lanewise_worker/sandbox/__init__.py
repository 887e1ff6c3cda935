"""Where tools and submitted code run."""

from lanewise.errors import BadInput, Problem
from lanewise_worker.sandbox.bubblewrap import Bubblewrap
from lanewise_worker.sandbox.interface import Sandbox
from lanewise_worker.sandbox.unconfined import Unconfined
from lanewise_worker.settings import RunnerSettings


def choose_sandbox(settings: RunnerSettings, *, own_files: bool) -> Sandbox:
    """Only a user's own files, on their own machine, may run with no sandbox."""
    if settings.sandbox == "none":
        fault: str | None = "a worker runs other people's code, and needs a sandbox"
    else:
        fault = Bubblewrap().fault()
    if fault is None:
        return Bubblewrap()
    if own_files and settings.sandbox != "bubblewrap":
        return Unconfined()
    raise BadInput(Problem(key="LANEWISE_SANDBOX", message=fault))
