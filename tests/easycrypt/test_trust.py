"""From the jobs' own answers to verdicts."""

import pytest

from lanewise.jobs import Job, LoadedTheory, Outcome
from lanewise.report import Assumption, Check, Report, Status
from lanewise.verdicts import assemble

AXIOM = Assumption(file="Low.ec", line=2, kind="axiom", name="A", digest="1", message="`axiom A : p`")


def answer(status="passed", signature="low", requires=(), assumptions=(), instantiates=()):
    check = Check(status=status, reason=None if status == "passed" else "its cause", assumptions=list(assumptions))
    theory = LoadedTheory(signature=signature, requires=list(requires), instantiates=list(instantiates))
    return Outcome(checks={"proof": check}, theory=theory)


def verdict_of_top(low, declared=()):
    """Top requires Middle, which requires Low."""
    jobs = [
        Job(name=name, step="easycrypt", checks=["proof"], proof=f"{name}.ec", declared=list(declared))
        for name in ("Top", "Middle", "Low")
    ]
    outcomes = {
        "Top": answer(signature="top", requires=[("Middle.ec", "middle")]),
        "Middle": answer(signature="middle", requires=[("Low.ec", "low")]),
    }
    return assemble(Report(), jobs, outcomes | ({"Low": low} if low else {})).proofs[0]


@pytest.mark.parametrize(
    ("low", "status", "reason"),
    [
        (answer(), "proved", ""),
        (None, "pending", "Low.ec, which is still being checked"),
        (answer("failed"), "unknown", "its cause"),
        (answer("unknown"), "unknown", "its cause"),
        (Outcome.uniform(["proof"], Status.UNAVAILABLE, "no runner"), "unavailable", "no runner"),
        (Outcome.uniform(["proof"], Status.ERROR, "it broke"), "unknown", "it broke"),
        (answer(signature="another"), "unknown", "not checked as it is loaded here"),
        (Outcome.uniform(["proof"], Status.PASSED, "rejected, as expected"), "unknown", "not checked"),
        (answer(assumptions=[AXIOM]), "unknown", "Low.ec:2: `axiom A : p`"),
    ],
)
def test_a_file_is_proved_only_if_all_that_it_requires_holds(low, status, reason):
    top = verdict_of_top(low)
    assert top.status == status
    assert reason in (top.reason or "")


def test_a_declared_assumption_is_still_listed_and_a_new_one_is_shown_as_new():
    top = verdict_of_top(answer(assumptions=[AXIOM]), [AXIOM.identity])
    assert (top.status, [found.new for found in top.assumptions]) == ("proved", [False])
    top = verdict_of_top(answer(assumptions=[AXIOM, AXIOM.model_copy(update={"digest": "2"})]), [AXIOM.identity])
    assert (top.status, [found.new for found in top.assumptions]) == ("unknown", [False, True])


@pytest.mark.parametrize(
    ("declared", "words"), [("1", "is in an older form"), ("1-old", "has changed"), ("2-new", "`axiom A : p`")]
)
def test_a_list_that_accepts_only_the_same_words_says_how_to_renew_it(declared, words):
    found, listed = (AXIOM.model_copy(update={"digest": digest}) for digest in ("1-new", declared))
    top = verdict_of_top(answer(assumptions=[found]), [listed.identity])
    assert (top.status, words in top.reason) == ("unknown", True)
    assert ("run `lanewise assumptions`" in top.reason) == declared.startswith("1")


@pytest.mark.parametrize(
    ("user", "expected"),
    [
        ({}, ["unknown", "proved"]),
        ({"instantiates": [("Low.ec", "T")]}, ["proved", "proved"]),
        ({"instantiates": [("Low.ec", "Other")]}, ["unknown", "proved"]),
        ({"instantiates": [("Low.ec", "T")], "status": "failed"}, ["unknown", "failed"]),
        ({"instantiates": [("Low.ec", "T")], "assumptions": [AXIOM]}, ["unknown", "unknown"]),
    ],
)
def test_only_a_file_that_holds_vouches_for_the_axioms_of_an_abstract_theory(user, expected):
    abstract = Assumption(file="Low.ec", kind="abstract", name="T", digest="1", message="`T` is abstract")
    jobs = [Job(name=name, step="easycrypt", checks=["proof"], proof=f"{name}.ec") for name in ("Low", "User")]
    outcomes = {
        "Low": answer(assumptions=[abstract]),
        "User": answer(signature="user", requires=[("Low.ec", "low")], **user),
    }
    assert [proof.status for proof in assemble(Report(), jobs, outcomes).proofs] == expected
