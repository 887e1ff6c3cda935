"""Takes goals up the ladder of provers, one lane of each class."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import Undecided
from lanewise_circuit.goals import Goal
from lanewise_circuit.lanes.partition import Lane, LaneClass, partition
from lanewise_circuit.provers.interface import OpenLanes, Overflow, Progress, Prover
from lanewise_circuit.provers.ladder import LADDER
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import FALSE, TRUE, Assignment, Term, values_of
from lanewise_circuit.terms.walk import admits

NORMAL_FORM = "normal form"


@dataclass
class Decision:
    classes: list[LaneClass]
    methods: dict[Goal, str] = field(default_factory=dict)
    """How each proved goal of the representative lanes was proved."""
    counterexample: Assignment | None = None
    failed: Goal | None = None
    found_by: str | None = None
    attempts: dict[str, Progress] = field(default_factory=dict)
    gave_up: CauseKind = CauseKind.TOO_HARD
    """Why goals are open, if any are."""

    @property
    def open_lanes(self) -> list[Lane]:
        lanes = (lane_class.lane for lane_class in self.classes)
        left = (Lane([goal for goal in lane.goals if goal not in self.methods], lane.inputs) for lane in lanes)
        return [lane for lane in left if lane.goals]

    @property
    def open_goals(self) -> list[Goal]:
        """Of the goals as they were given, those in the representative lanes that are not wholly proved."""
        return [
            lane_class.blocks[0].goals[index]
            for lane_class in self.classes
            for goal, (index, _) in zip(lane_class.lane.goals, lane_class.sources, strict=True)
            if goal not in self.methods
        ]

    @property
    def proved(self) -> bool:
        return self.counterexample is None and not self.open_lanes

    @property
    def overflows(self) -> list[Overflow]:
        """Of the last prover to list any. One that came before it has failed on goals of another kind than its own."""
        return next((progress.overflows for progress in reversed(self.attempts.values()) if progress.overflows), [])

    @property
    def notes(self) -> list[str]:
        """Each once, with the first prover that gave it."""
        methods: dict[str, str] = {}
        for method, progress in self.attempts.items():
            if progress.note:
                methods.setdefault(progress.note, method)
        return [f"{method}: {note}" for note, method in methods.items()]


def decide(goals: Sequence[Goal], budget: Budget, ladder: Sequence[Prover] = LADDER) -> Decision:
    decision, expiries = Decision(partition(goals)), budget.expiries
    for goal in OpenLanes(decision.open_lanes).goals:
        if goal.fails is FALSE:
            decision.methods[goal] = NORMAL_FORM
    for prover in ladder:
        problem = OpenLanes(decision.open_lanes)
        if not problem.lanes:
            break
        progress = decision.attempts[prover.method] = Progress()
        try:
            budget.check()
            prover.attempt(problem, progress, budget)
        except Undecided as reason:
            progress.note = str(reason)
        except MemoryError:
            progress.note, decision.gave_up = "out of memory", CauseKind.MEMORY
        decision.methods.update((goal, prover.method) for goal in problem.goals if goal in progress.proved)
        if progress.counterexample is not None and (failed := _first_failure(problem.goals, progress.counterexample)):
            if failed in decision.methods:
                raise AssertionError(f"{prover.method} both proved and refuted a goal")
            decision.counterexample, decision.failed, decision.found_by = progress.counterexample, failed, prover.method
            break
    if budget.expiries > expiries:
        decision.gave_up = CauseKind.TIME
    return decision


def _first_failure(goals: Sequence[Goal], assignment: Assignment) -> Goal | None:
    if not all(admits(variable, value) for variable, value in assignment.items()):
        return None
    failures = values_of([goal.fails for goal in goals], assignment)
    return next((goal for goal, fails in zip(goals, failures, strict=True) if fails), None)


def satisfy(condition: Term, budget: Budget) -> Assignment | None:
    """An input on which `condition` holds, or None if there is none. Raises Undecided."""
    if condition is TRUE or condition is FALSE:
        return {} if condition is TRUE else None
    decision = decide([Goal.never(condition)], budget)
    if decision.counterexample is None and not decision.proved:
        raise Undecided("; ".join(decision.notes) or "no prover could decide it", decision.gave_up)
    return decision.counterexample
