"""From C and assembly to a static executable."""

import io
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from importlib import resources

from elftools.common.exceptions import ELFError
from elftools.elf.constants import P_FLAGS
from elftools.elf.elffile import ELFFile

from lanewise.manifest.compilers import COMPILED_SUFFIXES, CPP_SUFFIXES, cpu_flags
from lanewise.manifest.fields import Arch
from lanewise.plan.params import OBJECT, PROGRAM, BuildParams, compiler_tool, gnu_tool
from lanewise_circuit.machine.image import IFUNC
from lanewise_circuit.statement.build import BuildNotes
from lanewise_worker.compiling.diagnostics import BuildFailure, require_success
from lanewise_worker.compiling.sources import OUTPUT, require_utf8
from lanewise_worker.compiling.targets import abi_flags, clang_flags, compiler_flags, gnu_as_flags, with_cpp_library
from lanewise_worker.context import StepContext, Workspace
from lanewise_worker.sandbox.interface import Completed
from lanewise_worker.steps.build.addends import upper_half_addends
from lanewise_worker.steps.build.features import features_in
from lanewise_worker.steps.build.internal import ENTRY, defined_names, local_names, with_entry_at
from lanewise_worker.steps.build.link import KEEP_APART, RUNTIME, SCRIPT, linker_flags, linker_script
from lanewise_worker.steps.build.prebuilt import PREBUILT_SUFFIXES, archive_index, require_machine_code
from lanewise_worker.steps.build.symbols import global_symbols, near_names, static_variables, symbol_table
from lanewise_worker.steps.build.undefined import ALLOW_UNDEFINED, needed_but_undefined

MOST_NAMED = 8


@dataclass
class Compiler:
    context: StepContext
    workspace: Workspace
    params: BuildParams
    used: list[str] = field(default_factory=list)
    """The tools that made the kernel's objects."""
    notes: list[str] = field(default_factory=list)
    """What a reader of the variant's verdicts must know."""
    _compiled: dict[str, str] = field(default_factory=dict)
    """The source of each object that came from C or C++."""
    _objects: list[str] = field(default_factory=list)
    """As they were last linked."""

    def compile(self, source: str, name: str) -> str:
        """Returns the path of the object."""
        if source.endswith(PREBUILT_SUFFIXES):
            require_machine_code(source, self.workspace.read(source) or b"")
            return f"./{source}"
        require_utf8(source, self.workspace.read(source) or b"")
        # A leading ./ keeps a file's name from being read as a flag.
        source, output = f"./{source}", f"{OUTPUT}/{name}.o"
        if source.endswith(COMPILED_SUFFIXES):
            self._compile(source, output)
            self._compiled[output] = source
            return output
        try:
            self._assemble(source, output, self.params.assembler)
        except BuildFailure as failure:
            if self.params.assembler == "clang" and self._gnu_would_assemble(source, output):
                hint = 'GNU as accepts this file, so write assembler = "gnu"'
                raise BuildFailure(f"{failure}; {hint}", failure.findings) from None
            raise
        return output

    def _options(self, source: str) -> list[str]:
        params = self.params
        # One list of flags serves both languages, and each takes only its own standard.
        is_cpp = source.endswith(CPP_SUFFIXES)
        cflags = [flag for flag in params.cflags if not flag.startswith("-std=") or ("++" in flag) == is_cpp]
        cflags += params.source_macros.get(source.removeprefix("./"), [])
        options = [*abi_flags(params.arch, params.abi), "-O2", *cflags, *(f"-I./{path}" for path in params.include)]
        if params.with_marks:
            header = resources.files(__package__).joinpath("memcheck.h").read_bytes()
            self.workspace.write(f"{OUTPUT}/include/valgrind/memcheck.h", header)
            options.append(f"-idirafter{OUTPUT}/include")
        return options

    def _compile(self, source: str, output: str, followed_by: str | None = None) -> None:
        """`followed_by` is a file that is compiled as if it stood at the source's end."""
        params = self.params
        flags = compiler_flags(params.compiler, params.arch, params.features, params.abi)
        if source.endswith(CPP_SUFFIXES):
            flags = with_cpp_library(flags, params.compiler)
        files = ["-w", "-include", source, followed_by] if followed_by else [source]
        arguments = [*flags, *self._options(source), "-c", *files, "-o", output]
        self._run(compiler_tool(params.compiler, params.arch), arguments)

    def _assemble(self, source: str, output: str, assembler: str) -> None:
        params, beside = self.params, f"-I{source.rpartition('/')[0]}"
        clang = [*clang_flags(params.arch, params.features, params.abi), *self._options(source)]
        if assembler == "clang":
            return self._run("clang", [*clang, beside, "-c", source, "-o", output])
        if source.endswith(".S"):
            self._run("clang", [*clang, "-E", source, "-o", source := output.removesuffix(".o") + ".s"])
        flags = [*gnu_as_flags(params.arch, params.features), *(f"-I./{path}" for path in params.include), beside]
        return self._run(gnu_tool("as", params.arch), [*flags, source, "-o", output])

    def _gnu_would_assemble(self, source: str, output: str) -> bool:
        if gnu_tool("as", self.params.arch) not in self.context.toolbox.tools:
            return False
        try:
            self._assemble(source, output, "gnu")
        except BuildFailure:
            return False
        return True

    def link(self, objects: list[str]) -> bytes:
        params = self.params
        flags = linker_flags(params.arch, params.symbol, params.kept_symbols)
        self._export_if_static(objects)
        notes = BuildNotes(
            features=self._features_of_flags(),
            has_foreign_objects=self._has_foreign_objects,
            upper_half_addends=self._addends([*flags, *objects]) if params.arch is Arch.ARM_M4 else {},
        )
        self.workspace.write(SCRIPT, linker_script(notes))
        self._objects = list(objects)
        command = partial(self._link, flags, f"{OUTPUT}/{PROGRAM}")
        linked = command()
        if has_undefined := b"undefined symbol" in linked.stderr or b"undefined hidden symbol" in linked.stderr:
            self.context.log.write("linking again, with stand-ins for memcpy and the compiler's helpers\n")
            self._compile_runtime()
            self._objects += ["--start-lib", RUNTIME, "--end-lib", ALLOW_UNDEFINED]
            linked = command()
        require_success("ld.lld", linked)
        if (program := self.workspace.read(f"{OUTPUT}/{PROGRAM}")) is None:
            raise BuildFailure("the linked program is past the limit on a file's size")
        self._require_kernel(program, objects)
        # An object from elsewhere may hold many functions in one section, so what it reaches cannot be told.
        if has_undefined and not self._has_foreign_objects:
            self._require_defined(program, objects)
        if params.arch is Arch.ARM_M4:
            relocatable = [*flags, *self._objects, "--relocatable", "-o", f"{OUTPUT}/{OBJECT}"]
            self.context.run("clang", relocatable, self.workspace)
        return program

    @property
    def _has_foreign_objects(self) -> bool:
        return any(source.endswith(PREBUILT_SUFFIXES) for source in self.params.sources)

    def _link(self, flags: list[str], output: str) -> Completed:
        return self.context.run("clang", [*flags, *self._objects, *KEEP_APART, "-o", output], self.workspace)

    def _defined_in(self, objects: Sequence[str]) -> set[str]:
        defined = set[str]()
        for content in (self.workspace.read(path) or b"" for path in objects):
            with suppress(ELFError):  # the linker names what is wrong with it
                defined |= archive_index(content) or global_symbols(content)
        return defined

    def _export_if_static(self, objects: Sequence[str]) -> None:
        """Taking its address keeps the function whole, and to the calling convention, whatever its callers pass."""
        symbol = self.params.symbol
        if not symbol.isidentifier() or not self._compiled or symbol in self._defined_in(objects):
            return
        text = f"__attribute__((used)) void (*const __lanewise_static)(void) = (void (*)(void)){symbol};\n"
        text += f'__asm__(".globl {symbol}");\n'
        self.workspace.write(exporter := f"{OUTPUT}/export.c", text.encode())
        found = dict[str, str]()
        for output, source in self._compiled.items():
            with suppress(BuildFailure):
                if source.endswith(".c"):
                    self._compile(source, exported := f"{output}.exported", followed_by=exporter)
                    found |= {output: exported} if symbol in self._defined_in([exported]) else {}
        if len(found) > 1:
            names = " and ".join(self._compiled[output].removeprefix("./") for output in found)
            raise BuildFailure(f"{names} each have a static `{symbol}`; list only one of them")
        for output, exported in found.items():
            self.workspace.write(output, self.workspace.read(exported) or b"")
            self.notes.append(f"`{symbol}` is static, so every verdict is about a copy of it that is not inlined")

    def _require_kernel(self, program: bytes, objects: Sequence[str]) -> None:
        """The linker only warns of an entry point that it cannot find."""
        params = self.params
        exported, statics = global_symbols(program), static_variables(program)
        defined = exported | (statics.keys() - {params.symbol})
        for symbol in params.kept_symbols:
            # clang keeps a static variable that takes two values as one byte, which is 0 for the initial one.
            if symbol not in exported and statics.get(symbol) == 1:
                why = "a compiler may have made it a flag, whose values are not the source's"
                raise BuildFailure(f"`{symbol}` is static and was compiled to one byte, so {why}; make it global")
        for symbol in (params.symbol, *params.kept_symbols):
            if symbol not in defined:
                how = "name an internal function in `jasmin.function`" if params.jasmin else "make the symbol global"
                near = near_names(symbol, self._defined_in(objects))
                raise BuildFailure(f"the sources export no `{symbol}`{near}; correct the manifest, or {how}")
        if _starts_at_ifunc(program):
            fix = "name each function that it may pick in a variant of its own"
            raise BuildFailure(f"`{params.symbol}` is an ifunc, whose code only picks a function; {fix}")
        if not _starts_in_code(program):
            raise BuildFailure(f"`{params.symbol}` is not code; name a function, in a section such as .text")

    def _require_defined(self, program: bytes, objects: Sequence[str]) -> None:
        if missing := needed_but_undefined(program, [self.params.symbol, *self.params.kept_symbols]):
            near = near_names(missing[0], self._defined_in(objects))
            others = f", and also {', '.join(missing[1:MOST_NAMED])}" if missing[1:] else ""
            raise BuildFailure(f"undefined symbol: {missing[0]}{near}{others}; add what defines it to `source`")

    def link_part(self, symbol: str, kept_symbols: list[str], local: set[str], *, is_internal: bool) -> bytes | None:
        """One function of the program that was linked, and what it reaches. None if that might be other code.

        The objects are the same and all are loaded, so each symbol means what it does in the program. Of an archive,
        other members might be. A name among the program's `local` ones might here mean a global that it had dropped.
        """
        params, output = self.params, f"{OUTPUT}/part.elf"
        if any(source.endswith(".a") for source in params.sources):
            return None
        if any(map(self._is_ambiguous, local.intersection([symbol, *kept_symbols]))):
            return None
        if not (objects := self._with_entry_at(symbol) if is_internal else self._objects):
            return None
        arguments = [*linker_flags(params.arch, ENTRY if is_internal else symbol, kept_symbols), *objects]
        linked = self.context.run("clang", [*arguments, *KEEP_APART, "--strip-debug", "-o", output], self.workspace)
        program = self.workspace.read(output) if linked.ok else None
        return program if program and _starts_in_code(program) and not _starts_at_ifunc(program) else None

    @cached_property
    def _homes(self) -> dict[str, list[str]]:
        """For each name, the objects that define it, whether the program has kept that definition or not."""
        homes = defaultdict[str, list[str]](list)
        for path in (each for each in self._objects if not each.startswith("-")):
            for name in defined_names(self.workspace.read(path) or b""):
                homes[name].append(path)
        return homes

    def _is_ambiguous(self, name: str) -> bool:
        homes = self._homes[name]
        return len(homes) > 1 and any(name in local_names(self.workspace.read(path) or b"") for path in homes)

    def _with_entry_at(self, symbol: str) -> list[str] | None:
        """The objects, with a changed copy of the one that has this symbol. None if another has such a name too."""
        homes = self._homes[symbol]
        if len(homes) != 1 or homes == [RUNTIME] or self._homes[ENTRY]:
            return None
        content = with_entry_at(symbol, self.workspace.read(homes[0]) or b"")
        self.workspace.write(changed := f"{OUTPUT}/entry.o", content)
        return [changed if path == homes[0] else path for path in self._objects]

    def _addends(self, arguments: list[str]) -> dict[str, list[int]]:
        output = f"{OUTPUT}/unlinked.o"
        joined = self.context.run("clang", [*arguments, "--relocatable", "--unique", "-o", output], self.workspace)
        require_success("ld.lld", joined)
        if (relocatable := self.workspace.read(output)) is None:
            raise BuildFailure("the linked program is past the limit on a file's size")
        return upper_half_addends(relocatable)

    def _features_of_flags(self) -> list[str]:
        params, flags = self.params, cpu_flags(self.params.cflags)
        if not flags:
            return []
        tool, target = compiler_tool(params.compiler, params.arch), compiler_flags(params.compiler, params.arch, [])
        self.workspace.write(empty := f"{OUTPUT}/empty.c", b"")
        printed = self.context.run(tool, [*target, *flags, "-dM", "-E", empty], self.workspace)
        require_success(tool, printed)
        return features_in(params.arch, printed.stdout.decode())

    def _compile_runtime(self) -> None:
        source, arch = f"{OUTPUT}/lanewise-runtime.c", self.params.arch
        self.workspace.write(source, resources.files(__package__).joinpath("runtime.c").read_bytes())
        flags = [*clang_flags(arch, [], self.params.abi), *abi_flags(arch, None), "-O2", "-ffreestanding"]
        flags += ["-fno-vectorize", "-fno-unroll-loops"]
        require_success("clang", self.context.run("clang", [*flags, "-c", source, "-o", RUNTIME], self.workspace))

    def _run(self, tool: str, arguments: list[str]) -> None:
        if tool not in self.used:
            self.used.append(tool)
        require_success(tool, self.context.run(tool, arguments, self.workspace))


def _starts_at_ifunc(program: bytes) -> bool:
    elf = ELFFile(io.BytesIO(program))
    return any(
        each["st_info"]["type"] in IFUNC and each["st_value"] == elf["e_entry"] for each in symbol_table(program)
    )


def _starts_in_code(program: bytes) -> bool:
    elf = ELFFile(io.BytesIO(program))
    executable = (segment for segment in elf.iter_segments("PT_LOAD") if segment["p_flags"] & P_FLAGS.PF_X)
    return any(0 <= elf["e_entry"] - segment["p_vaddr"] < segment["p_memsz"] for segment in executable)
