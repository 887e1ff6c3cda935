"""`python -m tests.bench.whole`: the catalogue's ML-KEM-768, from nothing and then after an edit to one kernel.

It builds the committed assembly. All times are CPU time. One operation's is the engine's, and its memory is the
peak of the engine's process.
"""

import random
import re
import resource
import shutil
import sys
import tempfile
from pathlib import Path

from lanewise.report import Status
from lanewise_cli.check import local_store
from lanewise_worker.execute import Executor
from lanewise_worker.local import LocalRunner
from lanewise_worker.sandbox import choose_sandbox
from lanewise_worker.settings import RunnerSettings
from lanewise_worker.tools import find_tools
from tests.catalogue.workbench import KERNELS
from tests.support.kernels import plan_folder

CONSTANT_TIME_SECONDS, MEBIBYTES, EQUIVALENCE_SECONDS, ALL_SECONDS = 20, 1024, 60, 300
CLAIMS = ("memory_safety", "constant_time", "equivalence")
ROW = "{:22} {:8} {:>21} {:>15} {:>5}  {}"


def cpu_seconds():
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))


def run(folder, steps, *, reuse):
    settings = RunnerSettings()
    jobs = [job for job in plan_folder(folder, measure=False).jobs if job.step in steps]
    sandbox = choose_sandbox(settings, own_files=True)
    tools = find_tools(sandbox, {tool for job in jobs for tool in (*job.tools, *job.optional_tools)} - {"jasminc"})
    return LocalRunner(Executor(sandbox, tools, settings.cache), local_store(settings), 1, reuse=reuse).run(jobs)


def meets_targets(job, outcome):
    """Prints its row."""
    checks = outcome.checks
    doubts = {name: each.reason for name, each in checks.items() if name in CLAIMS and each.status is not Status.PROVED}
    if checks["known_answers"].status is not Status.PASSED:
        doubts["known_answers"] = checks["known_answers"].reason
    safety, leaks, equivalence = (checks[name].seconds if name in checks else 0 for name in CLAIMS)
    memory = int(re.search(r"CPU and (\d+) MiB", local_store(RunnerSettings()).get(outcome.log).decode())[1])
    is_quick = safety + leaks <= CONSTANT_TIME_SECONDS and safety + equivalence <= EQUIVALENCE_SECONDS
    is_met = is_quick and memory <= MEBIBYTES and not doubts
    times = f"{safety + leaks:.1f}", f"{safety + equivalence:.1f}" if equivalence else ""
    print(ROW.format(job.kernel, job.variant, *times, memory, "met" if is_met else f"MISSED {doubts}"), flush=True)
    return is_met


def from_nothing(folder):
    print(ROW.format("", "", "safety and leaks, s", "equivalence, s", "MiB", ""))
    print(ROW.format("target", "", CONSTANT_TIME_SECONDS, EQUIVALENCE_SECONDS, MEBIBYTES, ""))
    started, met, parts = cpu_seconds(), [], []
    for job, outcome in run(folder, ("build", "part", "lanes"), reuse=False):
        if job.step == "lanes":
            met.append(meets_targets(job, outcome))
        parts += [outcome.cached] if job.step == "part" else []
    seconds = cpu_seconds() - started
    print(f"{len(parts)} uses of parts, of which {parts.count(False)} were proved and the others shared")
    print(f"all three, with their builds and parts: {seconds:.0f} s (target {ALL_SECONDS})", flush=True)
    return all(met) and seconds <= ALL_SECONDS


def after_an_edit(kernels):
    """The new instruction does no harm, and no earlier run has had it."""
    source, harmless = kernels / "mlkem768/avx2.s", f"\tnopl {random.getrandbits(31)}(%rax)\n"
    source.write_text(source.read_text().replace("\nLntt$1:\n", "\nLntt$1:\n" + harmless))
    outcomes = run(kernels / "mlkem768", ("build", "part"), reuse=True)
    again = [job.name for job, outcome in outcomes if job.step == "part" and not outcome.cached]
    print(f"after an edit to the AVX2 NTT, proved again: {', '.join(again)} (target: that part, once)")
    return len(again) == 1 and again[0].endswith("part ntt")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        kernels = Path(shutil.copytree(KERNELS, Path(scratch, "kernels")))
        return int(not all([from_nothing(kernels / "mlkem768"), after_an_edit(kernels)]))


if __name__ == "__main__":
    sys.exit(main())
