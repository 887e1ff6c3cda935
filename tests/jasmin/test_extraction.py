from tests.build.programs import artifact
from tests.jasmin.kernels import HEAD, checks, increment, jasmin, needs_jasmin

pytestmark = needs_jasmin

SOURCE = {"ref.jazz": increment() + increment(name="other")}


def extracted(folder, keys="", **files):
    manifest = HEAD + jasmin("ref", table=f'extractions = [{{ output = "Model.ec"{keys} }}]')
    return checks(folder, manifest, SOURCE | files, "extraction")["ref"]["extraction"]


def test_the_project_s_flags_are_used(tmp_path):
    whole = artifact(extracted(tmp_path), "Model.ec")
    chosen = artifact(extracted(tmp_path, ', array_model = "old", functions = "other"'), "Model.ec")
    assert (b"proc increment" in whole, b"BArray4" in whole) == (True, True)
    assert (b"proc increment" in chosen, b"BArray4" in chosen, b"proc other" in chosen) == (False, False, True)


def test_a_committed_extraction_is_compared(tmp_path):
    fresh = artifact(extracted(tmp_path), "Model.ec")
    same = extracted(tmp_path, **{"Model.ec": fresh.replace(b"\n", b"\r\n")})
    stale = extracted(tmp_path, **{"Model.ec": fresh.replace(b"of_int 1", b"of_int 2")})
    assert (same.status, same.reason) == ("passed", None)
    assert "Model.ec is stale" in stale.reason
    assert artifact(stale, "Model.ec") == fresh


def test_a_committed_extraction_that_cannot_be_regenerated_is_labelled(tmp_path):
    check = extracted(tmp_path, ', model = "safety"', **{"Model.ec": "(* from another Jasmin *)"})
    assert check.status == "unknown"
    assert check.reason.startswith("the committed Model.ec cannot be regenerated")
    assert "'safety'" in check.reason


def test_a_function_that_does_not_exist_fails(tmp_path):
    check = extracted(tmp_path, ', functions = ["increment", "absent"]')
    assert (check.status, check.reason) == (
        "failed",
        "Model.ec cannot be extracted: the sources define no function `absent`",
    )
