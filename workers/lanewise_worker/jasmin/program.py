"""A variant's Jasmin sources in a workspace, and the tools that read them."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace

from lanewise.limits import MIB
from lanewise.manifest.fields import Arch, suggest
from lanewise.plan.params import JasminParams
from lanewise.report import Finding
from lanewise.tree import join
from lanewise_worker.compiling.diagnostics import BuildFailure, require_success
from lanewise_worker.compiling.sources import OUTPUT, require_utf8
from lanewise_worker.context import StepContext, Workspace
from lanewise_worker.jasmin.header import Header, Listing
from lanewise_worker.jasmin.source import RequiredFile, requirements
from lanewise_worker.jasmin.wrapper import NAMESPACE, preamble, require, wrap
from lanewise_worker.sandbox.interface import Completed, Limits

WRAPPER = f"{OUTPUT}/wrapper.jazz"
_ARCH = {Arch.X86_64: "x86-64", Arch.ARM_M4: "arm-m4", Arch.RISCV32: "riscv"}
_MEMORY = 4096 * MIB


class JasminProgram:
    """Raises BuildFailure, before any tool runs, if a source requires a file that was not submitted."""

    def __init__(self, context: StepContext, workspace: Workspace, params: JasminParams) -> None:
        self.context, self.workspace, self.params = context, workspace, params
        self.texts: dict[str, str] = {}
        """The sources and all that they require."""
        for folder in params.include.values():
            (workspace.folder / folder).mkdir(parents=True, exist_ok=True)
        waiting = list(params.sources)
        while waiting:
            if (path := waiting.pop()) not in self.texts:
                require_utf8(path, content := workspace.read(path) or b"")
                self.texts[path] = content.decode("latin-1")
                waiting += [self._resolve(path, required) for required in requirements(self.texts[path])]

    def write(self, path: str, text: str) -> None:
        # Jasmin reads bytes, and Latin-1 gives each back as it was.
        self.workspace.write(path, text.encode("latin-1"))

    def run(self, tool: str, arguments: Sequence[str], file: str) -> Completed:
        roots = [word for name, folder in self.params.include.items() for word in ("-I", f"{name}=./{folder}")]
        target = ["-arch" if tool == "jasminc" else "--arch", _ARCH[self.params.arch]]
        caps = Limits(seconds=self.params.seconds, memory=_MEMORY)
        done = self.context.run(tool, [*target, *roots, *arguments, f"./{file}"], self.workspace, caps)
        return replace(done, stderr=self.with_tree_paths(done.stderr))

    def with_tree_paths(self, output: bytes) -> bytes:
        """The tools quote a path as they reached it: through `..`, or, under an include root, from the top."""

        def shorten(quoted: re.Match[bytes]) -> bytes:
            parts = posixpath.normpath(quoted[1].decode(errors="replace")).split("/")
            endings = ("/".join(parts[start:]) for start in range(len(parts)))
            return next((f'"{path}"'.encode() for path in endings if path in self.texts), quoted[0])

        return re.sub(rb'"([^"\n]+)"', shorten, output)

    def listing(self, file: str, *functions: str) -> Listing:
        """With `functions`, only what they can reach. jasminc stops before it runs any `exec`."""
        only = [f"-slice={function}" for function in functions]
        done = self.run("jasminc", ["-nowarning", "-linting-level=0", *only, "-pcstexp", "-until_cstexp"], file)
        require_success("jasminc", done)
        return Listing(done.stdout.decode("latin-1"))

    def write_whole(self) -> str:
        """Returns the path of a file that requires all the sources."""
        path = f"{OUTPUT}/whole.jazz"
        self.workspace.write(path, "".join(map(require, self.params.sources)).encode())
        return path

    def write_wrapper(self) -> str:
        """Returns its path."""
        self.workspace.write(WRAPPER, preamble(self.params.sources).encode())
        name = f"{NAMESPACE}::{self.params.wrapped}"
        if not (header := self.listing(WRAPPER, name).header(name)):
            known = [function.removeprefix(f"{NAMESPACE}::") for function in self.listing(WRAPPER).functions]
            fix = suggest(self.params.wrapped or "", known) if known else "name the file that defines it"
            raise BuildFailure(f"the sources define no function `{self.params.wrapped}`; {fix[:300]}")
        self.workspace.write(WRAPPER, wrap(header, self.params).encode())
        return WRAPPER

    def entry(self) -> tuple[str, Header, Listing]:
        """The file that exports the kernel's symbol, the symbol's header, and all that it can reach."""
        for file in [self.write_wrapper()] if self.params.wrapped else self.params.sources:
            listing = self.listing(file, self.params.symbol)
            if (header := listing.header(self.params.symbol)) and header.exported:
                return file, header, listing
        raise BuildFailure(f"`{self.params.symbol}` is not a function that the Jasmin sources export")

    def _resolve(self, file: str, required: RequiredFile) -> str:
        folder = self.params.include.get(required.root) if required.root else posixpath.dirname(file)
        if folder is None:
            fault = f"no include root is named `{required.root}`; add it to `jasmin.include`"
        elif "\\" in required.path:
            fault = f"`{required.path}` holds a backslash; write the path with /"
        elif (path := join(folder, required.path)) in self.context.assignment.files:
            return path
        else:
            fault = f"`{required.path}` is not among the kernel's files; correct the path, or set `root` above it"
        raise BuildFailure.at([Finding(file=file, line=required.line, message=fault)])
