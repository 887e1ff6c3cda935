"""The extraction step: a project's EasyCrypt model of its Jasmin code, made afresh. Artifacts go by tree path."""

import posixpath

from lanewise.jobs import Outcome
from lanewise.plan.params import ExtractionParams
from lanewise.report import CheckName, CheckResult, Status
from lanewise.tree import join
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.compiling.sources import source_workspace
from lanewise_worker.context import StepContext
from lanewise_worker.jasmin.extract import extract
from lanewise_worker.jasmin.program import JasminProgram


def run(context: StepContext, params: ExtractionParams) -> Outcome:
    workspace = source_workspace(context)
    committed = workspace.read(params.output)
    try:
        program = JasminProgram(context, workspace, params.jasmin)
        theory, arrays = extract(program, program.write_whole(), params.flags, params.functions)
    except BuildFailure as failure:
        status, reason = Status.FAILED, f"{params.output} cannot be extracted: {failure}"
        if committed is not None:
            status, reason = Status.UNKNOWN, f"the committed {params.output} cannot be regenerated: {failure}"
        return Outcome(
            checks={CheckName.EXTRACTION: CheckResult(status=status, reason=reason, findings=failure.findings)}
        )

    files = {params.output: theory, **{join(params.arrays, name): content for name, content in arrays.items()}}
    artifacts = {path: context.store.put(content) for path, content in files.items()}
    check = CheckResult(status=Status.PASSED, artifacts={posixpath.basename(params.output): artifacts[params.output]})
    if committed is not None and committed.decode("utf-8-sig", "replace").split() != theory.decode().split():
        check.reason = f"the committed {params.output} is stale; proofs are checked against the fresh extraction"
    return Outcome(checks={CheckName.EXTRACTION: check}, artifacts=artifacts)
