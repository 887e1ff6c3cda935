"""`python -m tests.instructions ARCH [GROUP ...] [--deep] [--seed N] [--record]`: the differential test, at length."""

import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from lanewise_circuit.machine.forms import format_list
from tests.instructions.harness.sweep import Program
from tests.instructions.harness.target import ARCHITECTURES, target_named


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.instructions")
    parser.add_argument("arch", choices=ARCHITECTURES)
    parser.add_argument("groups", nargs="*")
    parser.add_argument("--deep", action="store_true", help="more states, and every immediate that selects behaviour")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--record", action="store_true", help="if every group passes, write the list of accepted forms")
    options = parser.parse_args()
    if options.record and options.groups:
        parser.error("--record takes every group")
    target = target_named(options.arch)
    forms, passed = set(), True
    for group in options.groups or target.groups:
        if obstacle := target.obstacle(group):
            print(f"{group}: not run: {obstacle}")
            passed = False
            continue
        began = time.process_time()
        with TemporaryDirectory() as folder:
            program = Program(target, group, Path(folder), deep=options.deep, seed=options.seed)
            failures = list(program.disagreements())
        figures = f"{len(program.cases)} cases, {len(program.forms)} forms, {len(failures)} failed"
        print(*failures, f"{group}: {figures}, {time.process_time() - began:.1f} s", sep="\n", flush=True)
        forms |= program.forms
        passed &= not failures
    if passed and options.record:
        target.isa.tested_forms.write_text(format_list(forms))
        print(f"recorded {len(forms)} forms")
    return not passed


if __name__ == "__main__":
    sys.exit(main())
