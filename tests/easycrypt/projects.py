"""Small EasyCrypt projects, and ways to plan and prove them."""

import json
from pathlib import Path

from lanewise.easycrypt.assumptions import audit
from lanewise.easycrypt.closure import Sources, load
from lanewise.easycrypt.params import Caps
from lanewise.plan import plan_proofs
from lanewise.store import FileStore
from lanewise.tree import Tree
from lanewise_cli.check import local_store
from lanewise_worker.settings import RunnerSettings
from tests.support.kernels import lanewise

HOLLOW = Path(__file__).with_name("hollow-proofs")
HOLLOW_CAUSES = {
    "abort": "abort",
    "abstract-axiom": "abstract",
    "admit": "admit",
    "admitted": "admit",
    "axiom": "axiom",
    "axiomatized-op": "axiom",
    "clone-unproved": "clone",
    "declared-then-changed": "axiom",
    "eof-mid-proof": "unfinished",
    "exit-early": "exit",
    "fail-lemma-passes-checker": "fail",
    "pragma-report": "pragma",
    "pragma-weak": "pragma",
    "project-pragma-weak": "pragma",
    "subtype-in-section": "unsound",
}
TRUE = "lemma L : true by done.\n"

_POSITIVE = "abstract theory T. op n : int. axiom {} A : 0 < n. end T.\n"
_ONE = "require Subtype. abstract theory T. subtype s = {x : int | x = 1}%s. realize inhabited by exists 1. end T.\n"
# EasyCrypt accepts each of these, although none proves its lemma. The audit must name the given kind.
TRAPS = {
    "admit after an operator": ("admit", "lemma L : false. proof. done||admit. qed."),
    "admit after a number": ("admit", "lemma L : false. proof. idtac; first 1admit. qed."),
    "admit between strings": ("admit", 'lemma L : false. proof. idtac "(*\n"; admit; idtac "*)". qed.'),
    "timed admitted": ("admit", "lemma L : false. proof. time admitted."),
    "a comment like an operator": ("axiom", "(*--*) axiom A : false. (***) lemma L : false by exact A."),
    "an operator like a comment": ("axiom", "op f = Int.(*) 1 2.\naxiom A : false. (* *)"),
    "a lossless tag": (
        "axiom",
        "require import Distr. op [lossless] d : int distr = dnull.\n"
        "lemma L : false by have := d_ll; rewrite /is_lossless /d dnullE.",
    ),
    "an explicit axiom": (
        "axiom",
        _POSITIVE.format("[explicit]") + "clone T as U with op n <- 0 proof *. lemma L : false by have := U.A.",
    ),
    "a star with tags": (
        "clone",
        _POSITIVE.format("[x]") + "clone T as U with op n <- 0 proof * [-x]. lemma L : false by have := U.A.",
    ),
    "a renamed axiom": (
        "clone",
        _POSITIVE.format("")
        + 'clone T as U with op n <- 0 proof A by done rename "A" as "B". lemma L : false by have := U.B.',
    ),
    "a replaced subtype part": (
        "clone",
        _ONE % "" + "clone T as U with op val <- fun _ => 0 proof *. lemma L : false by have := U.valP witness.",
    ),
    "a renamed subtype part": (
        "clone",
        _ONE % ' rename "into", "back"'
        + "clone T as U with op back <- fun _ => 0 proof *. lemma L : false by have := U.backP witness.",
    ),
    "a subtype under a hypothesis": (
        "axiom",
        "require Subtype. section. declare axiom H : false. subtype s = {x : int | false}.\n"
        "realize inhabited by have := H. end section. lemma L : false by have := valP witness.",
    ),
    "an open section": ("unfinished", "section. declare axiom H : false. lemma L : false by exact H."),
    "a reset": ("pragma", "lemma L : false. pragma reset."),
    "an expected failure": ("fail", 'expect fail "[by]: cannot close goals" lemma L : false by done.'),
    "a dump": ("write", 'lemma L : true. dump "Other" (trivial). qed.'),
}
TRAPS = {name: (kind, f"require import AllCore.\n{text}\n") for name, (kind, text) in TRAPS.items()}

HONEST = """require import AllCore.
(* admit. (* axiom A : false. *) "admitted. *)
(*& abort. *)
pragma +implicits.
op admit_count, admit' : int.
op abort = 1.  op exit = 2 axiomatized by exitE.
op product = Int.(*) 2 3.
lemma no_admit (admitted_ : int) : admitted_ = admitted_.
proof. idtac "admit. qed.
exit.". time done. qed.
abstract theory Positive. op n : int. axiom P : 0 < n. axiom Q : n < 9. end Positive.
clone Positive as One with op n <- 1 proof P by done, Q by done.
clone Positive as Two with op n <- 2 proof *.
realize P by done.
realize Q. proof. done. qed.
section. declare op k : int. declare axiom H : 0 < k. lemma positive : 0 < k by exact H. end section.
module M = { proc f() = { return 1; } }.
hoare returns_one : M.f : true ==> res = 1. proof. by proc; skip. qed."""


def tree_of(files):
    store: FileStore = local_store(RunnerSettings())
    return Tree(
        store, {path: store.put(text.encode() if isinstance(text, str) else text) for path, text in files.items()}
    )


def jobs_of(files, scope=".", scenarios=()):
    return {job.name.removeprefix("proof:"): job for job in plan_proofs(tree_of(files), scope, scenarios, Caps()).jobs}


def audit_of(text, name="t.ec", **others):
    tree = tree_of({name: text, **others})
    sources = Sources(tree.store, tree.files)
    return audit(load(name, [], sources), sources)


def prove(path, *options, **keywords):
    """The exit status, and each proof's report by the name of its job."""
    done = lanewise("prove", path, "--json", *options, **keywords)
    assert done.stdout, done.stderr
    return done.returncode, {proof["job"].removeprefix("proof:"): proof for proof in json.loads(done.stdout)["proofs"]}


def statuses(proofs):
    return {name: proof["status"] for name, proof in proofs.items()}
