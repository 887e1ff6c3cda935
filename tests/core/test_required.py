"""A check that is required by name either runs, or keeps the report from passing."""

import json

import pytest

from lanewise.errors import BadInput
from lanewise.jobs import Outcome
from lanewise.plan import make_plan
from lanewise.report import Check
from lanewise.store import FileStore
from lanewise.tree import Tree
from lanewise.verdicts import assemble, exit_status
from tests.support.kernels import INCREMENT, variant

JASMIN = variant("jazz", source="a.jazz", **{"jasmin.checks": ["doit"]})
MEASURED = INCREMENT.replace('reference = "ref"', "measure_only = true")


def requiring(*checks, manifest=INCREMENT):
    return f"required = {json.dumps(checks)}\n{manifest}"


@pytest.fixture
def tree_of(tmp_path):
    store = FileStore(tmp_path)
    return lambda files: Tree(store, {path: store.put(text.encode()) for path, text in files.items()})


@pytest.fixture
def at_best(tree_of):
    """The report if every job ends well."""

    def report(manifest, measure=False, **options):
        tree = tree_of({"kernel.toml": manifest, "ref.c": "", "a.jazz": ""})
        plan = make_plan(tree, ["."], measure=measure, **options)
        well = {job.name: {name: Check(status="passed") for name in job.checks} for job in plan.jobs}
        outcomes = {name: Outcome(checks=checks, sandbox="bubblewrap") for name, checks in well.items()}
        return assemble(plan.outline, plan.jobs, outcomes)

    return report


@pytest.mark.parametrize(
    ("manifest", "name", "check", "advice"),
    [
        (requiring("spec", "doit"), "ref", "spec", "add a `[spec]`"),
        (requiring("spec", "doit"), "ref", "doit", "only Jasmin"),
        (requiring("build", "known_answers"), "ref", "known_answers", "[[vectors]]"),
        (requiring("build", "output_range"), "ref", "output_range", "give an output"),
        (requiring("build", "equivalence"), "ref", "equivalence", "compared with nothing"),
        (requiring("build", "cycles"), "ref", "cycles", "lanewise submit"),
        (requiring("memory_safety", manifest=MEASURED), "ref", "memory_safety", "measure_only"),
        (requiring("doit") + JASMIN + variant("plain", source="a.jazz"), "plain", "doit", "jasmin.checks"),
        (requiring("extraction") + JASMIN, "jazz", "extraction", "jasmin.extractions"),
        (INCREMENT + JASMIN + variant("c", required=["doit"]), "c", "doit", "only Jasmin"),
        (INCREMENT + 'required = ["equivalence"]' + variant("c"), "ref", "equivalence", "compared with nothing"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_required_check_that_does_not_apply_is_undecided(at_best, manifest, name, check, advice):
    report = at_best(manifest)
    shown = next(each for each in report.kernels[0].variants if each.name == name).checks[check]
    assert (exit_status(report), shown.required, advice in shown.reason) == (3, True, True)


@pytest.mark.parametrize(
    ("manifest", "options", "note"),
    [
        (INCREMENT, {}, ""),
        (requiring("equivalence") + variant("c"), {}, ""),
        (requiring("build", "equivalence") + variant("c"), {"only": ["ref"]}, ""),
        (requiring("build", "cycles"), {"measure": True}, ""),
        (requiring("build", "doit") + JASMIN, {}, "increment/ref is not in Jasmin, so it is not checked for `doit`."),
        (INCREMENT + variant("draft", required=[]), {}, "No check of increment/draft is required."),
        (MEASURED, {}, "increment is `measure_only`: its variants are not compared."),
    ],
    ids=range(7),
)
def test_a_list_that_can_be_met_passes_and_says_what_it_leaves_out(at_best, manifest, options, note):
    report = at_best(manifest, **options)
    assert (exit_status(report), "".join(report.notes)) == (0, note)


@pytest.mark.parametrize(
    ("manifest", "only"),
    [(requiring(), []), (INCREMENT + "required = []", []), (requiring("equivalence") + variant("c"), ["ref"])],
    ids=["kernel", "every variant", "the variant asked for"],
)
def test_a_kernel_of_which_nothing_is_required_is_refused(at_best, manifest, only):
    with pytest.raises(BadInput, match="required: asks nothing of ref"):
        at_best(manifest, only=only)


@pytest.mark.parametrize("options", [{}, {"projects": True}, {"only": ["ref"]}], ids=str)
@pytest.mark.parametrize("scope", ["typo", "empty", "good/ref.c", "goo", "../good"])
def test_each_scope_must_hold_something_to_check(tree_of, scope, options):
    tree = tree_of({"good/kernel.toml": INCREMENT, "good/ref.c": "", "empty/notes.txt": ""})
    with pytest.raises(BadInput) as refusal:
        make_plan(tree, ["good", scope], measure=False, **options)
    assert [problem.file for problem in refusal.value.problems] == [scope]


def test_a_kernel_without_the_variant_asked_for_is_named(tree_of):
    other = INCREMENT.replace('name = "increment"', 'name = "other"')
    tree = tree_of({"a/kernel.toml": INCREMENT + variant("c"), "a/ref.c": "", "b/kernel.toml": other, "b/ref.c": ""})
    plan = make_plan(tree, ["a", "b"], measure=False, only=["c"])
    assert plan.outline.notes == ["Not checked, for want of a variant c: other."]
