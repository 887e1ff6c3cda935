"""constant_time, stack_residue and register_residue: whether what an observer sees can depend on a secret.

A value leaks if two calls that agree on all but the secrets, and on the declassified outputs, make it differ.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lanewise_circuit import terms as t
from lanewise_circuit.answer import Finding, Verdict
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.probes import Probes
from lanewise_circuit.calling.side import Call, Side
from lanewise_circuit.checks.outputs import counted
from lanewise_circuit.checks.safety import Safety
from lanewise_circuit.checks.wording import MOST_FINDINGS, MOST_NAMED, shown, summary
from lanewise_circuit.decide import decide
from lanewise_circuit.goals import Goal
from lanewise_circuit.machine.region import CLOBBERED, stretches
from lanewise_circuit.terms import FALSE, TRUE, Assignment, Taint, Term
from lanewise_circuit.terms.evaluate import Evaluator
from lanewise_circuit.terms.sample import row, sample

PAIRS = 64
SAMPLED_A_SITE = 4
SAMPLED = 256

_SEEN_IN_TIMING = {
    "branch": "branches on a secret",
    "address": "uses an address that depends on a secret",
    "access": "accesses memory or not, depending on a secret",
    "operand": "takes a time that depends on a secret",
}


class Exposed(NamedTuple):
    path: Term
    value: Term
    site: int | None
    message: str
    certain: bool = True
    """If not, the value may be gone by the time that anyone looks."""


class Leak(NamedTuple):
    exposed: Exposed
    first: Assignment
    second: Assignment


def timing(side: Side, call: Call) -> Iterator[Exposed]:
    for kind, path, value, site in call.trace.observations:
        yield Exposed(path, value, site, _SEEN_IN_TIMING[kind])


def left_on_stack(side: Side, call: Call) -> Iterator[Exposed]:
    if not (final := call.trace.final):
        return
    for region, cells in final.memory.items():
        if region.depth:
            for cell, start, end in stretches(cells):
                value = (
                    t.extract(cell.value, 8 * (start - cell.start), 8 * (end - start))
                    if cell is not CLOBBERED
                    else FALSE
                )
                yield Exposed(final.path, value, cell.site, "leaves a secret on the stack")
    for value, site in dict.fromkeys(call.trace.buried):
        yield Exposed(TRUE, value, site, "leaves a secret on the stack, under some alignment", certain=False)


def left_in_registers(side: Side, call: Call) -> Iterator[Exposed]:
    if not (final := call.trace.final):
        return
    result_bits = side.signature.returns.bits if side.signature.returns else 0
    results = side.isa.convention.results
    for name in side.isa.registers:
        value = final.register(name)
        skipped = max(0, result_bits - results.index(name) * side.isa.word) if name in results else 0
        if skipped < value.bits:
            rest = t.extract(value, skipped, value.bits - skipped)
            yield Exposed(final.path, rest, final.writers.get(name), f"leaves a secret in {name.lower()}")


OBSERVERS = {"constant_time": timing, "stack_residue": left_on_stack, "register_residue": left_in_registers}


def check_leakage(check: str, side: Side, safety: Safety, probes: Probes, budget: Budget) -> Verdict:
    call = side.calls[0]  # the others differ only in the names of their inputs
    exposed = [each for each in OBSERVERS[check](side, call) if each.value.taint & Taint.SECRET]
    exposed = [each for each in exposed if each.path is not FALSE]
    if side.signature.declassified and safety.followed is not TRUE:
        return Verdict(status="unknown", reason=safety.doubt)
    released = _released(side, call)
    leaks, undecided = _sampled_leaks(exposed, released), list[Exposed]()
    if exposed and not leaks:
        leaks, undecided = _composed_leaks(call, exposed, released, budget)
    if leaks:
        probes.add(leaks[0].first)
        probes.add(leaks[0].second)
        findings = [_finding(side, leak) for leak in leaks[:MOST_FINDINGS]]
        return Verdict(status="refuted", reason=summary(findings), findings=findings)
    if safety.doubt:
        return Verdict(status="unknown", reason=safety.doubt)
    if undecided:
        firsts = list({each.site: each for each in undecided}.values())[:MOST_FINDINGS]
        findings = [side.finding(each.site, each.message, _names(side, _secrets(side, each))) for each in firsts]
        return Verdict(status="unknown", reason=f"could not rule out that {summary(findings)}", findings=findings)
    return Verdict(status="proved", method="self-composition" if exposed else "dependency analysis")


def _released(side: Side, call: Call) -> list[Term]:
    return [
        t.ite(counted(argument, outputs, index), element, t.const(0, element.bits))
        for argument in side.signature.outputs
        if argument.name in side.signature.declassified
        for outputs in call.outputs
        for index, element in enumerate(outputs[argument.name])
    ]


def _is_witnessable(exposed: Exposed) -> bool:
    return exposed.certain and not (exposed.path.taint | exposed.value.taint) & Taint.UNDEFINED


def _sampled_leaks(exposed: Sequence[Exposed], released: Sequence[Term]) -> list[Leak]:
    tried: list[Exposed] = []
    per_site = Counter[object]()
    for each in filter(_is_witnessable, exposed):
        per_site[each.site, each.message] += 1
        if per_site[each.site, each.message] <= SAMPLED_A_SITE and len(tried) < SAMPLED:
            tried.append(each)
    if not tried:
        return []
    evaluator = Evaluator([*(term for each in tried for term in (each.path, each.value)), *released])
    first = sample(evaluator.inputs, PAIRS)
    second = {each: np.roll(values, -1) if each.taint & Taint.SECRET else values for each, values in first.items()}
    pairs = list(zip(evaluator(first, PAIRS), evaluator(second, PAIRS), strict=True))
    comparable = np.ones(PAIRS, bool)
    for a, b in pairs[2 * len(tried) :]:
        comparable &= a == b
    leaks: dict[object, Leak] = {}
    for each, paths, values in zip(tried, pairs[::2], pairs[1::2], strict=False):
        differs = comparable & ((paths[0] & paths[1]) != 0) & (values[0] != values[1])
        if differs.any() and (each.site, each.message) not in leaks and len(leaks) < MOST_FINDINGS:
            index = int(differs.argmax())
            leaks[each.site, each.message] = Leak(each, row(first, index), row(second, index))
    return list(leaks.values())


def _composed_leaks(
    call: Call, exposed: Sequence[Exposed], released: Sequence[Term], budget: Budget
) -> tuple[list[Leak], list[Exposed]]:
    """Compares each value with its twin in a second call. Returns the leaks found, and what stays undecided."""
    roots = [term for each in exposed for term in (each.path, each.value)]
    secrets = [variable for variable in t.variables([*roots, *released]) if variable.taint & Taint.SECRET]
    twins = {each: t.var(f"{each.name}'", each.bits, each.taint, (each.lo, each.hi)) for each in secrets}
    same_release = t.all_of(map(t.eq, released, t.substitute(released, twins)))
    # What is released is the same in both calls, so a value made from it alone is its own twin.
    mirrored = t.substitute(roots, twins | {term: term for term in released})
    goals = {
        Goal(each.value, value, guard=call.possible(t.all_of((each.path, path, same_release)))): each
        for each, path, value in zip(exposed, mirrored[::2], mirrored[1::2], strict=True)
        if value is not each.value
    }
    decision = decide(list(goals), budget)
    if (found := decision.counterexample) is None:
        return [], [] if decision.proved else [goals[goal] for goal in decision.open_goals]
    failing = [
        goals[goal] for goal, fails in zip(goals, t.values_of([g.fails for g in goals], found), strict=True) if fails
    ]
    second = {**found, **{secret: t.value_of(twin, found) for secret, twin in twins.items()}}
    return [Leak(each, found, second) for each in failing if _is_witnessable(each)][:1], failing


def _secrets(side: Side, exposed: Exposed) -> list[Term]:
    return [each for each in t.variables([exposed.value]) if each.taint & Taint.SECRET and each in side.inputs.elements]


def _names(side: Side, secrets: Sequence[Term]) -> str:
    few = len(secrets) <= MOST_NAMED
    return ", ".join(dict.fromkeys(each.name if few else side.inputs.elements[each].array for each in secrets))


def _finding(side: Side, leak: Leak) -> Finding:
    exposed, first, second = leak
    secrets = [each for each in _secrets(side, exposed) if t.value_of(each, first) != t.value_of(each, second)]
    message = exposed.message
    if len(secrets) == 1:
        message += f": compare {secrets[0]} = {shown(side, secrets[0], first)} with {shown(side, secrets[0], second)}"
    return side.finding(exposed.site, message, _names(side, secrets))
