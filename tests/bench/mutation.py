"""`python -m tests.bench.mutation`: is a catalogue kernel with one wrong instruction or constant ever proved?

Running each mutant beside the original says whether it behaves differently. One that does is checked against the
kernel's reference, and counts as refuted if `equivalence`, `memory_safety` or the bounds of a number are.
"""

import argparse
import sys
from collections import Counter, defaultdict
from random import Random

from lanewise.report import Status
from lanewise_worker.compiling.diagnostics import BuildFailure
from tests.catalogue.behaviour import Original
from tests.catalogue.mutants import draw_mutant
from tests.catalogue.workbench import Workbench

COLUMNS = ("alike", "differ", "refuted", "undecided", "error", "proved")
REFUTED_TARGET = 0.95


def differing_mutants(subject, seed, tally):
    """Yields them without end, and counts those that behave alike."""
    random, original = Random(f"{seed} {subject.name}"), Original(subject)
    while True:
        mutant = draw_mutant(subject.assembly, subject.params.arch, random)
        try:
            differs = original.differs_from(mutant.assembly)
        except BuildFailure:
            continue
        tally["differ" if differs else "alike"] += 1
        if differs:
            yield mutant


def judge(subject, mutant):
    """Its column, and the reason given."""
    has_bounds = any(output.radix for output in subject.cases[0].signature.outputs)
    claims = ["equivalence", "output_range"] if has_bounds else ["equivalence"]
    checks = subject.check(mutant.assembly, [*claims, "memory_safety"]).checks
    reasons = {check.status: check.reason for check in reversed(checks.values())}
    # The lanes step turns a proof that its own runs contradict into an error. The engine was wrong all the same.
    is_proved = all(checks[claim].status is Status.PROVED for claim in claims)
    if is_proved or "engine proved" in reasons.get(Status.ERROR, ""):
        return "proved", checks["equivalence"].reason
    for status in (Status.ERROR, Status.REFUTED):
        if status in reasons:
            return status.value, reasons[status]
    return "undecided", checks["equivalence"].reason


def main(each, seed, prefixes):
    rows = defaultdict(Counter)
    for name, subject in Workbench().variants.items():
        if not name.startswith(tuple(prefixes) or ""):
            continue
        tally = Counter()
        for _, mutant in zip(range(each), differing_mutants(subject, seed, tally), strict=False):
            column, reason = judge(subject, mutant)
            tally[column] += 1
            if column != "refuted":
                print(f"{column}: {name}, {mutant.description}: {reason}", flush=True)
        for row in ((0, subject.build_job.kernel), (1, subject.params.arch.value), (2, "all")):
            rows[row] += tally

    print(f"{'mutants':18}", *(f"{column:>9}" for column in COLUMNS))
    for (_, label), tally in sorted(rows.items()):
        print(f"{label:18}", *(f"{tally[column]:9}" for column in COLUMNS))
    total = rows[2, "all"]
    share = total["refuted"] / total["differ"]
    print(f"differing mutants proved: {total['proved']} (target 0)")
    print(f"differing mutants refuted: {share:.1%} of {total['differ']} (target at least {REFUTED_TARGET:.0%})")
    return int(total["proved"] > 0 or share < REFUTED_TARGET)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefixes", nargs="*", help="of KERNEL/VARIANT; by default, all")
    parser.add_argument("--each", type=int, default=1, help="differing mutants of each variant")
    parser.add_argument("--seed", type=int, default=0)
    sys.exit(main(**vars(parser.parse_args())))
