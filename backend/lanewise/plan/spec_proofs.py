"""The jobs by which EasyCrypt answers `spec`: the code meets each formula, and a formula is the project's operator."""

from collections.abc import Iterator
from typing import Any, NoReturn

from lanewise.easycrypt.params import EasyCryptParams
from lanewise.errors import BadInput, Problem
from lanewise.jobs import CIRCUIT_TACTIC, EASYCRYPT_ROUTE, Job, StepParams
from lanewise.manifest.fields import suggest
from lanewise.manifest.load import Kernel
from lanewise.plan.jasmin import jasmin_files, jasmin_params, settings_of
from lanewise.plan.params import SpecOperatorParams, SpecProofParams, job_name, numbered
from lanewise.plan.proofs import ProofPlanner
from lanewise.report import CheckName
from lanewise.tree import Tree


def spec_proof_jobs(kernel: Kernel, name: str, tree: Tree, planner: ProofPlanner) -> Iterator[Job]:
    settings, outputs = settings_of(kernel, name), list(kernel.manifest.spec)
    for output in settings.spec_operators.keys() - outputs:
        _refuse(kernel, name, "spec_operators", f"`{output}` has no formula in `[spec]`; {suggest(output, outputs)}")
    if settings.generate_spec_proof and not outputs:
        _refuse(kernel, name, "generate_spec_proof", "needs a `[spec]` to prove; add one")
    if not (
        kernel.manifest.variants[name].jasmin_sources and (settings.generate_spec_proof or settings.spec_operators)
    ):
        return
    variant = jasmin_params(kernel, name)
    for index, case in enumerate(kernel.cases[name]):
        yield _job(
            kernel,
            name,
            numbered(index),
            SpecProofParams(case=case, variant=variant, download=f"spec-proof{numbered(index)}.zip"),
            needs={"variant": job_name(kernel, name, "build")},
            files=jasmin_files(kernel, variant, tree),
            tools=["jasminc", "jasmin2ec", "easycrypt", CIRCUIT_TACTIC],
            optional_tools=["z3"],
        )
        for output, own in settings.spec_operators.items():
            proof = planner.add(kernel.locate(own.file))
            params = SpecOperatorParams(
                case=case, output=output, proof=EasyCryptParams.of(proof), operator=own.operator, lemmas=own.lemmas
            )
            needed = {key: getattr(proof, key) for key in ("files", "wants", "tools", "optional_tools")}
            yield _job(kernel, name, f"{numbered(index)}:{output}", params, **needed)


def _job(kernel: Kernel, name: str, suffix: str, params: StepParams, **rest: Any) -> Job:
    return Job(
        name=job_name(kernel, name, params.step + suffix),
        step=params.step,
        params=params.as_json(),
        checks=[CheckName.SPEC],
        route=EASYCRYPT_ROUTE,
        indispensable=settings_of(kernel, name).require_proof,
        assumes_safe=[name],
        kernel=kernel.manifest.name,
        variant=name,
        **rest,
    )


def _refuse(kernel: Kernel, name: str, key: str, message: str) -> NoReturn:
    table = f"variants.{name}.jasmin" if key in kernel.manifest.variants[name].jasmin.model_fields_set else "jasmin"
    raise BadInput(Problem(file=kernel.path, key=f"{table}.{key}", message=message))
