"""The step that shows a `[spec]` formula equal to an operator of the project's own."""

from lanewise.contract import Property
from lanewise.easycrypt.closure import Sources, folder_of, load
from lanewise.jobs import Outcome
from lanewise.plan.params import SpecOperatorParams
from lanewise.report import CheckName, Status
from lanewise.tree import join
from lanewise_worker.context import StepContext
from lanewise_worker.jasmin.checker import describe_statement
from lanewise_worker.proofgen import Refusal, same_as_operator
from lanewise_worker.steps.easycrypt import check_file, inputs
from lanewise_worker.steps.easycrypt.restating import (
    Doubt,
    first_refusal,
    require_unshadowed,
    theory_of,
    with_namespaces,
)

_OURS = "LanewiseOperator.ec"


def run(context: StepContext, params: SpecOperatorParams) -> Outcome:
    proof, ours = params.proof, join(folder_of(params.proof.file), _OURS)
    files, fresh = inputs(context, proof)
    theirs = load(proof.file, proof.load_path, Sources(context.store, files))
    try:
        theory = theory_of(proof.file)
        text = same_as_operator(params.case.signature, params.output, theory, params.operator, params.lemmas)
        files[ours] = context.store.put(with_namespaces(text, theirs).encode())
        closure = load(ours, proof.load_path, Sources(context.store, files))
        require_unshadowed(context, ["AllCore IntDiv"], [proof.file], closure, {path: files[path] for path in fresh})
        if refusal := first_refusal(theirs, Sources(context.store, files), fresh):
            raise Doubt(refusal)
    except (Refusal, Doubt) as doubt:
        return Outcome.uniform([CheckName.SPEC], Status.UNKNOWN, f"`{params.operator}` does not count: {doubt}")

    outcome = check_file(context, proof.model_copy(update={"file": ours}), files, fresh, CheckName.SPEC)
    check, operator = outcome.checks[CheckName.SPEC], f"`{params.operator}` in {proof.file}"
    describe_statement(check, Property.SPEC, params.case, f"generated EasyCrypt proof, against {operator}")
    check.artifacts = {f"operator-{params.output}.ec": files[ours]}
    if check.status is Status.FAILED:
        check.method = None
        check.reason = f"the formula of `{params.output}` is not shown equal to {operator}: {check.reason}"
    return outcome
