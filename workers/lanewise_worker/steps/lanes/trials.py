"""Weighs the further lengths that the engine asks to have tried. They can refute, and never prove."""

from collections.abc import Sequence

from lanewise.contract import Property
from lanewise.report import EngineResult, Finding, Status
from lanewise_circuit.answer import Trial
from lanewise_worker.execution.batch import ILLEGAL, NO_RETURN
from lanewise_worker.steps.lanes.judge import counterexample_of, judge, weigh_outputs
from lanewise_worker.steps.lanes.replay import Replay


def first_fault(claim: Property, tried: Sequence[tuple[Trial, Replay]]) -> EngineResult | None:
    for trial, replay in tried:
        if claim not in trial.analysis.verdicts:
            continue
        check = judge(claim, trial.case, trial.analysis, replay) if trial.is_modelled else _run(claim, trial, replay)
        if check and check.status in (Status.REFUTED, Status.ERROR):
            check.reason = f"with {trial.case.label}: {check.reason}"
            return check
    return None


def _run(claim: Property, trial: Trial, replay: Replay) -> EngineResult | None:
    verdict = trial.analysis.verdicts[claim]
    if not all(side in replay.sides for side in claim.sides):
        return None
    if claim is Property.EQUIVALENCE:
        return weigh_outputs(claim, trial.case, trial.analysis, replay, EngineResult(status=Status(verdict.status)))
    for probe, real in zip(trial.analysis.probes, replay.sides["variant"], strict=True):
        [ending] = real.endings
        if ending.fault in (None, NO_RETURN, ILLEGAL):  # those two say more of the runner than of the code
            continue
        seen = f"the real code {ending.fault}, where each array ends with its page"
        if verdict.status == "proved":
            return EngineResult(status=Status.ERROR, reason=f"the engine proved it, yet {seen}")
        return EngineResult(
            status=Status.REFUTED,
            reason=seen,
            method="running the code",
            findings=[Finding.model_validate(each.model_dump()) for each in verdict.findings] or None,
            counterexample=counterexample_of(trial.case, probe, None, None),
        )
    return None
