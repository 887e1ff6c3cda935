import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_holds_the_dashboard_and_every_file_of_the_packages(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    sources = [path for top in ("backend", "workers") for path in (ROOT / top).rglob("*") if path.is_file()]
    for source in (path for path in sources if {"__pycache__", "dashboard"}.isdisjoint(path.relative_to(ROOT).parts)):
        assert Path(tmp_path, "site", *source.relative_to(ROOT).parts[1:]).read_bytes() == source.read_bytes()

    page = "from lanewise_server.app import DASHBOARD; print(DASHBOARD, (DASHBOARD / 'index.html').read_text())"
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    shown = subprocess.check_output([sys.executable, "-c", page], cwd=tmp_path, env=env, text=True)
    assert (shown.startswith(str(tmp_path)), "/assets/" in shown) == (True, True)
