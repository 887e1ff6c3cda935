"""`python -m tests.bench.lanes [--sat-seconds N]`: the engine on kernels/compress10, against two baselines.

A pair's time is the engine's CPU time to lift both sides, check their memory safety, decide equivalence and draw the
lane graph: the median of three fresh processes. Its memory is the peak of the whole process.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import sys
import tempfile
import time
import tomllib
from pathlib import Path
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.calling.inputs import Inputs
from lanewise_circuit.calling.side import Side
from lanewise_circuit.checks.outputs import equivalence_goals
from lanewise_circuit.errors import OutOfTime
from lanewise_circuit.gates.solver import Solver
from lanewise_worker.steps.lanes import SIDES
from tests.engine.drive import build
from tests.support.kernels import REPOSITORY, lanewise, variant

KERNEL = REPOSITORY / "kernels/compress10"
PAIR = "avx2"
PROOF = REPOSITORY / "proof-repo/compress10" / PAIR / "Equivalence.ec"
MOST_SECONDS, MOST_MEGABYTES, LEAST_GAIN, MOST_GROWTH = 1, 200, 100, 12


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    process_seconds: float
    """With Python's start and the probes."""


def cost(built, lanes):
    runs = []
    for _ in range(3):
        answer, process = built.in_own_process("equivalence")
        verdict = answer.analyses[0].verdicts["equivalence"]
        assert (verdict.status, verdict.lanes) == ("proved", lanes), verdict.reason
        runs.append((verdict.seconds, process.peak_memory / 1e6, process.cpu_seconds))
    return Cost(*map(statistics.median, zip(*runs, strict=True)))


def assembly_only(folder, times=1):
    """A copy of the kernel that builds from the committed assembly and lists no proofs, with `times` the length."""

    def scaled(text):
        return re.sub(r"\b(768|960|1536)\b", lambda number: str(int(number[0]) * times), text)

    manifest = tomllib.loads((KERNEL / "kernel.toml").read_text())
    text = f'name = "compress10"\nreference = "{manifest["reference"]}"\n'
    text += "".join(f"[[args]]\n{scaled(as_keys(argument))}" for argument in manifest["args"])
    folder.mkdir()
    for name, each in manifest["variants"].items():
        text += variant(name, each["arch"], each["assembly"], each["symbol"], features=each.get("features", []))
        (folder / each["assembly"]).write_text(scaled((KERNEL / each["assembly"]).read_text()))
    (folder / "kernel.toml").write_text(text)
    return folder


def as_keys(table):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())


def end_to_end(folder, name):
    """Wall seconds of `lanewise check` with an empty cache: both builds, every check, and the runs of the real code."""
    with tempfile.TemporaryDirectory() as cache:
        started = time.monotonic()
        done = lanewise("check", folder, "--variant", name, env=os.environ | {"XDG_CACHE_HOME": cache})
        assert done.returncode == 0, done.stdout
        return time.monotonic() - started


def easycrypt_seconds():
    """CPU seconds of EasyCrypt's proof of the same pair, and of its `circuit`, which sees one tile of the arrays."""
    with tempfile.TemporaryDirectory() as cache:
        done = lanewise("prove", PROOF, "--json", env=os.environ | {"XDG_CACHE_HOME": cache})
    assert done.returncode == 0, done.stdout
    proof = next(each for each in json.loads(done.stdout)["proofs"] if PROOF.match(each["file"]))
    return proof["cpu_seconds"], proof["lemma_seconds"]["tile_circuit"]


def whole_circuit_seconds(built, limit):
    """CPU seconds of one SAT query on all outputs at once, from the same terms; None if there is no answer in time."""
    case = built.cases[0]
    inputs = Inputs(case.signature, 1)
    sides = (
        Side(name, built.programs[name], case.signature, getattr(case, name), inputs, Budget(60)) for name in SIDES
    )
    miter, budget = t.any_of(goal.fails for goal in equivalence_goals(*sides)), Budget(limit)
    with Solver(most_gates=10**7) as solver:
        try:
            assert solver.satisfy(miter, budget) is None
        except OutOfTime:
            return None
    return limit - budget.remaining


def row(what, figure, target="", met=None):
    print(f"{what:46}{figure:>22}  {target:14}{'' if met is None else 'met' if met else 'MISSED'}", flush=True)
    return met is not False


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--sat-seconds", type=float, default=60)
    limit, met = parser.parse_args().sat_seconds, []
    with tempfile.TemporaryDirectory() as scratch:
        plain, tenfold = assembly_only(Path(scratch, "768")), assembly_only(Path(scratch, "7680"), 10)
        built = {name: each for name, each in build(plain).items() if "reference" in each.programs}
        costs = {name: cost(each, 768) for name, each in built.items()}
        for name, (seconds, megabytes, process_seconds) in costs.items():
            met += [
                row(
                    f"{name}: lifting and equivalence",
                    f"{seconds:.2f} s CPU",
                    f"{MOST_SECONDS} s",
                    seconds <= MOST_SECONDS,
                ),
                row("  peak memory", f"{megabytes:.0f} MB", f"{MOST_MEGABYTES} MB", megabytes <= MOST_MEGABYTES),
                row("  the engine's process, with start and probes", f"{process_seconds:.2f} s CPU"),
                row("  `lanewise check`, end to end, no cache", f"{end_to_end(plain, name):.1f} s wall"),
            ]
        ours, large = costs[PAIR], cost(build(tenfold, PAIR)[PAIR], 7680)
    for what, unit, before, after in zip(("time", "memory"), ("s", "MB"), ours, large, strict=False):
        figure = f"{after:.3g} {unit}, {after / before:.1f} times"
        met.append(
            row(f"{PAIR} at 7,680 coefficients: {what}", figure, f"{MOST_GROWTH} times", after <= MOST_GROWTH * before)
        )
    if shutil.which("easycrypt"):
        theirs = easycrypt_seconds()
        whole, tile = (f"{seconds:.0f} s, {seconds / ours.seconds:.0f} times" for seconds in theirs)
        met.append(row(f"EasyCrypt on {PAIR}", whole, f"{LEAST_GAIN} times", theirs[0] >= LEAST_GAIN * ours.seconds))
        row("  of that, `circuit` on 16 of 768 coefficients", tile)
    else:
        print(f"EasyCrypt on {PAIR}: not measured, as it is not installed")
    seconds = whole_circuit_seconds(built[PAIR], limit)
    over = "" if seconds else "over "
    row(
        f"one SAT query on all of {PAIR}",
        f"{over}{seconds or limit:.0f} s, {(seconds or limit) / ours.seconds:.0f} times",
    )
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
