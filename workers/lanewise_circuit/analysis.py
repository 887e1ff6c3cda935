"""From a variant's cases and programs to its verdicts, and the probes that are to confirm them."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from lanewise_circuit.answer import EngineAnswer, Trial
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.side import Side
from lanewise_circuit.checker import CaseChecker
from lanewise_circuit.checks.assumed import found_requirements, kept_state
from lanewise_circuit.errors import Undecided
from lanewise_circuit.every_length import EveryLength
from lanewise_circuit.statement.case import Case, SideName
from lanewise_circuit.statement.contract import Contract
from lanewise_circuit.statement.declared import Property, declared_contract, listed_call
from lanewise_circuit.statement.overlaps import every_placement
from lanewise_circuit.statement.parts import PartProof, ResidueLemma
from lanewise_circuit.whole.checker import WholeChecker, may_be_whole
from lanewise_circuit.whole.parts.convention import own_convention
from lanewise_circuit.whole.parts.lemma import residue_lemma
from lanewise_circuit.whole.parts.list_lemma import list_lemma

SHARE_OF_SAMPLES = 0.5
PROBES_OF_A_DISTANCE = 4


class Options(NamedTuple):
    """As in `EngineRequest`."""

    parts: Mapping[SideName, list[PartProof]] | None = None
    as_part: bool = False
    wants_lemma: bool = False
    is_internal: bool = False


def answer(
    cases: Sequence[Case],
    programs: Mapping[SideName, bytes],
    asked: Collection[Property],
    budget: Budget,
    options: Options = Options(),  # noqa: B008 - a tuple
) -> EngineAnswer:
    """There is an analysis for each of `every_placement(cases)`."""
    claims, cases = [claim for claim in Property if claim in asked], every_placement(cases)
    own = None
    if options.is_internal:
        if not (own := own_convention(cases, programs, budget.share(0.4))):
            return EngineAnswer(analyses=[], contracts={}, lemmas_ran_out=budget.expiries > 0)
        cases = [case.called_by(own) for case in cases]
    is_ranged = bool(cases[0].signature.lengths)
    for_cases = budget.share(SHARE_OF_SAMPLES) if is_ranged else budget
    checkers, analyses = list[CaseChecker](), []
    for index, case in enumerate(cases):
        # A case may take several times its even share, since most need far less.
        share = for_cases.share(4 / (len(cases) - index + 3))
        is_whole = options.parts is not None or (not options.as_part and may_be_whole(case, programs))
        checker = WholeChecker(case, programs, share, options.parts) if is_whole else CaseChecker(case, programs, share)
        if checkers and not is_whole:
            checker.reuse_reference(checkers[-1])
        checkers.append(checker)
        is_shifted = any(case.variant.shifts.values())
        is_drawn = not (options.as_part or is_shifted)
        verdicts = {claim: checker.verdict(claim, with_artifacts=is_drawn) for claim in claims}
        analyses.append(checker.with_probes(verdicts, PROBES_OF_A_DISTANCE if is_shifted else None))
    runs: list[Mapping[SideName, Side]] = [each for checker in checkers for each in checker.runs]
    trials: list[Trial] = []
    calls = _samples_by_call(cases) if is_ranged else []
    for number, samples in enumerate(calls):
        every = EveryLength(cases[samples[0]], programs, budget.share(2 / (len(calls) - number + 1)))
        for claim in claims:
            every.settle(claim, [analyses[index] for index in samples])
        trials += every.trials()
        runs += every.runs
    sides = {name: [run[name] for run in runs if name in run] for name in programs}
    for name, executed in sides.items():
        if obstacle := kept_state(executed):
            for analysis in analyses:
                for claim, verdict in analysis.verdicts.items():
                    # An open verdict on every length says up to which length it is proved.
                    if name in claim.sides and (verdict.status in ("proved", "tested") or verdict.of_every_length):
                        analysis.verdicts[claim] = obstacle.of_side().verdict()
                        analysis.verdicts[claim].of_every_length = is_ranged
    contracts = {claim: _contract(claim, cases, sides) for claim in claims}
    found = EngineAnswer(analyses=analyses, contracts=contracts, trials=trials, own_convention=own)
    for by_parts in (each.by_parts for each in checkers if isinstance(each, WholeChecker) and each.by_parts):
        contracts[Property.EQUIVALENCE] = contracts[Property.EQUIVALENCE].assuming(*by_parts.requirements())
        found.part_calls = list(by_parts.calls())
    found.contracts, expiries = contracts, budget.expiries
    if options.wants_lemma and all(each.status == "proved" for one in analyses for each in one.verdicts.values()):
        found.lemma = _lemma([checker.sides["variant"] for checker in checkers], budget)
    if options.as_part and any(each.length_is_returned for each in cases[0].signature.outputs):
        with suppress(Undecided):
            found.lists = budget.enforce(lambda: [list_lemma(case, programs["reference"], budget) for case in cases])
    found.lemmas_ran_out = budget.expiries > expiries
    return found


def _lemma(sides: Sequence[Side], budget: Budget) -> ResidueLemma | None:
    """`sides` are one program, in each of its cases."""
    try:
        first, *others = budget.enforce(lambda: [residue_lemma(side, budget) for side in sides])
    except Undecided:
        return None
    if None in (first, *others):
        return None
    return first if all(each == first for each in others) else ResidueLemma()


def _samples_by_call(cases: Sequence[Case]) -> list[list[int]]:
    calls: dict[str, list[int]] = {}
    for index, case in enumerate(cases):
        calls.setdefault(listed_call(case).model_dump_json(), []).append(index)
    return list(calls.values())


def _contract(claim: Property, cases: Sequence[Case], sides: Mapping[SideName, Sequence[Side]]) -> Contract:
    executed = {name: sides[name] for name in claim.sides if sides.get(name)}
    digests = {name: each[0].image.digest for name, each in executed.items()}
    found = [requirement for each in executed.values() for requirement in found_requirements(each)]
    return declared_contract(claim, cases, digests, found)
