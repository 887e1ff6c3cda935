"""Submissions of cheap jobs, and what a report says apart from its times."""

import json

from tests.support.kernels import increment_files
from tests.support.service import archive_of


def with_scripts(scripts, *variants, **keys):
    """A kernel with one `command` proof for each script, by its name."""
    extra = "".join(f", {key} = {json.dumps(value)}" for key, value in keys.items())
    proofs = (f'{{ name = "{name}", command = ["sh", "{name}.sh"], inputs = "{name}.sh"{extra} }}' for name in scripts)
    files = increment_files(*variants, **{f"{name}.sh": text for name, text in scripts.items()})
    return archive_of(files | {"kernel.toml": f"proofs = [{', '.join(proofs)}]\n{files['kernel.toml']}"})


def verdicts(report):
    checks = {
        (kernel.name, variant.name, name): check.status
        for kernel in report.kernels
        for variant in kernel.variants
        for name, check in variant.checks.items()
    }
    return report.status, checks, {proof.file: (proof.status, proof.reason) for proof in report.proofs}
