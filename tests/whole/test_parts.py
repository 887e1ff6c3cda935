"""Equivalence by parts: harmless changes to a small scheme are proved, and no fault is."""

import json
import shutil

import pytest

from lanewise.contract import Property
from lanewise.errors import BadInput
from tests.engine.drive import build
from tests.support.kernels import CASES, lanewise, plan_folder
from tests.whole.staged import STAGED
from tests.whole.toy import FAULTS, HARMLESS, Change, write_toy

QUICK = ("lazy", "accepts-q", "rare-coefficient")
CHANGES = HARMLESS | FAULTS | STAGED


@pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.long) for name in CHANGES]
)
def test_only_what_is_harmless_is_proved(tmp_path, name):
    change = CHANGES[name]
    verdict = build(write_toy(tmp_path, name, change), name)[name].checker().verdict(Property.EQUIVALENCE)
    if change.reason is None:
        assert (verdict.status, verdict.method) == ("proved", "by parts"), verdict.reason
    else:
        assert verdict.status == "unknown" and change.reason in verdict.reason, verdict.reason


def check(folder):
    done = lanewise("check", folder, "--json")
    [kernel] = json.loads(done.stdout)["kernels"]
    return done.returncode, kernel["variants"][-1]["checks"]["equivalence"]


@pytest.mark.long
def test_the_report_has_the_call_tree_and_an_edit_proves_one_part_again(tmp_path):
    scalar = Change({}, None, cflags=("-fno-vectorize", "-fno-slp-vectorize"))  # or the parts share their constants
    status, before = check(write_toy(tmp_path, "lazy", scalar))
    assert (status, before["status"]) == (0, "proved")
    calls = {each["symbol"]: each["calls"] for each in before["parts"] if each["side"] == "variant"}
    assert calls["stir"] == [{"callers": ["toy"], "count": 1}, {"callers": ["toy", "sample"], "count": 2}]
    assert any("must end, which is not proved" in each for each in before["preconditions"])

    edits = {"void spread(poly f) {": "\n\nvoid spread(poly f) {", "f[i] += t;": "f[i] += t + (f[i] == 3000);"}
    status, after = check(write_toy(tmp_path, "lazy", scalar._replace(edits=edits)))
    # A part that is proved again takes another time.
    again = [
        (new["symbol"], new["status"])
        for old, new in zip(before["parts"], after["parts"], strict=True)
        if old != new and old["seconds"] != new["seconds"]
    ]
    assert (status, after["status"], after["cause"]["kind"], again) == (3, "unknown", "part", [("spread", "refuted")])


@pytest.mark.parametrize(
    ("uses", "words"),
    [
        ("../absent", "not the folder of another kernel"),
        (".", "not the folder of another kernel"),
        ("../..", "outside"),
    ],
)
def test_uses_must_name_kernels_under_the_root(tmp_path, uses, words):
    manifest = write_toy(tmp_path / "top", "lazy", HARMLESS["lazy"]) / "kernel.toml"
    manifest.write_text(manifest.read_text().replace("../stir", uses))
    with pytest.raises(BadInput, match=words):
        plan_folder(manifest.parent)


@pytest.mark.long
@pytest.mark.parametrize(
    ("kernel", "variant"), [("keygen", "lazy-neon"), ("decaps", "lazy-avx2"), ("decaps", "short-comparison")]
)
def test_ml_kem(tmp_path, kernel, variant):
    folder = shutil.copytree(CASES / "mlkem768", tmp_path / "mlkem768")
    checks = build(folder / kernel, variant)[variant].judged()
    for name, wanted in json.loads((folder / "expected.json").read_text())[f"{kernel}/{variant}"].items():
        assert checks[name].status == ("unknown" if wanted == "not proved" else wanted), checks[name].reason
