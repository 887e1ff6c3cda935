import pytest

from lanewise.errors import BadInput
from tests.jasmin.kernels import HEAD, jasmin
from tests.support.kernels import plan_folder, write_files


def plan(folder, manifest):
    files = dict.fromkeys(["ref.jazz", "other.jazz", "ref.jinc", "ref.s", "ref.c", "lib/x.jinc", "P.ec"], "")
    return {
        job.name.removeprefix("increment/"): job
        for job in plan_folder(write_files(folder, {"kernel.toml": manifest, **files})).jobs
    }


def test_a_flag_takes_its_value_in_any_spelling(tmp_path):
    table = 'flags = ["-lea -set0", "-stack-zero", "loop", "-stack-zero-size u64", "-callee-saved=tight"]'
    flags = plan(tmp_path, HEAD + jasmin("ref", table=table))["ref/build"].params["jasmin"]["flags"]
    assert flags == ["-lea", "-set0", "-stack-zero=loop", "-stack-zero-size=u64", "-callee-saved=tight"]


def test_a_variant_overrides_the_kernel_s_table_key_by_key(tmp_path):
    defaults = '[jasmin]\nflags = "-lea"\nchecks = "doit"\ninclude = { Lib = "lib" }\n'
    jobs = plan(tmp_path, HEAD + defaults + jasmin("ref") + jasmin("other", table="checks = []") + jasmin("c", "ref.c"))
    assert jobs["other/build"].params["jasmin"]["flags"] == ["-lea"]
    assert jobs["other/build"].params["jasmin"]["include"] == {"Lib": "lib"}
    assert [name for name, job in jobs.items() if job.step == "jasmin_ct"] == [
        "ref/jasmin-ct",
        "ref/doit",
        "other/jasmin-ct",
    ]


@pytest.mark.parametrize(
    ("variant", "key", "words"),
    [
        (jasmin("ref", table='flags = ["-I", "A=lib"]'), "jasmin.flags", "jasmin.include"),
        (jasmin("ref", table='flags = "-o out.s"'), "jasmin.flags", "not allowed"),
        (jasmin("ref", table='flags = "-safetyconfig x"'), "jasmin.flags", "not allowed"),
        (jasmin("ref", table='flags = "-until_typing"'), "jasmin.flags", "not allowed"),
        (jasmin("ref", table='flags = "-call-conv windows"'), "jasmin.flags", "not allowed"),
        (jasmin("ref", table='flags = "-lea other.jazz"'), "jasmin.flags", "not allowed"),
        (jasmin("ref", table='include = { Lib = "absent" }'), "jasmin.include", "no folder"),
        (jasmin("ref", table='include = { Lib = ".." }'), "jasmin.include", "outside"),
        (jasmin("ref", table='checks = ["sct"]'), "jasmin.checks[0]", "speculative"),
        (jasmin("ref", table='function = "f(); exec"'), "jasmin.function", "not allowed"),
        (jasmin("ref", "ref.c", table='flags = "-lea"'), "jasmin", "has none"),
        (jasmin("ref", "ref.jinc", symbol="a.b"), "symbol", "wrapper"),
        (jasmin("ref", table='function = "f"', assembly="ref.s"), "assembly", "wrapper"),
    ],
)
def test_a_fault_names_its_key(tmp_path, variant, key, words):
    with pytest.raises(BadInput) as refusal:
        plan(tmp_path, HEAD + variant)
    assert refusal.value.problems[0].key == f"variants.ref.{key}"
    assert words in refusal.value.problems[0].message
