"""Compiles a library's sources and builds its functions, in the sandbox and with the steps that `check` uses."""

import os
import re
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from lanewise.errors import BadInput, Problem
from lanewise.jobs import Assignment, StepName
from lanewise.manifest.compilers import COMPILED_SUFFIXES
from lanewise.manifest.load import MANIFEST_NAME, load_kernels
from lanewise.plan.builds import build_job
from lanewise.plan.params import PROGRAM, BuildParams, gnu_tool
from lanewise.plan.sources import reachable_files
from lanewise.report import CheckName
from lanewise.snapshot import whole_folder
from lanewise.store import BorrowingStore
from lanewise_cli.check import local_store
from lanewise_cli.starter.back_ends import ASSEMBLY_SUFFIXES, BackEnd, Flags
from lanewise_cli.starter.debug_info import DECLARED
from lanewise_cli.starter.draft import DraftVariant, GaveUp
from lanewise_cli.starter.library import Library, Unit
from lanewise_cli.starter.matching import LEAST_MODULUS, largest_prime_factor
from lanewise_cli.starter.writing import build_keys, table
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.compiling.sources import source_workspace
from lanewise_worker.context import Log, StepContext
from lanewise_worker.execute import Executor
from lanewise_worker.local import LocalRunner
from lanewise_worker.sandbox import choose_sandbox
from lanewise_worker.settings import RunnerSettings
from lanewise_worker.steps.build.compile import Compiler
from lanewise_worker.steps.build.prebuilt import elf_members
from lanewise_worker.tools import find_tools

MOST_NAMED, MOST_ASKED = 5, 8
_MODULUS = re.compile(r"^#define (?:\w+_)?(?:Q|MODULUS|PRIME) \(?(\d{1,19})\)?$", re.MULTILINE)


class CompilerSaid(BuildFailure):
    def __init__(self, reason: str, log: str) -> None:
        super().__init__(reason)
        self.log = log


class Workshop:
    def __init__(self, root: Path, back_ends: Sequence[BackEnd], scratch: Path) -> None:
        settings = RunnerSettings()
        self.root, self.slots = root, settings.slots
        self._store, sandbox = BorrowingStore(local_store(settings).folder), choose_sandbox(settings, own_files=True)
        self._tree = whole_folder(root, self._store)
        toolbox = find_tools(sandbox, {gnu_tool("as", each.arch) for each in back_ends})
        self._executor = Executor(sandbox, toolbox, settings.cache)
        nothing = Assignment(step=StepName.BUILD, params={}, files={}, inputs={}, tools=[], checks=[], exclusive=False)
        self.context = StepContext(nothing, self._store, toolbox, sandbox, scratch, Event())

    def library(self, back_end: BackEnd, headers: Sequence[Path]) -> Library:
        """A source that does not compile is left out, with a remark."""
        back_end.sources = {source: self._within_root(flags) for source, flags in back_end.sources.items()}
        with ThreadPoolExecutor(self.slots) as pool:
            results = list(pool.map(partial(self._units, back_end), back_end.sources))
        failures = [each for each in results if isinstance(each, str)]
        if len(failures) == len(results):
            raise BadInput(Problem(message=f"{failures[0]}; -I, -D and --arch give the compiler what it lacks"))
        back_end.remarks += [f"left out: {failure}" for failure in failures[:MOST_NAMED]]
        back_end.remarks += [f"left out {len(failures) - MOST_NAMED} more sources"] if failures[MOST_NAMED:] else []
        library = Library(back_end, (unit for each in results if isinstance(each, list) for unit in each))
        if headers:
            library.declared = self._declared(library, headers).functions
        return library

    def _within_root(self, flags: Flags) -> Flags:
        """A build sees no other folders, nor empty ones."""
        inside = (each for each in flags.include if each.is_relative_to(self.root))
        return Flags(flags.features, tuple(each for each in inside if self._tree.under(self._path(each))), flags.cflags)

    def _path(self, path: Path) -> str:
        return os.path.relpath(path, self.root)

    def named_moduli(self, back_end: BackEnd) -> list[int]:
        """The primes that macros such as KYBER_Q stand for. Variants that are exactly equal show no modulus."""
        for source, flags in list(back_end.sources.items())[:MOST_ASKED]:
            if source.suffix in COMPILED_SUFFIXES:
                with suppress(BuildFailure):
                    printing = flags + Flags(cflags=("-E", "-dM"))
                    macros = self._compiled(back_end, self._path(source), printing).decode(errors="replace")
                    numbers = (int(each) for each in _MODULUS.findall(macros))
                    if primes := [each for each in numbers if LEAST_MODULUS <= each == largest_prime_factor(each)]:
                        return primes
        return []

    def _compiled(
        self, back_end: BackEnd, source: str, flags: Flags, assembler: str = "clang", text: str | None = None
    ) -> bytes:
        """With `text`, the source is ours. Raises CompilerSaid."""
        tree = self._tree if text is None else self._tree.with_file(source, text.encode())
        include = [self._path(each) for each in flags.include]
        params = BuildParams.model_validate(
            {"arch": back_end.arch, "features": flags.features, "cflags": flags.cflags, "assembler": assembler}
            | {"include": include, "compiler": "clang", "symbol": "", "sources": [source]}
            | {"jasmin": None, "assembly": None, "kept_symbols": []}
        )
        files = reachable_files(tree, ".", [source], params.cflags, include)
        context = replace(
            self.context, assignment=self.context.assignment.model_copy(update={"files": files}), log=Log()
        )
        workspace = source_workspace(context)
        try:
            return workspace.read(Compiler(context, workspace, params).compile(source, "object")) or b""
        except BuildFailure as failure:
            raise CompilerSaid(str(failure), context.log.content.decode(errors="replace")) from None
        finally:
            shutil.rmtree(workspace.folder)

    def _units(self, back_end: BackEnd, source: Path) -> list[Unit] | str:
        """Or why there are none. Without optimisation, each function is still there and calls what its source does."""
        path, flags = self._path(source), back_end.sources[source]
        if path not in self._tree.files:
            return f"{os.path.relpath(source)}: {self._tree.omission_at(path) or 'there is no such file'}"
        unoptimised = Flags(flags.features, flags.include, (*flags.cflags, "-O0", "-fstandalone-debug"))
        has_gnu = gnu_tool("as", back_end.arch) in self.context.toolbox.tools
        second_try = (flags, "gnu" if source.suffix in ASSEMBLY_SUFFIXES and has_gnu else "clang")
        failures = []
        for tried, assembler in ((unoptimised, "clang"), second_try):
            try:
                content = self._compiled(back_end, path, tried, assembler)
                return [Unit(source, member, assembler) for member in elf_members(content)]
            except BuildFailure as failure:
                failures.append(str(failure))
        return failures[0]

    def _declared(self, library: Library, headers: Sequence[Path]) -> Unit:
        """An object whose debug information has the type of each of the library's functions that a header declares."""
        back_end = library.back_end
        flags = sum(back_end.sources.values(), Flags(cflags=("-ferror-limit=0",)))
        names = [name for name, symbol in library.public.items() if symbol.is_code and name.isidentifier()]

        def compiled() -> Unit:
            lines = [f'#include "{self._path(header)}"' for header in headers]
            lines += [f"__typeof__({name}) *{DECLARED}{name};" for name in names]
            return Unit(headers[0], self._compiled(back_end, "lanewise-declared.c", flags, text="\n".join(lines)))

        try:
            return compiled()
        except CompilerSaid as failure:
            undeclared = set(re.findall(r"undeclared identifier '(\w+)'", failure.log))
            names = [name for name in names if name not in undeclared]
        try:
            return compiled()
        except CompilerSaid as failure:
            raise BadInput(Problem(message=f"{failure}; -I and -D give the compiler what it lacks")) from None

    def build(self, variant: DraftVariant, *more_flags: str) -> bytes:
        """As `check` will. Raises GaveUp."""
        keys = build_keys(variant, self.root) | {"call": [f"&{symbol.name}" for symbol in variant.tables]}
        keys["cflags"] = [*keys.get("cflags", ()), *more_flags]
        text = f'name = "k"\nreference = "v"\nreturns = "u8"\n{table("variants.v", keys)}'
        tree = self._tree.with_file(MANIFEST_NAME, text.encode())
        try:
            job = build_job(load_kernels(tree, [MANIFEST_NAME])[0], "v", tree)
        except BadInput as refusal:
            raise GaveUp(f"{variant.name}: {refusal.problems[0].message}") from None
        [(_, outcome)] = LocalRunner(self._executor, self._store, 1).run([job])
        if PROGRAM not in outcome.artifacts:
            raise GaveUp(f"{variant.name} does not build: {outcome.checks[CheckName.BUILD].reason}")
        return self._store.get(outcome.artifacts[PROGRAM])
