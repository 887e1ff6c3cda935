"""A quick pass over kernels/. `python -m tests.bench.catalogue` proves every pair."""

import shutil
from collections import Counter
from itertools import islice

import pytest

from lanewise.contract import Property
from lanewise.report import Status
from lanewise.verdicts import assemble
from tests.bench import carries
from tests.bench.catalogue import TARGET_SECONDS
from tests.bench.mutation import differing_mutants, judge
from tests.catalogue.behaviour import Original
from tests.catalogue.carries import without_each_carry
from tests.catalogue.mutants import with_line
from tests.catalogue.workbench import KERNELS, Workbench
from tests.engine.drive import build
from tests.support.kernels import plan_folder, run_steps, variant

pytestmark = pytest.mark.xdist_group("catalogue")
NAMES = sorted(manifest.parent.name for manifest in KERNELS.glob("*/kernel.toml"))


@pytest.fixture(scope="module")
def variants():
    return Workbench().variants


def test_every_variant_builds_without_jasmin(variants):
    builds = {name: subject.built.checks["build"] for name, subject in variants.items()}
    assert {name: build.reason for name, build in builds.items() if build.status is not Status.PASSED} == {}


@pytest.mark.tools("jasminc")
def test_no_committed_assembly_is_stale():
    report = run_steps(KERNELS, "build")
    found = {f"{kernel.name}/{variant.name}": variant for kernel in report.kernels for variant in kernel.variants}
    assert {name: each.checks["build"].reason for name, each in found.items() if each.built_from != "source"} == {}


def test_every_kernel_has_a_target():
    assert sorted(TARGET_SECONDS) == NAMES


@pytest.mark.parametrize("kernel", NAMES)
def test_each_reference_gives_its_known_answers(variants, kernel):
    reference = next(variants[each.reference] for each in variants.values() if each.build_job.kernel == kernel)
    assert any(case.signature.known_answers for case in reference.cases)
    known_answers = reference.check(checks=["known_answers", "memory_safety"]).checks["known_answers"]
    assert (known_answers.status, known_answers.reason) == (Status.PASSED, None)


@pytest.mark.parametrize("name", ["decompress10/m4", "tobytes/neon", "gimli/sse"])
def test_every_required_check_of_a_pair_holds(variants, name):
    checks = variants[name].check().checks
    doubts = {check: each.reason for check, each in checks.items() if each.status not in (Status.PROVED, Status.PASSED)}
    assert doubts.keys() <= {"stack_residue", "register_residue"}, doubts


@pytest.mark.parametrize("name", ["poly1305/radix26", "p256-mul/aarch64"])
def test_field_arithmetic_is_proved_by_algebra(variants, name):
    subject = variants[name]
    claims = [claim for claim in ("equivalence", "spec", "output_range") if claim in subject.lanes_job.checks]
    checks = subject.check(checks=claims).checks
    assert {claim: check.reason for claim, check in checks.items() if check.status is not Status.PROVED} == {}
    assert "algebra" in checks["equivalence"].method


def test_a_carry_that_no_random_input_has_is_found_and_blamed(variants):
    subject = variants["fe25519-mul/adx"]
    mutants = (mutant for _, mutant in without_each_carry(subject.assembly, "x86-64"))
    [mutant] = (each for each in mutants if "`adcq $0, %r10`" in each.description)
    spec = subject.check(mutant.assembly, ["spec"]).checks["spec"]
    assert (spec.status, spec.counterexample.replayed) == (Status.REFUTED, True)
    a, b = (spec.counterexample.numbers[name] for name in "ab")
    assert (a * b - spec.counterexample.difference.actual) % (2**255 - 19) == 2**128
    [finding] = spec.findings
    assert ("overflows on this input" in finding.message, finding.instruction) == (True, "adc r9,0x0")


def test_table_based_aes_leaks_and_only_aes_ni_is_required_not_to(variants):
    leak = variants["aes128-cbc/table"].check(checks=["constant_time"]).checks["constant_time"]
    assert (leak.status, "address" in leak.reason) == (Status.REFUTED, True)
    plan = plan_folder(KERNELS / "aes128-cbc")
    table, aesni = assemble(plan.outline, plan.jobs, {}).kernels[0].variants
    assert (table.checks["constant_time"].required, aesni.checks["constant_time"].required) == (False, True)


def test_a_dropped_carry_in_poly1305_is_refuted(variants):
    subject = variants["poly1305/radix64"]
    # Past the block's two-word addition and the products: the carry out of 5 times what lies above bit 130.
    lines = subject.assembly.split("\n")
    after_folding = next(index for index, line in enumerate(lines) if "$-4" in line)
    index = next(index for index in range(after_folding, len(lines)) if "adcq" in lines[index])
    assert carries.judge(subject, with_line(subject.assembly, index + 1, ""), seconds=20)[0] == "refuted"


def test_ghash_is_proved_and_a_wrong_reduction_is_refuted(tmp_path):
    shutil.copytree(KERNELS / "ghash", tmp_path, dirs_exist_ok=True)
    manifest = (tmp_path / "kernel.toml").read_text().replace("values = [1, 2, 5]", "values = [2]")
    (tmp_path / "wrong.c").write_text((tmp_path / "pmull.c").read_text().replace("0x87", "0x83"))
    (tmp_path / "kernel.toml").write_text(manifest + variant("wrong", "aarch64", "wrong.c", "ghash", features=["aes"]))
    built = build(tmp_path, "pmull", "wrong")
    verdicts = [
        built[name].checker().verdict(Property.EQUIVALENCE, with_artifacts=False) for name in ("pmull", "wrong")
    ]
    assert [(each.status, each.method) for each in verdicts] == [
        ("proved", "carry-less algebra"),
        ("refuted", "simulation"),
    ]


def test_mutants_that_differ_are_refuted(variants):
    subject = variants["cbd2/m4"]
    assert not Original(subject).differs_from(subject.assembly)
    mutants = islice(differing_mutants(subject, 0, Counter()), 2)
    assert [judge(subject, mutant)[0] for mutant in mutants] == ["refuted"] * 2
