"""The engine's answer stands only as far as the real code bears it out. Here it is made to lie."""

import pytest

from lanewise_worker.execution import runner
from lanewise_worker.execution.batch import BrokeDown
from tests.engine.assembly import argument, assemble

pytestmark = pytest.mark.xdist_group("engine-replay")

HEAD = argument("r", "u8[1]", "out") + argument("a", "u8[1]", "in")
ADD = {
    "x86-64": "mov (%rsi), %al; add ${}, %al; mov %al, (%rdi); ret".format,
    "riscv32": "lbu a1, 0(a1); addi a1, a1, {}; sb a1, 0(a0); ret".format,
}


@pytest.fixture(scope="module")
def kernels(tmp_path_factory):
    return {
        arch: assemble(tmp_path_factory.mktemp("replay"), HEAD, {"ref": add(1), "right": add(1), "wrong": add(2)}, arch)
        for arch, add in ADD.items()
    }


@pytest.fixture
def built(kernels):
    return kernels["x86-64"]


@pytest.mark.parametrize("arch", ADD)
def test_a_model_that_differs_from_the_code_is_an_error(kernels, arch):
    checks = kernels[arch]["wrong"].judged(kernels[arch]["right"].answer())
    assert {check.status for check in checks.values()} == {"error"}
    assert "model of the variant is wrong: byte 0 of `r`" in checks["equivalence"].reason


def test_a_proof_that_a_real_run_contradicts_is_an_error(built):
    answer = built["wrong"].answer()
    verdict = answer.analyses[0].verdicts["equivalence"]
    verdict.status, verdict.witness = "proved", None
    assert built["wrong"].judged(answer)["equivalence"].status == "error"


def test_a_proof_of_safety_that_a_probe_contradicts_is_an_error(built):
    answer = built["right"].answer()
    answer.analyses[0].probes[-1].runs["variant"][0].faulty = True
    assert built["right"].judged(answer)["memory_safety"].status == "error"


def test_a_counterexample_that_does_not_replay_is_an_error(built):
    answer = built["right"].answer()
    answer.analyses[0].verdicts = built["wrong"].answer().analyses[0].verdicts
    check = built["right"].judged(answer)["equivalence"]
    assert (check.status, check.counterexample) == ("error", None)


def test_a_counterexample_is_shown_with_what_the_real_code_gave(built):
    witness = built["wrong"].judged()["equivalence"].counterexample
    [a], difference = witness.inputs["a"], witness.difference
    assert (difference.expected, difference.actual) == ((a + 1) % 256, (a + 2) % 256)
    assert (difference.depends_on, witness.replayed) == ({"a": [0]}, True)


def test_without_the_cpu_nothing_is_refuted_and_a_proof_says_that_no_code_ran(built, monkeypatch):
    cpu = runner.host_cpu()
    monkeypatch.setattr(runner, "host_cpu", lambda: type(cpu)(**vars(cpu) | {"features": frozenset()}))
    right, wrong = (built[name].judged()["equivalence"] for name in ("right", "wrong"))
    assert (right.status, "real code was not run" in right.preconditions[-1]) == ("proved", True)
    assert (wrong.status, wrong.counterexample) == ("unknown", None)


def test_a_loader_that_fails_gives_no_verdict(built):
    answer = built["right"].answer()
    answer.analyses[0].probes[0].runs["variant"][0].start.memory[0].address = 1 << 62
    with pytest.raises(BrokeDown):
        built["right"].judged(answer)
