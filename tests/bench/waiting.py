"""`python -m tests.bench.waiting`: what `lanewise check` costs beyond the compiler and the engine, in a large tree.

Each figure is CPU time, of the command and all that it starts, and is the least of three runs.
"""

import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.kernels import LANEWISE, REPOSITORY, write_files

FILES, BYTES_A_FILE, RUNS = 1100, 12_000, 3
BEYOND, WARM = 1.5, 0.7
# Runs the command, and prints last what its compilers and its engine took.
COUNTING = """
import atexit, sys
from lanewise_cli.main import app
from lanewise_worker.context import StepContext
spent, run = [], StepContext.run
def counted(self, tool, arguments, *rest, **options):
    done = run(self, tool, arguments, *rest, **options)
    spent.append(done.cpu_seconds * (tool == "clang" or "lanewise_circuit" in arguments))
    return done
StepContext.run = counted
atexit.register(lambda: print(sum(spent)))
app()
"""


def cpu_of(command, folder, cache):
    """With the last line that it prints."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, done.stdout.splitlines()[-1]


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder, caches = shutil.copytree(REPOSITORY / "examples/library", Path(scratch, "library")), Path(scratch)
        cpu_of([LANEWISE, "init", "ref", "avx2", "-I", "include"], folder, caches / "init")
        text = random.Random(0).randbytes(BYTES_A_FILE // 2).hex()
        write_files(folder, {f"more/{n // 10}/file{n}.c": f"/* {n} {text} */\n" for n in range(FILES)})
        # As in real libraries, examples hold copies of the headers, and a comment leads to a page that names all.
        header = (folder / "include/poly.h").read_text()
        write_files(folder, {f"examples/{n}/poly.h": header for n in range(20)})
        write_files(folder, {"README.md": " ".join(f"more/{n // 10}/file{n}.c" for n in range(FILES))})
        (folder / "include/poly.h").write_text(f"/* See README.md. */\n{header}")
        check, source = ["check", "lanewise/round"], folder / "avx2/poly.c"
        cold, commented, unchanged = [], [], []
        for run in range(RUNS):
            cache = caches / str(run)
            total, said = cpu_of([sys.executable, "-c", COUNTING, *check], folder, cache)
            cold.append((total - float(said), total))
            unchanged.append(cpu_of([LANEWISE, *check], folder, cache)[0])
            source.write_text(f"/* A remark. */\n{source.read_text()}")
            commented.append(cpu_of([LANEWISE, *check], folder, cache)[0])
    beyond, total = min(cold)
    print(f"an empty cache: {total:.2f} s, {beyond:.2f} s beyond the compiler and the engine (target {BEYOND} s)")
    print(f"a new comment: {min(commented):.2f} s, {min(commented) / total:.0%} of that")
    print(f"nothing changed: {min(unchanged):.2f} s, {min(unchanged) / total:.0%} of that (target {WARM} s)")
    return int(beyond > BEYOND or min(unchanged) > WARM)


if __name__ == "__main__":
    sys.exit(main())
