"""The step that proves two Jasmin variants equal in EasyCrypt, with a script of our making."""

import io
import zipfile
from collections.abc import Mapping

from lanewise.easycrypt.params import EasyCryptParams
from lanewise.jobs import Outcome
from lanewise.plan.params import GeneratedProofParams, JasminParams
from lanewise.report import Assumption, AssumptionKind, CheckName, Circuit, Status
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.compiling.sources import source_workspace
from lanewise_worker.context import StepContext
from lanewise_worker.jasmin.checker import describe_statement, require_built_from_source
from lanewise_worker.jasmin.extract import extract
from lanewise_worker.jasmin.program import JasminProgram
from lanewise_worker.proofgen import EXTRACTION_FLAGS, ExtractedTheory, GeneratedProof, Refusal, generate, library
from lanewise_worker.steps.easycrypt import check_file

_SCRIPT = "Equivalence.ec"


def run(context: StepContext, params: GeneratedProofParams) -> Outcome:
    files = {name: text.encode() for name, text in library().items()}
    try:
        reference = _extraction(context, "reference", params.reference, files)
        variant = _extraction(context, "variant", params.variant, files)
        proof = generate(params.case, reference, variant)
        files[_SCRIPT] = proof.script.encode()
    except (BuildFailure, Refusal) as obstacle:
        return Outcome.uniform([CheckName.EQUIVALENCE], Status.UNKNOWN, f"no proof can be generated: {obstacle}")

    # No submitted file is in view, so none can stand in for a theory that the script requires.
    digests = {name: context.store.put(content) for name, content in files.items()}
    trusted = files.keys() - {_SCRIPT}
    outcome = check_file(context, EasyCryptParams(file=_SCRIPT), digests, trusted, CheckName.EQUIVALENCE)
    check = outcome.checks[CheckName.EQUIVALENCE]
    # Our script and bindings keep clear of the known flaws of `circuit`; see docs/proof-repo.md.
    check.assumptions = [found for found in check.assumptions or () if not _is_our_circuit(found, proof)]
    seconds = check.lemma_seconds or {}
    check.circuits = [
        Circuit(lemma=name, covers=covers, seconds=seconds.get(name)) for name, covers in proof.circuits.items()
    ]
    describe_statement(check, params.case, "generated EasyCrypt proof")
    check.artifacts = {params.download: context.store.put(_archive(files))}
    if check.status is Status.FAILED:
        check.reason = f"the generated proof does not check: {check.reason}"
    return outcome


def _is_our_circuit(found: Assumption, proof: GeneratedProof) -> bool:
    return found.kind is AssumptionKind.UNSOUND and found.file == _SCRIPT and found.name in proof.circuits


def _extraction(context: StepContext, side: str, params: JasminParams, files: dict[str, bytes]) -> ExtractedTheory:
    """Also adds its theories to `files`."""
    if not params.sources:
        raise BuildFailure(f"the {side} is not written in Jasmin")
    require_built_from_source(context, side, params.symbol)
    program = JasminProgram(context, source_workspace(context), params)
    theory, arrays = extract(program, program.entry()[0], EXTRACTION_FLAGS, [params.symbol])
    files |= {f"{side.title()}.ec": theory, **arrays}
    return ExtractedTheory(theory=side.title(), text=theory.decode())


def _archive(files: Mapping[str, bytes]) -> bytes:
    """Undated, so that equal proofs are equal files."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
