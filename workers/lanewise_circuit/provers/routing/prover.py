"""Each term becomes a diagram over the conditions. A goal holds if its sides agree at every leaf where its guard does.

Conditions are taken to be independent. Where they are not, that adds cases which cannot occur, and loses none.
"""

from collections.abc import Sequence
from functools import partial, reduce

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.goals import Goal
from lanewise_circuit.provers.interface import OpenLanes, Progress
from lanewise_circuit.provers.lemmas import Lemmas, satisfy
from lanewise_circuit.provers.routing.conditions import Conditions, find_conditions
from lanewise_circuit.provers.routing.diagrams import Branch, Diagram, Diagrams, TooManyCases, nodes
from lanewise_circuit.provers.routing.extremes import without_extremes
from lanewise_circuit.terms import FALSE, TRUE, Op, Term


class Routing:
    method = "decision diagrams"

    def attempt(self, problem: OpenLanes, progress: Progress, budget: Budget) -> None:
        budget, goals = budget.share(0.6), problem.goals
        roots = _without_popcounts(without_extremes([term for goal in goals for term in goal.terms]))
        terms, lemmas = t.topological(roots), Lemmas(budget)
        if not (conditions := find_conditions(terms, lemmas)):
            return
        diagrams = Diagrams(budget)
        try:
            of = _translate(terms, conditions, diagrams, budget)
            for index, goal in enumerate(goals):
                left, right, guard = (of[root] for root in roots[3 * index : 3 * index + 3])
                # Zeroing the sides where the guard is false only keeps the diagrams small.
                zero = t.const(0, goal.left.bits)
                left, right = diagrams.choose(guard, left, zero), diagrams.choose(guard, right, zero)
                fails = diagrams.choose(guard, diagrams.apply(partial(_fails, goal), left, right), FALSE)
                if fails is not FALSE:
                    progress.counterexample = satisfy(_as_term(fails, conditions.order, lemmas), budget)
                    if progress.counterexample is not None:
                        return
                progress.proved.add(goal)
        except TooManyCases:
            return


def _without_popcounts(roots: Sequence[Term]) -> list[Term]:
    """Makes each popcount a sum over parts. A count of n conditions has n + 1 cases, but their word has 2^n."""
    sums = {
        term: reduce(t.add, (t.zext(t.popcount(part), term.bits) for part in term.args[0].args))
        for term in t.topological(roots)
        if term.op is Op.POPCOUNT and term.args[0].op is Op.CONCAT
    }
    return t.substitute(roots, sums) if sums else list(roots)


def _translate(
    terms: Sequence[Term], conditions: Conditions, diagrams: Diagrams, budget: Budget
) -> dict[Term, Diagram]:
    of: dict[Term, Diagram] = {}
    for term in terms:
        if term in conditions.data:
            of[term] = term
        elif term in conditions.tests:
            of[term] = diagrams.branch(*conditions.tests[term])
        else:
            budget.check()
            operands = [of[arg] for arg in term.args]
            if term.op is Op.ITE:
                of[term] = diagrams.choose(*operands)
            else:
                of[term] = diagrams.apply(partial(_rebuild, term), *operands)
    return of


def _rebuild(term: Term, *operands: Term) -> Term:
    return t.rebuild(term, operands)


def _fails(goal: Goal, left: Term, right: Term) -> Term:
    return t.not_(goal.relation.holds(left, right))


def _as_term(diagram: Diagram, order: Sequence[Term], lemmas: Lemmas) -> Term:
    term: dict[Diagram, Term] = {}
    for node in nodes(diagram, set()):
        if isinstance(node, Branch):
            term[node] = t.ite(order[node.level], term[node.then], term[node.otherwise])
        elif node is not TRUE and lemmas.equal(node, FALSE):
            term[node] = FALSE
        else:
            term[node] = node
    return term[diagram]
