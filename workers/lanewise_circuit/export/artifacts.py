"""The files that are kept with a verdict: its lane graph and atlas, and the miters of its first few classes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from lanewise_circuit import terms as t
from lanewise_circuit.calling.side import Side
from lanewise_circuit.decide import Decision
from lanewise_circuit.export.aiger import as_aiger
from lanewise_circuit.export.atlas import lane_atlas
from lanewise_circuit.export.draw import as_dot, lane_graph, shown_classes
from lanewise_circuit.export.smtlib import as_smtlib
from lanewise_circuit.gates.netlist import TooManyGates

MOST_MITERS = 4
MOST_MITER_TERMS = 20_000


def artifacts(check: str, sides: Sequence[Side], decision: Decision) -> dict[str, bytes]:
    graph = lane_graph(check, sides, decision)
    files = {"lane-graph.json": graph.model_dump_json(), "lane-graph.dot": as_dot(graph)}
    files["lane-atlas.json"] = lane_atlas(check, sides, decision).model_dump_json()
    return {name: text.encode() for name, text in files.items()} | dict(_miters(decision))


def _miters(decision: Decision) -> Iterator[tuple[str, bytes]]:
    for number, lane_class in shown_classes(decision)[:MOST_MITERS]:
        miter = t.any_of(goal.fails for goal in lane_class.lane.goals)
        if len(t.topological([miter])) <= MOST_MITER_TERMS:
            yield f"class-{number}.smt2", as_smtlib(miter).encode()
            with suppress(TooManyGates):
                yield f"class-{number}.aig", as_aiger(miter)
