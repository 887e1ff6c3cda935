"""The cycles step: how long a variant takes on this runner's CPU."""

import signal

import numpy as np

from lanewise.jobs import Outcome
from lanewise.plan.params import PROGRAM, CyclesParams
from lanewise.report import Check, CheckName, Status
from lanewise_worker.context import StepContext
from lanewise_worker.cpu import host_cpu
from lanewise_worker.sandbox.interface import Completed, Limits
from lanewise_worker.steps.build.diagnostics import BuildFailure
from lanewise_worker.steps.cycles.harness import BATCHES, build_harness

_CAPS = Limits(seconds=30)
_SAMPLE_BYTES = 8


def run(context: StepContext) -> Outcome:
    case = CyclesParams.model_validate(context.assignment.params).case
    program = context.input("variant", PROGRAM)
    assert program
    try:
        harness = build_harness(context, case, program)
    except BuildFailure as failure:
        return Outcome.uniform([CheckName.CYCLES], Status.UNKNOWN, f"cannot be measured: {failure}")
    workspace = context.workspace()
    workspace.write("harness", harness, executable=True)
    done = context.run(None, ["./harness"], workspace, _CAPS)
    if fault := _fault(done):
        return Outcome.uniform([CheckName.CYCLES], Status.FAILED, fault)

    samples = np.frombuffer(done.stdout, "<u4").reshape(BATCHES, -1, 2)
    overhead = np.median(samples[:, :, 0])
    ticks = np.maximum(samples[:, :, 1] - overhead, 0)
    medians = np.median(ticks, axis=1)
    context.log.write(f"the timer alone takes {overhead:g} ticks; without it, the batches' medians are {medians}\n")
    low, high = np.percentile(ticks, [25, 75])
    check = Check(
        status=Status.PASSED,
        median=np.median(medians),
        quartiles=(low, high),
        unit="ticks",
        runs=ticks.size,
        cpu=host_cpu().model,
        method=f"median of {BATCHES} medians of {ticks.shape[1]:,} runs",
        preconditions=[case.label] if case.label else None,
    )
    return Outcome(checks={CheckName.CYCLES: check})


def _fault(done: Completed) -> str | None:
    if done.limit:
        return f"the kernel was stopped at the limit on {done.limit}"
    if done.exit_code - 128 in signal.valid_signals():
        return f"the kernel crashed: {signal.strsignal(done.exit_code - 128)}"
    if not done.ok or not done.stdout or len(done.stdout) % (BATCHES * _SAMPLE_BYTES):
        return "the kernel ended or disturbed the measuring program"
    return None
