"""proof-repo/: the theories assume nothing, and the committed proofs are the generated ones."""

import json
import shutil

import pytest

from tests.easycrypt.projects import prove, statuses
from tests.jasmin.kernels import downloaded_proof
from tests.support.kernels import REPOSITORY, checks_by_variant, lanewise

pytestmark = pytest.mark.tools("jasminc", "jasmin-ct", "jasmin2ec", "easycrypt", "z3")

PROOFS = REPOSITORY / "proof-repo"


def test_every_binding_is_proved_and_none_is_taken_on_trust(tmp_path):
    project = shutil.copytree(PROOFS, tmp_path / "project", ignore=shutil.ignore_patterns("compress10"))
    (project / "easycrypt.project").write_text("[general]\nidirs = theories\n")
    status, proofs = prove(project)
    assert (status, set(statuses(proofs).values())) == (0, {"proved"})
    # LanewiseExample.ec has instances of both, but within a clone, which the audit does not follow.
    assumed = {(found["kind"], found["name"]) for proof in proofs.values() for found in proof["assumptions"]}
    assert assumed == {("abstract", "ByteArray.Words"), ("abstract", "ByteArray.Words.Lookup")}


@pytest.mark.parametrize("variant", ["avx2", "m4"])
def test_the_committed_compress10_proof_is_the_generated_one_and_checks(variant):
    done = lanewise("check", REPOSITORY / "kernels/compress10", "--variant", variant, "--json")
    check = checks_by_variant(json.loads(done.stdout))[variant]["equivalence"]
    assert {item["route"]: item["status"] for item in check["evidence"]} == {"engine": "proved", "easycrypt": "proved"}
    if variant == "avx2":
        against_spec = checks_by_variant(json.loads(done.stdout))[variant]["spec"]["evidence"]
        assert {item["route"]: item["status"] for item in against_spec} == {"engine": "proved", "easycrypt": "proved"}
    folders = [PROOFS / "theories", PROOFS / "compress10/common", PROOFS / "compress10" / variant]
    committed = {path.name: path.read_text() for folder in folders for path in folder.iterdir()}
    assert downloaded_proof(check).items() <= committed.items()
