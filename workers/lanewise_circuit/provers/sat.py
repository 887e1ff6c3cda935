"""The last prover: gives the SAT solver one lane at a time, and one output bit at a time."""

from math import prod

from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import Undecided
from lanewise_circuit.gates.solver import CONFLICTS_A_SLICE, Solver, TooHard
from lanewise_circuit.goals import EQUAL, Goal
from lanewise_circuit.lanes.partition import Lane
from lanewise_circuit.provers.interface import OpenLanes, Progress
from lanewise_circuit.terms.ops import MUL
from lanewise_circuit.terms.walk import topological

MOST_SECONDS = 30
MOST_GATES = 200_000
MOST_FAILED_LANES = 3
"""After so many undecided lanes it stops: a proof is no longer possible, and a counterexample is unlikely."""
SHORT_TRY_CONFLICTS = 250
MOST_PRODUCTS, WIDE = 3, 1 << 32
"""SAT cannot prove a lane with more wide products than this, unless they are irrelevant. It gets one short try."""


class Sat:
    method = "SAT"

    def attempt(self, problem: OpenLanes, progress: Progress, budget: Budget) -> None:
        budget = budget.share(at_most=MOST_SECONDS)
        failed = 0
        for lane in problem.lanes:
            try:
                _attempt_lane(lane, progress, budget if lane is problem.lanes[-1] else budget.share(0.6))
            except Undecided as reason:
                progress.note, failed = f"a lane of {_input_bits(lane):,} input bits: {reason}", failed + 1
            if progress.counterexample is not None or failed == MOST_FAILED_LANES:
                return


def _input_bits(lane: Lane) -> int:
    return sum(mask.bit_count() for mask in lane.inputs.values())


def _attempt_lane(lane: Lane, progress: Progress, budget: Budget) -> None:
    """Goals take turns, so that a hard one does not hide a counterexample to the next. Each proved bit is a lemma."""
    with Solver(most_gates=MOST_GATES) as solver:
        waiting = {goal: _failures(solver, goal) for goal in lane.goals}
        products = _wide_products(lane)
        one_try_only = products > MOST_PRODUCTS
        conflicts = SHORT_TRY_CONFLICTS if one_try_only else CONFLICTS_A_SLICE
        while waiting:
            for goal, failures in list(waiting.items()):
                try:
                    while failures:
                        progress.counterexample = solver.search(failures[0], budget, conflicts)
                        if progress.counterexample is not None:
                            return
                        del failures[0]
                except TooHard:
                    continue
                progress.proved.add(goal)
                del waiting[goal]
            if waiting and one_try_only:
                # It ends by conflicts and not by the clock, so its answer can be reused.
                raise TooHard(f"the sides differ in {products} wide multiplications, too many for SAT")
            conflicts *= 4


def _wide_products(lane: Lane) -> int:
    """The number of wide products of two unknowns that only one side computes."""
    left, right = topological(goal.left for goal in lane.goals), topological(goal.right for goal in lane.goals)
    products = (term.args for term in set(left) ^ set(right) if term.op is MUL)
    return sum(prod(factor.hi - factor.lo for factor in factors) > WIDE for factors in products)


def _failures(solver: Solver, goal: Goal) -> list[int]:
    """Literals whose OR is set exactly where the goal fails."""
    bits, net = solver.blaster.bits, solver.blaster.net
    if goal.relation != EQUAL:
        return list(bits(goal.fails))
    [guard] = bits(goal.guard)
    return [net.and_(guard, differs) for differs in map(net.xor, bits(goal.left), bits(goal.right))]
