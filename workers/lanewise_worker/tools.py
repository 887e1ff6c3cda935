"""The programs that steps run, and their versions."""

import hashlib
import platform
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from importlib import metadata, util
from pathlib import Path
from threading import Event

from lanewise.manifest.fields import Arch
from lanewise.plan.params import gnu_tool
from lanewise_worker.cpu import host_cpu
from lanewise_worker.sandbox.interface import Command, Sandbox
from lanewise_worker.sandbox.process import SYSTEM_PATH

_OUR_PACKAGES = ("lanewise", "lanewise_worker", "lanewise_circuit")
_ENGINE_LIBRARIES = ("numpy", "pypcode", "python-sat", "unicorn")
# Programs looked up on PATH: how to ask for the version, and where it stands in the answer.
_VERSION_QUERIES = {
    "jasminc": ("-version", r"Jasmin Compiler (.+)"),
    "jasmin-ct": ("--version", r"Jasmin Compiler (.+)"),
    "jasmin2ec": ("--version", r"Jasmin Compiler (.+)"),
    "easycrypt": ("config", r"git-hash: (.+)"),
    **{gnu_tool(program, arch): ("--version", r"(.+)") for program in ("gcc", "as") for arch in Arch},
}


@dataclass(frozen=True)
class Tool:
    version: str
    argv: tuple[str, ...]
    mounts: tuple[Path, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Toolbox:
    tools: dict[str, Tool]
    versions: dict[str, str]
    """What the runner advertises: its tools, its CPU and its own code."""


def find_tools(sandbox: Sandbox, wanted: Iterable[str] = _VERSION_QUERIES) -> Toolbox:
    """The bundled tools, and those of `wanted` that are on PATH and start in the sandbox."""
    tools = {"clang": _zig(), "python": _python()}
    for name in _VERSION_QUERIES.keys() & set(wanted):
        if tool := _installed(name, sandbox):
            tools[name] = tool
    versions = {"lanewise": _own_version(), **{name: tool.version for name, tool in sorted(tools.items())}}
    cpu = host_cpu()
    if cpu.arch:
        versions |= {f"cpu:{cpu.arch}": cpu.model, **{f"cpu:{feature}": "present" for feature in cpu.features}}
    return Toolbox(tools, versions)


def package_folder(name: str) -> Path:
    spec = util.find_spec(name)
    assert spec and spec.submodule_search_locations
    return Path(spec.submodule_search_locations[0])


def _own_version() -> str:
    """Names the code itself, so that no result outlives a change to what made it."""
    code = hashlib.sha256()
    for folder in map(package_folder, _OUR_PACKAGES):
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                code.update(hashlib.sha256(path.read_bytes()).digest())
    return f"{metadata.version('lanewise')}+{code.hexdigest()[:16]}"


def _zig() -> Tool:
    """Its first argument picks the program: `clang` or `ld.lld`."""
    folder = package_folder("ziglang")
    return Tool(f"from zig {metadata.version('ziglang')}", (str(folder / "zig"),), (folder,))


def _python() -> Tool:
    libraries = ", ".join(f"{name} {metadata.version(name)}" for name in _ENGINE_LIBRARIES)
    mounts = (Path(sys.base_prefix), Path(sys.prefix), *map(package_folder, _OUR_PACKAGES))
    # -I keeps the job's folder off the import path.
    argv = (sys.executable, "-I")
    return Tool(f"{platform.python_version()} with {libraries}", argv, mounts, {"OPENBLAS_NUM_THREADS": "1"})


def _installed(name: str, sandbox: Sandbox) -> Tool | None:
    if not (found := shutil.which(name)):
        return None
    program = Path(found).resolve()
    prefix = program.parent.parent
    mounts = (program.parent, *(prefix / part for part in ("lib", "lib64", "libexec", "share")))
    if name.endswith("-gcc"):
        mounts += (package_folder("ziglang") / "lib/libc/include",)
    env = {"PATH": f"{program.parent}:{SYSTEM_PATH}"}
    query, pattern = _VERSION_QUERIES[name]
    with tempfile.TemporaryDirectory(prefix="lanewise-") as folder:
        answer = sandbox.run(Command([str(program), query], Path(folder), mounts, env), Event())
    version = re.search(pattern, (answer.stdout + answer.stderr).decode(errors="replace"))
    return Tool(version[1].strip(), (str(program),), mounts, env) if answer.ok and version else None
