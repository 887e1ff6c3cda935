"""A report's measurements: judged together, marked where the code is wrong, and gated if the project asks."""

from lanewise.report import Check, CheckName, Report, Status, TimedResult, VariantReport, Verdict
from lanewise.timing.comparison import decide

_CORRECTNESS = (
    CheckName.EQUIVALENCE,
    CheckName.SPEC,
    CheckName.KNOWN_ANSWERS,
    CheckName.OUTPUT_RANGE,
    CheckName.MEMORY_SAFETY,
)


def gather(measurements: list[Check]) -> Check:
    """One `cycles` check. The most telling meter comes first, and speaks for it unless another went wrong."""
    wrong = [each for each in measurements if each.status in (Status.ERROR, Status.FAILED, Status.PENDING)]
    return (wrong or measurements)[0].model_copy(update={"measurements": measurements})


def judge_timings(report: Report) -> None:
    """Fills in each verdict and the list of regressions."""
    variants = [(kernel.name, variant) for kernel in report.kernels for variant in kernel.variants]
    cycles = [(name, variant, check) for name, variant in variants if (check := variant.checks.get(CheckName.CYCLES))]
    changes = [each.change for _, _, check in cycles for each in check.measurements or () if each.change]
    comparisons = max(sum(bool(change.standard_error) for change in changes), 1)
    for kernel, variant, check in cycles:
        for each in (check, *(check.measurements or ())):
            each.caveat = _caveat(variant)
            each.change = each.change and decide(each.change, report.thresholds.cycles_threshold, comparisons)
        slower = _slowdowns(kernel, variant)
        if slower and report.thresholds.fail_on_regression:
            check.status, check.required, check.reason = Status.FAILED, True, slower[0]
            variant.status = variant.status if variant.status in (Status.ERROR, Status.REFUTED) else Status.FAILED
    for proof in report.proofs:
        if proof.cached:
            proof.change = None  # It was about the submission that ran it.
    report.regressions = regressions_in(report)


def regressions_in(report: Report) -> list[str]:
    """Of a report whose timings are judged."""
    found = [
        line for kernel in report.kernels for variant in kernel.variants for line in _slowdowns(kernel.name, variant)
    ]
    return found + [f"{proof.file} {_slowdown(proof)}" for proof in report.proofs if _slowdown(proof)]


def _slowdowns(kernel: str, variant: VariantReport) -> list[str]:
    cycles = variant.checks.get(CheckName.CYCLES)
    measurements = cycles.measurements if cycles else None
    return [f"{kernel}/{variant.name} {_slowdown(each)}" for each in measurements or () if _slowdown(each)]


def _caveat(variant: VariantReport) -> str | None:
    for name in _CORRECTNESS:
        if (check := variant.checks.get(name)) and check.status in (Status.REFUTED, Status.FAILED):
            return f"{name} is {check.status}"
    return None


def _slowdown(check: TimedResult) -> str | None:
    if check.change and check.change.verdict is Verdict.SLOWER and check.change.ratio:
        lemma = f": {check.change.lemma}" if check.change.lemma else ""
        return f"is {check.change.ratio - 1:.1%} slower on {check.cpu}{lemma}"
    return None
