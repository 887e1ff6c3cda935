"""No sandbox: caps and a clean environment, but the user's files and the network stay in reach."""

import tempfile
from threading import Event

from lanewise.verdicts import NO_SANDBOX
from lanewise_worker.sandbox.host import HostPrograms
from lanewise_worker.sandbox.interface import Command, Completed
from lanewise_worker.sandbox.process import environment, supervise, with_caps


class Unconfined(HostPrograms):
    name = NO_SANDBOX

    def run(self, command: Command, cancel: Event) -> Completed:
        with tempfile.TemporaryDirectory(prefix="lanewise-home-") as home:
            argv = ["setpriv", "--pdeathsig=KILL", *with_caps(command.limits), *command.argv]
            return supervise(argv, environment(command, home), command, cancel)
