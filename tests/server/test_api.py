from http.client import HTTPConnection

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from lanewise import limits
from lanewise.client import Refused
from lanewise.store import digest_of
from lanewise_server.database import Database
from lanewise_server.tables import Base
from tests.support.kernels import INCREMENT, INCREMENT_C, increment_files
from tests.support.service import TOKEN, api_in_process, archive_of

GOOD = archive_of(increment_files())


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_the_migrations_build_the_schema_that_the_code_uses(database_url):
    database = Database(database_url)
    database.migrate()
    database.migrate()
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


@pytest.mark.parametrize(
    ("archive", "message"),
    [
        (b"plain text", "not a whole .tar.gz"),
        (GOOD[:-6], "not a whole .tar.gz"),
        (archive_of({"readme": ""}), "kernel.toml"),
        (archive_of(increment_files() | {"../up.c": ""}), "../up.c: leaves the archive"),
        (archive_of({"k/kernel.toml": INCREMENT.replace("role", "rol", 1)}), "k/kernel.toml: args[0].rol: unknown key"),
    ],
    ids=["text", "cut short", "no manifest", "escaping path", "bad manifest"],
)
def test_bad_input_is_refused_and_leaves_no_trace(api, tmp_path, archive, message):
    earlier = api.user.submit(GOOD)
    stored = sorted((tmp_path / "files").rglob("*"))
    with pytest.raises(Refused) as refused:
        api.user.submit(archive, project="new")
    assert (refused.value.status, message in str(refused.value)) == (422, True), refused.value
    assert [project["name"] for project in api.user.request("GET", "/projects").json()] == ["default"]
    assert [each["id"] for each in api.user.request("GET", "/submissions").json()] == [earlier.id]
    assert sorted((tmp_path / "files").rglob("*")) == stored


def test_a_path_that_holds_nothing_to_check_is_refused_beside_one_that_does(api):
    files = {f"good/{name}": text for name, text in increment_files().items()} | {"notes/readme": ""}
    for path in ("typo", "notes"):
        with pytest.raises(Refused, match=f"{path}: .*kernel.toml") as refused:
            api.user.submit(archive_of(files), paths=["good", path])
        assert (refused.value.status, [each.file for each in refused.value.body.problems]) == (422, [path])
    assert api.user.request("GET", "/submissions").json() == []


def test_an_upload_past_the_limit_is_refused_before_it_is_read(api):
    host, port = api.url.removeprefix("http://").split(":")
    connection = HTTPConnection(host, int(port), timeout=60)
    connection.request(
        "POST", "/api/v1/submissions", headers=bearer(TOKEN) | {"Content-Length": limits.UPLOAD_BYTES + 1}
    )
    assert connection.getresponse().status == 413
    connection.close()


def test_a_repeated_request_makes_no_second_submission(api):
    def post(key):
        return api.user.request("POST", "/submissions", content=GOOD, headers={"Idempotency-Key": key}).json()["id"]

    assert post("one") == post("one") != post("two")


def test_lists_are_paged_and_filtered_by_project(api):
    ids = [api.user.submit(GOOD, project=project, commit="abc123").id for project in ("a", "b", "a", "a")]

    def listed(**params):
        return [each["id"] for each in api.user.request("GET", "/submissions", params=params).json()]

    assert listed(project="a", limit=2) == [ids[3], ids[2]]
    assert listed(project="a", before=ids[2]) == [ids[0]]
    assert api.user.submission(ids[0]).commit == "abc123"


def test_a_file_is_served_only_within_its_project_and_never_as_a_page(api):
    ours = api.user.submit(archive_of(increment_files(**{"page.html": "<script>"})), project="ours")
    theirs = api.user.submit(GOOD, project="theirs")
    page = api.user.request("GET", f"/submissions/{ours.id}/files/{digest_of(b'<script>')}")
    assert (page.headers["content-type"], page.headers["x-content-type-options"]) == (
        "application/octet-stream",
        "nosniff",
    )
    assert api.user.request("GET", f"/submissions/{theirs.id}/files/{digest_of(INCREMENT_C.encode())}").is_success
    with pytest.raises(Refused, match="missing from the store"):
        api.user.request("GET", f"/submissions/{theirs.id}/files/{digest_of(b'<script>')}")


@pytest.mark.parametrize("path", ["/submissions/7", "/submissions/99999999999", "/submissions/x/report", "/nothing"])
def test_errors_have_one_format(tmp_path, path):
    with api_in_process(f"sqlite:///{tmp_path}/db", tmp_path) as api:
        response = httpx.get(f"{api.url}/api/v1{path}", headers=bearer(TOKEN))
    assert (response.is_client_error, set(response.json())) == (True, {"code", "message", "problems"})
