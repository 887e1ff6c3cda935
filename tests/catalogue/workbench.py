"""A folder of kernels, whose variants can be built from changed assembly and checked one at a time."""

import re
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import Event

from lanewise.jobs import Job, assign
from lanewise.plan.params import PROGRAM, BuildParams, LanesParams
from lanewise_cli.check import local_store
from lanewise_worker.compiling.diagnostics import require_success
from lanewise_worker.compiling.sources import source_workspace
from lanewise_worker.compiling.targets import abi_flags, clang_flags
from lanewise_worker.context import Log, StepContext
from lanewise_worker.execute import Executor
from lanewise_worker.sandbox import choose_sandbox
from lanewise_worker.settings import RunnerSettings
from lanewise_worker.steps.build.compile import Compiler
from lanewise_worker.steps.build.internal import one_function_a_section
from lanewise_worker.tools import find_tools
from tests.support.kernels import REPOSITORY, plan_folder

KERNELS = REPOSITORY / "kernels"


class Workbench:
    """It has no jasminc, so it works on the committed assembly."""

    def __init__(self, folder=KERNELS, *, whole=False):
        """It holds either the whole programs or the others."""
        settings, plan = RunnerSettings(), plan_folder(folder, measure=False)
        jobs = {(job.kernel, job.variant, job.step): job for job in plan.jobs}
        sandbox = choose_sandbox(settings, own_files=True)
        self.store = local_store(settings)
        self.executor = Executor(sandbox, find_tools(sandbox, {"clang", "python"}), settings.cache)
        self.variants = {}
        for kernel in plan.outline.kernels:
            for name in (variant.name for variant in kernel.variants):
                build, lanes = (jobs[kernel.name, name, step] for step in ("build", "lanes"))
                if whole == (lanes.params["parts"] is not None):
                    kind, reference = Glue if whole else Subject, f"{kernel.name}/{kernel.reference}"
                    self.variants[f"{kernel.name}/{name}"] = kind(self, build, lanes, reference)


@dataclass
class Subject:
    """One variant."""

    bench: Workbench
    build_job: Job
    lanes_job: Job
    reference: str

    @property
    def name(self):
        return f"{self.build_job.kernel}/{self.build_job.variant}"

    @cached_property
    def params(self):
        return BuildParams(**self.build_job.params)

    @property
    def mutable_sources(self):
        return self.params.sources

    @cached_property
    def cases(self):
        return LanesParams(**self.lanes_job.params).cases

    @cached_property
    def built(self):
        return self._execute(assign(self.build_job, {}))

    @cached_property
    def assembly(self):
        """What is committed or, for C, what the compiler makes."""
        params = self.params
        if params.assembly:
            return self.bench.store.get(self.build_job.files[params.assembly]).decode()
        with self.context() as context:
            workspace = source_workspace(context)
            flags = [*clang_flags(params.arch, params.features), "-O2", *params.cflags, "-g0", "-fno-verbose-asm"]
            flags += abi_flags(params.arch, params.abi)
            compiled = context.run("clang", [*flags, "-S", *self.mutable_sources, "-o", "-"], workspace)
            require_success("clang", compiled)
            return compiled.stdout.decode()

    @contextmanager
    def context(self):
        executor, assignment = self.bench.executor, assign(self.build_job, {})
        with tempfile.TemporaryDirectory(prefix="lanewise-job-") as scratch:
            yield StepContext(assignment, self.bench.store, executor.toolbox, executor.sandbox, Path(scratch), Event())

    def link(self, sources, entry=None):
        """A program from texts by file name. Raises BuildFailure."""
        with self.context() as context:
            workspace = source_workspace(context)
            compiler = Compiler(context, workspace, self.params.model_copy(update={"symbol": entry} if entry else {}))
            for name, text in sources.items():
                workspace.write(name, text.encode())
            others = [each for each in self.params.sources if each not in self.mutable_sources]
            return compiler.link([compiler.compile(name, str(at)) for at, name in enumerate([*sources, *others])])

    def check(self, assembly=None, checks=None):
        """The outcome of the lanes step, against the kernel's reference; with `assembly`, for that code instead."""
        reference = self.bench.variants[self.reference]
        assignment = assign(self.lanes_job, {each.build_job.name: each.built for each in (self, reference)})
        assignment.checks = checks or assignment.checks
        if assembly:
            program = self.bench.store.put(self.link({"changed.s": assembly}))
            assignment.inputs = {"variant": {PROGRAM: program}, "reference": reference.built.artifacts}
        return self._execute(assignment)

    def _execute(self, assignment):
        return self.bench.executor.execute(assignment, self.bench.store, Event(), Log())


class Glue(Subject):
    """One variant of a whole program. In C, its `assembly` is that of its first source, which must hold no part."""

    @property
    def mutable_sources(self):
        return self.params.sources[:1]

    @cached_property
    def assembly(self):
        return one_function_a_section(super().assembly.encode()).decode() if self.params.assembly else super().assembly

    def is_in_a_part(self, line):
        """Or may be read by one, as Jasmin's data may."""
        sections = re.findall(r"\.section \.text\.(\w+)|^\s\.data", "\n".join(self.assembly.split("\n")[:line]), re.M)
        return bool(self.params.assembly) and sections[-1] in ("", *self.params.parts)
