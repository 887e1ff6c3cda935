"""Data that a release stored opens whole today, on both databases.

Each archive of `stored/` is a backup of a real service, with `answers.json`: what its API said then, by path.
"""

import json
import tarfile
from pathlib import Path

import pytest

from lanewise_server.database import Database
from lanewise_server.operations.copying import restore
from lanewise_server.storage import Storage
from tests.support.kernels import increment_files
from tests.support.service import api_in_process, archive_of


def holds(now, then):
    """Answers may gain fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


@pytest.mark.parametrize("archive", sorted(Path(__file__).with_name("stored").iterdir()), ids=lambda path: path.name)
def test_it_gives_the_same_answers_and_takes_new_work(archive, database_url, tmp_path):
    with tarfile.open(archive) as packed:
        packed.extractall(tmp_path, filter="data")
    if not database_url.startswith("sqlite"):
        with Database(database_url) as database:
            assert restore(tmp_path, database, Storage(tmp_path)).lost == []
    answers = json.loads((tmp_path / "answers.json").read_text())
    with api_in_process(database_url, tmp_path) as api:
        for path, then in answers.items():
            now = api.user.request("GET", path)
            assert holds(now.text if isinstance(then, str) else now.json(), then), path
        assert api.user.submit(archive_of(increment_files())).id > answers["/submissions"][0]["id"]
