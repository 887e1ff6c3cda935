"""The catalogue's ML-KEM-768. `python -m tests.bench.whole` proves all of it."""

import shutil

import pytest

from lanewise.contract import Property
from lanewise.plan.params import PROGRAM
from lanewise.report import Status
from tests.catalogue.workbench import KERNELS, Workbench
from tests.engine.drive import Built, build

FOLDER = KERNELS / "mlkem768"
QUICK = [("keygen", "avx2"), ("encaps", "ref"), ("decaps", "avx2")]
OTHERS = [("keygen", "ref"), ("encaps", "avx2"), ("decaps", "ref")]


@pytest.mark.parametrize(
    ("operation", "name"), [*QUICK, *(pytest.param(*each, marks=pytest.mark.long) for each in OTHERS)]
)
def test_it_gives_nists_answers(operation, name):
    bench = Workbench(FOLDER / operation, whole=True)
    subject = bench.variants[f"mlkem768-{operation}/{name}"]
    subject.build_job.params["parts"] = {}  # to link each by itself takes time
    program = bench.store.get(subject.built.artifacts[PROGRAM])
    job = subject.lanes_job.model_copy(update={"checks": ["known_answers"]})
    check = Built(job, {"variant": program}, bench.executor, parts={}).judged()["known_answers"]
    assert (check.status, check.reason) == (Status.PASSED, None)


@pytest.mark.long
def test_key_generation_is_proved():
    checks = build(FOLDER / "keygen", "avx2")["avx2"].judged()
    assert {checks[name].status for name in ("equivalence", "memory_safety", "constant_time")} == {Status.PROVED}


@pytest.mark.long
def test_a_fault_in_an_internal_function_of_jasmin_is_named(tmp_path):
    kernels = shutil.copytree(KERNELS, tmp_path / "kernels")
    source = kernels / "mlkem768/avx2.s"
    before, label, rest = source.read_text().partition("\nLreduce$1:\n")
    source.write_text(before + label + rest.replace("vpsubw", "vpaddw", 1))
    built = build(kernels / "mlkem768/keygen", "avx2", tools={"clang", "python"})["avx2"]
    assert [each.part.symbol for each in built.parts["variant"] if each.status != "proved"] == ["reduce"]
    verdict = built.checker().verdict(Property.EQUIVALENCE)
    assert verdict.status == "unknown" and "calls `reduce`" in verdict.reason
