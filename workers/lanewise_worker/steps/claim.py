"""The claim step: whether a project's own lemmas imply the statement that follows from the manifest."""

from lanewise.contract import Property
from lanewise.easycrypt.closure import Closure, Sources, folder_of, load
from lanewise.jobs import Outcome
from lanewise.plan.params import ClaimParams
from lanewise.report import CheckName, Status
from lanewise.tree import join
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.context import StepContext
from lanewise_worker.jasmin.checker import describe_statement, require_built_from_source
from lanewise_worker.proofgen import ExtractedTheory, Refusal, state
from lanewise_worker.steps.easycrypt import check_file, inputs
from lanewise_worker.steps.easycrypt.restating import (
    Doubt,
    first_refusal,
    require_unshadowed,
    theory_of,
    with_namespaces,
)

_OURS = "LanewiseClaim.ec"


def run(context: StepContext, params: ClaimParams) -> Outcome:
    proof, ours = params.proof, join(folder_of(params.proof.file), _OURS)
    files, fresh = inputs(context, proof)
    try:
        require_built_from_source(context, "reference", params.case.reference.symbol)
        require_built_from_source(context, "variant", params.case.variant.symbol)
        theirs = load(proof.file, proof.load_path, Sources(context.store, files))
        sides = (_extraction(context, params, side, files, theirs) for side in ("reference", "variant"))
        statement = state(params.case, *sides)
        text = statement.implied_by(theory_of(proof.file), equal=params.equal, terminates=params.terminates)
        files[ours] = context.store.put(with_namespaces(text, theirs).encode())
        require_unshadowed(
            context,
            [statement.requires, statement.terminates, *statement.equalities.values()],
            [proof.file, *params.extractions.values()],
            load(ours, proof.load_path, Sources(context.store, files)),
            {path: files[path] for path in fresh},
        )
    except (BuildFailure, Refusal, Doubt) as doubt:
        return Outcome.uniform([CheckName.EQUIVALENCE], Status.UNKNOWN, f"the claim does not count: {doubt}")

    outcome = check_file(context, proof.model_copy(update={"file": ours}), files, fresh, CheckName.EQUIVALENCE)
    check = outcome.checks[CheckName.EQUIVALENCE]
    method = f"follows from `{params.equal}` and `{params.terminates}` in {proof.file}"
    describe_statement(check, Property.EQUIVALENCE, params.case, method)
    check.artifacts = {_OURS: files[ours]}
    if check.status is Status.FAILED:
        check.method = None
        check.reason = f"the manifest's statement does not follow from the lemmas of {proof.file}: {check.reason}"
    elif check.status is Status.PASSED and (refusal := first_refusal(theirs, Sources(context.store, files), fresh)):
        check.status, check.method, check.reason = Status.UNKNOWN, None, f"the claim does not count: {refusal}"
    return outcome


def _extraction(
    context: StepContext, params: ClaimParams, side: str, files: dict[str, str], theirs: Closure
) -> ExtractedTheory:
    path = params.extractions[side]
    loaded = theirs.theories.get(theory_of(path))
    if not loaded or loaded.path != path or files.get(path) != context.assignment.inputs[f"{side} model"][path]:
        instead = f", but {loaded.path}" if loaded and loaded.path != path else ""
        raise Doubt(f"{params.proof.file} does not load the fresh extraction {path}{instead}")
    return ExtractedTheory(theory=theory_of(path), text=context.store.get(files[path]).decode())
