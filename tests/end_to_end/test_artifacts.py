"""`--artifacts`."""

import json

from lanewise.report import ProofReport, Report
from lanewise.store import FileStore, digest_of
from lanewise_cli.artifacts import write_artifacts
from tests.support.kernels import checks_by_variant, increment_files, lanewise, variant, write_files


def written(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): digest_of(path.read_bytes()) for path in files}


def test_check_writes_every_artifact_of_the_report_even_when_it_fails(tmp_path):
    kernel = write_files(tmp_path / "kernel", increment_files(variant("wrong", cflags=["-DSTEP=2"])))
    done = lanewise("check", kernel, "--json", "--artifacts", tmp_path / "new/out")
    listed = {
        f"increment/{name}/{check}/{file}": digest
        for name, checks in checks_by_variant(json.loads(done.stdout)).items()
        for check, result in checks.items()
        for file, digest in result.get("artifacts", {}).items()
    }
    assert done.returncode == 1
    assert any(path.startswith("increment/wrong/equivalence/") for path in listed)
    assert written(tmp_path / "new/out") == listed


def test_a_folder_that_cannot_be_made_is_bad_input(tmp_path):
    kernel = write_files(tmp_path, increment_files())
    done = lanewise("check", kernel, "--artifacts", kernel / "ref.c")
    assert done.returncode == 2
    assert "--artifacts" in done.stderr


def test_no_name_leads_out_of_the_folder(tmp_path):
    store = FileStore(tmp_path / "store")
    artifacts = {"../../../up": store.put(b"x")}
    proof = ProofReport(file="/a.ec", kind="easycrypt", status="proved", artifacts=artifacts)
    write_artifacts(Report(proofs=[proof]), store, tmp_path / "out")
    assert list(written(tmp_path / "out")) == ["a.ec/proof/%2E%2E/%2E%2E/%2E%2E/up"]
