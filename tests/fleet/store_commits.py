"""`python -m tests.fleet.store_commits NAME`: keeps a project with a tangled history in `stored/`."""

import json
import sys
import tempfile
from pathlib import Path

from lanewise_server.database import Database
from lanewise_server.operations.copying import back_up
from lanewise_server.storage import Storage
from tests.fleet.store_release import keep
from tests.support.commits import Project, kernel, proof, sha
from tests.support.service import api_in_process

NAME = "tangled"
FIRST, SECOND, LATE, HEAD, PULL_OLD, PULL_HEAD = map(sha, range(6))


def play(project):
    timed = {"easycrypt": {"cpu_seconds": 1}}
    first = project.submit(kernel("a", 0), commit=FIRST, branch="main", sequence=1)
    project.submit(proof("Base.ec", 1), commit=SECOND, branch="main", root="one", sequence=2, answers=timed)
    project.submit(proof("Base.ec", 2), commit=SECOND[:8].upper(), branch="main", root="two", answers=timed)
    project.submit(proof("b/P.ec"), commit=HEAD, branch="main", sequence=4, fails=True)
    project.submit(kernel("a", 4), commit=HEAD, branch="main", sequence=4)
    project.submit(kernel("a", 3), commit=LATE, branch="main", sequence=3)
    pull = {"base": FIRST, "pull_request": 1, "target_branch": "main", "branch": "topic"}
    earlier = project.submit(kernel("a", 0), commit=PULL_OLD, **pull)
    narrowed = project.submit(kernel("a", 0, bound=9), commit=PULL_HEAD, **pull)
    project.submit(kernel("a", 0, bound=9), commit=PULL_HEAD, branch="topic")
    project.rerun(earlier)
    project.rerun(first)
    project.paste(narrowed, "ka")
    project.submit(kernel("a", 5), base=HEAD, branch="main")


def main(name):
    with tempfile.TemporaryDirectory() as scratch:
        data, backup = Path(scratch), Path(scratch, "backup")
        with api_in_process(url := f"sqlite:///{data}/lanewise.db", data) as api:
            play(Project(api, name=NAME))
            # The list of all is cut short of the commit that was sent in upper case, which is now given whole.
            answers = {"/submissions?limit=10": api.user.request("GET", "/submissions?limit=10").json()}
            for number in range(1, 14):
                for path in (f"/submissions/{number}/{route}" for route in ("report", "jobs", "tree")):
                    answers[path] = api.user.request("GET", path).json()
        with Database(url) as database:
            back_up(database, Storage(data), backup)
        (backup / "answers.json").write_text(json.dumps(answers))
        keep(backup, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
