"""`python -m tests.bench.comparisons`: how often base against head cries wolf, and how often it misses 5%.

Each comparison is a real run of the cycles step's harness, with no shortcut for identical code.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import median
from threading import Event

from lanewise.jobs import Assignment
from lanewise.plan.params import PROGRAM, CyclesParams
from lanewise.report import Thresholds
from lanewise.timing.comparison import decide, estimate
from lanewise_cli.check import local_store
from lanewise_worker.context import StepContext
from lanewise_worker.execute import Executor
from lanewise_worker.sandbox import choose_sandbox
from lanewise_worker.settings import RunnerSettings
from lanewise_worker.steps.cycles.harness import build_harness
from lanewise_worker.steps.cycles.programs import run_program
from lanewise_worker.steps.cycles.samples import Samples
from lanewise_worker.tools import find_tools
from tests.support.kernels import plan_folder, run_steps, variant, write_files

MANIFEST = """
name = "mixing"
measure_only = true
args = [{ name = "state", type = "u32[16]", role = "inout" }]
"""
# Add, rotate and xor, as in a stream cipher. 42 rounds are 5% more work than 40.
SOURCE = """
void mix(unsigned *s) {
#pragma nounroll
  for (int round = 0; round < ROUNDS; round++)
    for (int i = 0; i < 16; i++) s[i] = __builtin_rotateleft32(s[i] + s[(i + 5) % 16], 7) ^ s[(i + 10) % 16];
}
"""
THRASH = "block = bytearray(64 << 20)\nwhile True: block = block[::-1]"


@contextmanager
def other_core_loaded():
    with subprocess.Popen([sys.executable, "-c", THRASH]) as load:
        try:
            yield
        finally:
            load.kill()


def main(count):
    settings = RunnerSettings()
    sandbox, store = choose_sandbox(settings, own_files=True), local_store(settings)
    executor = Executor(sandbox, find_tools(sandbox, []), settings.cache)
    executor.find_meters(settings)
    meter, instrument = next(iter(executor.toolbox.meters.values()))
    with tempfile.TemporaryDirectory() as scratch:
        variants = (variant(f"r{n}", meter.arch, "mix.c", "mix", cflags=[f"-DROUNDS={n}"]) for n in (40, 42))
        folder = write_files(Path(scratch, "kernel"), {"kernel.toml": MANIFEST + "".join(variants), "mix.c": SOURCE})
        case = CyclesParams(**plan_folder(folder).jobs[1].params).case
        built = run_steps(folder, "build").kernels[0].variants
        base, slower = (store.get(each.checks["build"].artifacts[PROGRAM]) for each in built)
        assignment = Assignment(step="cycles", params={}, files={}, inputs={}, tools=[], checks=[], exclusive=True)
        context = StepContext(assignment, store, executor.toolbox, sandbox, Path(scratch), Event())

        print(f"{meter.cpu}, in {meter.unit}")
        missed = False
        for title, head, load in (
            ("equal code, idle", base, nullcontext),
            ("equal code, other core loaded", base, other_core_loaded),
            ("5% more work, idle", slower, nullcontext),
        ):
            harness = build_harness(context, instrument, [(case, head), (case, base)])
            with load():
                runs = [Samples.parse(run_program(context, instrument, harness)[1]) for _ in range(count)]
            changes = [decide(estimate(run.base, run.head), Thresholds().cycles_threshold, 1) for run in runs]
            verdicts, alone = (
                Counter(str(change.verdict) for change in changes),
                [median(run.batch_medians) for run in runs],
            )
            met = (
                verdicts["slower"] + verdicts["faster"] <= 0.02 * count
                if head is base
                else verdicts["slower"] >= 0.9 * count
            )
            missed |= not met
            ratios = [change.ratio for change in changes]
            print(
                f"{title}: {dict(verdicts)}, ratios {min(ratios):.3f} to {max(ratios):.3f}{'' if met else ', MISSED'}"
            )
            print(f"  for comparison, the head's own median ranged over a factor of {max(alone) / min(alone):.2f}")
    return int(missed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    sys.exit(main(parser.parse_args().count))
