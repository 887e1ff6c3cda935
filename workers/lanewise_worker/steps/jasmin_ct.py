"""The jasmin-ct step: constant time by Jasmin's type systems, for the secrets that the manifest declares."""

import re
from functools import partial

from lanewise.jobs import Outcome
from lanewise.plan.params import JasminCtParams, JasminParams, Operand
from lanewise.report import CheckName, CheckResult, Finding, Status
from lanewise_worker.compiling.diagnostics import BuildFailure, require_success
from lanewise_worker.compiling.sources import OUTPUT
from lanewise_worker.context import StepContext
from lanewise_worker.jasmin.checker import answer, pair_operands
from lanewise_worker.jasmin.header import Header, Listing, Variable
from lanewise_worker.jasmin.program import WRAPPER, JasminProgram
from lanewise_worker.jasmin.source import declassifications, without_annotations
from lanewise_worker.jasmin.wrapper import require

_CALLER = "__lanewise_caller"
_CALLER_FILE = f"{OUTPUT}/caller.jazz"
# --infer lets the submitted function go without annotations. The caller has all of its own, so none is inferred.
_FLAGS = {
    CheckName.CONSTANT_TIME: ["--infer"],
    CheckName.DOIT: ["--infer", "--doit"],
    CheckName.SPECULATIVE_CONSTANT_TIME: ["--sct"],
}
_SECRECY_LABELS = {"ct", "sct", "public", "secret", "transient", "poly"}
# As jasminc prints it, whichever way it was spelled.
_DECLASSIFY = re.compile(r"#declassify|(#\[|,)\s*declassify\s*[],]")


def run(context: StepContext, params: JasminCtParams) -> Outcome:
    return answer(context, params, partial(_judge, CheckName(context.assignment.checks[0])))


def _judge(model: CheckName, program: JasminProgram) -> CheckResult:
    file, header, listing = program.entry()
    speculative = model is CheckName.SPECULATIVE_CONSTANT_TIME
    if speculative and any(flag.startswith("-auto-spill") for flag in program.params.flags):
        raise BuildFailure("jasmin-ct does not see the spills that -auto-spill adds, which speculation may corrupt")
    for path, text in program.texts.items():
        # The speculative checker cannot do without being told where the misspeculation flag is passed.
        bare = without_annotations(text, {"sct"}, sparing="msf") if speculative else None
        program.write(path, bare or without_annotations(text, _SECRECY_LABELS))
    program.workspace.write(_CALLER_FILE, (require(file) + _caller(header, program.params, speculative)).encode())
    done = program.run("jasmin-ct", [*_FLAGS[model], "--slice", _CALLER], _CALLER_FILE)

    declassified = _declassified(program, listing)
    check = CheckResult(status=Status.UNKNOWN, method=" ".join(["jasmin-ct", *_FLAGS[model]]).replace(" --infer", ""))
    check.findings = declassified or None
    try:
        require_success("jasmin-ct", done)
    except BuildFailure as failure:
        check.status = Status.UNKNOWN if done.limit else Status.FAILED
        check.reason = str(failure) if done.limit else _rejection(program, failure, header)
        placed = [finding for finding in failure.findings or [] if finding.file != _CALLER_FILE]
        check.findings = [*placed, *declassified] or None
        return check
    if declassified:
        places = ", ".join(f"{finding.file}:{finding.line}" for finding in declassified if finding.file)
        check.reason = f"jasmin-ct accepts it, but takes #declassify on trust{' at ' * bool(places)}{places}"
    elif listing.draws_randomness:
        check.reason = "jasmin-ct accepts it, but does not see the code behind #randombytes"
    else:
        check.status = Status.PROVED
    return check


def _is_secret(parameter: Variable, operand: Operand) -> bool:
    if operand.is_array and not parameter.is_pointer:
        return False  # An address. The checkers take all that is loaded through it as secret.
    return operand.secret or (operand.constant is None and parameter.size > operand.size)


def _caller(header: Header, params: JasminParams, speculative: bool) -> str:
    """A function that only calls the kernel, under the signature that the manifest implies."""
    public = "transient" if speculative else "public"

    def level(variable: Variable, value: str, pointer: str) -> str:
        return f"{{ ptr: {pointer}, val: {value} }}" if speculative and variable.is_pointer else value

    pairs = pair_operands(header, params)
    given = " * ".join(level(pair[0], "secret" if _is_secret(*pair) else public, public) for pair in pairs)
    results = " * ".join(level(result, "secret", "secret") for result in header.results)
    names = {parameter.name: f"p{index}" for index, parameter in enumerate(header.parameters)}
    targets = [
        names[result.name] if result.is_pointer and result.name in names else f"r{index}"
        for index, result in enumerate(header.results)
    ]
    parameters = ", ".join(f"{one.storage} {one.type} {names[one.name]}" for one in header.parameters)
    kinds = [f"{result.storage} {result.type}" for result in header.results]
    return (
        f'#[{"sct" if speculative else "ct"} = "({given}) -> ({results})"]\n'
        f"export fn {_CALLER}({parameters}) -> ({', '.join(kinds)}) {{\n"
        + "".join(f"  {kind} {name};\n" for kind, name in zip(kinds, targets, strict=True) if name[0] == "r")
        + f"  {', '.join(targets)}{' = ' * bool(targets)}{header.name}({', '.join(names.values())});\n"
        f"  return ({', '.join(targets)});\n}}\n"
    )


def _rejection(program: JasminProgram, failure: BuildFailure, header: Header) -> str:
    """Where the kernel needs more to be public than the manifest grants, the checker points at our caller."""
    first = failure.findings[0] if failure.findings else None
    if not first or first.file not in (_CALLER_FILE, WRAPPER):
        return f"jasmin-ct rejects it: {failure}"
    names = {f"p{index}": f"`{operand.name}`" for index, operand in enumerate(program.params.call)}
    message = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), first.message)
    return f"jasmin-ct rejects `{header.name}` for the manifest's secrets: {message}"


def _declassified(program: JasminProgram, listing: Listing) -> list[Finding]:
    """The compiler's own listing decides whether the kernel reaches any. The sources only say where."""
    if not _DECLASSIFY.search(listing.printed):
        return []
    reached = {function.rpartition("::")[2] for function in listing.functions}
    return [
        Finding(file=path, line=line, message=f"#declassify in `{function}`")
        for path, text in sorted(program.texts.items())
        for function, line in declassifications(text)
        if function in reached
    ] or [Finding(message="#declassify")]
