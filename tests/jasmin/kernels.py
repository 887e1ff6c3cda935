"""Small Jasmin kernels."""

import io
import zipfile

import pytest

from lanewise_cli.check import local_store
from lanewise_worker.settings import RunnerSettings
from tests.support.kernels import INCREMENT, run_steps, variant, write_files

needs_jasmin = pytest.mark.tools("jasminc", "jasmin-ct", "jasmin2ec")

HEAD = INCREMENT.partition("[variants.ref]")[0]
LOOP = "for i = 0 to 4 { t = (32u) a[i]; t += 1; r[i] = t; }"


def increment(body=LOOP, top="", kind="export ", name="increment"):
    """The body starts on line 4, if `top` is one line."""
    return f"""{top}
{kind}fn {name}(reg ptr u8[4] r, reg ptr u8[4] a) -> reg ptr u8[4] {{
  inline int i; reg u32 t;
  {body}
  return r;
}}
"""


def jasmin(name, source=None, table="", **keys):
    """A variant, with `table` as the lines of its `jasmin` table."""
    return variant(name, source=source or f"{name}.jazz", **keys) + f"[variants.{name}.jasmin]\n{table}\n" * bool(table)


def checks(folder, manifest, files, *steps, **options):
    """Each variant's checks, after the build and these steps."""
    report = run_steps(write_files(folder, {"kernel.toml": manifest, **files}), "build", *steps, **options)
    return {one.name: one.checks for one in report.kernels[0].variants}


def evidence(check, route):
    return next(item for item in check.evidence if item.route == route)


def downloaded_proof(check):
    archive = zipfile.ZipFile(io.BytesIO(local_store(RunnerSettings()).get(check["artifacts"]["proof.zip"])))
    return {name: archive.read(name).decode() for name in archive.namelist()}
