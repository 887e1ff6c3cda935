"""The kernels of tests/cases, against the verdicts that each lists in expected.json."""

import json

import pytest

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
