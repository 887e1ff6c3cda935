"""From "EasyCrypt accepts this file" to `proved`. EasyCrypt trusts what a file requires; this is where we do not."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lanewise.easycrypt.declared import advice
from lanewise.easycrypt.instances import AbstractTheory
from lanewise.jobs import PROOF_CHECK, Job, Outcome
from lanewise.report import Assumption, AssumptionKind, Check, ProofResult, Status

_BEST_FIRST = (Status.PROVED, Status.PENDING, Status.UNAVAILABLE, Status.UNKNOWN)
_MOST_NAMED = 3


@dataclass(frozen=True)
class _Standing:
    """Of a file together with all that it requires, before any assumption is counted."""

    status: Status
    cause: str | None
    assumptions: dict[str, Assumption]


def settle(jobs: Sequence[Job], outcomes: Mapping[str, Outcome]) -> dict[str, Outcome]:
    """The same outcomes, in which each that has a `theory` also answers for all that its file requires."""
    trust, settled = _Trust(jobs, outcomes), dict(outcomes)
    for job in jobs:
        if (outcome := outcomes.get(job.name)) and outcome.theory:
            checks = {name: trust.settle(job, check) for name, check in outcome.checks.items()}
            settled[job.name] = outcome.model_copy(update={"checks": checks})
    return settled


class _Trust:
    def __init__(self, jobs: Sequence[Job], outcomes: Mapping[str, Outcome]) -> None:
        self._jobs, self._outcomes = jobs, outcomes
        self._jobs_of = defaultdict(list)
        self._standings: dict[tuple[str, str], _Standing] = {}
        for job in jobs:
            self._jobs_of[job.proof].append(job)

    def settle(self, job: Job, check: Check) -> Check:
        standing = self._with_required(job, check)
        abstract = (found for found in check.assumptions or () if found.kind is AssumptionKind.ABSTRACT)
        unmet = [_marked(found, job) for found in abstract if (found.file, found.name) not in self._instantiated]
        assumptions = [*standing.assumptions.values(), *unmet]
        settled = check.model_copy(update={"assumptions": assumptions})
        if check.status is Status.PASSED:
            new = [assumption for assumption in assumptions if assumption.new]
            settled.status = Status.UNKNOWN if new else standing.status
            causes = [standing.cause, _undeclared(new), advice(new, self._declared) if new else None]
            settled.reason = "; ".join(filter(None, causes)) or None
        return settled

    @cached_property
    def _declared(self) -> set[str]:
        return {identity for job in self._jobs for identity in job.declared}

    @cached_property
    def _instantiated(self) -> set[AbstractTheory]:
        """Only a file that holds can show that another's axioms do."""
        found: set[AbstractTheory] = set()
        for job in self._jobs:
            outcome = self._outcomes.get(job.name)
            if not (outcome and outcome.theory and (check := outcome.checks.get(PROOF_CHECK))):
                continue
            standing = self._with_required(job, check)
            undeclared = any(assumption.new for assumption in standing.assumptions.values())
            if check.status is Status.PASSED and standing.status is Status.PROVED and not undeclared:
                found.update(outcome.theory.instantiates)
        return found

    def _with_required(self, job: Job, check: ProofResult) -> _Standing:
        theory = self._outcomes[job.name].theory
        assert theory
        # An abstract theory's axioms reach no other file, but through a clone.
        inherited = (found for found in check.assumptions or () if found.kind is not AssumptionKind.ABSTRACT)
        assumptions = {found.identity: _marked(found, job) for found in inherited}
        required = [self._required(path, signature) for path, signature in theory.requires]
        for standing in required:
            assumptions = standing.assumptions | assumptions
        weakest = max(required, key=_merit, default=_Standing(Status.PROVED, None, {}))
        return _Standing(weakest.status, weakest.cause, assumptions)

    def _required(self, path: str, signature: str) -> _Standing:
        if (path, signature) not in self._standings:
            unchecked = _Standing(Status.UNKNOWN, f"it requires {path}, which was not checked as it is loaded here", {})
            standings = [found for job in self._jobs_of[path] if (found := self._vouched_by(job, signature))]
            self._standings[path, signature] = min(standings, key=_merit, default=unchecked)
        return self._standings[path, signature]

    def _vouched_by(self, job: Job, signature: str) -> _Standing | None:
        if not (outcome := self._outcomes.get(job.name)):
            return _Standing(Status.PENDING, f"it requires {job.proof}, which is still being checked", {})
        check = outcome.checks.get(PROOF_CHECK) or ProofResult(status=Status.UNKNOWN)
        status = Status.UNAVAILABLE if check.status is Status.UNAVAILABLE else Status.UNKNOWN
        cause = f"it requires {job.proof}, whose check is `{check.status}`: {check.reason}"
        if not outcome.theory:
            # Never run; or a file that must be rejected, which vouches for nothing.
            return None if check.status in (Status.PASSED, Status.FAILED) else _Standing(status, cause, {})
        if outcome.theory.signature != signature:
            return None
        standing = self._with_required(job, check)
        return standing if check.status is Status.PASSED else _Standing(status, cause, standing.assumptions)


def _marked(assumption: Assumption, job: Job) -> Assumption:
    return assumption.model_copy(update={"new": assumption.identity not in job.declared})


def _merit(standing: _Standing) -> tuple[int, int]:
    return _BEST_FIRST.index(standing.status), sum(bool(found.new) for found in standing.assumptions.values())


def _undeclared(new: list[Assumption]) -> str | None:
    if not new:
        return None
    named = "; ".join(f"{found.place}: {found.message}" for found in new[:_MOST_NAMED])
    more = f"; and {len(new) - _MOST_NAMED} more" if len(new) > _MOST_NAMED else ""
    return f"it assumes what the project has not declared: {named}{more}"
