"""`lanewise init` on libraries of several shapes, and the page that takes a reader through one."""

import json
import re
import shlex
import shutil
import subprocess
import tomllib

import pytest

from lanewise.errors import BadInput
from lanewise.manifest.expression import tabulate
from lanewise.manifest.fields import Arch
from lanewise_cli.starter.back_ends import Flags, back_ends
from lanewise_cli.starter.formulas import factor_formula, order_formula
from lanewise_cli.starter.matching import match, modulus_between
from tests.engine.assembly import argument
from tests.support.kernels import REPOSITORY, lanewise, variant, write_files

PAGE = (REPOSITORY / "docs/adopting.md").read_text().partition("## What it reads")[0]


def test_the_page(tmp_path):
    folder = shutil.copytree(REPOSITORY / "examples/library", tmp_path / "library")
    statuses = []
    for block in re.findall(r"```console\n\$ lanewise (.*?)```", PAGE, re.DOTALL):
        command, _, shown = block.partition("\n")
        if len(statuses) == 2:
            written = "".join(path.read_text() for path in folder.glob("lanewise/**/*.toml"))
            assert all(quoted in written for quoted in re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL))
            manifest = folder / "lanewise/round/kernel.toml"
            manifest.write_text(manifest.read_text().replace("[0, 3328]", re.search(r"it to `(.*?)`", PAGE)[1]))
        done = lanewise(*shlex.split(command), cwd=folder)
        assert done.stdout.endswith(shown), done.stdout + done.stderr
        statuses.append(done.returncode)
    assert statuses == [0, 0, 1]


@pytest.mark.parametrize(
    "formula",
    ["95 - i", "i ^ 3", "i % 8 * 12 + i // 8", "i % 8 * 2 + i // 8 % 2 + i // 16 * 16 ^ 1", "(i + 5) % 96"],
)
def test_an_order_becomes_a_formula(formula):
    order = tabulate(formula, 96)
    assert tabulate(order_formula(order), 96) == order


def test_what_has_no_formula_stays_a_list():
    assert order_formula([0, 2, 1, 3, 4, 6, 7, 5]) == [0, 2, 1, 3, 4, 6, 7, 5]
    assert [factor_formula(each) for each in ([3, 3], [1, -1, 1, -1], [1, -1, -1])] == [
        3,
        "-1 if i % 2 else 1",
        [1, -1, -1],
    ]


def test_outputs_show_their_order_modulus_and_factors():
    ours = [[(run + 2) ** (at + 1) % 257 for at in range(4)] for run in range(12)]
    theirs = [
        [row[1] * 5 % 257 + 257 * (run % 3), -row[0] * 5 % 257, row[2] * 5, row[3] * 5] for run, row in enumerate(ours)
    ]
    assert modulus_between(ours, theirs) == 257
    found = match(ours, theirs, [251, 257])
    assert (found.modulus, found.arrangement.order, found.arrangement.factors) == (257, (1, 0, 2, 3), (-5, 5, 5, 5))
    assert match(ours, [*theirs[:-1], [1, 1, 1, 1]], [257]) is None


PLAIN = """#include <stddef.h>
#include <stdint.h>
struct state { uint8_t round; uint64_t words[2]; };
void lib_mask_c(uint32_t *r, const uint32_t *a) { for (int i = 0; i < 3; i++) r[i] = a[i] & (0xff << i); }
void lib_flip_c(uint64_t s[2]) { s[0] = ~s[1] + s[0]; }
void lib_step_c(struct state *s) { s->words[0] += s->round++; }
void lib_clear_c(uint16_t *r, size_t n) { for (size_t i = 0; i < 2 * n + 1; i++) r[i] = 0; }
void lib_fill_c(uint8_t *r, unsigned len) { while (len--) r[len] = 7; }
unsigned lib_keep_c(uint8_t *r, const uint8_t *a) {
  unsigned n = 0;
  for (int i = 0; i < 4; i++) if (a[i] < 250) r[n++] = a[i];
  return n;
}
unsigned lib_keep_sse2(uint8_t *r, const uint8_t *a) {
  unsigned n = 0;
  for (int i = 0; i < 4; i++) { r[n] = a[i]; n += a[i] < 250; }
  return n;
}
void lib_idle_c(uint8_t *r, const uint8_t *a) { *r = *a > 15; }
static void in_twice_c(uint8_t *r) { *r *= 2; }
static void in_twice_sse2(uint8_t *r) { void doubles(uint8_t *); doubles(r); }
void lib_twice_c(uint8_t *r) { in_twice_c(r); }
void lib_twice_sse2(uint8_t *r) { in_twice_sse2(r); }
void lib_fill_sse2(uint8_t *r) { __builtin_memset(r, 7, 5); }
void lib_wrong_c(uint8_t *r, const uint8_t *a) { *r = *a + 1; }
"""
FAST = """#define FUNCTION(name) .globl lib_##name##_sse2; lib_##name##_sse2:
FUNCTION(mask) movaps (%rsi), %xmm0; pand (%rdx), %xmm0; movups %xmm0, (%rdi); ret
FUNCTION(flip) movups 16(%rdi), %xmm0; pcmpeqd %xmm1, %xmm1; pxor %xmm1, %xmm0; movups (%rdi), %xmm1
  paddq %xmm1, %xmm0; movups %xmm0, (%rdi); ret
FUNCTION(step) movzbl (%rdi), %eax; add %rax, 8(%rdi); incb (%rdi); ret
FUNCTION(clear) lea 1(%rsi,%rsi), %rcx; 1: movw $0, -2(%rdi,%rcx,2); dec %rcx; jnz 1b; ret
FUNCTION(wrong) mov (%rsi), %al; mov %al, (%rdi); ret
FUNCTION(idle) ret
FUNCTION(lonely) ret
.globl doubles; doubles: shlb (%rdi); ret
.section .rodata; .balign 16; .globl other, masks
other: .long 1, 2, 3, 4
masks: .long 0xff, 0x1fe, 0x3fc, 0
"""


def written_in(folder):
    return {path.parent.name: tomllib.loads(path.read_text()) for path in folder.glob("*/kernel.toml")}


def verdicts_in(folder):
    kernels = json.loads(lanewise("check", folder, "--json").stdout)["kernels"]
    return {each["name"]: each["variants"][1]["checks"]["equivalence"]["status"] for each in kernels}


@pytest.mark.long
def test_a_compilation_database_with_both_sides(tmp_path):
    commands = [
        {"directory": "src", "file": "plain.c", "command": "cc -O2 -fsanitize=undefined -D 'NAME=\"a b\"' -c plain.c"},
        {"directory": str(tmp_path), "file": "src/fast.S", "arguments": ["cc", "-c", "src/fast.S", "-o", "fast.o"]},
        {"directory": "src", "file": "broken.c", "command": "cc -c broken.c"},
    ]
    files = {"src/plain.c": PLAIN, "src/fast.S": FAST, "src/broken.c": "#error no\n"}
    write_files(
        tmp_path, files | {"compile_commands.json": "\ufeff" + json.dumps(commands, indent=1).replace("\n", "\r\n")}
    )
    done = lanewise("init", "compile_commands.json", "--value", "fill.len=5", "--value", "m=1", cwd=tmp_path)
    assert "idle: sse2 DIFFERED" in done.stdout and "--value m names no scalar" in done.stdout
    for said in ("-fsanitize=undefined", "src/broken.c:1", "no reference for lib_lonely_sse2", "wrong: sse2 DIFFERED"):
        assert said in done.stdout, done.stdout + done.stderr
    kernels = written_in(tmp_path / "lanewise")
    assert set(kernels) == {"mask", "flip", "step", "clear", "fill", "idle", "keep", "twice", "wrong"}
    assert kernels["keep"]["args"][0]["length"] == "return"
    mask = kernels["mask"]["variants"]["sse2"]
    assert (mask["call"], mask["args"]["r"], mask["args"]["a"]) == (
        ["r", "a", "&masks"],
        {"write_slack": 4},
        {"align": 16, "read_slack": 4},
    )
    assert kernels["flip"]["variants"]["sse2"]["args"]["s"] == {"copies": 2}
    assert [(each["struct"], each["offset"]) for each in kernels["step"]["args"]] == [("s", 0), ("s", 8)]
    assert [each["type"] for each in kernels["clear"]["args"]] == ["u16[2 * n + 1]", "usize"]
    assert verdicts_in(tmp_path / "lanewise") == dict.fromkeys(kernels, "proved") | dict.fromkeys(
        ("wrong", "idle"), "refuted"
    )


@pytest.mark.long
@pytest.mark.tools("x86_64-linux-gnu-gcc")
@pytest.mark.parametrize("more", [["-g"], []], ids=["debug information", "a header"])
def test_archives(tmp_path, more):
    folder = shutil.copytree(REPOSITORY / "examples/library", tmp_path / "library")
    (folder / "api.h").write_text('#include "include/poly.h"\n__typeof__(toy_ref_unpack) toy_avx2_unpack;')
    for name, flags in (("ref", []), ("avx2", ["-mavx2"])):
        subprocess.run(["gcc", "-O2", "-Iinclude", *more, *flags, "-c", f"{name}/poly.c"], cwd=folder, check=True)
        subprocess.run(["ar", "rc", f"{name}.a", "poly.o"], cwd=folder, check=True)
    done = lanewise("init", "ref.a", "avx2.a", *([] if more else ["api.h"]), cwd=folder)
    assert verdicts_in(folder / "lanewise") == dict.fromkeys(("reduce", "round", "unpack"), "proved"), done.stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["bad.json"], "is no compilation database"),
        (["api.h"], "has no code"),
        (["notes.txt"], "must be a folder, or end in"),
        (["absent.c"], "No such file"),
        (["k.c", "--value", "len"], "write one like len=256"),
        (["k.c", "--function", "incremnt"], "did you mean `increment`"),
    ],
)
@pytest.mark.long
def test_bad_input_writes_nothing(tmp_path, arguments, said):
    files = {"bad.json": '[{"file": 3}]', "api.h": "", "notes.txt": "", "k.c": "void increment(char *r) { ++*r; }"}
    done = lanewise("init", *arguments, cwd=write_files(tmp_path, files))
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
    assert {path.name for path in tmp_path.iterdir()} == files.keys()


def init_of(folder, sources, flags="", own_flags=None):
    own = dict.fromkeys(sources, "") | (own_flags or {})
    commands = [{"directory": ".", "file": name, "command": f"cc {flags} {own[name]} -c {name}"} for name in sources]
    write_files(folder, sources | {"compile_commands.json": json.dumps(commands)})
    return lanewise("init", "compile_commands.json", cwd=folder)


@pytest.mark.long
def test_a_variable_that_other_code_may_set_is_marked(tmp_path):
    sources = {
        "k.c": "extern int fast; void add_c(int *r) { *r ^= 1; } void add_sse2(int *r) { *r ^= fast ? 2 : 1; }",
        "cpu.c": "int fast;",
        "start.c": "extern int fast; __attribute__((constructor)) static void start(void) { fast = 1; }",
    }
    init_of(tmp_path, sources)
    written = (tmp_path / "lanewise/add/kernel.toml").read_text()
    assert written.count("REVIEW: verdicts cover only the first value of `fast`") == 1


@pytest.mark.long
@pytest.mark.parametrize(
    "inner",
    [
        "union inner { struct { char a; long b; } s; char bytes[16]; };",
        "struct base { char bytes[8]; }; struct inner : base { long b; };",
    ],
    ids=["a union", "a base class"],
)
def test_no_member_of_a_struct_goes_uncompared(tmp_path, inner):
    source = (
        inner
        + """struct state { unsigned count; inner in; };
    extern "C" void step_c(state *s) { s->count++; }
    extern "C" void step_sse2(state *s) { if (++s->count == 0x1234567) s->in.bytes[3] = 0; }"""
    )
    init_of(tmp_path, {"k.cc": source})
    assert verdicts_in(tmp_path / "lanewise") == {"step": "refuted"}


@pytest.mark.long
def test_flags_that_may_hold_a_macro_are_not_left_out_in_silence(tmp_path):
    flags = "-Wp,-DFAST -Wa,--defsym,FAST=1 @more.rsp"
    done = init_of(
        tmp_path, {"k.c": "void add_c(int *r) { *r ^= 1; } void add_sse2(int *r) { *r ^= 1; }"}, f"-Wall {flags}"
    )
    assert f"so they are left out: {flags}\n" in done.stdout


@pytest.mark.long
def test_each_source_keeps_its_own_macros(tmp_path):
    step = "#ifndef STEP\n#define STEP 1\n#endif\n"
    sources = {
        "k.c": step + "int f(int); void add_c(int *r) { *r ^= 3 * STEP; } void add_sse2(int *r) { *r = f(*r); }",
        "inner.c": step + "int f(int x) { return x ^ 3 * STEP * BOTH; }",
    }
    flags = {"k.c": "-DBOTH -DSTEP=7 -USTEP", "inner.c": "-UBOTH -DBOTH -DSTEP=2"}
    commands = [{"directory": ".", "file": name, "command": f"cc {flags[name]} -c {name}"} for name in sources]
    write_files(tmp_path, sources | {"compile_commands.json": json.dumps(commands)})
    assert "sse2 DIFFERED" in lanewise("init", "compile_commands.json", cwd=tmp_path).stdout
    own = written_in(tmp_path / "lanewise")["add"]["variants"]["sse2"]["source_macros"]
    assert own == {"../../k.c": ["-USTEP"], "../../inner.c": ["-DSTEP=2"]}
    assert verdicts_in(tmp_path / "lanewise") == {"add": "refuted"}
    manifest = tmp_path / "lanewise/add/kernel.toml"
    manifest.write_text(manifest.read_text().replace("STEP=2", "STEP=1"))
    assert verdicts_in(tmp_path / "lanewise") == {"add": "proved"}


@pytest.mark.long
@pytest.mark.parametrize(
    ("old", "new", "said"),
    [('k.c" =', 'other.c" =', "is no C, C++ or .S file under `source`"), ("-DA", "-O0", "write a -D or a -U flag")],
)
def test_macros_for_one_source_are_checked(tmp_path, old, new, said):
    table = variant("ref", source="k.c") + 'source_macros."./k.c" = ["-DA"]'.replace(old, new)
    write_files(tmp_path, {"kernel.toml": f'name = "k"\nreference = "ref"\nreturns = "u8"\n{table}', "k.c": ""})
    done = lanewise("check", ".", cwd=tmp_path)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr


@pytest.mark.long
def test_variants_are_compared_and_measured_at_each_length(tmp_path):
    loop = "void {}(unsigned char *r, unsigned n) {{ for (unsigned i = 0; i < {}; i++) r[i] ^= 5; {} }}\n".format
    source = loop("short_c", "n", "") + loop("short_sse2", "n && i < 32", "")
    source += loop("wide_c", "n", "") + loop("wide_sse2", "n", "if (n > 32) ((volatile char *) r)[n + 2];")
    done = init_of(tmp_path, {"k.c": source})
    assert "short: sse2 DIFFERED" in done.stdout and "wide: sse2 agreed" in done.stdout
    assert written_in(tmp_path / "lanewise")["wide"]["variants"]["sse2"]["args"]["r"] == {"read_slack": 3}


@pytest.mark.long
def test_a_result_that_is_a_pointer_is_compared_and_marked(tmp_path):
    function = "char *{}(char *r) {{ *r ^= 1; return r + {}; }}\n".format
    ends = {"same_c": 1, "same_sse2": 1, "other_c": 1, "other_sse2": 0}
    done = init_of(tmp_path, {"k.c": "".join(function(*each) for each in ends.items())})
    assert "other: the result of sse2 pointed to byte 0 of `r`, and the reference's to byte 1 of `r`" in done.stdout
    assert "other: sse2 DIFFERED" in done.stdout and "same: sse2 agreed" in done.stdout
    assert "REVIEW: its result is a pointer" in (tmp_path / "lanewise/same/kernel.toml").read_text()


@pytest.mark.long
def test_the_largest_modulus_gives_the_range(tmp_path):
    source = """#define LIB_Q 3329
    void small_c(int *r) { *r %= 43; } void small_sse2(int *r) { *r = *r % 43 + 43; }
    void cut_c(int *r) { *r /= 2; } void cut_sse2(int *r) { *r = (unsigned) *r < LIB_Q ? *r >> 1 : 1; }"""
    done = init_of(tmp_path, {"k.c": source})
    assert "`r` modulo 43" in done.stdout and "cut: sse2 agreed, `r` NARROWED to [0, 3328]" in done.stdout


@pytest.mark.long
@pytest.mark.parametrize(
    ("compiler", "code"),
    [("cc", "xorb $1, (%rdi)"), ("aarch64-linux-gnu-gcc", "ldrb w1, [x0]; eor w1, w1, 1; strb w1, [x0]")],
    ids=["x86-64", "aarch64"],
)
def test_native_code_that_a_wrapper_passes_by_is_marked(tmp_path, compiler, code):
    sources = {
        "k.c": """void inner(char *), dropped(char *), shared(char *);
        void one_c(char *r) { *r ^= 1; }
        void one_fast(char *r) { shared(r); }
        void my_flip_c(char *r, unsigned len) { *r ^= 1; }
        void my_flip_fast(char *r, unsigned len) { if (len == 840) inner(r); else *r ^= 1; }
        static int has(void) { return 0; }
        void idle_c(char *r) { *r ^= 1; }
        void idle_fast(char *r) { if (has()) { dropped(r); shared(r); } else *r ^= 1; }""",
        "inner.S": f".globl inner; inner: {code}; ret",
        "shared.S": f".globl shared; shared: {code}; ret",
        "dropped.S": f".globl dropped; dropped: {code}; ret",
    }
    commands = [{"directory": ".", "file": name, "command": f"{compiler} -O2 -c {name}"} for name in sources]
    write_files(tmp_path, sources | {"all.json": json.dumps(commands)})
    said = lanewise("init", "all.json", cwd=tmp_path).stdout
    assert "my_flip: fast NEVER CALLED `inner`" in said and "idle: fast NEVER CALLED `dropped`;" in said
    assert "REVIEW: it never called `inner`" in (tmp_path / "lanewise/my_flip/kernel.toml").read_text()
    again = ("--function", "my_flip", "--value", "flip.len=840", "--into", "again")
    said = lanewise("init", "all.json", *again, cwd=tmp_path).stdout
    assert said.startswith("my_flip: fast agreed\n")


@pytest.mark.long
@pytest.mark.parametrize(("macro", "verdict"), [("-DRARE", "refuted"), ("-URARE", "proved")])
def test_a_static_function_is_built_with_its_sources_macros(tmp_path, macro, verdict):
    rare = "#ifdef RARE\n- (x == 0x5eedf00d)\n#endif\n"
    source = f"unsigned ref(unsigned x) {{ return x; }} static unsigned fast(unsigned x) {{ return x\n{rare}; }}"
    head = 'name = "k"\nreference = "ref"\nreturns = "u32"\n' + argument("x", "u32", "in")
    tables = variant("ref", source="k.c", symbol="ref") + variant("fast", source="k.c", symbol="fast")
    write_files(tmp_path, {"kernel.toml": f'{head}{tables}source_macros."k.c" = ["{macro}"]', "k.c": source})
    assert verdicts_in(tmp_path) == {"k": verdict}


FLIP = "void flip_c(int *r) { *r ^= 1; } void inner(int *); void flip_fast(int *r) { inner(r); }\n"
INNER, RARELY_WRONG = "void inner(int *r) { *r ^= 1; }", "void inner(int *r) { *r ^= *r != 0x5eedf00d; }"


@pytest.mark.long
@pytest.mark.parametrize("home", ["k.c", "fallback.c"])
def test_a_weak_fallback_gives_way(tmp_path, home):
    sources = {"k.c": FLIP, "fallback.c": "", "strong.c": RARELY_WRONG}
    sources[home] += f"__attribute__((weak)) {INNER}"
    assert "OTHER CODE" not in init_of(tmp_path, sources).stdout
    assert verdicts_in(tmp_path / "lanewise") == {"flip": "refuted"}


@pytest.mark.long
def test_sources_that_may_make_other_code_are_marked(tmp_path):
    write_files(tmp_path, {"a/config.h": "", "a/only.h": "", "b/config.h": ""})
    own = {"k.c": "-Ia -funsigned-char", "one.c": "-Ib"}
    said = init_of(tmp_path, {"k.c": FLIP, "one.c": INNER, "two.c": RARELY_WRONG}, own_flags=own).stdout
    written = (tmp_path / "lanewise/flip/kernel.toml").read_text()
    doubts = [
        "`inner` is taken from one.c, but two.c defines it too",
        "one.c would find a/config.h before its own header of that name",
        "one.c gets -funsigned-char from another source",
    ]
    assert re.findall("flip: fast may be OTHER CODE: (.*)", said) == sorted(doubts) and said.count("OTHER CODE") == 3
    assert f"REVIEW: {'; '.join(doubts)}\n" in written


@pytest.mark.long
@pytest.mark.parametrize("flags", ["", "-mavx2"])
def test_a_variant_whose_vector_code_is_compiled_out_is_marked(tmp_path, flags):
    vectors = "#ifdef __AVX2__\nint v __attribute__((vector_size(32))) = {*r}; *r = (~v)[0]; return;\n#endif\n"
    source = f"void not_c(int *r) {{ *r = ~*r; }} void not_avx2(int *r) {{\n{vectors}not_c(r); }}"
    said = init_of(tmp_path, {"k.c": source}, flags).stdout
    assert "not: avx2 agreed" in said and ("named for avx2, but reaches no vector code" in said) == (not flags)


@pytest.mark.long
def test_vector_code_that_may_be_inlined_is_seen_to_be_passed_by(tmp_path):
    helper = "static void {}(char *r) {{ char v __attribute__((vector_size(16))) = {{*r}}; *r = (~v)[0]; }}\n".format
    wrapper = "void {0}_c(char *r, int n) {{ *r = ~*r; }} void {0}_sse2(char *r, int n) {{ {1}; }}\n".format
    source = helper("beside") + helper("used") + "void bulk(char *);" + wrapper("often", "used(r)")
    source += wrapper("near", "if (n > 99) beside(r); else *r = ~*r") + wrapper("far", "n > 99 ? bulk(r) : used(r)")
    said = init_of(tmp_path, {"k.c": source, "bulk.c": helper("behind") + "void bulk(char *r) { behind(r); }"}).stdout
    assert re.findall(r"(\w+): sse2 NEVER CALLED (.*);", said) == [("far", "`behind`"), ("near", "`beside`")]


@pytest.mark.long
def test_the_manifest_says_what_was_run(tmp_path):
    both = "void {0}_c({1}) {{ {2}; }} void {0}_sse2({1}) {{ {3}; }}\n".format
    source = "typedef struct { short x; char tag; } item;"
    source += both("two", "item *s", "s[0].x++, s[1].tag++", "s[1].tag++, s[0].x++")
    source += both("half", "item *s", "s->x /= 2", "s->x >>= 1")
    source += both("move", "char *r, const char *a, char b", "*r ^= -b & (*r ^ *a)", "*r = *r & ~-b | *a & -b")
    said = init_of(tmp_path, {"k.c": source}).stdout
    assert "half: sse2 DIFFERED\n" in said and "NARROWED" not in said
    assert verdicts_in(tmp_path / "lanewise") == {"two": "proved", "half": "refuted", "move": "proved"}


def back_end_of(folder, text):
    write_files(folder, {"db.json": text})
    return back_ends([folder / "db.json"], Arch.X86_64, Flags(), "")[0]


def database(**keys):
    entry = {"directory": ".", "file": "k.c", "command": "cc -c k.c"}
    return json.dumps([entry, entry | keys])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[\n{},\n]", "line 3"),
        ("{}", "write a list"),
        ("[3]", "entry 1: write an object"),
        (database(command=None), "entry 2: `command`"),
        (database(command="cc\N{NO-BREAK SPACE}-DFAST\N{NO-BREAK SPACE}k.c"), "entry 2: its command has no arguments"),
        (database(command="cc -D'A k.c"), "entry 2: No closing quotation"),
        (database(arguments="cc -DFAST k.c"), "entry 2: `arguments` must be a list"),
        (database(file=""), "entry 2: `file`"),
        (database(directory="a\0"), "entry 2: `directory`"),
    ],
)
def test_a_fault_in_a_database_is_named(tmp_path, text, said):
    with pytest.raises(BadInput) as refusal:
        back_end_of(tmp_path, text)
    assert said in refusal.value.problems[0].message


@pytest.mark.parametrize(
    ("command", "arch"),
    [
        ("/usr/bin/ccache aarch64-linux-gnu-gcc -c k.c", "aarch64"),
        ("cc aarch64_stub.c -c", "x86-64"),
        ("ccache x86_64-linux-gnu-clang --target=riscv32 -c k.c", "riscv32"),
    ],
)
def test_a_command_shows_its_architecture(tmp_path, command, arch):
    assert back_end_of(tmp_path, json.dumps([{"directory": ".", "file": "k.c", "command": command}])).arch == arch


def test_what_march_native_leaves_out_is_said(tmp_path):
    [remark] = back_end_of(tmp_path, database(file="other.c", command="cc -march=native -c other.c")).remarks
    assert "-march=native gives at most avx2" in remark
