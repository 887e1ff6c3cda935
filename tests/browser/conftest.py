from pathlib import Path

import pytest
from playwright.sync_api import expect

from lanewise_server.app import DASHBOARD
from tests.browser import samples
from tests.browser.chromium import chromium
from tests.support.service import api_in_process, archive_of, finished_report, lanewise_up

# Only keeps a broken test from hanging.
_PATIENCE_MS = 40_000
expect.set_options(timeout=_PATIENCE_MS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process runs them all, so the browser, the service and the showcase start once."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.xdist_group("browser"))


@pytest.fixture(scope="package")
def browser():
    assert DASHBOARD.is_dir(), "the dashboard is not built; run `make install`"
    with chromium() as started:
        yield started


@pytest.fixture(scope="package")
def service(tmp_path_factory):
    with lanewise_up(tmp_path_factory.mktemp("up")) as started:
        yield started


@pytest.fixture(scope="package")
def showcase(service):
    """The address of a finished submission."""
    submission = service.client.submit(archive_of(samples.showcase()), project="showcase", commit="0123abc")
    finished_report(service.client, submission.id)
    return f"{service.url}/submissions/{submission.id}"


@pytest.fixture
def idle(tmp_path):
    """A server that anyone may read, with no runner unless the test plays one."""
    with api_in_process(f"sqlite:///{tmp_path}/lanewise.db", tmp_path, open_reading=True) as api:
        yield api


@pytest.fixture
def page(browser):
    """Fails its test if a script throws, or if the page asks anything of another host."""
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(_PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        yield page
    assert not faults
