"""The audit alone. test_prove.py shows on the same texts that EasyCrypt accepts them."""

import pytest

from tests.easycrypt.flaws import SOUND, UNSOUND
from tests.easycrypt.projects import HOLLOW, HOLLOW_CAUSES, HONEST, TRAPS, audit_of, jobs_of
from tests.support.kernels import lanewise, write_files

ABSTRACT = "abstract theory T. op n : int. axiom A : 0 < n. axiom B : n < 9. end T.\n"


def kinds(text, **options):
    return [found.kind for found in audit_of(text, **options).assumptions]


def identities(text, **others):
    return {found.identity for found in audit_of(text, **others).assumptions}


@pytest.mark.parametrize("case", HOLLOW_CAUSES)
def test_each_hollow_proof_names_its_cause(case):
    files = {path.name: path.read_text() for path in (HOLLOW / case).iterdir()}
    audits = [audit_of(files[name], name) for name in files if name.endswith((".ec", ".eca"))]
    found = [assumed.kind for audit in audits for assumed in (*audit.assumptions, *audit.uninstantiated)]
    found += {assumed["kind"] for job in jobs_of(files).values() for assumed in job.params["assumed"]}
    assert found == [HOLLOW_CAUSES[case]]


@pytest.mark.parametrize(("kind", "text"), TRAPS.values(), ids=TRAPS)
def test_each_trap_names_its_cause(kind, text):
    assert kinds(text)[0] == kind


@pytest.mark.parametrize("text", UNSOUND.values(), ids=UNSOUND)
def test_each_known_flaw_of_easycrypt_is_named(text):
    assert kinds(text) == ["unsound"]


def test_the_failure_event_lemma_is_named():
    assert kinds("lemma L &m : Pr[M.f() @ &m : M.bad] <= 0%r. proof. fel 1 M.n weight 2 M.bad []. qed.") == ["unsound"]


@pytest.mark.parametrize("text", SOUND.values(), ids=SOUND)
def test_a_sound_neighbour_of_a_flaw_assumes_nothing(text):
    assert kinds(text) == []


@pytest.mark.parametrize(
    ("script", "sound"),
    [
        ("have : Pr[M.f() @ &m : res] = 0%r by byphoare => //; proc; auto.", True),
        ("have -> : Pr[M.f() @ &m : res] <= 1%r / 2%r. + by byphoare; auto.", True),
        ("have : Pr[M.f() @ &m : res] = 0%r by done. byphoare; auto.", False),
        ("suff _ : Pr[M.f() @ &m : res] = 0%r. byphoare; auto.", False),
        ("apply (ler_trans b). byphoare; auto.", False),
        ("conseq (_ : _ ==> forall x : int, p x); auto.", True),
        ("conseq (_ : _ ==> _ : >= 1%r); auto.", True),
        ("conseq (: _ : <= (M.x%r)); auto.", False),
        ("seq 1 : (#[/:]pre); auto. seq 1 1 : #pre; auto. seq 2 : M.b 1%r 1%r 0%r _; auto.", True),
        ("seq 1 : p a b c d; auto.", False),
        ("phoare split b c; auto.", False),
        ("hoare. unroll for ^while 1. while{1} p n. while (p /\\ q){1}.", True),
    ],
)
def test_a_bound_counts_wherever_the_proof_brings_it_in(script, sound):
    assert kinds(f"lemma L &m : p. proof. {script} qed.") == ["unsound"] * (not sound)


def test_keywords_in_comments_strings_and_names_assume_nothing():
    found = audit_of(HONEST)
    assert (found.assumptions, found.parameters) == ([], ["Positive.P", "Positive.Q"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(* nothing *)", ["empty"]),
        ("theory T. op x = 1.", ["unfinished"]),
        ("exit. axiom A : false.", ["exit"]),
        ("op (%r) (x : int) = from_int (-x).", ["unsound"]),
        ("lemma K : false = phoare [M.f : p ==> q] = 0%r by done.", ["unsound"]),
        ("lemma K : phoare [M.f : p ==> q] = 0%r = false by done.", ["unsound"]),
        ("lemma K x : 0 < x => phoare [M.f : p ==> q] <= (b x) by done.", []),
        pytest.param("lemma L : p by " + "seq " * 50_000 + ".", ["unsound"], id="made to be slow"),
        ("undo 0.", ["exit"]),
        ("postulate A : false.", ["unrecognised"]),
        ("lemma L : false. surrender. lemma M : true. done. qed.", ["unrecognised"]),
        ("pragma +old_mem_restr.", ["pragma"]),
        ("pragma Proofs : (* spaced *) weak.", ["pragma"]),
        ('lemma L : false by coq "L" ().', ["coq"]),
        ('local bind circuit f <- "f" from "a.spec".', ["bind_circuit"]),
        ('subtype s = {x : int | p x} rename "a", "b$0".', ["clone"]),
        ("instance ring with t proof a by admit.", ["admit"]),
        ("abstract theory T. section. axiom A : false. end section. end T.", ["axiom"]),
        ("section. abstract theory T. axiom A : false. end T. end section.", []),
        ("section. declare axiom H : p. local clone L proof *. end section. clone L proof *.", []),
    ],
)
def test_other_ways_to_prove_nothing(text, expected):
    assert kinds(text) == expected


@pytest.mark.parametrize(
    ("clone", "is_open"),
    [
        ("clone Library proof *.", False),
        ("clone import Library as L with op f <- 2 * 3 proof A by smt(), * by done.", False),
        ("clone [abstract] Library.", False),
        ("clone [-abstract] Library.", True),
        ("clone Library proof Inner.*.", True),
        ("clone Library proof A by inline f, *.", True),
        ("clone Library proof *, Inner.* [-x].", True),
        ("clone Subtype with type sT <- bool proof *.", True),
        ('clone Library proof * rename "v.l" as "x".', True),
        ('clone Library proof * rename "word" as "vector".', False),
        ("clone T proof A by done, B by done.", False),
        ("clone T proof A by done.", True),
        ("clone T proof A by have h : forall x, B by done.", True),
        ("import Other. clone T proof A, B.", True),
        ("theory I. clone Library as T proof *. clone T as U proof A, B. end I.", True),
        ("abstract theory V. clone Library. end V. clone V.", True),
    ],
)
def test_a_clone_is_open_unless_it_surely_proves_all(clone, is_open):
    assert kinds(ABSTRACT + clone) == ["clone"] * is_open


def test_the_axioms_of_an_eca_file_are_its_parameters():
    found = audit_of("op n : int. axiom A : 0 < n.", name="T.eca")
    assert (found.assumptions, found.parameters) == ([], ["A"])


def test_an_assumption_keeps_its_identity_only_while_it_assumes_the_same():
    admitted = "lemma L : 0 < n. proof. admit. qed.\n"
    assert identities("(* moved *)\r\nop m = 1.\r\n" + admitted.replace(" < ", "<")) == identities(admitted)
    assert not identities(admitted.replace("0 < n", "false")) & identities(admitted)
    assert len(identities(admitted.replace("admit.", "admit. admit.")) - identities(admitted)) == 1
    assert not identities("exit. lemma M : false.") & identities("exit.")
    binding = 'bind circuit f <- "f" from "a.spec".'
    assert not identities(binding, **{"a.spec": "one"}) & identities(binding, **{"a.spec": "another"})


@pytest.mark.parametrize("clone", ["clone U with op n <- 1.", "clone U with op n <- 1 proof *. realize A by admit."])
def test_what_a_clone_assumes_changes_with_its_theory_and_its_arguments(clone):
    def of(text, theory):
        return identities(f"require U. {text}", **{"U.eca": f"op n : int. {theory}"})

    declared = of(clone, "axiom A : 0 < n.")
    assert of(clone, "axiom A : 0 < n. lemma L : true by done.") == declared
    assert not of(clone, "axiom A : false.") & declared
    assert not of(clone.replace("1", "0"), "axiom A : 0 < n.") & declared


def test_the_command_writes_the_list_and_shows_what_changed(tmp_path):
    files = {
        "easycrypt.project": "[general]\npragmas = Proofs:weak\n",
        "a/A.ec": 'axiom A : "_.[_]" = \\x.',
        "b é/B.ec": "lemma B : false by admit.",
    }
    first = lanewise("assumptions", write_files(tmp_path, files))
    assert (first.returncode, first.stdout.count("+ "), first.stdout.split()[-1]) == (0, 3, "3.")
    written = (tmp_path / "lanewise-assumptions.toml").read_text()
    declared = {
        name: len(job.declared) for name, job in jobs_of(files | {"lanewise-assumptions.toml": written}).items()
    }
    assert declared == {"a/A.ec": 2, "b é/B.ec": 2}

    write_files(tmp_path, {"a/A.ec": "axiom A : false."})
    changes = lanewise("assumptions", tmp_path / "a").stdout.splitlines()
    assert [line[:8] for line in changes[:-1]] == ["- a/A.ec", "+ a/A.ec"]
    assert "B.ec" in (tmp_path / "lanewise-assumptions.toml").read_text()


def test_a_damaged_list_is_named_and_left_alone(tmp_path):
    damaged = '[[assumptions]]\nfile = "A.ec"\nkind = "axiom"\nname = "A"\n'
    write_files(tmp_path, {"A.ec": "axiom A : false.", "lanewise-assumptions.toml": damaged})
    done = lanewise("assumptions", tmp_path)
    assert (done.returncode, (tmp_path / "lanewise-assumptions.toml").read_text()) == (2, damaged)
    assert "lanewise-assumptions.toml: assumptions[0].digest" in done.stderr
