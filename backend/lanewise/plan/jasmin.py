"""The jobs that read a variant's Jasmin source, and what their tools are told."""

import posixpath

from lanewise.errors import BadInput, Problem
from lanewise.jobs import Job
from lanewise.manifest.fields import Arch, Role
from lanewise.manifest.jasmin import Extraction, VariantJasmin
from lanewise.manifest.load import Kernel
from lanewise.manifest.signature import Case
from lanewise.plan.params import ExtractionParams, JasminCtParams, JasminParams, JasminSafetyParams, Operand, job_name
from lanewise.plan.sources import reachable_files
from lanewise.report import CheckName
from lanewise.store import Digest
from lanewise.tree import Tree, is_within

_ON_REQUEST = {
    "speculative": CheckName.SPECULATIVE_CONSTANT_TIME,
    "doit": CheckName.DOIT,
    "safety": CheckName.JASMIN_SAFETY,
}


def jasmin_jobs(kernel: Kernel, name: str, tree: Tree) -> list[Job]:
    if not kernel.manifest.variants[name].jasmin_sources:
        return []
    settings, params = settings_of(kernel, name), jasmin_params(kernel, name)
    files = jasmin_files(kernel, params, tree)
    checks = [check for check in jasmin_checks(kernel, name) if check is not CheckName.EXTRACTION]
    return [
        *(_checker_job(kernel, name, check, params, files) for check in checks),
        *(_extraction_job(kernel, name, extraction, params, tree) for extraction in settings.extractions),
    ]


def jasmin_checks(kernel: Kernel, name: str) -> list[CheckName]:
    """Those that Jasmin's tools answer for this variant."""
    if not kernel.manifest.variants[name].jasmin_sources:
        return []
    settings = settings_of(kernel, name)
    asked = [check for word, check in _ON_REQUEST.items() if word in settings.checks]
    return [CheckName.CONSTANT_TIME, *asked, *([CheckName.EXTRACTION] if settings.extractions else [])]


def jasmin_files(kernel: Kernel, params: JasminParams, tree: Tree) -> dict[str, Digest]:
    return reachable_files(tree, kernel.root, params.sources, [])


def _checker_job(kernel: Kernel, name: str, check: CheckName, params: JasminParams, files: dict[str, Digest]) -> Job:
    safety = check is CheckName.JASMIN_SAFETY
    told = (JasminSafetyParams if safety else JasminCtParams)(**dict(params))
    return Job(
        name=job_name(kernel, name, "jasmin-ct" if check is CheckName.CONSTANT_TIME else check),
        step=told.step,
        params=told.as_json(),
        files=files,
        needs={"variant": job_name(kernel, name, "build")},
        tools=["jasminc"] if safety else ["jasminc", "jasmin-ct"],
        optional_tools=["jasmin-checksafety"] if safety else [],
        checks=[check],
        route="jasminc" if safety else "jasmin-ct",
        assumes_safe=[name],
        # The engine answers this check too, on any runner.
        supplementary=check is CheckName.CONSTANT_TIME,
        kernel=kernel.manifest.name,
        variant=name,
    )


def extraction_job_name(kernel: Kernel, name: str, extraction: Extraction) -> str:
    return job_name(kernel, name, f"extract:{kernel.locate(extraction.output)}")


def _extraction_params(kernel: Kernel, extraction: Extraction, jasmin: JasminParams) -> ExtractionParams:
    output = kernel.locate(extraction.output)
    arrays = kernel.locate(extraction.arrays) if extraction.arrays else posixpath.dirname(output) or "."
    if not (is_within(output, kernel.root) and is_within(arrays, kernel.root)):
        message = f"the extraction `{extraction.output}` lies outside the kernel's folder; set `root` above it"
        raise BadInput(Problem(file=kernel.path, key="root", message=message))
    flags = {"model": extraction.model, "array-model": extraction.array_model, "after": extraction.after}
    return ExtractionParams(
        jasmin=jasmin,
        flags=[f"--{flag}={value}" for flag, value in flags.items()],
        functions=extraction.functions,
        output=output,
        arrays=arrays,
    )


def _extraction_job(kernel: Kernel, name: str, extraction: Extraction, jasmin: JasminParams, tree: Tree) -> Job:
    params = _extraction_params(kernel, extraction, jasmin)
    committed = {params.output: tree.files[params.output]} if params.output in tree.files else {}
    return Job(
        name=extraction_job_name(kernel, name, extraction),
        step=params.step,
        params=params.as_json(),
        files=jasmin_files(kernel, jasmin, tree) | committed,
        tools=["jasminc", "jasmin2ec"],
        checks=[CheckName.EXTRACTION],
        kernel=kernel.manifest.name,
        variant=name,
    )


def settings_of(kernel: Kernel, name: str) -> VariantJasmin:
    return kernel.manifest.variants[name].jasmin.over(kernel.manifest.jasmin)


def jasmin_params(kernel: Kernel, name: str) -> JasminParams:
    variant, settings, cases = kernel.manifest.variants[name], settings_of(kernel, name), kernel.cases[name]
    returns = cases[0].signature.returns
    return JasminParams(
        arch=variant.arch,
        sources=[kernel.locate(path) for path in variant.jasmin_sources],
        include={root: kernel.locate(folder) for root, folder in settings.include.items()},
        flags=settings.flags,
        seconds=settings.seconds,
        symbol=variant.symbol,
        wrapped=variant.wrapped_function,
        call=[_operand(position, cases) for position in range(len(cases[0].variant.call))],
        returns=returns.bits if returns else None,
    )


def _operand(position: int, cases: list[Case]) -> Operand:
    passed = cases[0].variant.call[position]
    constants = {case.variant.call[position].constant for case in cases}
    if passed.size and (len(constants) > 1 or passed.size in cases[0].signature.lengths):
        # One build serves every length, so none may be compiled into it.
        return Operand(name=passed.size, size=8 if cases[0].variant.arch is Arch.X86_64 else 4)
    if passed.address_of:
        return Operand(name=f"&{passed.address_of}", is_array=True, secret=True)
    if not (name := passed.argument):
        return Operand(name=str(passed.constant), constant=passed.constant)
    in_each_case = [argument for case in cases for argument in case.signature.arguments if argument.name == name]
    argument = min(in_each_case, key=lambda argument: argument.count or 0)
    if argument.count is None:
        return Operand(name=name, secret=argument.secret, size=argument.word.size)
    layout = cases[0].variant.layouts[name]
    stored = cases[0].variant.stored(argument)
    size = (stored.count or 0) * stored.word.size * layout.copies
    overwritten = any(name in case.variant.shared.values() for case in cases)
    return Operand(
        name=name,
        role=argument.role,
        is_array=True,
        # Nothing is known of what an output held before, nor of the bytes past an array's end.
        secret=argument.secret or argument.role is Role.OUT or overwritten or layout.read_slack > 0,
        size=size + layout.read_slack,
        align=layout.align,
    )
