"""Generated requests, valid and not, to every route of a real server on PostgreSQL."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, settings
from schemathesis.checks import not_a_server_error

from lanewise.store import digest_of
from lanewise_server.app import describe_api
from tests.support.kernels import INCREMENT_C, increment_files
from tests.support.played import PlayedRunner
from tests.support.service import RUNNER_TOKEN, TOKEN, api_in_process, archive_of, new_database

pytestmark = pytest.mark.xdist_group("schemathesis")
schema = schemathesis.openapi.from_dict(describe_api().openapi())
schema.config.phases.coverage.enabled = False


@schemathesis.serializer("application/gzip")
def _as_bytes(context, value):
    return getattr(value, "data", None) or repr(value).encode()


@pytest.fixture(scope="module")
def stage(postgres, tmp_path_factory):
    lasting = {"lease_seconds": 3600, "requests_a_minute": 10**6}
    with api_in_process(new_database(postgres), tmp_path_factory.mktemp("generated"), **lasting) as api:
        runner = PlayedRunner(api)
        finished = api.user.submit(archive_of(increment_files()), commit="abc")
        runner.drain()
        api.user.submit(archive_of(increment_files()), rerun=True)
        real = {"project": "default", "submission_id": finished.id, "digest": digest_of(INCREMENT_C.encode())}
        yield api, real | {"runner_id": runner.id, "lease_id": runner.claim().id}


@schema.parametrize()
@settings(max_examples=20, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
def test_no_request_breaks_the_server(case, stage):
    api, real = stage
    token = RUNNER_TOKEN if "{runner_id}" in case.path or "{lease_id}" in case.path else TOKEN
    # Long polls would only wait.
    case.query = (case.query or {}) | {
        each.name: 0 for each in case.operation.query if each.name in ("wait", "seconds")
    }
    options = {"base_url": api.url, "headers": {"Authorization": f"Bearer {token}", "X-Lanewise-Request": "1"}}
    case.call_and_validate(checks=[not_a_server_error], **options)
    # A made-up id ends at 404, so the same request also goes to what exists.
    if named := {name: real[name] for name in case.path_parameters or () if name in real}:
        case.path_parameters |= named
        case.call_and_validate(checks=[not_a_server_error], **options)
