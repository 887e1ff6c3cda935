"""Random pushes, parts, re-runs, pastes and approvals: the page's API, the badge and the bot agree with a model."""

import random
from dataclasses import dataclass, field

import pytest

from tests.bot.standins import Pull
from tests.support.commits import Project, kernel, proof, proving_runner

SEEDS = [
    ("GitHub App", 1),
    *(pytest.param(*one, marks=pytest.mark.long) for one in (("GitHub token", 2), ("GitLab", 3))),
]
MOVES = {"push": 3, "overtake": 2, "part": 6, "rerun": 3, "experiment": 2, "approve": 2}
REFS = {"main": {"branch": "main"}, "topic": {"branch": "topic"}, "pull": {"pull_request": 1}}
STATES = {"passed": "passed", "failed": "failed", "unknown": "pending"}


@dataclass
class Model:
    pushes: dict = field(default_factory=lambda: {"main": [], "topic": [], "pull": []})
    """The commits that each was heard of, in any order. `made` has their true order."""
    made: list = field(default_factory=list)
    fails: dict = field(default_factory=dict)
    """The newest answer, by commit, place and folder."""
    bound: dict = field(default_factory=dict)
    """By commit: how its kernel's range is narrowed, if it is."""
    approved: set = field(default_factory=set)

    def head(self, place):
        return max(self.pushes[place], key=self.made.index, default=None)

    def answers(self, commit, place):
        """Whether each part that counts fails. In a pull request, its own answer for a folder outranks a push's."""
        return [
            fails
            for (its_commit, its_place, folder), fails in self.fails.items()
            if its_commit == commit and not (place == "pull" != its_place and (commit, "pull", folder) in self.fails)
        ]

    def awaits_approval(self, commit):
        return (commit, "pull", "a") in self.fails and self.bound[commit] not in (None, *self.approved)

    def status(self, commit, place):
        if any(self.answers(commit, place)):
            return "failed"
        return "unknown" if self.awaits_approval(commit) else "passed"

    def badge(self):
        """Both folders were submitted at the first commit."""
        head = self.head("main")
        is_whole = all((head, "main", folder) in self.fails for folder in "ab")
        status = self.status(head, "main")
        return "passed in part" if status == "passed" and not is_whole else status


class Play:
    def __init__(self, scene, seed):
        self.scene, self.random, self.model = scene, random.Random(seed), Model()
        self.project = Project(scene.api, proving_runner(scene.api), scene.project)
        self.sent, self.seen, self.commits = [], set(), {"main": [], "pull": []}
        self.base = self._commit("main")
        for folder in "ab":
            self._submit(self.base, "main", folder, fails=False)

    def push(self, place=None):
        place = place or self.random.choice(["main", "pull"])
        commit = self._commit(place)
        if place == "pull":
            self.scene.forge.pulls.setdefault(1, Pull(commit, self.base)).head = commit
        self._submit(commit, place, self.random.choice("aab"))

    def overtake(self):
        """A push whose CI is slow is heard of after the next."""
        slow = self._commit(place := self.random.choice(["main", "main", "pull"]))
        self.push(place)
        self._submit(slow, place, self.random.choice("ab"))

    def part(self):
        place = self.random.choice(["main", "pull", "topic"] if self.commits["pull"] else ["main"])
        recent = self.commits["main" if place == "main" else "pull"][-3:]
        self._submit(self.random.choice(recent), place, self.random.choice("ab"))

    def rerun(self):
        key, submission = self.random.choice(self.sent)
        self.model.fails[key] = self.random.random() < 0.4
        self.project.rerun(submission, fails=self.model.fails[key])

    def experiment(self):
        (commit, _, _), submission = self.random.choice([each for each in self.sent if each[0][2] == "a"])
        fails = self.random.random() < 0.5
        if self.random.random() < 0.5:
            self.project.paste(submission, "ka", fails=fails)
        else:
            self.project.submit(proof("b/P.ec", "edited"), base=commit, branch="main", fails=fails, rerun=True)

    def approve(self):
        weaker = [(key[0], each) for key, each in self.sent if key[1:] == ("pull", "a") and self.model.bound[key[0]]]
        if not weaker:
            return self.push()
        commit, submission = self.random.choice(weaker)
        self.model.approved.add(self.model.bound[commit])
        return self.project.user.approve(submission.id, self.project.user.report(submission.id).weakened)

    def compare(self):
        model, project = self.model, self.project
        self.scene.settle()
        heads = {place: head for place in REFS if (head := model.head(place))}
        expected = {
            place: (head, model.status(head, place), model.awaits_approval(head)) for place, head in heads.items()
        }
        assert {place: summary(project.head(**REFS[place])) for place in heads} == expected
        assert {place_of(ref): summary(ref) for ref in project.get("/refs")} == expected
        front_page = project.head()
        assert summary(front_page) == expected[place_of(front_page)]
        assert project.badge() == model.badge()
        for place in heads:
            for commit in set(model.pushes[place]):
                self._compare_commit(commit, place)

    def _compare_commit(self, commit, place):
        status = self.model.status(commit, place)
        within, name = (REFS[place], "into") if place == "pull" else ({}, f"({self.project.name})")
        assert self.project.get(f"/commits/{commit}", **within)["status"] == status, place
        assert self.scene.forge.state(commit, name) == STATES[status], place
        self.seen.add(status)

    def _commit(self, place):
        commit = self.scene.forge.commit({})
        self.commits[place].append(commit)
        self.model.made.append(commit)
        self.model.bound[commit] = self.random.choice([None, 8, 9]) if place == "pull" else None
        return commit

    def _submit(self, commit, place, folder, fails=None):
        fails = self.random.random() < 0.3 if fails is None else fails
        files = kernel("a", bound=self.model.bound[commit]) if folder == "a" else proof("b/P.ec", commit)
        origin = {"branch": "main" if place == "main" else "topic", "sequence": self.model.made.index(commit)}
        if place == "pull":
            origin |= {"pull_request": 1, "base": self.base, "target_branch": "main"}
        submission = self.project.submit(files, commit=commit, paths=[folder], rerun=True, fails=fails, **origin)
        self.model.fails[commit, place, folder] = fails
        self.model.pushes[place].append(commit)
        self.sent.append(((commit, place, folder), submission))


def summary(result):
    return result["commit"], result["status"], result["awaits_approval"]


def place_of(result):
    return "pull" if result["pull_request"] else result["branch"]


@pytest.mark.parametrize(("stage", "seed"), SEEDS, indirect=["stage"], scope="module")
def test_the_page_the_badge_and_the_bot_agree_with_a_model(scene, seed):
    play = Play(scene, seed)
    moves = [move for name, times in MOVES.items() for move in [getattr(play, name)] * times]
    play.random.shuffle(moves)
    for move in moves:
        move()
        play.compare()
    assert play.seen == set(STATES), "this seed shows too little"
