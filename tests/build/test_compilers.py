import subprocess

import pytest

from lanewise.manifest.fields import Arch
from lanewise.plan.params import gnu_tool
from lanewise_worker.tools import package_folder
from tests.build.programs import ARCHES, build, call
from tests.support.kernels import INCREMENT_C, increment_files, variant, write_files

INCREMENTED = b"\x02\x03\x04\x00"
# Each stores the word STEP at its first argument.
STORES = {
    "x86-64": "movl $STEP, (%rdi)\nret\n",
    "aarch64": "mov w2, #STEP\nstr w2, [x0]\nret\n",
    "arm-m4": "movs r2, #STEP\nstr r2, [r0]\nbx lr\n",
    "riscv32": "li a2, STEP\nsw a2, 0(a0)\nret\n",
}
USES_LIBC = """
#include <assert.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include "step.h"
static_assert(sizeof(intptr_t) == sizeof(void *) && sizeof(int64_t) == 8 && CHAR_BIT == 8, "another target's headers");
void increment(uint8_t *r, const uint8_t *a) {
  memcpy(r, a, 4);
  for (size_t i = 0; i < 4; i++) r[i] += STEP;
}
"""


def with_gnu(program):
    return [pytest.param(arch, marks=pytest.mark.tools(gnu_tool(program, Arch(arch)))) for arch in ARCHES]


def assembly(arch, top=""):
    thumb = ".syntax unified\n.thumb\n.thumb_func\n" if arch == "arm-m4" else ""
    return f"{top}\n.text\n.globl increment\n{thumb}increment:\n{STORES[arch]}"


def as_windows_saves(text):
    return text.replace("\n", "\r\n").encode("utf-8-sig")


def only(table, files):
    """A kernel whose one variant is `ref`."""
    return {"kernel.toml": increment_files()["kernel.toml"].partition("[variants.ref]")[0] + table, **files}


def check_c(folder, arch, compiler):
    table = variant("ref", arch, "src/k.c", compiler=compiler, include="inc", cflags=["-Os", "-DTWO=2"])
    files = {
        "src/k.c": as_windows_saves(USES_LIBC),
        "inc/step.h": as_windows_saves("#define STEP \\\n (THREE - TWO)\n"),
    }
    built = build(folder, only(table + "defines = { THREE = 3 }\n", files))["ref"]
    assert call(built) == INCREMENTED
    assert compiler in built.compiler


@pytest.mark.parametrize("arch", ARCHES)
def test_clang_builds_c_with_libc_headers_includes_and_defines(tmp_path, arch):
    check_c(tmp_path, arch, "clang")


@pytest.mark.parametrize("arch", with_gnu("gcc"))
def test_gcc_builds_c_with_libc_headers_includes_and_defines(tmp_path, arch):
    check_c(tmp_path, arch, "gcc")


def check_assembly(folder, arch, assembler):
    plain = assembly(arch, '.include "step.inc"')
    tables = [
        variant("ref", arch, "asm/plain.s", assembler=assembler),
        variant("windows", arch, "asm/windows.s", assembler=assembler),
        variant("cpp", arch, "asm/cpp.S", assembler=assembler, include="inc", cflags=["-DNINE=9"]),
    ]
    files = {
        "asm/plain.s": plain,
        "asm/windows.s": as_windows_saves(plain),
        "asm/step.inc": as_windows_saves(".equ STEP, 7\n"),
        "asm/cpp.S": as_windows_saves(assembly(arch, '#include "step.h"')),
        "inc/step.h": as_windows_saves("#define STEP \\\n NINE\n"),
    }
    built = build(folder, only("".join(tables), files))
    assert [call(built[name])[0] for name in ("ref", "windows", "cpp")] == [7, 7, 9]
    assert built["ref"].digest == built["windows"].digest != built["cpp"].digest
    return built["ref"].compiler


@pytest.mark.parametrize("arch", ARCHES)
def test_clang_assembles(tmp_path, arch):
    assert check_assembly(tmp_path, arch, "clang").startswith("clang")


@pytest.mark.parametrize("arch", with_gnu("as"))
def test_gnu_as_assembles(tmp_path, arch):
    assert "GNU assembler" in check_assembly(tmp_path, arch, "gnu")


@pytest.mark.tools("arm-none-eabi-as")
def test_gnu_as_takes_what_clang_rejects(tmp_path):
    source = assembly("arm-m4", ".equ STEP, 1").replace("movs", "vpush.w {s16}\nvpop.w {s16}\nmovs")
    tables = variant("ref", "arm-m4", "k.s", assembler="gnu") + variant("clang", "arm-m4", "k.s")
    built = build(tmp_path, only(tables, {"k.s": source}))
    assert [built[name].checks["build"].status for name in ("ref", "clang")] == ["passed", "failed"]


@pytest.mark.parametrize(
    ("arch", "feature", "macro"),
    [("x86-64", "avx2", "__AVX2__"), ("aarch64", "sha3", "__ARM_FEATURE_SHA3")],
)
def test_features_reach_the_compiler(tmp_path, arch, feature, macro):
    source = f"#ifdef {macro}\n#define STEP 2\n#endif\n" + INCREMENT_C
    tables = variant("ref", arch, "k.c") + variant("with", arch, "k.c", features=[feature])
    built = build(tmp_path, only(tables, {"k.c": source}))
    assert built["ref"].digest != built["with"].digest


@pytest.fixture(scope="module")
def prebuilt(tmp_path_factory):
    """An object and an archive, as another build system leaves them."""
    sources = {"k.c": INCREMENT_C, "unused.c": "void absent(void); void unused(void) { absent(); }"}
    folder, zig = write_files(tmp_path_factory.mktemp("prebuilt"), sources), package_folder("ziglang") / "zig"
    subprocess.run([zig, "clang", "--target=x86_64-linux-gnu", "-O1", "-c", *sources], cwd=folder, check=True)
    subprocess.run([zig, "ar", "rcs", "libk.a", "unused.o", "k.o"], cwd=folder, check=True)
    return {name: (folder / name).read_bytes() for name in ("k.o", "libk.a")}


def test_objects_and_archives_are_linked_as_they_are(tmp_path, prebuilt):
    built = build(tmp_path, only(variant("ref", source="k.o") + variant("archive", source="libk.a"), prebuilt))
    assert call(built["ref"]) == call(built["archive"]) == INCREMENTED
    assert built["ref"].compiler == "none: submitted as machine code"


def test_an_object_for_another_machine_fails(tmp_path, prebuilt):
    check = build(tmp_path, only(variant("ref", "aarch64", "k.o"), prebuilt))["ref"].checks["build"]
    assert check.status == "failed"
    assert "aarch64" in check.reason


def test_only_reachable_code_is_linked(tmp_path):
    extra = "void absent(void); void unused(void) { absent(); }"
    built = build(tmp_path, increment_files(variant("more", source=["ref.c", "extra.c"]), **{"extra.c": extra}))
    assert built["more"].checks["build"].status == "passed"
    assert built["more"].digest == built["ref"].digest


def test_a_file_named_like_a_flag_is_a_file(tmp_path):
    built = build(tmp_path, only(variant("ref", source=["-o k.c", "@k.c"]), {"-o k.c": INCREMENT_C, "@k.c": ""}))
    assert call(built["ref"]) == INCREMENTED
