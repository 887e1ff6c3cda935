"""Proofs with no script, through `lanewise check`."""

import json
import shutil
from pathlib import Path

import pytest

from tests.jasmin.kernels import HEAD, LOOP, checks, downloaded_proof, evidence, increment, jasmin
from tests.support.kernels import INCREMENT_C, checks_by_variant, lanewise

needs_tools = pytest.mark.tools("jasminc", "jasmin-ct", "jasmin2ec", "easycrypt", "z3")

KERNELS = Path(__file__).with_name("proved")
GENERATE = "[jasmin]\ngenerate_proof = true\n"


def equivalence(folder, variant):
    done = lanewise("check", folder, "--json")
    check = checks_by_variant(json.loads(done.stdout))[variant]["equivalence"]
    return done.returncode, check, {item["route"]: item["status"] for item in check["evidence"]}


@needs_tools
@pytest.mark.parametrize(("kernel", "variant"), [("csubq", "avx2"), ("nibbles", "m4"), ("power2round", "avx2")])
def test_a_generated_proof_checks_and_can_be_downloaded(kernel, variant):
    status, check, routes = equivalence(KERNELS / kernel, variant)
    assert (status, routes) == (0, {"engine": "proved", "easycrypt": "proved"}), check["evidence"]
    files = downloaded_proof(check)
    assert {"Reference.ec", "Variant.ec"} < files.keys()
    assert f"equiv [Reference.M.{kernel} ~ Variant.M.{kernel}" in files["Equivalence.ec"]


@needs_tools
def test_a_wrong_constant_fails_in_easycrypt_and_is_refuted_by_the_engine(tmp_path):
    source = shutil.copytree(KERNELS / "nibbles", tmp_path / "nibbles") / "m4.jinc"
    source.write_text(source.read_text().replace("0x0f0f0f0f", "0x07070707"))
    status, check, routes = equivalence(source.parent, "m4")
    assert (status, check["status"], routes) == (1, "refuted", {"engine": "refuted", "easycrypt": "failed"})
    assert "in `lanes0_circuit`: failed to verify postcondition" in check["evidence"][1]["reason"]


@needs_tools
def test_where_no_proof_can_be_generated_the_verdict_says_why(tmp_path):
    files = {"ref.jazz": increment(), "divides.jazz": increment(LOOP.replace("t += 1", "reg u32 d; d = 3; t = t / d"))}
    found = checks(tmp_path, HEAD + GENERATE + jasmin("ref") + jasmin("divides"), files, "generated_proof")
    answer = evidence(found["divides"]["equivalence"], "easycrypt")
    assert answer.status == "unknown"
    assert answer.reason.startswith("no proof can be generated: ")
    assert "udiv" in answer.reason


def test_a_reference_in_c_gets_no_proof(tmp_path):
    assembly = ".globl increment\nincrement: ret\n"
    manifest = HEAD + GENERATE + jasmin("ref", "ref.c") + jasmin("fast", assembly="fast.s")
    files = {"ref.c": INCREMENT_C, "fast.jazz": "", "fast.s": assembly}
    check = checks(tmp_path, manifest, files, "generated_proof", tools=[])["fast"]["equivalence"]
    assert (check.status, check.reason) == (
        "unknown",
        "no proof can be generated: the reference is not written in Jasmin",
    )
