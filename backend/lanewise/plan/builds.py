"""The job that builds one variant."""

from collections.abc import Sequence

from lanewise.jobs import Job
from lanewise.manifest.load import Kernel
from lanewise.manifest.signature import Binding
from lanewise.plan.jasmin import jasmin_params
from lanewise.plan.params import BuildParams, compiler_tool, gnu_tool, job_name
from lanewise.plan.sources import reachable_files
from lanewise.report import CheckName
from lanewise.tree import Tree


def kept_symbols(binding: Binding) -> list[str]:
    return [*(passed.address_of for passed in binding.call if passed.address_of), *binding.globals]


def cpu_tools(kernel: Kernel, name: str) -> list[str]:
    variant = kernel.manifest.variants[name]
    return [f"cpu:{need}" for need in (variant.arch, *variant.features)]


def build_job(kernel: Kernel, name: str, tree: Tree, parts: Sequence[Binding] = ()) -> Job:
    """Each of `parts` is also linked by itself."""
    manifest = kernel.manifest
    variant, binding = manifest.variants[name], kernel.cases[name][0].variant
    params = BuildParams(
        arch=variant.arch,
        abi=variant.abi,
        features=variant.features,
        sources=[kernel.locate(path) for path in variant.source if path not in variant.jasmin_sources],
        jasmin=jasmin_params(kernel, name) if variant.jasmin_sources else None,
        assembly=kernel.locate(variant.assembly) if variant.assembly else None,
        symbol=variant.symbol,
        kept_symbols=kept_symbols(binding),
        compiler=variant.compiler,
        assembler=variant.assembler,
        cflags=[*(f"-D{macro}={value}" for macro, value in variant.defines.items()), *variant.cflags],
        source_macros={kernel.locate(path): flags for path, flags in variant.source_macros.items()},
        include=[kernel.locate(path) for path in variant.include],
        is_whole=bool(manifest.uses or manifest.assume_returns or variant.declassify_after or variant.declassify_marks),
        with_marks=variant.declassify_marks,
        parts={part.symbol: kept_symbols(part) for part in parts},
    )
    tools = ["clang"]
    if variant.compiler != "clang":
        tools.append(compiler_tool(variant.compiler, variant.arch))
    if variant.assembler == "gnu":
        tools.append(gnu_tool("as", variant.arch))
    if variant.jasmin_sources and not variant.assembly:
        tools.append("jasminc")
    starts = [*map(kernel.locate, variant.source), *([params.assembly] if params.assembly else [])]
    flags = [*params.cflags, *(flag for own in params.source_macros.values() for flag in own)]
    return Job(
        name=job_name(kernel, name, "build"),
        step=params.step,
        params=params.as_json(),
        files=reachable_files(tree, kernel.root, starts, flags, params.include),
        tools=tools,
        optional_tools=["jasminc"] if variant.assembly else [],
        checks=[CheckName.BUILD],
        kernel=kernel.manifest.name,
        variant=name,
    )
