"""The jobs of one kernel: each variant is built, then analysed and measured."""

from collections.abc import Collection

from lanewise.jobs import Job
from lanewise.manifest.expression import names_in
from lanewise.manifest.load import Kernel
from lanewise.manifest.signature import Case
from lanewise.plan.jasmin import jasmin_jobs, jasmin_params
from lanewise.plan.params import BuildParams, CyclesParams, LanesParams, gnu_tool, job_name
from lanewise.plan.required import outline_checks, refuse_if_nothing_is_required
from lanewise.plan.sources import reachable_files
from lanewise.report import CheckName, KernelReport, VariantReport
from lanewise.timing.meters import UNPLACED
from lanewise.tree import Tree


def plan_kernel(kernel: Kernel, tree: Tree, *, measure: bool, only: Collection[str]) -> tuple[KernelReport, list[Job]]:
    manifest = kernel.manifest
    others = [name for name in manifest.variants if name != manifest.reference and (not only or name in only)]
    variants, jobs = [], []
    for name in [manifest.reference, *others] if manifest.reference else others:
        analysis = [_lanes_job(kernel, name, manifest.reference)] if manifest.reference else []
        own_jobs = [_build_job(kernel, name, tree), *analysis, *jasmin_jobs(kernel, name, tree)]
        if measure:
            own_jobs.append(_cycles_job(kernel, name))
        jobs += own_jobs
        variants.append(_outline(kernel, name, own_jobs))
    outline = KernelReport(
        name=manifest.name,
        description=manifest.description,
        manifest=kernel.path,
        reference=manifest.reference,
        variants=variants,
    )
    refuse_if_nothing_is_required(kernel, outline)
    return outline, jobs


def _outline(kernel: Kernel, name: str, jobs: list[Job]) -> VariantReport:
    variant = kernel.manifest.variants[name]
    checks = outline_checks(kernel, name, [check for job in jobs for check in job.checks])
    sources = [kernel.locate(path) for path in variant.source]
    return VariantReport(
        name=name,
        arch=variant.arch,
        features=variant.features,
        sources=sources,
        wrapper_of=variant.wrapped_function,
        checks=checks,
    )


def _build_job(kernel: Kernel, name: str, tree: Tree) -> Job:
    variant, binding = kernel.manifest.variants[name], kernel.cases[name][0].variant
    params = BuildParams(
        arch=variant.arch,
        abi=variant.abi,
        features=variant.features,
        sources=[kernel.locate(path) for path in variant.source if path not in variant.jasmin_sources],
        jasmin=jasmin_params(kernel, name) if variant.jasmin_sources else None,
        assembly=kernel.locate(variant.assembly) if variant.assembly else None,
        symbol=variant.symbol,
        kept_symbols=[*(passed.address_of for passed in binding.call if passed.address_of), *binding.globals],
        compiler=variant.compiler,
        assembler=variant.assembler,
        cflags=[*(f"-D{macro}={value}" for macro, value in variant.defines.items()), *variant.cflags],
        include=[kernel.locate(path) for path in variant.include],
    )
    tools = ["clang"]
    if variant.compiler == "gcc":
        tools.append(gnu_tool("gcc", variant.arch))
    if variant.assembler == "gnu":
        tools.append(gnu_tool("as", variant.arch))
    if variant.jasmin_sources and not variant.assembly:
        tools.append("jasminc")
    starts = [*map(kernel.locate, variant.source), *([params.assembly] if params.assembly else [])]
    return Job(
        name=job_name(kernel, name, "build"),
        step=params.step,
        params=params.as_json(),
        files=reachable_files(tree, kernel.root, starts, params.cflags, params.include),
        tools=tools,
        optional_tools=["jasminc"] if variant.assembly else [],
        checks=[CheckName.BUILD],
        kernel=kernel.manifest.name,
        variant=name,
    )


def _cpu_tools(kernel: Kernel, name: str) -> list[str]:
    variant = kernel.manifest.variants[name]
    return [f"cpu:{need}" for need in (variant.arch, *variant.features)]


def _lanes_job(kernel: Kernel, name: str, reference: str) -> Job:
    manifest = kernel.manifest
    compared = name != reference
    applies = {
        CheckName.EQUIVALENCE: compared,
        CheckName.SPEC: bool(manifest.spec),
        CheckName.KNOWN_ANSWERS: bool(manifest.vectors),
        CheckName.OUTPUT_RANGE: any(
            arg.output_range or (arg.below and arg.name in manifest.outputs) for arg in manifest.args
        ),
        CheckName.MEMORY_SAFETY: True,
        CheckName.CONSTANT_TIME: True,
        CheckName.STACK_RESIDUE: True,
        CheckName.REGISTER_RESIDUE: True,
    }
    return Job(
        name=job_name(kernel, name, "lanes"),
        step=LanesParams.step,
        params=LanesParams(cases=kernel.cases[name]).as_json(),
        needs={"variant": job_name(kernel, name, "build")},
        wants={"reference": job_name(kernel, reference, "build")} if compared else {},
        tools=["clang", "python"],
        # The model is compared with the real code, which runs best on its own CPU.
        optional_tools=sorted({*_cpu_tools(kernel, name), *_cpu_tools(kernel, reference)}),
        checks=[check for check, applied in applies.items() if applied],
        route="engine",
        kernel=manifest.name,
        variant=name,
    )


def _cycles_job(kernel: Kernel, name: str) -> Job:
    plain_cases = [case for case in kernel.cases[name] if not case.variant.shared]
    largest = max(plain_cases, key=lambda case: sum(argument.count or 0 for argument in case.signature.arguments))
    return Job(
        name=job_name(kernel, name, "cycles"),
        step=CyclesParams.step,
        params=CyclesParams(case=largest, message_bytes=_message_bytes(kernel, largest)).as_json(),
        needs={"variant": job_name(kernel, name, "build")},
        tools=["clang", UNPLACED],
        exclusive=True,
        checks=[CheckName.CYCLES],
        supplementary=True,
        kernel=kernel.manifest.name,
        variant=name,
    )


def _message_bytes(kernel: Kernel, case: Case) -> int | None:
    """Of a kernel with a length: the largest array whose size follows it."""
    sized = {arg.name for arg in kernel.manifest.args if "[" in arg.type and names_in(arg.type.partition("[")[2][:-1])}
    arrays = [argument for argument in case.signature.arguments if argument.name in sized]
    return max(
        ((each.count or 0) * each.word.size * case.variant.layouts[each.name].copies for each in arrays), default=None
    )
