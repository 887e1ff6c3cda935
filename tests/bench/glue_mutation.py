"""`python -m tests.bench.glue_mutation`: is a whole program with a fault outside its parts ever proved?

The written faults are those of tests/whole/, most of which show on few inputs. The drawn ones change one instruction or
constant of the compiled glue, calls and their arguments included, and count if a run shows that they differ.
"""

import argparse
import multiprocessing
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from lanewise.contract import Property
from lanewise_worker.compiling.diagnostics import BuildFailure
from tests.catalogue.behaviour import Original
from tests.catalogue.mutants import draw_mutant
from tests.catalogue.workbench import KERNELS, Workbench
from tests.engine.drive import build
from tests.whole.staged import STAGED
from tests.whole.toy import FAULTS, HARMLESS, write_toy

CALLS_A_ROUND = (32, 256)
SECONDS = 120


def is_proved(built):
    """In a process of its own, since terms are never freed."""

    def decide():
        answers.put(built.checker(SECONDS).verdict(Property.EQUIVALENCE).status == "proved")

    context = multiprocessing.get_context("fork")
    answers, process = context.SimpleQueue(), context.Process(target=decide)
    process.start()
    process.join()
    assert process.exitcode == 0, "the engine broke"
    return answers.get()


def written(scratch):
    for name, change in (FAULTS | STAGED).items():
        if change.reason is not None:
            yield name, build(write_toy(scratch / name, name, change), name)[name]


def drawn(folder, name, seed):
    """Without end."""
    built = build(folder, name)[name]
    assert is_proved(built), "the original must be proved"
    subject = Workbench(folder, whole=True).variants[f"{built.job.kernel}/{name}"]
    random, original = Random(f"{seed} {subject.name}"), Original(subject, rounds=CALLS_A_ROUND)
    while True:
        mutant = draw_mutant(subject.assembly, subject.params.arch, random)
        try:
            if not subject.is_in_a_part(mutant.line) and original.differs_from(mutant.assembly):
                program = subject.link({"changed.s": mutant.assembly})
                yield mutant.description, replace(built, programs=built.programs | {"variant": program})
        except BuildFailure:
            continue


def main(rows, each, seed):
    total = Counter()
    with tempfile.TemporaryDirectory() as folder:
        scratch, toys = Path(folder), {name: (HARMLESS | STAGED)[name] for name in ("lazy", "neon", "staged")}
        sources = {"written": written(scratch)}
        for name, change in toys.items():
            sources[name] = islice(drawn(write_toy(scratch / name, name, change), name, seed), 4 * each)
        for name in ("keygen", "encaps", "decaps"):
            sources[name] = islice(drawn(KERNELS / "mlkem768" / name, "avx2", seed), each)
        for row in rows or sources:
            tally = Counter()
            for description, built in sources[row]:
                tally[proved := is_proved(built)] += 1
                if proved:
                    print(f"proved: {row}, {description}", flush=True)
            print(f"{row:10}{tally.total():4} differ, {tally[True]} proved", flush=True)
            total += tally
    print(f"differing mutants proved: {total[True]} of {total.total()} (target 0)")
    return int(total[True] > 0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help="written, lazy, neon, staged, keygen, encaps, decaps; by default, all")
    parser.add_argument("--each", type=int, default=2, help="mutants of an operation; a toy gets four times as many")
    parser.add_argument("--seed", type=int, default=0)
    sys.exit(main(**vars(parser.parse_args())))
