"""The part step: proves a used kernel's contract of the code that a whole program links."""

import time

from lanewise.contract import Cause, CauseKind, Property
from lanewise.jobs import PART_CHECK, Outcome
from lanewise.plan.params import PART_PROOF, PartParams, part_program
from lanewise.report import EngineResult, Status
from lanewise.verdicts import worst
from lanewise_circuit.statement.case import SideName
from lanewise_circuit.statement.parts import PartProof
from lanewise_worker.context import StepContext
from lanewise_worker.execution.batch import BrokeDown
from lanewise_worker.steps.build.symbols import global_symbols
from lanewise_worker.steps.lanes import ask_engine, confirm


def run(context: StepContext, params: PartParams) -> Outcome:
    part = params.part
    if not (linked := context.input("variant", part_program(part.symbol))):
        return _no_part(f"`{part.symbol}` is not linked as a function by itself")
    started = time.monotonic()
    if not (proved := _prove(context, params, linked)):
        return _no_part(f"`{part.symbol}` is internal, and was not seen to take the arguments of {part.kernel}")
    check, proof = proved
    own = {"reason": check.reason, "cause": check.cause, "lanes": check.lanes, "seconds": time.monotonic() - started}
    artifacts = {PART_PROOF: context.store.put(proof.model_copy(update=own).model_dump_json().encode())}
    return Outcome(checks={PART_CHECK: check}, artifacts=artifacts)


def _no_part(why: str) -> Outcome:
    return Outcome(
        checks={PART_CHECK: EngineResult(status=Status.PASSED, reason=f"{why}, so no call of it is replaced")}
    )


def _prove(context: StepContext, params: PartParams, linked: bytes) -> tuple[EngineResult, PartProof] | None:
    part, is_internal = params.part, params.part.symbol not in global_symbols(linked)
    reference = context.input("reference", part_program(part.cases[0].reference.symbol))
    if part.obstacle or not reference:
        reason = f"it cannot be a part: {part.obstacle}" if part.obstacle else "its reference was not built by itself"
        check = EngineResult(status=Status.UNKNOWN, reason=reason, cause=Cause(kind=CauseKind.PART))
        return check, PartProof(part=part, status="unknown")
    claims = [Property.EQUIVALENCE, Property.MEMORY_SAFETY]
    if any(argument.output_range for argument in part.cases[0].signature.outputs):
        claims.append(Property.OUTPUT_RANGE)
    programs: dict[SideName, bytes] = {"variant": linked, "reference": reference}
    try:
        answer, _ = ask_engine(
            context, part.cases, programs, claims, as_part=True, wants_lemma=params.wants_lemma, is_internal=is_internal
        )
        if is_internal:
            if not (own := answer.own_convention):
                context.hit_limit |= answer.lemmas_ran_out
                return None
            part = part.model_copy(update={"cases": [case.called_by(own) for case in part.cases]})
        checks = confirm(context, part.cases, programs, answer, claims).checks
    except BrokeDown as broken:
        status, cause = (Status.UNKNOWN, Cause(kind=broken.limit)) if broken.limit else (Status.ERROR, None)
        return EngineResult(status=status, reason=str(broken), cause=cause), PartProof(part=part, status=status.value)
    status = worst(check.status for check in checks.values())
    name, check = next((name, check) for name, check in checks.items() if check.status is status)
    if check.reason:
        check.reason = f"{name}: {check.reason}"
    if is_internal and status is Status.REFUTED:  # its callers may pass other arguments than we did
        status = check.status = Status.UNKNOWN
        check.reason = f"it is internal; if it is called as the kernel is, it fails {check.reason}"
        check.cause = Cause(kind=CauseKind.PART)
    check.seconds = None
    contracts = [each.contract for each in checks.values() if each.contract]
    requires = [each for contract in contracts for each in contract.requires if each.side == "variant"]
    # If the reference's code could not be run, its model is taken on trust here too.
    requires += (each for contract in contracts for each in contract.requires if each.kind == "model_on_trust")
    return check, PartProof(part=part, status=status.value, requires=requires, lemma=answer.lemma, lists=answer.lists)
