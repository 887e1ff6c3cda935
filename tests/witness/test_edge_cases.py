"""The cases that once gave a false `proved`: the witness sees what is wrong with them, and the report agrees."""

import json
import re
from functools import cache

import pytest

from tests.catalogue.workbench import Workbench
from tests.support.kernels import CASES
from tests.witness.product import falsely_proved, reported_checks, witness_to

pytestmark = pytest.mark.xdist_group("witness-cases")
NAMES = sorted(folder.name for folder in CASES.glob("edge-*"))
# The check that the witness must object to, and why. It must object to no other variant.
WRONG = {
    ("edge-features", "baseline"): ("equivalence", r"`return\[0\]` is .* on qemu64"),
    ("edge-features", "pac"): ("memory_safety", "SIGSEGV .* on max"),
    ("edge-narrow-result", "m4"): ("equivalence", r"`return\[0\]` is"),
    ("edge-spec-division", "ref"): ("spec", "divides by zero"),
    ("edge-static-alignment", "sse"): ("memory_safety", "SIGSEGV"),
    ("edge-static-state", "counter"): ("equivalence", r"`r\[0\]` is"),
}


@cache
def objections_in(case):
    witness = witness_to(CASES / case, Workbench(CASES / case))
    return {name: witness.objections(name) for name in witness.kernel.variants}


@cache
def checks_in(case):
    return reported_checks(CASES / case)


@pytest.mark.parametrize("case", NAMES)
def test_the_witness_objects_to_the_wrong_variants_alone(case):
    wrong = {name: fault for (folder, name), fault in WRONG.items() if folder == case}
    found = objections_in(case)
    assert {name for name in found if found[name]} == wrong.keys(), found
    for name, (check, reason) in wrong.items():
        assert re.search(reason, found[name][check])


@pytest.mark.parametrize("case", NAMES)
def test_nothing_that_the_witness_objects_to_is_proved(case):
    assert falsely_proved(objections_in(case), checks_in(case)) == {}


@pytest.mark.parametrize("case", NAMES)
def test_every_verdict_is_as_expected(case):
    for name, expected in json.loads((CASES / case / "expected.json").read_text()).items():
        statuses = {check: each["status"] for check, each in checks_in(case)[name].items()}
        assert statuses["build"] == "passed" and "error" not in statuses.values(), (name, statuses)
        for check, wanted in expected.items():
            allowed = ("refuted", "tested", "unknown") if wanted == "not proved" else (wanted,)
            assert statuses[check] in allowed, (name, check)
