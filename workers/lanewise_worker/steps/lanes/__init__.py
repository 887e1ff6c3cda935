"""The lanes step: the engine proves in one sandbox, the real code runs in another, and the two are compared here."""

from collections.abc import Mapping, Sequence

from lanewise.contract import CauseKind, Contract, Property, requirements
from lanewise.jobs import Outcome
from lanewise.limits import MIB
from lanewise.manifest.signature import Case
from lanewise.plan.params import PROGRAM, LanesParams
from lanewise.report import EngineResult, Status
from lanewise.verdicts import worst
from lanewise_circuit.answer import EngineAnswer, EngineRequest
from lanewise_circuit.statement.case import SideName
from lanewise_circuit.statement.declared import listed_call, listed_calls
from lanewise_circuit.statement.overlaps import every_placement
from lanewise_worker.context import StepContext
from lanewise_worker.execution.batch import CAUSES, BrokeDown
from lanewise_worker.sandbox.interface import Completed, Limits
from lanewise_worker.steps.lanes.drawings import add_drawings
from lanewise_worker.steps.lanes.judge import judge
from lanewise_worker.steps.lanes.parts import Proofs, part_results, proofs_of_parts
from lanewise_worker.steps.lanes.replay import Replay, replay
from lanewise_worker.steps.lanes.trials import first_fault

SECONDS, SECONDS_A_CASE, SECONDS_A_DISTANCE = 120, 15, 2
SECONDS_AN_INDUCTION = 120
SECONDS_MORE_FOR_A_WHOLE = 180
MEMORY = 4096 * MIB
WALL_TO_CPU = 5
"""The engine keeps to a budget of CPU time. The sandbox's clock is a backstop, and must allow for a busy machine."""
SIDES: tuple[SideName, ...] = ("variant", "reference")


def run(context: StepContext, params: LanesParams) -> Outcome:
    cases = params.cases
    programs = {side: program for side in SIDES if (program := context.input(side, PROGRAM))}
    proofs = proofs_of_parts(context, params)
    try:
        answer, _ = ask_engine(context, cases, programs, parts=proofs)
        outcome = confirm(context, cases, programs, answer)
    except BrokeDown as reason:
        status = Status.UNKNOWN if reason.limit else Status.ERROR
        return Outcome.uniform(context.assignment.checks, status, str(reason), reason.limit)
    if proofs and (check := outcome.checks.get(Property.EQUIVALENCE)):
        check.parts = part_results(proofs, answer.part_calls)
        # A part that ran out of time may do better, and then so may the whole.
        context.hit_limit |= any(each.cause and each.cause.is_transient for side in proofs.values() for each in side)
        if broken := next((each for each in check.parts if each.status is Status.ERROR), None):
            check.status, check.reason, check.cause = Status.ERROR, f"the part `{broken.symbol}`: {broken.reason}", None
    return outcome


def confirm(
    context: StepContext,
    cases: Sequence[Case],
    programs: Mapping[SideName, bytes],
    answer: EngineAnswer,
    names: Sequence[str] = (),
) -> Outcome:
    """The engine's verdicts, as far as the real code agrees. `names` are the job's checks by default."""
    cases = every_placement(cases)
    context.hit_limit |= answer.depends_on_clock
    tried_cases, tried_analyses = [each.case for each in answer.trials], [each.analysis for each in answer.trials]
    replays = replay(context, programs, cases, answer.analyses)
    tried = list(zip(answer.trials, replay(context, programs, tried_cases, tried_analyses), strict=True))
    checks = {}
    for name in names or context.assignment.checks:
        judged = [judge(name, *each) for each in zip(cases, answer.analyses, replays, strict=True)]
        # The worst case speaks for all; among equals, the one with the most lanes, then the longest that is proved.
        status = worst(check.status for check in judged)
        tied = [n for n, check in enumerate(judged) if check.status is status]
        sizes = [_elements(case) if status is Status.PROVED else 0 for case in cases]
        index = max(tied, key=lambda n: (judged[n].lanes or 0, sizes[n], -n))
        if name not in set(Property):  # a test, which has no contract
            checks[name] = _for_all_cases(judged, _label(cases, cases[index]), index)
            listed = listed_calls([case.alone() for case in cases])
            checks[name].preconditions = [listed.text] if any(case.label for case in cases) else None
            continue
        verdict = answer.analyses[index].verdicts[Property(name)]
        artifacts = verdict.artifacts
        is_general = verdict.of_every_length and status is not Status.REFUTED
        label = _label_of_call(cases, cases[index]) if is_general else _label(cases, cases[index])
        checks[name] = _for_all_cases(judged, label, index)
        if status not in (Status.REFUTED, Status.ERROR) and (found := first_fault(Property(name), tried)):
            checks[name], artifacts = found.model_copy(update={"seconds": checks[name].seconds}), {}
        checks[name].state(_with_trust(answer.contracts[Property(name)], replays))
        if artifacts:
            checks[name].artifacts = {file: context.store.put(content) for file, content in artifacts.items()}
            checks[name].drawn_at = cases[index].label or None
            others = {cases[n].label: answer.analyses[n].verdicts[Property(name)].artifacts for n in tied if n != index}
            add_drawings(checks[name], others, context.store.put)
    return Outcome(checks=checks)


def ask_engine(
    context: StepContext,
    cases: Sequence[Case],
    programs: Mapping[SideName, bytes],
    names: Sequence[str] = (),
    *,
    parts: Proofs | None = None,
    as_part: bool = False,
    wants_lemma: bool = False,
    is_internal: bool = False,
) -> tuple[EngineAnswer, Completed]:
    """Its answer, and what that cost. Raises BrokeDown."""
    workspace = context.workspace()
    for side, program in programs.items():
        workspace.write(f"{side}.elf", program)
    inductions = len(listed_calls(cases).calls) if cases[0].signature.lengths else 0
    is_whole = parts is not None or (cases[0].signature.assume_returns and not inductions)
    request = EngineRequest(
        cases=list(cases),
        checks=[claim for claim in Property if claim in (names or context.assignment.checks)],
        programs={side: f"{side}.elf" for side in programs},
        seconds=SECONDS
        + SECONDS_A_CASE * (len(cases) - 1)
        + SECONDS_A_DISTANCE * (len(every_placement(cases)) - len(cases))
        + SECONDS_AN_INDUCTION * inductions
        + (SECONDS_MORE_FOR_A_WHOLE * len(cases) if is_whole else 0),
        parts=parts,
        as_part=as_part,
        wants_lemma=wants_lemma,
        is_internal=is_internal,
    )
    workspace.write("request.json", request.model_dump_json().encode())
    caps = Limits(seconds=WALL_TO_CPU * request.seconds, memory=MEMORY)
    done = context.run("python", ["-m", "lanewise_circuit", "request.json", "answer.json"], workspace, caps)
    context.log.write(f"the engine took {done.cpu_seconds:.2f} s of CPU and {done.peak_memory // MIB} MiB\n")
    last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    if done.limit or "MemoryError" in last_words or "bad_alloc" in last_words:
        raise BrokeDown(f"the engine ran out of {done.limit or 'memory'}", CAUSES[done.limit or "memory"])
    if not done.ok:
        raise BrokeDown(f"the engine broke: {last_words or f'status {done.exit_code}'}")
    if (answer := workspace.read("answer.json")) is None:
        raise BrokeDown("the engine's probes are past the limit on a file's size", CauseKind.LIMIT)
    return EngineAnswer.model_validate_json(answer), done


def _with_trust(contract: Contract, replays: Sequence[Replay]) -> Contract:
    not_run = {side: why for each in replays for side, why in each.not_run.items()}
    sides = [subject.side for subject in contract.about if subject.side in not_run]
    return contract.assuming(*(requirements.ModelOnTrust(side=side, why=not_run[side]) for side in sides))


def _elements(case: Case) -> int:
    return sum(argument.count or 0 for argument in case.signature.arguments)


def _label(cases: Sequence[Case], case: Case) -> str | None:
    return (case.label or "no array in place") if any(each.label for each in cases) else None


def _label_of_call(cases: Sequence[Case], case: Case) -> str:
    """Of all its lengths. A reason may say how far this call is proved, which must not seem to hold of the others."""
    is_disjoint_call = not case.variant.shared and any(each.variant.shared for each in cases)
    return listed_call(case).label + (", no array in place" if is_disjoint_call else "")


def _for_all_cases(checks: Sequence[EngineResult], label: str | None, index: int) -> EngineResult:
    check = checks[index]
    if check.reason and label:
        check.reason = f"with {label}: {check.reason}"
    ranges: dict[str, tuple[int, int]] = {}
    for each in checks if check.status is Status.PROVED else ():
        for name, (lo, hi) in (each.output_ranges or {}).items():
            ranges[name] = min(lo, ranges.get(name, (lo, hi))[0]), max(hi, ranges.get(name, (lo, hi))[1])
    if check.status is Status.PROVED:  # an empty message may need no prover, and does not speak for the rest
        methods = (method for each in (check, *checks) if each.method for method in each.method.split(", "))
        check.method = ", ".join(dict.fromkeys(methods)) or None
    seconds = sum(each.seconds or 0 for each in checks)
    return check.model_copy(update={"output_ranges": ranges or None, "seconds": seconds})
