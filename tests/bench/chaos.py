"""`python -m tests.bench.chaos [SEED]`: over 1,000 jobs under 50 faults, against a quiet run of the same jobs."""

import sys
import tempfile
from pathlib import Path

from tests.fleet.chaos import run_chaos

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="lanewise-chaos-") as folder:
        tally = run_chaos(Path(folder), seed=int(sys.argv[1]) if sys.argv[1:] else 1, rounds=5, scripts=20)
    print(f"{tally.jobs} jobs, {tally.run} of them run and the rest reused, under {tally.faults.total()} faults")
    print(f"faults: {dict(tally.faults)}\nattempts by ending: {tally.attempts}")
    print(f"submissions whose verdicts differ from the quiet run's (target 0): {tally.differing or 0}")
    print(f"recorded twice or not at all (target 0): {tally.recorded_wrongly or 0}")
    sys.exit(bool(tally.differing or tally.recorded_wrongly))
