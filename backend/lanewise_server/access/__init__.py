"""Who may call what: callers, sign-ins, and the guards that routes depend on."""

from lanewise_server.access.callers import CallerDep
from lanewise_server.access.guards import ADMIN, READER, RUNNER, SIGNED_IN, WRITER

__all__ = ["ADMIN", "READER", "RUNNER", "SIGNED_IN", "WRITER", "CallerDep"]
