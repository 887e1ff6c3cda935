"""The kernels of tests/cases, against the verdicts that each lists in expected.json."""

import json

import pytest

from lanewise.contract import Property
from tests.engine.drive import build
from tests.support.kernels import CASES


@pytest.mark.parametrize("case", ["compress10", "compress10-jasmin", "leaks", "traps"])
def test_every_verdict_is_as_expected(case):
    built = build(CASES / case, tools=())
    for variant, expected in json.loads((CASES / case / "expected.json").read_text()).items():
        checks = built[variant].judged()
        assert all(check.status != "error" for check in checks.values()), (variant, checks)
        for key, wanted in expected.items():
            if key == "lanes":
                assert checks["equivalence"].lanes == wanted, variant
            elif key == "counterexample_has":
                witness = checks["equivalence"].counterexample
                assert witness.replayed and all(set(witness.inputs[name]) & set(wanted[name]) for name in wanted)
            else:
                allowed = ("unknown", "refuted") if wanted == "not proved" else (wanted,)
                assert checks[key].status in allowed, (variant, key, checks[key].reason)


def test_the_lane_graph_is_small_and_names_the_lane_that_fails():
    built = build(CASES / "compress10", "last-lane-truncated")["last-lane-truncated"]
    files = built.checker().verdict(Property.EQUIVALENCE).artifacts
    graph = json.loads(files["lane-graph.json"])
    assert (graph["lanes"], len(files["lane-graph.json"]) < 20_000) == (768, True)
    failing = graph["failing"]
    assert failing["inputs"] == [{"array": "a", "first_bit": 16 * failing["index"], "bits": 16}]
    assert failing["outputs"] == [{"array": "r", "first_bit": 10 * failing["index"], "bits": 10}]
    assert files["lane-graph.dot"].startswith(b"digraph") and b"refuted" in files["lane-graph.dot"]
    miter = f"class-{failing['lane_class']}"
    assert files[f"{miter}.aig"].startswith(b"aig ") and files[f"{miter}.smt2"].endswith(b"(check-sat)\n")
