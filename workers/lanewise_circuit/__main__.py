"""`python -m lanewise_circuit REQUEST ANSWER`: reads an `EngineRequest`, and writes its answer, as JSON."""

import gc
import os
import sys
from pathlib import Path

from lanewise_circuit.analysis import answer
from lanewise_circuit.answer import EngineRequest
from lanewise_circuit.budget import Budget

if __name__ == "__main__":
    gc.disable()  # terms live as long as the process, so collecting would only walk them again and again
    _, source, target = sys.argv
    request = EngineRequest.model_validate_json(Path(source).read_bytes())
    programs = {side: Path(path).read_bytes() for side, path in request.programs.items()}
    Path(target).write_text(answer(request.cases, programs, request.checks, Budget(request.seconds)).model_dump_json())
    os._exit(0)  # nor is freeing them worth the wait
