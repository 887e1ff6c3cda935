"""A project's own lemmas count only if they imply the manifest's statement about the fresh extraction."""

import json
import shutil
from pathlib import Path

import pytest

from lanewise.easycrypt.allowed import first_refused
from lanewise.easycrypt.lexer import split
from lanewise.errors import BadInput
from tests.jasmin.kernels import evidence, jasmin
from tests.support.kernels import REPOSITORY, checks_by_variant, lanewise, plan_folder, run_steps, write_files

needs_tools = pytest.mark.tools("jasminc", "jasmin-ct", "jasmin2ec", "easycrypt", "z3")

HEAD = """
name = "twice"
reference = "ref"
returns = "u32"
[[args]]
name = "x"
type = "u32"
role = "in"
"""
TIMES = "export fn twice(reg u32 x) -> reg u32 {{ reg u32 r; r = {}; r = x * r; return r; }}"
SOURCES = {
    "ref.jazz": "export fn twice(reg u32 x) -> reg u32 { reg u32 r; r = x + x; return r; }",
    "fast.jazz": TIMES.format(2),
    "thrice.jazz": TIMES.format(3),
}
PROOF = """
require import AllCore.
from Jasmin require import JWord.
require Ref.
require Fast.

lemma ends : islossless Ref.M.twice.
proof. by islossless. qed.

lemma same : equiv [Ref.M.twice ~ Fast.M.twice : ={arg} ==> ={res}].
proof. by proc; auto => /> &2; ring. qed.
"""
WEAKER = r"""
lemma at_zero : equiv [Ref.M.twice ~ Fast.M.twice : ={arg} /\ arg{1} = W32.zero ==> ={res}].
proof. by conseq same. qed.
"""
# What was true of thrice.jazz before its last edit.
STALE = """
from Jasmin require import JWord.
module M = { proc twice (x : W32.t) : W32.t = { var r : W32.t; r <- W32.of_int 2; r <- x * r; return r; } }.
"""


def side(name, source, output, proof=None, equal="same", **keys):
    table = f'extractions = [{{ output = "{output}" }}]\n' * bool(output)
    table += f'claim = {{ file = "{proof}", equal = "{equal}", terminates = "ends" }}' * bool(proof)
    return jasmin(name, source, table, **{"arch": "riscv32", "symbol": "twice"} | keys)


def kernel(folder, *variants, **files):
    manifest = HEAD + side("ref", "ref.jazz", "Ref.ec") + "".join(variants)
    return write_files(folder, {"kernel.toml": manifest, **SOURCES, "Proof.ec": PROOF, **files})


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = kernel(
        tmp_path_factory.mktemp("claims"),
        side("fast", "fast.jazz", "models/Fast.ec", "Proof.ec"),
        side("weaker", "fast.jazz", "models/Fast.ec", "Proof.ec", "at_zero"),
        side("aborted", "fast.jazz", "models/Fast.ec", "Aborted.ec"),
        side("unlisted", "fast.jazz", "models/Fast.ec", "Unlisted.ec"),
        side("stale", "thrice.jazz", "Thrice.ec", "OfStale.ec"),
        **{
            "easycrypt.project": "[general]\nidirs = Models:models\n",
            "Proof.ec": (proof := PROOF.replace("require Fast", "from Models require Fast")) + WEAKER,
            "Aborted.ec": proof.replace("by proc; auto => /> &2; ring. qed.", "abort."),
            "Unlisted.ec": "require Helper." + proof,
            "Helper.ec": "op n = 1.\nexception oops.",
            "OfStale.ec": PROOF.replace("Fast", "Thrice"),
            "Thrice.ec": STALE,
        },
    )
    return json.loads(lanewise("check", folder, "--json").stdout)


def routes(report, name):
    return {item["route"]: item for item in checks_by_variant(report)[name]["equivalence"]["evidence"]}


@needs_tools
def test_lemmas_that_imply_the_statement_count(report):
    assert {route: item["status"] for route, item in routes(report, "fast").items()} == {
        "engine": "proved",
        "easycrypt": "proved",
    }
    assert "LanewiseClaim.ec" in checks_by_variant(report)["fast"]["equivalence"]["artifacts"]


@needs_tools
@pytest.mark.parametrize("name", ["weaker", "aborted"])
def test_a_weaker_or_aborted_lemma_does_not_count(report, name):
    assert routes(report, name)["easycrypt"]["status"] == "failed"
    assert "does not follow" in routes(report, name)["easycrypt"]["reason"]


@needs_tools
def test_a_claim_does_not_count_if_a_file_under_it_uses_what_is_not_known_to_be_safe(report):
    assert routes(report, "unlisted")["easycrypt"]["status"] == "unknown"
    assert "Helper.ec:2 uses `exception`" in routes(report, "unlisted")["easycrypt"]["reason"]


@needs_tools
def test_a_claim_that_rests_on_a_flaw_of_easycrypt_proves_no_wrong_kernel():
    report = json.loads(lanewise("check", Path(__file__).with_name("hollow-claim"), "--json").stdout)
    assert checks_by_variant(report)["bad"]["equivalence"]["status"] != "proved"
    assert "Equal.ec:4 uses `declare`" in routes(report, "bad")["easycrypt"]["reason"]


@needs_tools
def test_a_claim_that_rests_on_a_flaw_of_circuit_proves_no_wrong_kernel(tmp_path):
    hollow = "lemma same (h : bool -> bool) a b : let g = fun x => h x in g a = g b by circuit.\n"
    hollow += "lemma F : false by have := same idfun true false.\n"
    folder = shutil.copytree(Path(__file__).with_name("hollow-claim"), tmp_path / "claim")
    head, lemmas = (folder / "Equal.ec").read_text().split("section.")[0], (folder / "Equal.ec").read_text()
    (folder / "Equal.ec").write_text(head + hollow + lemmas[lemmas.index("lemma ll") :])
    report = json.loads(lanewise("check", folder, "--json").stdout)
    assert checks_by_variant(report)["bad"]["equivalence"]["status"] != "proved"
    assert "Equal.ec:3 uses `circuit`" in routes(report, "bad")["easycrypt"]["reason"]


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("section. declare op n : int.", "`declare`"),
        ("subtype t = {x : int | true}.", "`subtype`"),
        ("inductive p = | P.", "`inductive`"),
        ("proc op f = M.f.", "`proc`"),
        ("postulate A : false.", "`postulate`"),
        ("fail lemma L : false by done.", "`fail`"),
        ("module type T = {}.", "a module type or a module update"),
        ("module N = M with { var x : int }.", "a module type or a module update"),
        ("module N = { proc f() = { var x; x <$ d; } }.", "`<$`"),
        ("lemma L : p by surrender.", "`surrender`"),
        ("lemma L : p. proof. + split; first by try surrender. qed.", "`surrender`"),
        ("lemma L : p. proof. split; [done | (proc; fission 1 @1,2)]. qed.", "`fission`"),
        ('bind op bool d "udiv".', "`bind`"),
        ("lemma L : p. proof. proc change circuit 1 + 1 { x <- y; }. qed.", "`circuit`"),
        ("lemma L : p. proof. split; [done | (extens [x] : auto)]. qed.", "`extens`"),
        ("clone T proof * by (idtac; admit).", "`admit`"),
        ("lemma L : phoare [M.f : true ==> true] <= b by done.", "a bound that is no plain number"),
    ],
)
def test_what_a_claim_may_not_use(text, refused):
    assert first_refused(split(text.encode()))[1] == refused


def test_a_claim_may_use_all_that_our_own_proofs_do_but_circuits():
    texts = [PROOF + WEAKER, *(path.read_text() for path in (REPOSITORY / "proof-repo").rglob("*.ec"))]
    commands = (command for text in texts for command in split(text.encode()).commands)
    rest = "".join(f"{each.text}.\n" for each in commands if not (each.has("bind") or each.has("circuit")))
    assert first_refused(split(rest.encode("latin-1"))) is None


@needs_tools
def test_a_lemma_about_a_stale_extraction_does_not_count(report):
    assert routes(report, "stale")["easycrypt"]["status"] == "unknown"
    assert "cannot close goals" in routes(report, "stale")["easycrypt"]["reason"]
    checks = checks_by_variant(report)["stale"]
    assert (checks["equivalence"]["status"], "is stale" in checks["extraction"]["reason"]) == ("refuted", True)


@needs_tools
def test_lemmas_about_something_else_are_turned_away_before_easycrypt_runs(tmp_path):
    cases = {
        "copy": (PROOF.replace("Fast", "Old"), "does not load the fresh extraction Fast.ec"),
        "alias": (PROOF.replace("require Fast", "require [Old as Fast]"), "Fast.ec, but Old.ec"),
        "library": ("require IntDiv.\n" + PROOF, "IntDiv.ec takes the name `IntDiv`"),
        "array": ("require [Old as JModel_riscv].\n" + PROOF, "Old.ec takes the name `JModel_riscv`"),
        "indirect": ("require JUtils.\n" + PROOF, "JUtils.ec takes the name `JUtils`"),
    }
    variants = [side(name, "thrice.jazz", "Fast.ec", f"Of{name}.ec") for name in cases]
    files = {f"Of{name}.ec": proof for name, (proof, _) in cases.items()} | {
        "Old.ec": STALE,
        "IntDiv.ec": "",
        "JUtils.ec": "",
    }
    # The lemmas are about an internal function, and the symbol comes from C.
    files |= {"inner.jazz": TIMES.format(2).removeprefix("export "), "k.c": "int twice(int x) { return 0; }"}
    variants.append(side("linked", ["inner.jazz", "k.c"], "Inner.ec", "Proof.ec"))
    report = run_steps(kernel(tmp_path, *variants, **files), "build", "extraction", "claim")
    answers = [evidence(variant.checks["equivalence"], "easycrypt") for variant in report.kernels[0].variants[1:]]
    for answer, words in zip(answers, [*(words for _, words in cases.values()), "is not a function that"], strict=True):
        assert answer.status == "unknown"
        assert words in answer.reason


@pytest.mark.parametrize(
    ("variant", "words"),
    [
        (side("fast", "fast.jazz", None, "Proof.ec"), "needs an extraction of `twice`"),
        (side("fast", "fast.jazz", "Fast.ec", "Absent.ec"), "there is no file `Absent.ec`"),
        (side("fast", "fast.jazz", "Ref.ec", "Proof.ec"), "is the output of both"),
        (side("fast", "fast.jazz", "../Fast.ec", "Proof.ec"), "lies outside"),
        (side("fast", "fast.jazz", "Fast.ec", "Proof.ec", "same. admit"), "not allowed"),
        (side("fast", "fast.jazz", "Fast.ec", "Proof.ec") + 'function = "twice"', "generated wrapper"),
    ],
)
def test_a_claim_that_cannot_be_checked_is_refused(tmp_path, variant, words):
    with pytest.raises(BadInput, match=words):
        plan_folder(kernel(tmp_path, variant))
