"""The safety step: jasminc's static analysis, and whether the manifest meets the precondition that it finds."""

import re

from lanewise.jobs import Outcome
from lanewise.plan.params import JasminSafetyParams, Operand
from lanewise.report import CheckResult, Finding, Status
from lanewise_worker.compiling.diagnostics import MOST_FINDINGS, require_success
from lanewise_worker.context import StepContext
from lanewise_worker.jasmin.checker import answer, pair_operands
from lanewise_worker.jasmin.header import Variable
from lanewise_worker.jasmin.program import JasminProgram

# Releases after 2026.03 have it, and deprecate `jasminc -checksafety`.
_OWN_PROGRAM = "jasmin-checksafety"
_POSSIBLY_UNSAFE = 2
_VIOLATION = re.compile(r'^ +"(?P<file>[^"\n]+)", line (?P<line>\d+) [^:]*: (?P<message>.+)', re.M)


def run(context: StepContext, params: JasminSafetyParams) -> Outcome:
    return answer(context, params, _judge)


def _judge(program: JasminProgram) -> CheckResult:
    file, header, _ = program.entry()
    pairs = pair_operands(header, program.params)
    if _OWN_PROGRAM in program.context.toolbox.tools:
        tool, method, flags = _OWN_PROGRAM, _OWN_PROGRAM, ["--slice"]
    else:
        tool, method = "jasminc", "jasminc -checksafety"
        flags = ["-nowarning", "-linting-level=0", "-checksafety", "-slice"]
    done = program.run(tool, [*flags, header.name], file)
    text = done.stderr.decode(errors="replace")
    if done.exit_code == _POSSIBLY_UNSAFE and "Possible Safety Violation" in text:
        findings = [
            Finding(file=match["file"], line=int(match["line"]), message=f"possibly not {match['message']}")
            for match in _VIOLATION.finditer(text)
        ]
        reason = "the safety checker cannot rule out a violation; it also rejects many safe programs"
        return CheckResult(
            status=Status.FAILED, method=method, reason=reason, findings=findings[:MOST_FINDINGS] or None
        )
    require_success(tool, done)
    analysis = text.partition(f"Analyzing function {header.name}\n")[2].partition("Analyzing function")[0]
    if "No Safety Violation" not in analysis:
        return CheckResult(
            status=Status.UNKNOWN, method=method, reason=f"the safety checker passed over `{header.name}`"
        )
    if unmet := [need for pair in pairs if (need := _unmet(*pair, analysis))]:
        reason = f"it is safe only with {' and '.join(unmet)}, which the manifest does not give"
        return CheckResult(status=Status.UNKNOWN, method=method, reason=reason)
    return CheckResult(status=Status.PROVED, method=method)


def _unmet(parameter: Variable, operand: Operand, analysis: str) -> str | None:
    """A `reg ptr` array must be whole. Of a plain address, the analysis gives the bytes and alignment that it needs."""
    needed = parameter.size
    if not parameter.is_pointer:
        reach = re.search(rf"^ *mem_{parameter.name}(?::| ∊) \[0; (\d+)\]", analysis, re.M)
        if not reach:
            return f"a bound on the memory at `{operand.name}`"
        needed = int(reach[1])
    if needed > (operand.size if operand.is_array else 0):
        return f"{needed} bytes at `{operand.name}`"
    aligned = re.search(rf"\b{parameter.name} (\d+);", analysis.partition("* Alignment:")[2])
    if aligned and int(aligned[1]) // 8 > operand.align:
        return f"`{operand.name}` aligned to {int(aligned[1]) // 8} bytes"
    return None
