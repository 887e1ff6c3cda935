"""The build step: a variant's sources become one static executable."""

from lanewise.jobs import Outcome
from lanewise.manifest.fields import Arch
from lanewise.plan.params import PROGRAM, BuildParams
from lanewise.report import Check, CheckName, MachineCode, Status
from lanewise.store import digest_of
from lanewise_worker.context import StepContext
from lanewise_worker.steps.build.compile import OUTPUT, Compiler, machine_code
from lanewise_worker.steps.build.diagnostics import BuildFailure, require_success

_JASMIN_ARCH = {Arch.X86_64: "x86-64", Arch.ARM_M4: "arm-m4", Arch.RISCV32: "riscv"}


def run(context: StepContext) -> Outcome:
    params = BuildParams.model_validate(context.assignment.params)
    workspace = context.workspace(context.assignment.files)
    (workspace.folder / OUTPUT).mkdir(exist_ok=True)
    compiler = Compiler(context, workspace, params)
    stand_in = None if "jasminc" in context.toolbox.tools else params.assembly
    try:
        objects = []
        for index, source in enumerate(params.sources):
            if source.endswith(".jazz"):
                source = stand_in or _jasminc(compiler, source, f"{OUTPUT}/{index}.s")
            objects.append(compiler.compile(source, str(index)))
        program = compiler.link(objects)
    except BuildFailure as failure:
        failed = Check(status=Status.FAILED, reason=str(failure), findings=failure.findings)
        return Outcome(checks={CheckName.BUILD: failed})

    versions = [f"{tool} {context.toolbox.versions[tool]}" for tool in compiler.used]
    code = MachineCode(
        digest=digest_of(machine_code(program)),
        compiler=", ".join(versions) or "none: submitted as machine code",
        built_from="committed assembly" if stand_in else "source",
    )
    artifacts = {PROGRAM: context.store.put(program)}
    reason = stand_in and f"jasminc is absent, so every verdict is about the committed {stand_in}"
    passed = Check(status=Status.PASSED, reason=reason, artifacts=artifacts)
    return Outcome(checks={CheckName.BUILD: passed}, artifacts=artifacts, code=code)


def _jasminc(compiler: Compiler, source: str, output: str) -> str:
    compiler.used.append("jasminc")
    arguments = ["-arch", _JASMIN_ARCH[compiler.params.arch], "-o", output, f"./{source}"]
    require_success("jasminc", compiler.context.run("jasminc", arguments, compiler.workspace))
    return output
