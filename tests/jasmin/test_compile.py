import pytest

from tests.build.programs import artifact, build, call
from tests.jasmin.kernels import HEAD, LOOP, checks, increment, jasmin, needs_jasmin
from tests.support.kernels import lanewise, write_files

pytestmark = needs_jasmin

INCREMENTED = b"\x02\x03\x04\x00"
RANDOM = increment("r = #randombytes(r);", name="draw")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    stepped = increment(LOOP.replace("+= 1", "+= STEP"), 'from Lib require "step.jinc"')
    variants = [
        jasmin("ref", table='include = { Lib = "lib" }'),
        jasmin("windows", table='include = { Lib = "windows" }'),
        jasmin("flags", "ref.jazz", table='include = { Lib = "lib" }\nflags = ["-intel", "-lea"]'),
        jasmin("broken", "ref.jazz", table='include = { Lib = "broken" }'),
        jasmin("rootless", "ref.jazz"),
        *map(jasmin, ["syntax", "registers", "internal", "utf16", "beside"]),
        jasmin("draws", "beside.jazz", symbol="draw"),
        jasmin("supplied", ["beside.jazz", "random.c"], symbol="draw"),
    ]
    names = " ".join(f"x{n}" for n in range(20))
    crowded = f"reg u32 {names}; " + "".join(f"{x} = (32u) a[0]; " for x in names.split())
    files = {
        "ref.jazz": stepped,
        "lib/step.jinc": 'require "sub/one.jinc"\nparam int STEP = ONE;\n',
        "lib/sub/one.jinc": "param int ONE = 1;\n",
        "windows.jazz": stepped.replace("\n", " // é\r\n").encode("utf-8-sig"),
        "windows/step.jinc": "param int STEP = 1;\r\n".encode("utf-8-sig"),
        "broken/step.jinc": "\n\nparam int STEP = ABSENT;\n",
        "syntax.jazz": increment("t = ;"),
        "registers.jazz": increment(crowded + "".join(f"r[0] = {x}; " for x in names.split())),
        "internal.jazz": increment(kind=""),
        "utf16.jazz": increment().encode("utf-16"),
        "beside.jazz": increment() + RANDOM,
        "random.c": "char *__jasmin_syscall_randombytes__(char *x, long n) { while (n--) x[n] = 9; return x; }",
    }
    return build(tmp_path_factory.mktemp("jasmin"), {"kernel.toml": HEAD + "".join(variants), **files})


def test_include_roots_are_followed(built):
    assert call(built["ref"]) == INCREMENTED
    assert built["ref"].compiler.startswith("jasminc 20")


@pytest.mark.tools("arm-none-eabi-as")
def test_gnu_as_assembles_jasminc_s_output(tmp_path):
    manifest = HEAD + jasmin("ref", arch="arm-m4", assembler="gnu")
    assert call(build(tmp_path, {"kernel.toml": manifest, "ref.jazz": increment()})["ref"]) == INCREMENTED


def test_a_source_saved_on_windows_gives_the_same_code(built):
    assert built["windows"].digest == built["ref"].digest


def test_flags_reach_jasminc(built):
    assert b".intel_syntax" in artifact(built["flags"].checks["build"], "jasmin.s")
    assert call(built["flags"]) == INCREMENTED


@pytest.mark.parametrize(
    ("name", "start", "words"),
    [
        ("broken", "broken/step.jinc:3: ", "ABSENT"),
        ("syntax", "syntax.jazz:4: ", "parse error"),
        ("rootless", "ref.jazz:1: ", "add it to `jasmin.include`"),
        ("registers", "", "register"),
        ("internal", "the sources export no `increment`", "jasmin.function"),
        ("utf16", "utf16.jazz", "UTF-8"),
        ("draws", "`draw` calls #randombytes", "__jasmin_syscall_randombytes__"),
    ],
)
def test_a_failure_names_its_place_and_cause(built, name, start, words):
    check = built[name].checks["build"]
    assert check.status == "failed"
    assert check.reason.startswith(start)
    assert words in check.reason


def test_a_kernel_links_beside_a_function_that_draws_randomness(built):
    assert call(built["beside"]) == INCREMENTED
    assert "__jasmin_syscall_randombytes__" in built["beside"].checks["build"].reason


def test_a_source_may_supply_the_randomness(built):
    assert call(built["supplied"]) == b"\x09" * 4


@pytest.mark.parametrize("sandbox", ["auto", "none"])
def test_a_require_of_a_file_outside_the_submission_reads_nothing(tmp_path, monkeypatch, sandbox):
    # Were it read, the build would fail on this name, and echo it.
    outside = write_files(tmp_path, {"outside.jinc": "param int STEP = private_words;\n"}) / "outside.jinc"
    required = {
        "ref": f'require "{outside}"',
        "climbing": f'require "{"../" * 12}{outside}"',
        "escaped": f'require "\\047{str(outside)[1:]}"',
        "rooted": 'from Lib require "../../outside.jinc"',
        "nested": 'require "lib/inner.jinc"',
        "linked": 'require "link.jinc"',
    }
    files = {f"{name}.jazz": increment(top=line) for name, line in required.items()}
    manifest = HEAD + '[jasmin]\ninclude = { Lib = "lib" }\n' + "".join(map(jasmin, required))
    folder = write_files(tmp_path / "kernel", {"kernel.toml": manifest, "lib/inner.jinc": required["ref"], **files})
    (folder / "link.jinc").symlink_to(outside)
    monkeypatch.setenv("LANEWISE_SANDBOX", sandbox)
    done = lanewise("check", folder, "--json")
    assert done.returncode == 1
    assert "private_words" not in done.stdout + done.stderr
    assert done.stdout.count('"build":{"status":"failed"') == len(required)
    assert done.stdout.count(":1: `") == len(required)


def test_an_endless_exec_is_stopped(tmp_path):
    endless = "fn spin() { reg u64 n; n = 0; while (true) { n += 1; } }\nexec spin()\n"
    manifest = HEAD + jasmin("ref", table="seconds = 1")
    check = checks(tmp_path, manifest, {"ref.jazz": increment() + endless})["ref"]["build"]
    assert (check.status, check.reason) == ("failed", "jasminc was stopped at the limit on time")
