"""How many seeds a fuzz test takes. `FUZZ_TIMES=100 pytest ...` takes a hundred times as many."""

import os


def seeds(count):
    return range(count * int(os.environ.get("FUZZ_TIMES", "1")))
