"""What `lanewise prove` costs on top of bare `easycrypt`, on a proof of a minute or more.

usage: python -m tests.bench.easycrypt_overhead [LEMMAS]

The two run at the same time, so that whatever else loads the machine slows both alike. That takes two cores.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LEMMA = """
lemma sum{n} : foldl (fun s x => (s * 31 + x * x) %% 3329) 0 (iotared {n} 400) = {value}.
proof. by cbv delta. qed.
"""


def proof(lemmas):
    """Work for EasyCrypt itself, which is the same in each run; a solver's time is not."""
    parts = ["require import AllCore IntDiv List.\nfrom Jasmin require import JUtils.\n"]
    for n in range(lemmas):
        value = 0
        for x in range(n, n + 400):
            value = (value * 31 + x * x) % 3329
        parts.append(LEMMA.format(n=n, value=value))
    return "".join(parts)


def timed(argv, folder):
    """Wall seconds, the CPU seconds of the process and those it waited for, and its output."""
    started, env = time.monotonic(), os.environ | {"XDG_CACHE_HOME": f"{folder}/cache"}
    with subprocess.Popen(argv, cwd=folder, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{argv[0]} did not accept the proof: {output.decode()}")
    return time.monotonic() - started, usage.ru_utime + usage.ru_stime, output


def main():
    if not shutil.which("easycrypt"):
        return print("skipped: needs easycrypt on PATH")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        Path(folder, "Long.ec").write_text(proof(int(sys.argv[1]) if sys.argv[1:] else 550))
        bare = pool.submit(timed, ["easycrypt", "compile", "-script", "-no-eco", "Long.ec"], folder)
        ours = pool.submit(timed, [Path(sys.executable).with_name("lanewise"), "prove", "Long.ec", "--json"], folder)
        (bare_wall, bare_cpu, _), (wall, cpu, output) = bare.result(), ours.result()
    [checked] = json.loads(output)["proofs"]
    for name, theirs, own in (("wall", bare_wall, wall), ("CPU", bare_cpu, cpu)):
        print(f"{name:4}  bare {theirs:6.1f} s  lanewise {own:6.1f} s  overhead {own / theirs - 1:+.1%}  target +5%")
    print(
        f"outside EasyCrypt's own run: {wall - checked['seconds']:.1f} s wall, {cpu - checked['cpu_seconds']:.1f} s CPU"
    )
    return int(max(wall / bare_wall, cpu / bare_cpu) > 1.05)


if __name__ == "__main__":
    sys.exit(main())
