"""Small kernels for tests, and ways to run them."""

import json
import subprocess
import sys
from pathlib import Path

from lanewise.plan import make_plan
from lanewise.snapshot import take_snapshot
from lanewise.timing.meters import place
from lanewise.verdicts import assemble
from lanewise_cli.check import local_store
from lanewise_worker.execute import Executor
from lanewise_worker.local import LocalRunner
from lanewise_worker.sandbox import choose_sandbox
from lanewise_worker.settings import RunnerSettings
from lanewise_worker.tools import find_tools

REPOSITORY = Path(__file__).parents[2]
CASES = REPOSITORY / "tests/cases"
LANEWISE = str(Path(sys.executable).with_name("lanewise"))

INCREMENT = """
name = "increment"
reference = "ref"

[[args]]
name = "r"
type = "u8[4]"
role = "out"

[[args]]
name = "a"
type = "u8[4]"
role = "in"

[variants.ref]
arch = "x86-64"
source = "ref.c"
symbol = "increment"
"""
INCREMENT_C = """
#ifndef STEP
#define STEP 1
#endif
void increment(unsigned char *r, const unsigned char *a) { for (int i = 0; i < 4; i++) r[i] = a[i] + STEP; }
"""


def variant(name, arch="x86-64", source="ref.c", symbol="increment", **keys):
    """A `[variants.NAME]` table. Values are written as JSON, which TOML reads alike for all but tables."""
    keys = {"arch": arch, "source": source, "symbol": symbol, **keys}
    return f"\n[variants.{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())


def increment_files(*variants, **files):
    return {"kernel.toml": INCREMENT + "".join(variants), "ref.c": INCREMENT_C, **files}


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def lanewise(*arguments, **options):
    return subprocess.run([LANEWISE, *map(str, arguments)], capture_output=True, text=True, timeout=900, **options)


def checks_by_variant(report):
    """Of the first kernel of a JSON report."""
    return {variant["name"]: variant["checks"] for variant in report["kernels"][0]["variants"]}


def plan_folder(folder, **options):
    snapshot = take_snapshot([folder], local_store(RunnerSettings()))
    return make_plan(snapshot.tree, snapshot.scopes, **{"measure": True} | options)


def run_steps(folder, *steps, tools=None):
    """The report of just these steps, run in this process. With `tools`, the runner lacks all other optional ones."""
    settings, plan = RunnerSettings(), plan_folder(folder)
    jobs = [job for job in plan.jobs if job.step in steps]
    sandbox = choose_sandbox(settings, own_files=True)
    wanted = {tool for job in jobs for tool in (*job.tools, *job.optional_tools)} if tools is None else tools
    executor = Executor(sandbox, find_tools(sandbox, wanted), settings.cache)
    if "cycles" in steps:
        executor.find_meters(settings)
        meters = [meter for meter, _ in executor.toolbox.meters.values()]
        jobs = [placed for job in jobs for placed in (place(job, meters) if job.step == "cycles" else [job])]
    runner = LocalRunner(executor, local_store(settings), settings.slots, reuse=False)
    return assemble(plan.outline, jobs, {job.name: outcome for job, outcome in runner.run(jobs)})
