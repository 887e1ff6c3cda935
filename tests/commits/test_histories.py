"""Histories follow commits: their order, their steps, and which file a proof is."""

from lanewise.snapshot import take_snapshot
from lanewise.store import FileStore
from lanewise_cli.origin import find_origin
from tests.support.commits import kernel, proof, sha
from tests.support.git import commit, git
from tests.support.kernels import write_files

A, B, C, D, E = map(sha, "abcde")


def timed(median, ratio=None):
    change = {"change": {"ratio": ratio, "standard_error": 0.001, "verdict": "inconclusive"}} if ratio else {}
    return {"cycles": {"median": median} | change}


def steps(project):
    [series] = project.get("/series", name="ka")
    return [(point["commit"], point["step"]["verdict"]) for point in series["points"] if point["step"]]


def runs(project, submission, file="P.ec"):
    found = project.get("/proofs/history", job=f"proof:{file}", submission=submission.id)
    return [(run["commit"], run["status"]) for run in found]


def test_a_rerun_or_a_late_push_takes_its_commits_place_in_a_series(project):
    old = project.submit(kernel("a", 1), commit=A, branch="main")
    project.submit(kernel("a", 3), commit=C, base=B, branch="main")
    project.submit(kernel("a", 2), commit=B, base=A, branch="main")
    project.rerun(old)
    assert project.history("ka") == [A, A, B, C]


def test_a_push_with_no_base_gets_the_nearest_earlier_commit_that_has_its_kernel(project):
    project.send(kernel("a", 1), commit=A, branch="main")
    project.send(kernel("a", 2), commit=B, branch="main")
    project.send(kernel("b"), commit=C, branch="main")
    assert project.send(kernel("a", 3), commit=D, branch="main").base == B
    assert project.send(kernel("a", 4), commit=E, branch="topic", ancestor=[sha("unheard of"), A]).base == A


def test_three_commits_from_a_desk_are_each_measured_beside_the_one_before(project, tmp_path):
    def submit():
        origin = find_origin(tmp_path, None, {})
        sent = project.user.submit_tree(take_snapshot([tmp_path / "a"], store).tree, project=project.name, **origin)
        paired = []
        while lease := project.runner.claim() or project.runner.claim():
            if lease.assignment.step == "cycles":
                paired.append(bool(lease.assignment.params["base_case"]))
            project.runner.answer(lease)
        return sent.commit, sent.base, sent.experiment, paired

    git(tmp_path, "init", "--initial-branch", "main")
    store = FileStore(tmp_path / ".git/store")
    before = None
    for edition in range(3):
        made = commit(tmp_path, kernel("a", edition))
        assert submit() == (made, before, None, [bool(before)])
        before = made
    write_files(tmp_path, kernel("a", "edited"))
    assert submit() == (None, before, "edits", [True])


def test_a_step_is_named_at_its_commit_once_and_the_comparison_agrees(project):
    project.submit(kernel("a", 1), commit=A, branch="main", answers=timed(100))
    project.submit(kernel("a", 2), commit=B, branch="main", answers=timed(100, 1.0))
    slow = project.submit(kernel("a", 3), commit=C, branch="main", answers=timed(2100, 21))
    assert (slow.base, steps(project)) == (B, [(C, "slower")])

    def compared(base, head):
        return project.get("/comparison", base=base[:7].upper(), head=head[:7])[0]["change"]["verdict"]

    assert (compared(B, C), compared(C, B)) == ("slower", "faster")
    project.rerun(slow, answers=timed(2100, 21))
    project.submit(kernel("a", 4), commit=D, base=B, branch="main", answers=timed(2110, 21))
    project.submit(kernel("a", 5), commit=E, branch="main", answers=timed(100, 1 / 21))
    assert steps(project) == [(C, "slower"), (E, "faster")]


def test_a_cached_break_is_in_a_proofs_history(project):
    project.submit(proof("P.ec", "broken"), commit=A, fails=True)
    fixed = project.submit(proof("P.ec", "fixed"), commit=B)
    project.submit(proof("P.ec", "fixed"), commit=C)
    reverted = project.submit(proof("P.ec", "broken"), commit=D)
    project.rerun(fixed)
    assert runs(project, reverted)[0] == (D, "failed")
    assert runs(project, reverted)[-2:] == [(B, "passed"), (A, "failed")]
    assert [each["status"] for each in project.get("/proofs")] == ["failed"]


def test_a_side_branchs_runs_are_shown_to_it_alone(project):
    main = project.submit(proof("P.ec"), commit=A, branch="main")
    project.submit(proof("P.ec", "broken"), commit=B, branch="topic", fails=True)
    side = project.submit(proof("P.ec"), commit=C, branch="topic")
    assert runs(project, side) == [(C, "passed"), (B, "failed"), (A, "passed")]
    assert runs(project, main) == [(A, "passed")]


def test_a_proof_is_known_by_its_place_in_the_repository(project):
    answers = {"easycrypt": {"cpu_seconds": 1}}
    one = project.submit(proof("Base.ec", 1), commit=A, root="one", answers=answers)
    two = project.submit(proof("Base.ec", 2), commit=A, root="two", fails=True)
    outside_git = project.submit(proof("Base.ec", 3), commit=A, folder="three", answers=answers)
    project.submit(proof("one/Base.ec", 4), commit=B, answers=answers)
    assert runs(project, one, "Base.ec") == [(B, "passed"), (A, "passed")]
    assert runs(project, two, "Base.ec") == [(A, "failed")]
    assert runs(project, outside_git, "Base.ec") == [(A, "passed")]
    assert (project.history("one/Base.ec"), project.history("three/Base.ec")) == ([A, B], [A])
    assert sorted(each["path"] for each in project.get("/proofs")) == ["one/Base.ec", "three/Base.ec", "two/Base.ec"]
    assert project.user.commit(project.name, A).status == "failed"
