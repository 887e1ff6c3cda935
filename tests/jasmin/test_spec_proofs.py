"""Generated proofs against `[spec]`, and against an operator of the project's own."""

import operator
import random

import pytest

from lanewise.errors import BadInput
from lanewise.manifest.expression import evaluate
from lanewise_worker.proofgen import Refusal, library
from lanewise_worker.proofgen.formulas import formula
from lanewise_worker.proofgen.terms import CHOICE, Term
from tests.jasmin.kernels import HEAD, LOOP, checks, evidence, increment, jasmin
from tests.support.kernels import REPOSITORY, plan_folder, write_files

needs_tools = pytest.mark.tools("jasminc", "jasmin-ct", "jasmin2ec", "easycrypt", "z3")

GENERATE = "generate_spec_proof = true"
SPEC = '[spec]\nr = { bits = 8, expr = "(a + 1) % 256" }\n'
_EASYCRYPT = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "<": operator.lt, "=": operator.eq, "b2i": int},
    "%%": lambda x, y: x % abs(y),
    "%/": lambda x, y: (x - x % abs(y)) // y,
    CHOICE: lambda test, x, y: x if test else y,
}


def in_easycrypt(term):
    return _EASYCRYPT[term.head](*map(in_easycrypt, term.args)) if term.args else int(term.head)


@pytest.mark.parametrize(
    "text",
    [
        "(a * 2**10 + 1664) // 3329 % 1024",
        "(a >> 3 & 7) - (15 & b) + (a << 2) + b**2",
        "-a + ~b + (not a) + +b",
        "(a < b) + 2 * (a <= b) + 4 * (a > b) + 8 * (a >= b) + 16 * (a == b) + 32 * (a != b) + 64 * (-2 < a <= b)",
        "(a and b and 5) + 100 * (a or b or 7)",
        "a - 3 if a > 2 else b if b else -9",
    ],
)
def test_a_formula_means_the_same_in_easycrypt(text):
    draw = random.Random(0)
    for bound in [3] * 100 + [10_000] * 50:
        values = {name: draw.randint(-bound, bound) for name in "ab"}
        terms = {name: Term(str(value)) for name, value in values.items()}
        assert in_easycrypt(formula(text, terms)) == evaluate(text, values)


@pytest.mark.parametrize(
    "text", ["a // -3", "a % -3", "a // a", "a % 0", "a & 5", "a & -1", "a | 1", "a ^ 1", "1 << a"]
)
def test_what_the_integers_of_easycrypt_would_read_otherwise_is_refused(text):
    with pytest.raises(Refusal, match="cannot express"):
        formula(text, {"a": Term("x")})


@pytest.mark.parametrize(
    ("spec", "table", "message"),
    [
        ("", GENERATE, "needs a `\\[spec\\]`"),
        (SPEC, 'spec_operators.a = { file = "Next.ec", operator = "next" }', "`a` has no formula"),
    ],
)
def test_a_proof_of_no_formula_is_refused(tmp_path, spec, table, message):
    files = {"kernel.toml": HEAD + spec + jasmin("ref", table=table), "ref.jazz": "", "Next.ec": ""}
    with pytest.raises(BadInput, match=message):
        plan_folder(write_files(tmp_path, files), measure=False)


def test_a_generated_proof_has_every_theory_but_the_example():
    theories = {path.name for path in (REPOSITORY / "proof-repo/theories").iterdir()}
    assert theories - library().keys() == {"LanewiseExample.ec"}


@needs_tools
def test_right_code_meets_the_formula_and_wrong_code_does_not(tmp_path):
    manifest = HEAD + SPEC + jasmin("ref", table=GENERATE) + jasmin("wrong", table=GENERATE)
    files = {"ref.jazz": increment(), "wrong.jazz": increment(LOOP.replace("t += 1", "t |= 1"))}
    found = checks(tmp_path, manifest, files, "spec_proof")
    assert found["ref"]["spec"].status == "proved"
    assert "in `fields_circuit`: failed to verify postcondition" in evidence(found["wrong"]["spec"], "easycrypt").reason


_SIGNED = """
name = "centre"
reference = "ref"
args = [
  { name = "r", type = "i16[8]", role = "out", modulo = 17 },
  { name = "flags", type = "u8[2]", role = "out" },
  { name = "a", type = "i16[8]", role = "in", range = [-50, 50] },
  { name = "k", type = "u32", role = "in", range = [0, 9] },
]
[spec]
r = { bits = 16, expr = "(a // 4 if a < 0 else a - 17) + k" }
flags = { bits = 2, expr = "2 * (a < 0) + (a % 2 == 1)" }
"""
_SIGNED_JAZZ = """
export fn centre(reg ptr u16[8] r, reg ptr u8[2] flags, reg ptr u16[8] a, reg u32 k) -> reg ptr u16[8], reg ptr u8[2] {
  inline int i; reg u32 x t all;
  all = 0;
  for i = 0 to 8 {
    x = (32s) a[i];
    t = x; t >>= 31; t <<= 2 * i + 1; all |= t;
    t = x; t &= 1; t <<= 2 * i; all |= t;
    t = x; t >>s= 2;
    x = t if x <s 0;
    x += k;
    r[i] = x;
  }
  flags[:u16 0] = all;
  return r, flags;
}
"""


@needs_tools
def test_signed_numbers_choices_a_scalar_and_two_outputs(tmp_path):
    manifest = _SIGNED + jasmin("ref", table=GENERATE, symbol="centre")
    check = checks(tmp_path, manifest, {"ref.jazz": _SIGNED_JAZZ}, "spec_proof")["ref"]["spec"]
    assert (check.status, check.reason) == ("proved", None)


@needs_tools
def test_only_an_operator_that_is_shown_to_be_the_formula_counts(tmp_path):
    head = "require import AllCore IntDiv.\n"
    theories = {
        "Right": head + "op [opaque smt_opaque] next x = if x = 255 then 0 else x + 1.\n"
        "lemma wraps x : 0 <= x < 256 => next x = (x + 1) %% 256 by rewrite /next /#.\n",
        "Wrong": head + "op next x = x + 1.\nlemma wraps : true by done.\n",
        "Admitted": head + "op next : int -> int.\nlemma wraps x : next x = (x + 1) %% 256 by admit.\n",
    }
    manifest = HEAD.replace('"ref"', '"right"') + SPEC
    for name in theories:
        table = f'spec_operators.r = {{ file = "{name}.ec", operator = "next", lemmas = "wraps" }}'
        manifest += jasmin(name.lower(), "ref.jazz", table)
    files = {f"{name}.ec": text for name, text in theories.items()} | {"ref.jazz": increment()}
    found = checks(tmp_path, manifest, files, "spec_operator", "easycrypt")
    statuses = {name: evidence(one["spec"], "easycrypt").status for name, one in found.items()}
    assert statuses == {"right": "proved", "wrong": "failed", "admitted": "unknown"}
