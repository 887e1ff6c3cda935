"""`python -m lanewise_circuit REQUEST ANSWER`: reads a `case.Request`, writes an `answer.Answer`, both as JSON."""

import gc
import os
import sys
from pathlib import Path

from lanewise_circuit.analysis import analyse
from lanewise_circuit.answer import Answer
from lanewise_circuit.budget import Budget
from lanewise_circuit.case import Request


def answer(request: Request) -> Answer:
    programs = {side: Path(path).read_bytes() for side, path in request.programs.items()}
    budget, count = Budget(request.seconds), len(request.cases)
    # A case may take several times its even share, since most need far less.
    shares = (budget.share(min(1.0, 4 / (count - index + 3))) for index in range(count))
    pairs = zip(request.cases, shares, strict=True)
    return Answer(analyses=[analyse(case, programs, request.checks, share) for case, share in pairs])


if __name__ == "__main__":
    gc.disable()  # terms live as long as the process, so collecting would only walk them again and again
    _, source, target = sys.argv
    Path(target).write_text(answer(Request.model_validate_json(Path(source).read_bytes())).model_dump_json())
    os._exit(0)  # nor is freeing them worth the wait
