"""The programs that steps run, and their versions."""

import hashlib
import os
import platform
import re
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from importlib import metadata, util
from pathlib import Path
from threading import Event

from lanewise.easycrypt.params import PROVER
from lanewise.jobs import CIRCUIT_TACTIC
from lanewise.manifest.fields import Arch
from lanewise.plan.params import gnu_tool
from lanewise.timing.meters import Meter
from lanewise_worker.cpu import host_cpu
from lanewise_worker.easycrypt_toolchain import survey
from lanewise_worker.instrument import Instrument
from lanewise_worker.sandbox.interface import Command, Program, Sandbox

TESTED_RELEASES = {**dict.fromkeys(("jasminc", "jasmin-ct", "jasmin2ec"), "2026.03.2"), "easycrypt": "r2026.07"}
"""Those that `make test-tools` is run with, and that infra/Dockerfile pins."""

_OUR_PACKAGES = ("lanewise", "lanewise_worker", "lanewise_circuit")
_ENGINE_LIBRARIES = ("numpy", "pypcode", "python-sat", "unicorn")
# Programs looked up on PATH: how to ask for the version, and where it stands in the answer.
_VERSION_QUERIES = {
    "jasminc": ("-version", r"Jasmin Compiler (.+)"),
    "jasmin-ct": ("--version", r"Jasmin Compiler (.+)"),
    "jasmin2ec": ("--version", r"Jasmin Compiler (.+)"),
    "jasmin-checksafety": ("--version", r"Jasmin Compiler (.+)"),
    "easycrypt": ("config", r"git-hash: (.+)"),
    **dict.fromkeys(("cbmc", "cvc5", "dafny", "fstar.exe", "ocaml", "z3"), ("--version", r"(.+)")),
    **{gnu_tool(program, arch): ("--version", r"(.+)") for program in ("gcc", "as") for arch in Arch},
}
_COMPILER = re.compile(rf"clang-\d+|({'|'.join(gnu_tool('gcc', arch) for arch in Arch)})(-\d+)?")
_PRINT_PROGRAMS = "import os; [print(*os.listdir(each)) for each in os.get_exec_path() if os.path.isdir(each)]"
_PRINT_PYTHON_VERSIONS = (
    "import platform, sys; from importlib.metadata import version; "
    "print(platform.python_version(), 'with', ', '.join(f'{name} {version(name)}' for name in sys.argv[1:]))"
)
# Checks only where `circuit` is a tactic; releases before it fail to parse the file.
_CIRCUIT_PROBE = "lemma probe : true. proof. by trivial || circuit. qed.\n"


@dataclass(frozen=True)
class Toolbox:
    tools: dict[str, Program]
    versions: dict[str, str]
    """What the runner advertises: its tools, its CPU and its own code."""
    easycrypt_library: dict[str, bytes] = field(default_factory=dict)
    meters: dict[str, tuple[Meter, Instrument]] = field(default_factory=dict)


def find_tools(sandbox: Sandbox, wanted: Iterable[str] | None = None) -> Toolbox:
    """The bundled tools, and those of `wanted` that start in the sandbox. By default, all that there are."""
    zig = package_folder("ziglang")
    # zig's first argument picks the program: `clang` or `ld.lld`.
    tools = {"clang": Program((str(zig / "zig"),), (zig,))}
    versions = {"clang": f"from zig {metadata.version('ziglang')}"}

    python = sandbox.python([package_folder(name) for name in _OUR_PACKAGES])
    if answer := _python_versions(sandbox, python):
        tools["python"], versions["python"] = replace(python, env={**python.env, "OPENBLAS_NUM_THREADS": "1"}), answer
    library: dict[str, bytes] = {}
    wanted = {*_VERSION_QUERIES, CIRCUIT_TACTIC, *_on_path(sandbox, python)} if wanted is None else set(wanted)
    for name in sorted(name for name in wanted if name in _VERSION_QUERIES or _COMPILER.fullmatch(name)):
        query, pattern = _VERSION_QUERIES.get(name, ("--version", r"(.+)"))
        program = sandbox.program(name)
        if program and (version := re.search(pattern, said := _ask(sandbox, program, [query]) or "")):
            headers = (zig / "lib/libc/include",) if _COMPILER.fullmatch(name) else ()
            tools[name], versions[name] = replace(program, mounts=program.mounts + headers), version[1].strip()
            if name == "easycrypt":
                toolchain = survey(sandbox, program, said)
                versions[name], library = f"{versions[name]} {toolchain.describe()}", toolchain.library
                versions |= {PROVER + prover: release for prover, release in toolchain.provers.items()}
    easycrypt = tools.get("easycrypt") if CIRCUIT_TACTIC in wanted else None
    if easycrypt and _ask(sandbox, easycrypt, ["compile", "-no-eco", "probe.ec"], _CIRCUIT_PROBE) is not None:
        versions[CIRCUIT_TACTIC] = versions["easycrypt"]

    cpu = host_cpu()
    if cpu.arch:
        versions |= {f"cpu:{cpu.arch}": cpu.model, **{f"cpu:{feature}": "present" for feature in cpu.features}}
    in_image = f" in {sandbox.image}" if sandbox.image else ""
    return Toolbox(tools, {"lanewise": _own_version() + in_image, **versions}, library)


def _python_versions(sandbox: Sandbox, python: Program) -> str | None:
    """With the engine's libraries. None if it does not start."""
    if sandbox.image:
        return _ask(sandbox, python, ["-c", _PRINT_PYTHON_VERSIONS, *_ENGINE_LIBRARIES])
    # It is this process's own Python, which has loaded what tells the versions.
    libraries = ", ".join(f"{name} {metadata.version(name)}" for name in _ENGINE_LIBRARIES)
    return None if _ask(sandbox, python, ["-c", ""]) is None else f"{platform.python_version()} with {libraries}"


def _on_path(sandbox: Sandbox, python: Program) -> list[str]:
    """The names among which a runner's further releases of gcc and clang are found."""
    if sandbox.image:
        return (_ask(sandbox, python, ["-c", _PRINT_PROGRAMS]) or "").split()
    folders = (each for each in map(Path, os.get_exec_path()) if each.is_dir() and os.access(each, os.R_OK))
    return [program.name for folder in folders for program in folder.iterdir()]


def is_untested(tool: str, version: str) -> bool:
    return tool in TESTED_RELEASES and version.split()[:1] != [TESTED_RELEASES[tool]]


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


def _ask(sandbox: Sandbox, program: Program, arguments: list[str], probe: str = "") -> str | None:
    """All that it prints, if it ends well."""
    with tempfile.TemporaryDirectory(prefix="lanewise-") as folder:
        Path(folder, "probe.ec").write_text(probe)
        answer = sandbox.run(Command([*program.argv, *arguments], Path(folder), program.mounts, program.env), Event())
    return (answer.stdout + answer.stderr).decode(errors="replace").strip() if answer.ok else None
