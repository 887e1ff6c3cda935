import pytest

from tests.support.commits import Project, proving_runner
from tests.support.service import api_in_process, new_database


@pytest.fixture(scope="package")
def shared(postgres, tmp_path_factory):
    """One server for all, on PostgreSQL. The same code meets SQLite in the browser's tests and the model's."""
    settings = {"lease_seconds": 3600, "runner_memory_seconds": 3600, "requests_a_minute": 10**6}
    with api_in_process(new_database(postgres), tmp_path_factory.mktemp("commits"), **settings) as api:
        yield api


@pytest.fixture
def project(shared):
    yield (project := Project(shared, proving_runner(shared)))
    for each in shared.user.request("GET", "/submissions", params={"project": project.name}).json():
        if not each["finished_at"]:
            shared.user.request("POST", f"/submissions/{each['id']}/cancel")
