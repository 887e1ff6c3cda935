import pytest

from lanewise.manifest.fields import Arch
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.steps.build.jasmin import require_fresh
from tests.jasmin.kernels import checks, needs_jasmin
from tests.support.kernels import CASES, run_steps

CASE = CASES / "compress10-jasmin"
FILES = {path.name: path.read_text() for path in CASE.iterdir()}


@pytest.mark.parametrize(
    ("arch", "name", "comment"),
    [(Arch.X86_64, "avx2.s", "#"), (Arch.ARM_M4, "m4.s", "@"), (Arch.RISCV32, "riscv.s", "#")],
)
def test_comments_spacing_and_line_ends_are_not_staleness(arch, name, comment):
    fresh = FILES[name].encode()
    saved = "/* Licence\n * text */\n# more\n" + FILES[name].replace(", ", ",").replace("\n", f"  {comment} é\n\n")
    saved = saved.replace("Compiler 2026", "Compiler 2025")
    require_fresh(name, saved.replace("\n", "\r\n").encode(), fresh, arch)
    with pytest.raises(BuildFailure, match=rf"{name}:\d+: is stale"):
        require_fresh(name, saved.replace("22", "21").encode(), fresh, arch)


def test_an_arm_immediate_is_no_comment():
    with pytest.raises(BuildFailure, match=r"k.s:2: is stale: it has `MOV r0, #1` where jasminc gives `MOV r0, #2`"):
        require_fresh("k.s", b"f:\n\tMOV r0, #1\n", b"f:\n\tMOV r0, #2\n", Arch.ARM_M4)


@pytest.mark.parametrize("committed", [b"", b"f:\n", b"f:\n ret\n ret\n", b"f:\n/* ret\n"])
def test_too_few_or_too_many_statements_are_stale(committed):
    with pytest.raises(BuildFailure, match="is stale"):
        require_fresh("k.s", committed, b"f:\n ret\n", Arch.X86_64)


@needs_jasmin
def test_only_the_variant_whose_source_changed_is_stale(tmp_path):
    changed = {
        "scalar.jazz": FILES["scalar.jazz"].replace("2096128", "2096129"),
        "avx2.s": ("# generated\n" + FILES["avx2.s"]).replace("\n", "\r\n").encode("utf-8-sig"),
    }
    built = {name: each["build"] for name, each in checks(tmp_path, "", FILES | changed).items()}
    assert [name for name, check in built.items() if check.status != "passed"] == ["ref"]
    line = next(number for number, text in enumerate(FILES["scalar.s"].splitlines(), 1) if "2096128" in text)
    assert (built["ref"].status, built["ref"].findings[0].file, built["ref"].findings[0].line) == (
        "failed",
        "scalar.s",
        line,
    )


def test_without_jasminc_the_verdicts_are_about_the_committed_assembly():
    report = run_steps(CASE, "build", "jasmin_ct", tools=[])
    for variant in report.kernels[0].variants:
        assert (variant.checks["build"].status, variant.built_from) == ("passed", "committed assembly")
        assert not variant.checks["constant_time"].evidence
    assert "committed assembly" in " ".join(report.notes)


@needs_jasmin
def test_the_machine_code_is_the_same_either_way():
    fresh, committed = (run_steps(CASE, "build", tools=tools).kernels[0].variants for tools in (["jasminc"], []))
    assert [variant.digest for variant in fresh] == [variant.digest for variant in committed]
    assert {variant.built_from for variant in fresh} == {"source"}
