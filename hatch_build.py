"""Builds the dashboard into the wheel. A checkout gets it from `make install` instead."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Dashboard(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="lanewise-dashboard-")
        if version == "editable":
            return
        if not shutil.which("npm"):
            raise SystemExit("Building Lanewise from source needs Node.js 20.19 or later, with npm, for its dashboard.")
        frontend = Path(self.root, "frontend")
        if not (frontend / "node_modules").is_dir():
            subprocess.run(["npm", "ci"], cwd=frontend, check=True)
        subprocess.run(["npm", "exec", "--", "vite", "build", "--outDir", self._folder.name], cwd=frontend, check=True)
        build_data["force_include"][self._folder.name] = "lanewise_server/dashboard"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
