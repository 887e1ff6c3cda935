"""The EasyCrypt step: the real `easycrypt` on one file."""

from lanewise.jobs import PROOF_CHECK, Outcome
from lanewise.limits import MIB
from lanewise.plan.params import EasyCryptParams
from lanewise.report import Check, Status
from lanewise_worker.context import StepContext
from lanewise_worker.sandbox.interface import Limits

_CAPS = Limits(seconds=3600, memory=12 * 1024 * MIB)


def run(context: StepContext) -> Outcome:
    params = EasyCryptParams.model_validate(context.assignment.params)
    workspace = context.workspace(context.assignment.files)
    done = context.run("easycrypt", ["compile", "-no-eco", f"./{params.file}"], workspace, _CAPS)
    if done.limit:
        check = Check(status=Status.UNKNOWN, reason=f"easycrypt was stopped at the limit on {done.limit}")
    elif done.ok:
        # Exit 0 proves nothing: the file may admit its goals, or require one that does.
        check = Check(status=Status.UNKNOWN, reason="easycrypt accepts the file, but its assumptions are not audited")
    else:
        check = Check(status=Status.FAILED, reason=done.stderr.decode(errors="replace").strip()[-1000:])
    check.seconds = done.seconds
    return Outcome(checks={PROOF_CHECK: check})
