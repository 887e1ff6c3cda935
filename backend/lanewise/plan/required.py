"""Which checks decide a variant's status. One that is required by name and cannot be run stays in view."""

from collections.abc import Collection, Iterator

from lanewise.errors import BadInput, Problem
from lanewise.manifest.load import Kernel
from lanewise.plan.jasmin import jasmin_checks
from lanewise.report import Check, CheckName, KernelReport, Status

_JASMIN_ONLY = {
    CheckName.SPECULATIVE_CONSTANT_TIME: 'add "speculative" to `jasmin.checks`',
    CheckName.DOIT: 'add "doit" to `jasmin.checks`',
    CheckName.JASMIN_SAFETY: 'add "safety" to `jasmin.checks`',
    CheckName.EXTRACTION: "add an entry to `jasmin.extractions`",
}
_HOW_TO_APPLY = {
    CheckName.EQUIVALENCE: "the reference is compared with nothing; require it of another variant",
    CheckName.SPEC: "add a `[spec]`",
    CheckName.KNOWN_ANSWERS: "add `[[vectors]]`",
    CheckName.OUTPUT_RANGE: "give an output an `output_range`",
    **_JASMIN_ONLY,
}


def outline_checks(kernel: Kernel, name: str, planned: Collection[str]) -> dict[str, Check]:
    """The variant's checks before anything has run. Those that a job will answer, the `planned`, are pending."""
    manifest, own = kernel.manifest, kernel.manifest.variants[name].required
    required = manifest.required if own is None else own
    checks = {check: Check(status=Status.PENDING, required=check in required) for check in planned}
    for check in _required_by_name(kernel, name):
        if check not in planned:
            checks[check] = _not_run(kernel, name, check)
    return checks


def refuse_if_nothing_is_required(kernel: Kernel, outline: KernelReport) -> None:
    checks = (check for variant in outline.variants for check in variant.checks.values())
    if not (kernel.manifest.proofs or any(check.required for check in checks)):
        names = ", ".join(variant.name for variant in outline.variants)
        message = f'asks nothing of {names}, so even code that does not build would pass; list at least "build"'
        raise BadInput(Problem(file=kernel.path, key="required", message=message))


def notes_on_required(kernel: Kernel, outline: KernelReport) -> Iterator[str]:
    """Where a pass says less than a reader would take it to."""
    if kernel.manifest.measure_only:
        yield f"{outline.name} is `measure_only`: its variants are not compared."
    for variant in outline.variants:
        subject, own = f"{outline.name}/{variant.name}", kernel.manifest.variants[variant.name].required
        listed = _listed_by_kernel(kernel) if own is None else []
        if passed_over := [f"`{check}`" for check in listed if check in _JASMIN_ONLY and check not in variant.checks]:
            yield f"{subject} is not in Jasmin, so it is not checked for {' or '.join(passed_over)}."
        elif not (kernel.manifest.required if own is None else own):
            yield f"No check of {subject} is required."


def _listed_by_kernel(kernel: Kernel) -> list[CheckName]:
    """The default list asks only for those of its checks that apply."""
    return kernel.manifest.required if "required" in kernel.manifest.model_fields_set else []


def _required_by_name(kernel: Kernel, name: str) -> list[CheckName]:
    if (own := kernel.manifest.variants[name].required) is not None:
        return own
    return [check for check in _listed_by_kernel(kernel) if not _is_meant_for_others(kernel, name, check)]


def _is_meant_for_others(kernel: Kernel, name: str, check: CheckName) -> bool:
    """No key could make the check apply to this variant, and it does apply to another."""
    variants = kernel.manifest.variants
    if check is CheckName.EQUIVALENCE:
        return name == kernel.manifest.reference and len(variants) > 1
    if check in _JASMIN_ONLY and not variants[name].jasmin_sources:
        return any(check in jasmin_checks(kernel, other) for other in variants)
    return False


def _not_run(kernel: Kernel, name: str, check: CheckName) -> Check:
    if check is CheckName.CYCLES:
        reason = "`required` lists it, but only a server measures; use `lanewise submit`"
        return Check(status=Status.UNAVAILABLE, reason=reason, required=True)
    if check in _JASMIN_ONLY and not kernel.manifest.variants[name].jasmin_sources:
        fix = "only Jasmin sources have it; take it off the list"
    elif check not in _JASMIN_ONLY and kernel.manifest.measure_only:
        fix = "write a `reference` in place of `measure_only`, or take it off the list"
    else:
        fix = f"{_HOW_TO_APPLY[check]}, or take it off the list"
    return Check(status=Status.UNKNOWN, reason=f"`required` lists it, but it does not apply: {fix}", required=True)
