"""From Jasmin to EasyCrypt."""

from collections.abc import Sequence

from lanewise_worker.compiling.diagnostics import BuildFailure, require_success
from lanewise_worker.compiling.sources import OUTPUT
from lanewise_worker.jasmin.program import JasminProgram

_THEORY = f"{OUTPUT}/extraction.ec"
_ARRAYS = f"{OUTPUT}/arrays"


def extract(
    program: JasminProgram, file: str, flags: Sequence[str], functions: Sequence[str]
) -> tuple[bytes, dict[str, bytes]]:
    """The theory, and the array theories that it requires, by file name. With no `functions`, all are extracted."""
    if functions:
        # jasmin2ec would leave out a function that does not exist, and succeed.
        defined = program.listing(file, *functions).functions
        if missing := [function for function in functions if function not in defined]:
            raise BuildFailure(f"the sources define no function `{missing[0]}`")
    folder = program.workspace.folder / _ARRAYS
    folder.mkdir()
    arguments = [*flags, *(f"--function={name}" for name in functions), "-o", _THEORY, f"--output-array={_ARRAYS}"]
    require_success("jasmin2ec", program.run("jasmin2ec", arguments, file))
    arrays = {path.name: program.workspace.read(f"{_ARRAYS}/{path.name}") or b"" for path in sorted(folder.iterdir())}
    if (theory := program.workspace.read(_THEORY)) is None:
        raise BuildFailure("the extraction is past the limit on a file's size")
    return theory, arrays
