"""All that the witness's tests take from the product: object files, and verdicts."""

import json

from lanewise_worker.compiling.sources import source_workspace
from lanewise_worker.steps.build.compile import Compiler
from tests.support.kernels import checks_by_variant, lanewise
from tests.witness.manifest import read_kernel
from tests.witness.witness import Witness


def witness_to(folder, workbench):
    kernel = read_kernel(folder)
    return Witness(kernel, lambda name: _objects(workbench.variants[f"{kernel.name}/{name}"]))


def _objects(subject):
    """As the build step compiles them: a verdict says nothing of another compiler's code."""
    params = subject.params
    sources = [*([params.assembly] if params.assembly else []), *params.sources]
    with subject.context() as context:
        workspace = source_workspace(context)
        compiler = Compiler(context, workspace, params)
        return [workspace.read(compiler.compile(source, str(index))) for index, source in enumerate(sources)]


def reported_checks(folder):
    """By variant."""
    done = lanewise("check", folder, "--json")
    assert done.stdout, done.stderr
    return checks_by_variant(json.loads(done.stdout))


def falsely_proved(objections, checks):
    """Both are by variant and then by check."""
    return {
        (name, check): reason
        for name, found in objections.items()
        for check, reason in found.items()
        if check in checks[name] and checks[name][check]["status"] == "proved"
    }
