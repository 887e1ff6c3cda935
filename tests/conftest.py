import os
import shutil
from collections import defaultdict
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import settings

pytest_plugins = ["tests.support.service"]

_PLACES = {"database_url", "stage"}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--require-tools", action="store_true", help="fail, not skip, a test whose tool is not on PATH")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks as `long` the tests of long.txt, and all but one run of a test of several databases or forges."""
    alike, slowest = defaultdict(list), set(Path(__file__).with_name("long.txt").read_text().splitlines())
    for item in items:
        if item.nodeid in slowest:
            item.add_marker(pytest.mark.long)
        given = item.callspec.params if hasattr(item, "callspec") else {}
        if given.keys() & _PLACES and not item.get_closest_marker("everywhere"):
            others = [value for name, value in given.items() if name not in _PLACES]
            alike[item.path, item.originalname, repr(others)].append(item)
    for (_, name, _), group in alike.items():
        del group[crc32(name.encode()) % len(group)]
        for item in group:
            item.add_marker(pytest.mark.long)


def pytest_runtest_setup(item):
    needed = [name for marker in item.iter_markers("tools") for name in marker.args]
    if missing := [name for name in needed if not shutil.which(name)]:
        give_up = pytest.fail if item.config.getoption("--require-tools") else pytest.skip
        give_up(f"needs {' and '.join(missing)} on PATH")


@pytest.fixture(scope="session", autouse=True)
def isolated_environment(tmp_path_factory):
    """Tests neither read the developer's settings nor touch their cache."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("LANEWISE_")]:
            patch.delenv(name)
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield
