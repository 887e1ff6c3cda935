"""Memory safety, constant time and residue, from the fixed point. It proves them or says what is in doubt."""

from typing import NamedTuple

from lanewise_circuit.answer import CodeFinding
from lanewise_circuit.checks.leakage import EXPOSED_TO
from lanewise_circuit.checks.safety import neglected_duties
from lanewise_circuit.checks.wording import summary
from lanewise_circuit.loops.side import OpenSide
from lanewise_circuit.statement.cause import Cause, CauseKind
from lanewise_circuit.statement.guarantees import Observer
from lanewise_circuit.terms import Taint, Term


class Doubt(NamedTuple):
    """What stands in the way of an induction."""

    reason: str
    cause: Cause
    findings: tuple[CodeFinding, ...] = ()
    suspects: tuple[dict[str, int], ...] = ()
    """Lengths at which a real fault is most likely to show."""


def _doubt(
    side: OpenSide, condition: Term, site: int | None, message: str, kind: CauseKind, *, is_sentence: bool
) -> Doubt:
    finding, lengths = side.finding(site, message), dict(side.lengths)
    shortest = side.call.questions.shortest(lengths, condition) if lengths else None
    what = f"this path: {message}, at {finding.location}" if is_sentence else f"that {summary([finding])}"
    when = " and ".join(f"{name} = {value}" for name, value in (shortest or {}).items())
    reason = f"could not rule out {what}" + (f", first when {when}" if when else "")
    return Doubt(reason, side.cause(kind, site), (finding,), (shortest,) if shortest else ())


def unfollowed(side: OpenSide) -> Doubt | None:
    """Why the trace may not tell the whole story."""
    trace, questions = side.call.trace, side.call.questions
    for hazards in (trace.faults, trace.dead_ends, list(trace.doubts)):
        for condition, site, message, kind in hazards:
            if not questions.never(condition):
                kind = CauseKind.INDUCTION if hazards is trace.faults else kind
                return _doubt(side, condition, site, message, kind, is_sentence=hazards is trace.dead_ends)
    if not trace.final:
        return Doubt("it never returns", side.cause(CauseKind.INDUCTION))
    if trace.assumed_to_end and (doubt := _secret_branch(side)):
        return doubt._replace(reason=f"`assume_returns` is for loops that only public data ends; {doubt.reason}")
    return None


def unsafe(side: OpenSide) -> Doubt | None:
    if doubt := unfollowed(side):
        return doubt
    for condition, site, message, kind in neglected_duties(side, side.call):
        if not side.call.questions.never(condition):
            return _doubt(side, condition, site, message, kind, is_sentence=False)
    return None


def _secret_branch(side: OpenSide) -> Doubt | None:
    """Counts of rounds, and the ways by which paths came to meet, are public only if there is none."""
    for channel, path, _, site in side.call.trace.observations if _has_secrets(side) else ():
        if channel == "branch" and not side.call.questions.never(path):
            return _doubt(side, path, site, "branches on a secret", CauseKind.INDUCTION, is_sentence=False)
    return None


def _has_secrets(side: OpenSide) -> bool:
    return any(argument.secret for argument in side.signature.inputs)


def leaky(observer: Observer, side: OpenSide) -> Doubt | None:
    """By dependency alone: no declassified output excuses anything."""
    call = side.call
    if observer != "timing" and call.trace.stand_ins:
        name, site = next(iter(call.trace.stand_ins.items()))
        reason = f"Lanewise's own `{name}` stood in, and yours may leave other traces; list it under `source`"
        return Doubt(reason, side.cause(CauseKind.STAND_IN, site))
    if doubt := _secret_branch(side):
        return doubt
    for exposed in EXPOSED_TO[observer](side, call) if _has_secrets(side) else ():
        if exposed.value.taint & Taint.SECRET and not call.questions.never(exposed.path):
            kind = exposed.unsure or CauseKind.INDUCTION
            return _doubt(side, exposed.path, exposed.site, exposed.message, kind, is_sentence=False)
    return unfollowed(side)
