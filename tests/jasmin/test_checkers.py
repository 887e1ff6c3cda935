"""jasmin-ct and the safety checker, alone. test_verdicts.py weighs them against the engine."""

import pytest

from tests.jasmin.kernels import HEAD, LOOP, checks, evidence, increment, jasmin, needs_jasmin

pytestmark = needs_jasmin

PUBLIC_HEAD = HEAD.replace('role = "in"', 'role = "in"\nsecret = false')
BRANCH = "t = (32u) a[0]; if (t == 0) { t = 7; } r[0] = t;"
LIE = '#[ct = "public * public -> public"]'
SOURCES = {
    "ref": increment(),
    "cautious": increment(top=LIE),
    "branch": increment(BRANCH, LIE),
    "old-style": increment(BRANCH).replace("reg ptr u8[4] a", "#[public] reg ptr u8[4] a"),
    "index": increment("reg u64 n; n = (64u) a[0]; n &= 3; r[n] = 1;", LIE),
    "output": increment("t = (32u) r[0]; if (t == 0) { r[1] = 7; }", LIE),
    "declassify": increment(BRANCH.replace("if", "\n#declassify(t);\nif")),
    "annotation": increment("#[declassify] " + BRANCH),
    "disguised": increment('#["de\\099lassify"] ' + BRANCH),
    "elsewhere": increment() + increment(LOOP + " #declassify(t);", name="other"),
}


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    files = {f"{name}.jazz": source for name, source in SOURCES.items()}
    inner = {"inner.jinc": increment(BRANCH, LIE, kind="inline ")}
    manifest = HEAD + "".join(map(jasmin, SOURCES)) + jasmin("wrapped", "inner.jinc")
    found = checks(tmp_path_factory.mktemp("ct"), manifest, files | inner, "jasmin_ct")
    return {name: each["constant_time"] for name, each in found.items()}


@pytest.mark.parametrize("name", ["ref", "cautious", "elsewhere"])
def test_constant_time_code_is_proved_whatever_its_annotations(judged, name):
    assert (judged[name].status, judged[name].findings) == ("proved", None)


@pytest.mark.parametrize(
    ("name", "secret"), [("branch", "a"), ("old-style", "a"), ("index", "a"), ("wrapped", "a"), ("output", "r")]
)
def test_a_false_annotation_proves_nothing_and_the_rejection_refutes_nothing(judged, name, secret):
    assert (judged[name].status, evidence(judged[name], "jasmin-ct").status) == ("unknown", "failed")
    assert f"`{secret}` has type secret" in judged[name].reason


@pytest.mark.parametrize(("name", "line"), [("declassify", 5), ("annotation", 4), ("disguised", None)])
def test_a_yes_that_rests_on_declassify_proves_nothing(judged, name, line):
    assert judged[name].status == "unknown"
    assert "takes #declassify on trust" in judged[name].reason
    assert [finding.line for finding in evidence(judged[name], "jasmin-ct").findings] == [line]


def test_the_manifest_decides_what_is_public(tmp_path):
    manifest = PUBLIC_HEAD + jasmin("ref") + jasmin("in-place", "ref.jazz") + 'args.r.in_place = "a"'
    files = {"ref.jazz": increment(BRANCH, '#[ct = "secret * secret -> secret"]')}
    found = checks(tmp_path, manifest, files, "jasmin_ct")
    assert [each["constant_time"].status for each in found.values()] == ["proved", "unknown"]


def test_a_leak_within_the_kernel_is_placed(tmp_path):
    source = "export fn increment(reg u64 r, reg u64 a) {\n reg u8 t; t = [:u8 a];\n if (t == 0) { [:u8 r] = 1; }\n}"
    check = checks(tmp_path, HEAD + jasmin("ref"), {"ref.jazz": source}, "jasmin_ct")["ref"]["constant_time"]
    assert (check.status, check.findings[0].file, check.findings[0].line) == ("unknown", "ref.jazz", 3)


def test_stricter_models_are_checks_of_their_own(tmp_path):
    fenced = "_ = #init_msf(); " + LOOP
    files = {
        "ref.jazz": increment(fenced),
        "unfenced.jazz": increment(top='#[sct = "malformed"]'),
        "counting.jazz": increment(fenced.replace("t += 1", "?{}, t = #LZCNT_32(t)")),
    }
    manifest = HEAD + '[jasmin]\nchecks = ["speculative", "doit"]\n' + "".join(jasmin(name[:-5]) for name in files)
    manifest += jasmin("spilling", "ref.jazz", 'flags = "-auto-spill"')
    found = checks(tmp_path, manifest, files, "jasmin_ct")
    names = ("constant_time", "speculative_constant_time", "doit")
    assert {variant: [each[name].status for name in names] for variant, each in found.items()} == {
        "ref": ["proved", "proved", "proved"],
        "unfenced": ["proved", "unknown", "proved"],
        "counting": ["proved", "proved", "unknown"],
        "spilling": ["proved", "unknown", "proved"],
    }
    assert all(found["ref"][name].required for name in names)


def test_safety_is_proved_only_within_the_manifest_s_arrays(tmp_path):
    addresses = "export fn increment(reg u64 r, reg u64 a) {{ reg u8 t; t = [:u8 a + {}]; [:u8 r] = t; }}"
    files = {
        "ref.jazz": increment(),
        "inside.jazz": addresses.format(3),
        "past.jazz": addresses.format(4),
        "before.jazz": addresses.format(-1),
        "longer.jazz": increment().replace("u8[4] a", "u8[5] a"),
        "index.jazz": increment("reg u64 n; n = (64u) a[0]; r[n] = 1;"),
    }
    manifest = HEAD + '[jasmin]\nchecks = "safety"\n' + "".join(jasmin(name[:-5]) for name in files)
    found = {name: each["jasmin_safety"] for name, each in checks(tmp_path, manifest, files, "jasmin_safety").items()}
    assert [check.status for check in found.values()] == ["proved"] * 2 + ["unknown"] * 4
    assert "5 bytes at `a`" in found["past"].reason
    assert "5 bytes at `a`" in found["longer"].reason
    assert (found["index"].findings[0].file, found["index"].findings[0].line) == ("index.jazz", 4)
