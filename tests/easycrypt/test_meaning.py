"""An accepted assumption stays accepted only while all that it mentions stays the same."""

import shutil

import pytest

from lanewise.easycrypt.declared import LIST_NAME, read_list, wording
from tests.easycrypt.projects import HOLLOW, audit_of
from tests.support.kernels import REPOSITORY, lanewise

TWO = "theory A. op n = 1. end A. theory B. op n = 0. end B. "


def last_identity(text, low):
    found = audit_of(text, **{"Low.ec": low, "Lower.ec": "op n = 0."})
    return [*found.uninstantiated, *found.assumptions][-1].identity


def before_and_after(text, low=""):
    """`«old¦new»` marks the edit."""

    def side(source, index):
        head, _, rest = source.partition("«")
        edit, _, tail = rest.partition("»")
        return head + edit.split("¦")[index if edit else 0] + tail

    return [last_identity(side(text, index), side(low, index)) for index in (0, 1)]


@pytest.mark.parametrize(
    "text",
    [
        "op n = «1¦0». axiom X : 0 < n.",
        "op n «: int¦= 0». axiom X : 0 < n.",
        "«¦op n = 0.» axiom X : 0 < n.",
        "op [opaque] k, n = «1¦0». op m = n. const j = m. lemma L : 0 < j. proof. admit. qed.",
        "pred p x = «true¦false». axiom X : p 0.",
        "abbrev [-printing] n = «1¦0». axiom X : 0 < n.",
        "inductive p (x : int) = | P of («0¦1» < x). axiom X : p 1.",
        "type t = «unit¦bool». axiom X (a b : t) : a = b.",
        "type t = «unit¦bool». op a, b : t. op c : {int | a = b} as X.",
        "type t = [A «¦| B»]. axiom X x : x = A.",
        "type t = [| A «¦| B»]. axiom X x : is_A x.",
        "type t = {a : «unit¦bool»; b : unit}. axiom X x y : x.`b = y.`b => x = y.",
        "op (+++) a b = «a¦b». axiom X : 1=-1+++0.",
        "op (\\near) a b = «true¦false». axiom X : 1 \\near 0.",
        "op (`f`) a b = «true¦false». axiom X : 1 `f` 0.",
        "op [!] a = «true¦false». axiom X : !1.",
        "op (&&) a b = «true¦false». axiom X : 0 < 1 < 2.",
        "op (&&) a b = «true¦false». axiom X : 2 >= 1 >= 0.",
        "op dbool = «dunit true¦dnull». axiom X : is_lossless {0,1}.",
        'op "_.[_]" a b = «true¦false». axiom X : 1.[0].',
        'op "`|_|" a = «true¦false». axiom X : `|1|.',
        "subtype t = {x : int | x = «1¦0»}. realize inhabited by smt(). axiom X x : val x = 1.",
        "module M = { proc f() = { return «1¦0»; } }. module N = M. axiom X : hoare [N.f : true ==> res = 1].",
        "module M = { proc f() = { return «1¦0»; } }. proc op g = M.f. axiom X : g = dunit 1.",
        TWO + "import «A¦B». axiom X : 0 < n.",
        TWO + "import «B A¦A B». op m = n. axiom X : 0 < m.",
        TWO + "theory C = «A¦B». axiom X : 0 < C.n.",
        TWO + "theory C. export «A¦B». end C. import C. axiom X : 0 < n.",
        TWO + "section. export «A¦B». end section. axiom X : 0 < n.",
        "theory «A¦B». op n = 1. end A. axiom X : 0 < A.n.",
        "import «W32¦W64». axiom X : size = 32.",
        "require [«Low¦Lower» as L]. axiom X : 0 < L.n.",
        "clone Library as U with op n <- «1¦0» proof *. axiom X : 0 < U.m.",
        "clone import Library as U with op n <- «1¦0» proof *. axiom X : 0 < m.",
        'theory T. op f = «1¦0». end T. clone T as U proof * rename "f" as "g". axiom X : 0 < U.g.',
        "op k = «1¦0». clone Library with op n <- k.",
        "op k = «1¦0». abstract theory T. axiom A : 0 < k. end T. clone T as U.",
        "op k = «1¦0». abstract theory T. axiom A : 0 < k. end T. clone T as U proof *. realize A by admit.",
        "op k = «1¦0». abstract theory T. axiom A : 0 < k. end T.",
        "section. declare op n : int. «declare axiom H : 1 < n.¦» lemma L : 0 < n by admit. end section.",
        'bind bitstring «little¦big» f g h i W.t 8. bind circuit add <- "ADD" from "a.spec".',
    ],
)
def test_a_change_under_an_assumption_makes_it_new(text):
    before, after = before_and_after(text)
    assert before != after


@pytest.mark.parametrize(
    ("text", "low"),
    [
        ("require import Low. op m = n. axiom X : 0 < m.", "op k = «1¦0». op n = k."),
        ("require Low. axiom X : 0 < Low.m.", "require import Lower. op m = n + «1¦0»."),
        ("require import Low. axiom X : 0 < n.", "«require export Lower¦require Lower»."),
        ("require Low. pragma Proofs:weak. lemma L : 0 < Low.n by done.", "op n = «1¦0»."),
    ],
)
def test_a_change_in_a_required_file_makes_it_new(text, low):
    before, after = before_and_after(text, low)
    assert before != after


@pytest.mark.parametrize(
    ("text", "low"),
    [
        ("op n = 1. op other = «1¦0». axiom X : 0 < n.", ""),
        ("«op a = 1. op b = 2.¦op b=2. (* moved *)\r\nop a=1.» axiom X : a < b.", ""),
        ("op n = 1. lemma L : n = 1. proof. «done¦smt()». qed. axiom X : 0 < n.", ""),
        ("op n = 1. «¦axiom Y : n < 2.» axiom X : 0 < n.", ""),
        ("op n = 1. axiom X : 0 < n. «¦import List. theory T. op n = 0. end T.»", ""),
        ("«¦require List.» op n = 1. lemma L : 0 < n. proof. «¦split.» admit. qed.", ""),
        ("require import Low. axiom X : 0 < n.", "op n = 1. op other = «1¦0». «¦lemma L : true by done.»"),
    ],
)
def test_a_change_beside_an_assumption_keeps_it_accepted(text, low):
    before, after = before_and_after(text, low)
    assert before == after


def test_an_older_list_is_read_and_renewed(tmp_path):
    folder = shutil.copytree(HOLLOW / "declared-then-changed", tmp_path / "project")
    [old] = read_list(LIST_NAME, (folder / LIST_NAME).read_bytes())
    changes = lanewise("assumptions", folder).stdout.splitlines()
    [new] = read_list(LIST_NAME, (folder / LIST_NAME).read_bytes())
    assert changes[:-1] == ["~ t.ec:3: `axiom bound_pos : 0 < bound`"]
    assert wording(new) == old.identity != new.identity


def test_the_list_of_our_own_proofs_is_current(tmp_path):
    folder = shutil.copytree(REPOSITORY / "proof-repo", tmp_path / "proof-repo")
    assert lanewise("assumptions", folder).returncode == 0
    assert (folder / LIST_NAME).read_text() == (REPOSITORY / "proof-repo" / LIST_NAME).read_text()
