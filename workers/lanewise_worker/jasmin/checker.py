"""What the steps that judge a Jasmin program by its source have in common."""

import re
from collections.abc import Callable

from lanewise.contract import Property, declared_contract, requirements
from lanewise.jobs import Outcome
from lanewise.manifest.fields import Arch
from lanewise.manifest.signature import Case
from lanewise.plan.params import FRESH_ASSEMBLY, JasminParams, Operand
from lanewise.report import CheckResult, Status
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.compiling.sources import source_workspace
from lanewise_worker.context import StepContext
from lanewise_worker.jasmin.header import Header, Variable
from lanewise_worker.jasmin.program import JasminProgram


def require_built_from_source(context: StepContext, build: str, symbol: str) -> None:
    """What holds of the source says nothing of a symbol that was linked from somewhere else."""
    if (assembly := context.input(build, FRESH_ASSEMBLY)) is None:
        raise BuildFailure(f"the {build} was built from its committed assembly, which may not match its source")
    if not re.search(rf"^\s*\.global\s+{re.escape(symbol)}$", assembly.decode(errors="replace"), re.M):
        raise BuildFailure(f"`{symbol}` is not a function that the {build}'s first Jasmin source exports")


def describe_statement(check: CheckResult, claim: Property, case: Case, method: str) -> None:
    """Says, of a proof in EasyCrypt, how it was shown and what it takes for granted."""
    stated = [requirements.OfTheProof(statement=text) for text in check.preconditions or []]
    check.method = method
    check.state(declared_contract(claim, [case], found=stated))


def answer(context: StepContext, params: JasminParams, judge: Callable[[JasminProgram], CheckResult]) -> Outcome:
    """The job's one check, which is unknown if the program cannot be put before the checker."""
    try:
        require_built_from_source(context, "variant", params.symbol)
        check = judge(JasminProgram(context, source_workspace(context), params))
    except BuildFailure as failure:
        check = CheckResult(status=Status.UNKNOWN, reason=str(failure), findings=failure.findings)
    return Outcome(checks={context.assignment.checks[0]: check})


def pair_operands(header: Header, params: JasminParams) -> list[tuple[Variable, Operand]]:
    """Each parameter of an exported function, with what the manifest passes in its register."""
    if len(header.parameters) > len(params.call):
        counts = f"{len(header.parameters)} parameters, and the manifest passes {len(params.call)}"
        raise BuildFailure(f"`{header.name}` has {counts}")
    pairs = list(zip(header.parameters, params.call, strict=False))
    register = 8 if params.arch is Arch.X86_64 else 4
    for parameter, operand in pairs:
        fits = operand.is_array or operand.size <= register
        if not (operand.is_array if parameter.is_pointer else fits and parameter.size <= register):
            raise BuildFailure(f"the manifest passes `{operand.name}`, which cannot be `{parameter}`")
    return pairs
