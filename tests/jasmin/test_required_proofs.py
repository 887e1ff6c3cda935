"""An EasyCrypt proof that was asked for and did not come: it stands out, or with `require_proof` stops the run."""

import pytest

from lanewise.errors import BadInput
from lanewise.formats.account import Account
from lanewise.formats.markdown import as_markdown
from lanewise.formats.text import as_text
from lanewise.jobs import Outcome
from lanewise.report import Check, Status
from lanewise.verdicts import assemble, exit_status
from tests.jasmin.kernels import HEAD, jasmin
from tests.support.kernels import plan_folder, write_files

REQUIRE = "require_proof = true"
PAIR = jasmin("ref") + jasmin("fast", "ref.jazz")


def plan(folder, manifest):
    return plan_folder(write_files(folder, {"kernel.toml": manifest, "ref.jazz": "", "ref.c": ""}), measure=False)


def report(folder, table, easycrypt, engine="proved"):
    planned = plan(folder, HEAD + jasmin("ref") + jasmin("fast", "ref.jazz", table))
    outcomes = {job.name: Outcome(checks={name: Check(status="proved") for name in job.checks}) for job in planned.jobs}
    outcomes["increment/fast/lanes"].checks["equivalence"] = Check(status=engine)
    outcomes["increment/fast/generated_proof"].checks["equivalence"] = Check(status=easycrypt, reason="its reason")
    return assemble(planned.outline, planned.jobs, outcomes)


@pytest.mark.parametrize(
    ("engine", "easycrypt", "status", "exits"),
    [
        ("proved", "proved", "proved", 0),
        ("unknown", "proved", "proved", 0),
        ("proved", "failed", "unknown", 3),
        ("proved", "unknown", "unknown", 3),
        ("proved", "unavailable", "unavailable", 3),
        ("refuted", "failed", "refuted", 1),
        ("refuted", "proved", "error", 4),
    ],
)
def test_a_required_proof_is_not_made_up_for_by_the_engine(tmp_path, engine, easycrypt, status, exits):
    found = report(tmp_path, REQUIRE, easycrypt, engine)
    check = found.kernels[0].variants[1].checks["equivalence"]
    assert (check.status, exit_status(found)) == (status, exits)
    if exits == 3:
        assert check.reason == "`require_proof` asks for a proof by easycrypt: its reason"


@pytest.mark.parametrize("easycrypt", ["failed", "unknown", "unavailable"])
def test_a_missing_proof_that_is_not_required_stands_out(tmp_path, easycrypt):
    found = report(tmp_path, "generate_proof = true", easycrypt)
    assert found.status is Status.PASSED
    assert f"No EasyCrypt proof of increment/fast ({easycrypt}): its reason" in as_text(found)
    unfolded = as_markdown([Account(found)]).partition("<details>")[0]
    assert "every required check holds, but 1 EasyCrypt proof is missing." in unfolded
    assert f"`increment/fast` is **{easycrypt}**: `its reason`" in unfolded


def test_a_proof_that_came_raises_no_warning(tmp_path):
    found = report(tmp_path, "generate_proof = true", "proved")
    assert "EasyCrypt" not in as_text(found) + as_markdown([Account(found)])


def test_the_kernel_s_table_requires_it_of_every_variant_but_the_reference(tmp_path):
    jobs = plan(tmp_path, f"{HEAD}[jasmin]\n{REQUIRE}\n{PAIR}").jobs
    assert [job.name for job in jobs if job.indispensable] == ["increment/fast/generated_proof"]


@pytest.mark.parametrize(
    ("rest", "key", "words"),
    [
        (jasmin("ref", table=REQUIRE) + jasmin("fast", "ref.jazz"), "variants.ref.jasmin", "compared with"),
        (f"[jasmin]\n{REQUIRE}\n" + jasmin("ref"), "jasmin", "compared with"),
        (f"[jasmin]\n{REQUIRE}\n{PAIR}" + jasmin("c", "ref.c"), "jasmin", "`c`, which is not in Jasmin"),
        (jasmin("ref") + jasmin("v", "ref.jazz", REQUIRE, required=["build"]), "variants.v.jasmin", "leaves out"),
    ],
)
def test_a_requirement_that_nothing_would_enforce_is_refused(tmp_path, rest, key, words):
    with pytest.raises(BadInput) as refusal:
        plan(tmp_path, HEAD + rest)
    assert refusal.value.problems[0].key == f"{key}.require_proof"
    assert words in refusal.value.problems[0].message
