"""Data that a release stored opens whole today, on both databases.

Each archive of `stored/` is a backup of a real service, with `answers.json`: what its API said then, by path.
"""

import json
import re
import sys
import tarfile
from contextlib import contextmanager
from pathlib import Path

import pytest

import lanewise_server
from lanewise_server.database import Database
from lanewise_server.operations.copying import restore
from lanewise_server.storage import Storage
from tests.fleet.store_commits import FIRST, HEAD, LATE, NAME, PULL_HEAD, SECOND
from tests.support.commits import Project, kernel, proof
from tests.support.kernels import increment_files
from tests.support.service import api_in_process, archive_of

pytestmark = pytest.mark.everywhere

STORED = Path(__file__).with_name("stored")


def holds(now, then):
    """Answers may gain fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


@contextmanager
def opened(archive, database_url, folder):
    with tarfile.open(archive) as packed:
        packed.extractall(folder, filter="data")
    if not database_url.startswith("sqlite"):
        with Database(database_url) as database:
            assert restore(folder, database, Storage(folder)).lost == []
    with api_in_process(database_url, folder) as api:
        yield api


@pytest.mark.parametrize("archive", sorted(STORED.iterdir()), ids=lambda path: path.name)
def test_it_gives_the_same_answers_and_takes_new_work(archive, database_url, tmp_path):
    with opened(archive, database_url, tmp_path) as api:
        for path, then in json.loads((tmp_path / "answers.json").read_text()).items():
            now = api.user.request("GET", path)
            assert holds(now.text if isinstance(then, str) else now.json(), then), path
        [newest] = api.user.request("GET", "/submissions?limit=1").json()
        assert api.user.submit(archive_of(increment_files())).id > newest["id"]


def test_commits_that_were_stored_before_there_were_pushes_have_their_results(database_url, tmp_path):
    def summary(result):
        return result["commit"], result["status"], [part["id"] for part in result["parts"]]

    with opened(STORED / "0001-commits.tar.gz", database_url, tmp_path) as api:
        project = Project(api, name=NAME)
        assert (summary(project.head(branch="main")), project.badge()) == ((HEAD, "failed", [4, 5]), "failed")
        assert summary(project.head(pull_request=1)) == (PULL_HEAD, "unknown", [8])
        assert (summary(project.head()), project.head()["awaits_approval"]) == ((PULL_HEAD, "unknown", [8, 9]), True)
        assert summary(project.get(f"/commits/{SECOND}")) == (SECOND, "passed", [2, 3])
        assert summary(project.get(f"/commits/{FIRST}")) == (FIRST, "passed", [11])
        marks = [(each.rerun_of, each.experiment, each.origin) for each in map(api.user.submission, range(9, 14))]
        assert marks == [
            (None, None, None),
            (7, None, None),
            (1, None, None),
            (None, "paste", 8),
            (None, "edits", None),
        ]
        assert project.history("ka") == [FIRST, FIRST, LATE, HEAD]
        assert [each["name"] for each in project.get("/series", kind="proof")] == ["one/Base.ec", "two/Base.ec"]

        # New work replaces stored parts, which it could not if the migration had described them otherwise.
        project.submit(proof("b/P.ec"), commit=HEAD, branch="main", rerun=True)
        project.submit(kernel("a", 4), commit=HEAD, branch="main")
        project.submit(proof("one/Base.ec", 1), commit=SECOND, branch="main")
        assert summary(project.head(branch="main")) == (HEAD, "passed", [14, 15])
        assert summary(project.get(f"/commits/{SECOND}"))[2] == [3, 16]


def test_a_migration_imports_nothing_of_ours_that_a_later_release_may_change():
    imported = {
        name.partition(".")[0]
        for file in (Path(lanewise_server.__file__).parent / "migrations/versions").glob("*.py")
        for name in re.findall(r"^\s*(?:from|import) (\S+)", file.read_text(), re.MULTILINE)
    }
    assert imported - sys.stdlib_module_names == {"alembic", "sqlalchemy"}
