import json

import pytest

from tests.support.kernels import REPOSITORY, lanewise

EXAMPLES = REPOSITORY / "examples"
pytestmark = pytest.mark.xdist_group("examples")


@pytest.fixture(scope="module")
def checks():
    done = lanewise("check", EXAMPLES, "--json")
    assert done.returncode == 1, done.stderr
    kernels = json.loads(done.stdout)["kernels"]
    return {f"{kernel['name']}/{each['name']}": each["checks"] for kernel in kernels for each in kernel["variants"]}


def test_only_the_intended_faults_are_found(checks):
    refuted = {
        variant: names
        for variant, found in checks.items()
        if (names := [name for name, check in found.items() if check["required"] and check["status"] == "refuted"])
    }
    assert refuted == {
        "early-exit/early-exit": ["constant_time"],
        "overrun/wide-store": ["memory_safety"],
        "wrong-rounding/short-reciprocal": ["equivalence", "spec"],
    }


def test_the_counterexample_holds_the_one_wrong_value(checks):
    counterexample = checks["wrong-rounding/short-reciprocal"]["equivalence"]["counterexample"]
    assert counterexample["replayed"]
    assert counterexample["inputs"]["a"][counterexample["difference"]["index"]] == 2079


def test_the_leak_is_traced_to_its_line_in_a_variant_that_is_right(checks):
    leaky = checks["early-exit/early-exit"]
    finding = leaky["constant_time"]["findings"][0]
    assert (finding["file"], finding["line"]) == ("early-exit/early_exit.c", 6)
    assert leaky["equivalence"]["status"] == "proved"


def test_declared_slack_makes_the_overrun_a_precondition(checks):
    assert checks["overrun/wide-store"]["equivalence"]["status"] == "unknown"
    equivalence = checks["overrun/with-slack"]["equivalence"]
    assert equivalence["status"] == "proved"
    assert any("past its end" in text for text in equivalence["preconditions"])


def test_a_check_that_is_not_required_takes_one_line_and_says_so(checks):
    assert len(checks["overrun/wide-store"]["register_residue"]["findings"]) > 1
    lines = lanewise("check", EXAMPLES).stdout.splitlines()
    assert all("not required" in line for line in lines if "leaves a secret" in line)
    assert any("branches on a secret" in line and "not required" not in line for line in lines)
