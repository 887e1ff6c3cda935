"""The files that are kept with a verdict: its lane graph, and the miters of its first few classes."""

from collections.abc import Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.calling.side import Side
from lanewise_circuit.decide import Decision
from lanewise_circuit.lanes.draw import as_dot, lane_graph, shown_classes
from lanewise_circuit.lanes.smtlib import as_smtlib

MOST_MITERS = 4
MOST_MITER_TERMS = 20_000


def artifacts(check: str, sides: Sequence[Side], decision: Decision) -> dict[str, str]:
    graph = lane_graph(check, sides, decision)
    files = {"lane-graph.json": graph.model_dump_json(), "lane-graph.dot": as_dot(graph)}
    for number, lane_class in shown_classes(decision)[:MOST_MITERS]:
        miter = t.any_of(goal.fails for goal in lane_class.lane.goals)
        if len(t.topological([miter])) <= MOST_MITER_TERMS:
            files[f"class-{number}.smt2"] = as_smtlib(miter)
    return files
