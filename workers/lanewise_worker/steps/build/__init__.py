"""The build step: a variant's sources become one static executable."""

import json
import posixpath

from lanewise.jobs import Outcome
from lanewise.lines import LineTable
from lanewise.manifest.fields import Arch
from lanewise.plan.params import FRESH_ASSEMBLY, OBJECT, PROGRAM, BuildParams, part_program
from lanewise.report import CheckName, CheckResult, MachineCode, Status
from lanewise.store import digest_of
from lanewise_circuit.errors import Undecided
from lanewise_circuit.machine.image import Image
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.compiling.sources import OUTPUT, require_utf8, source_workspace
from lanewise_worker.context import StepContext, Workspace
from lanewise_worker.jasmin.program import WRAPPER, JasminProgram
from lanewise_worker.steps.build.compile import Compiler
from lanewise_worker.steps.build.internal import local_functions, local_names, one_function_a_section
from lanewise_worker.steps.build.jasmin import compile_jasmin, require_fresh, with_line_table
from lanewise_worker.steps.build.symbols import global_symbols

MOST_LINES = 5000
"""The table is stored with the outcome."""
_KEPT = (WRAPPER, f"{OUTPUT}/{FRESH_ASSEMBLY}", f"{OUTPUT}/{OBJECT}")
_RANDOMBYTES = "__jasmin_syscall_randombytes__"
_NO_RANDOMBYTES = "__lanewise_no_randombytes"
"""runtime.c's stand-in for it."""


def run(context: StepContext, params: BuildParams) -> Outcome:
    build = _Build(context, source_workspace(context), params)
    try:
        program = build.link()
        image = Image(program)
    except (BuildFailure, Undecided) as failure:
        findings = failure.findings if isinstance(failure, BuildFailure) else None
        failed = CheckResult(status=Status.FAILED, reason=str(failure), findings=findings, artifacts=build.kept())
        return Outcome(checks={CheckName.BUILD: failed})

    versions = [f"{tool} {context.toolbox.versions[tool]}" for tool in build.compiler.used]
    code = MachineCode(
        digest=image.digest,
        compiler=", ".join(versions) or "none: submitted as machine code",
        built_from="committed assembly" if build.stand_in else "source",
    )
    artifacts = {PROGRAM: context.store.put(program), **(build.kept() or {})}
    passed = CheckResult(status=Status.PASSED, reason="; ".join(build.notes) or None, artifacts=artifacts)
    parts = {name: (context.store.put(each), each) for name, each in build.parts(program).items()}
    stand_for = {stored: digest_of(Image(each).description.encode()) for stored, each in parts.values()}
    # What is said of a whole program has its lines in sentences too, which cannot be looked up anew.
    lines = None if params.is_whole else _line_table(image)
    described = repr([image.description, None if lines else sorted(context.assignment.files.items())])
    stand_for[artifacts[PROGRAM]] = digest_of(described.encode())
    artifacts = artifacts | {name: stored for name, (stored, _) in parts.items()}
    return Outcome(checks={CheckName.BUILD: passed}, artifacts=artifacts, stand_for=stand_for, code=code, lines=lines)


def _line_table(image: Image) -> LineTable | None:
    table = image.lines_by_place()
    if table is None or sum(map(len, table.values())) > MOST_LINES:
        return None
    files = sorted({line[0] for rows in table.values() for _, line in rows if line})
    numbered = {
        name: [(offset, files.index(line[0]), line[1]) if line else (offset, 0, 0) for offset, line in rows]
        for name, rows in table.items()
    }
    return LineTable(files=files, rows=numbered)


class _Build:
    def __init__(self, context: StepContext, workspace: Workspace, params: BuildParams) -> None:
        self.context, self.workspace, self.params = context, workspace, params
        self.compiler = Compiler(context, workspace, params)
        self.stand_in = None if "jasminc" in context.toolbox.tools else params.assembly
        self.notes = self.compiler.notes

    def link(self) -> bytes:
        params, jasmin, assemblies = self.params, None, []
        if self.stand_in:
            self.notes.append(f"jasminc is absent, so every verdict is about the committed {self.stand_in}")
            assemblies = [self.stand_in]
        elif params.jasmin:
            jasmin = JasminProgram(self.context, self.workspace, params.jasmin)
            assemblies = self._compile_jasmin(jasmin)
        if params.parts and params.arch is Arch.X86_64:
            assemblies = [self._in_sections(path, index) for index, path in enumerate(assemblies)]
        sources = [*assemblies, *params.sources]
        program = self.compiler.link([self.compiler.compile(path, str(index)) for index, path in enumerate(sources)])
        # jasminc puts all functions in one section, so a kernel is linked with the callers of others.
        if _NO_RANDOMBYTES in global_symbols(program):
            if jasmin and jasmin.entry()[2].draws_randomness:
                fix = f"take the bytes as an argument, or list a source that defines {_RANDOMBYTES}"
                raise BuildFailure(f"`{params.symbol}` calls #randombytes, but a kernel is a function; {fix}")
            self.notes.append(f"no source defines {_RANDOMBYTES}, so a call to it traps")
        return program

    def _in_sections(self, path: str, index: int) -> str:
        """So that a part's key holds no other function. The copy has the same lines, and the same name in findings."""
        require_utf8(path, assembly := self.workspace.read(path) or b"")
        marker = f"# 1 {json.dumps(path, ensure_ascii=False)}\n".encode()
        self.workspace.write(copy := f"{OUTPUT}/sections{index}.s", marker + one_function_a_section(assembly))
        return copy

    def parts(self, program: bytes) -> dict[str, bytes]:
        """Those that it links, each by itself."""
        if not self.params.parts:
            return {}
        exported, internal, local = global_symbols(program), local_functions(program), local_names(program)
        linked = {
            symbol: self.compiler.link_part(symbol, kept, local, is_internal=symbol not in exported)
            for symbol, kept in self.params.parts.items()
            if symbol in exported or symbol in internal
        }
        return {part_program(symbol): each for symbol, each in linked.items() if each}

    def kept(self) -> dict[str, str] | None:
        """What was generated on the way, for download."""
        contents = {posixpath.basename(path): self.workspace.read(path) for path in _KEPT}
        return {name: self.context.store.put(content) for name, content in contents.items() if content} or None

    def _compile_jasmin(self, jasmin: JasminProgram) -> list[str]:
        self.compiler.used.append("jasminc")
        assemblies = compile_jasmin(jasmin)
        if committed := self.params.assembly:
            old, fresh = (self.workspace.read(path) or b"" for path in (committed, assemblies[0]))
            require_fresh(committed, old, fresh, self.params.arch)
        if jasmin.params.wrapped:
            self.notes.append(f"every verdict is about a generated wrapper around `{jasmin.params.wrapped}`")
        return [with_line_table(jasmin, path) for path in assemblies]
