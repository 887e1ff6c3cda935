"""Edge and random inputs. It proves nothing, and finds most bugs at once."""

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.interface import OpenLanes, Progress
from lanewise_circuit.terms.evaluate import Evaluator
from lanewise_circuit.terms.sample import row, sample

ROWS = 1024


class Simulation:
    method = "simulation"

    def attempt(self, problem: OpenLanes, progress: Progress, budget: Budget) -> None:
        evaluator = Evaluator([goal.fails for goal in problem.goals])
        inputs = sample(evaluator.inputs, ROWS)
        for failures in evaluator(inputs, ROWS):
            if failures.any():
                progress.counterexample = row(inputs, int(failures.argmax()))
                return
        progress.tested = ROWS
