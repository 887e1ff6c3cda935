"""`python -m lanewise_circuit REQUEST ANSWER`: reads an `EngineRequest`, and writes its answer, as JSON."""

import gc
import os
import sys
from pathlib import Path

from lanewise_circuit.analysis import Options, answer
from lanewise_circuit.answer import EngineRequest
from lanewise_circuit.budget import Budget

if __name__ == "__main__":
    gc.disable()  # terms live as long as the process, so collecting would only walk them again and again
    _, source, target = sys.argv
    request = EngineRequest.model_validate_json(Path(source).read_bytes())
    programs = {side: Path(path).read_bytes() for side, path in request.programs.items()}
    options = Options(request.parts, request.as_part, request.wants_lemma, request.is_internal)
    found = answer(request.cases, programs, request.checks, Budget(request.seconds), options)
    Path(target).write_text(found.model_dump_json())
    os._exit(0)  # nor is freeing them worth the wait
