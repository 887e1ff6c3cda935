"""Two servers on one database and one real S3 store."""

import json
import os
import shutil
import signal
import sys
from contextlib import suppress
from datetime import timedelta

import httpx
import pytest

from lanewise.store import digest_of
from lanewise_server.operations.copying import back_up
from lanewise_server.operations.retention import clean
from lanewise_server.service import opened
from lanewise_server.settings import ServerSettings
from lanewise_server.storage import Storage
from tests.support.kernels import INCREMENT_C, increment_files
from tests.support.played import PlayedRunner
from tests.support.service import RUNNER_TOKEN, TOKEN, api_in_process, archive_of, eventually, free_port, running

WEED = shutil.which("weed", path=f"{sys.prefix}/seaweedfs/bin:{os.environ['PATH']}")
KEYS = {"accessKey": "lanewise", "secretKey": "a-secret-of-the-test"}


@pytest.fixture
def bucket(tmp_path, monkeypatch):
    if not WEED:
        pytest.skip("needs SeaweedFS's weed on PATH, or micromamba for `make test` to install it")
    ports = {
        f"{part}.port{kind}": free_port() for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")
    }
    (tmp_path / "weed").mkdir()
    (tmp_path / "s3.json").write_text(
        json.dumps({"identities": [{"name": "us", "credentials": [KEYS], "actions": ["Admin"]}]})
    )
    argv = [WEED, "server", "-s3", "-ip=127.0.0.1", f"-dir={tmp_path}/weed", f"-s3.config={tmp_path}/s3.json"]
    argv += ["-master.telemetry=false", "-master.volumeSizeLimitMB=16", "-volume.max=20", "-s3.port.iceberg=0"]
    for name, value in {
        "ENDPOINT": f"http://127.0.0.1:{ports['s3.port']}",
        "ALLOW_HTTP": "true",
        "REGION": "us-east-1",
        "ACCESS_KEY_ID": KEYS["accessKey"],
        "SECRET_ACCESS_KEY": KEYS["secretKey"],
    }.items():
        monkeypatch.setenv(f"AWS_{name}", value)

    def takes_files():
        with suppress(Exception):
            httpx.post(f"http://127.0.0.1:{ports['filer.port']}/buckets/kernels/")
            Storage(tmp_path, "s3://kernels/ci").probe()
            return True

    with running([*argv, *(f"-{name}={port}" for name, port in ports.items())], tmp_path / "weed.log", signal.SIGKILL):
        eventually(takes_files)
        yield "s3://kernels/ci"


def test_what_one_server_stores_another_serves(bucket, postgres_url, tmp_path):
    with (
        api_in_process(postgres_url, tmp_path / "one", store_url=bucket) as one,
        api_in_process(postgres_url, tmp_path / "other", store_url=bucket) as other,
    ):
        for text in ("// removed later", ""):
            submission = one.user.submit(archive_of(increment_files() | {"ref.c": INCREMENT_C + text}))
            runner = PlayedRunner(other)
            build = runner.claim()
            source = runner.request("GET", f"/leases/{build.id}/files/{build.assignment.files['ref.c']}")
            assert source.text == INCREMENT_C + text
            runner.answer(build)
            runner.drain()
        assert one.user.submission(submission.id).status == "passed"
    assert not [*tmp_path.glob("one/*"), *tmp_path.glob("other/*")]

    tokens = {"token": TOKEN, "runner_token": RUNNER_TOKEN}
    with opened(ServerSettings(database_url=postgres_url, data=tmp_path, store_url=bucket, **tokens)) as service:
        assert clean(service, days=0, settling=timedelta()).submissions == 1
        kept = [digest_of(f"{INCREMENT_C}{text}".encode()) in service.store(1) for text in ("// removed later", "")]
        assert (kept, back_up(service.database, service.storage, tmp_path / "backup").lost) == ([False, True], [])
    assert Storage(tmp_path / "backup").of(1).get(digest_of(INCREMENT_C.encode())).decode() == INCREMENT_C
