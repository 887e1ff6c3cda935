"""What a manifest can say about a real library: each is honoured, is needed, and shows in the verdict."""

import subprocess

import pytest

from lanewise.manifest.fields import Arch
from lanewise_worker.compiling.targets import clang_flags
from lanewise_worker.tools import package_folder
from tests.engine.assembly import argument, assemble, statuses
from tests.engine.drive import build
from tests.support.kernels import INCREMENT_C, increment_files, variant, write_files

pytestmark = pytest.mark.xdist_group("engine-features")

HEAD = argument("r", "u32[4]", "out") + argument("a", "u32[4]", "in")
LOAD, STORE = "vmovdqu (%rsi), %xmm0;", "vmovdqu %xmm0, (%rdi); ret"
ONES = "vpcmpeqd %xmm1, %xmm1, %xmm1;"
STEP = f"{ONES} vpsubd %xmm1, %xmm0, %xmm0;"
DATA = ".section .rodata\n.globl ones\nones: .long 1, 1, 1, 1\n.bss\n.globl mode\nmode: .long 0"

# The code, what the manifest must say of it, the words in the verdict, and the check that fails without that.
FEATURES = {
    "ref": (LOAD + STEP + STORE, "", "", ""),
    "swapped": (f"xchg %rsi, %rdi; {LOAD} {STEP} {STORE}", 'call = ["a", "r"]', "swapped(a, r)", "memory_safety"),
    "constant": (
        f"{LOAD} vmovd %edx, %xmm1; vpbroadcastd %xmm1, %xmm1; vpsubd %xmm1, %xmm0, %xmm0; {STORE}",
        'call = ["r", "a", -1]',
        "constant(r, a, -1)",
        "equivalence",
    ),
    "table": (
        f"{LOAD} vpaddd (%rdx), %xmm0, %xmm0; {STORE}",
        'call = ["r", "a", "&ones"]',
        "table(r, a, &ones)",
        "memory_safety",
    ),
    "dispatch": (
        f"{LOAD} cmpl $5, mode(%rip); jne 1f; {STEP} 1: {STORE}",
        'globals.mode = { type = "u32", value = 5 }',
        "`mode` holds the bytes 05000000",
        "equivalence",
    ),
    "order_in": (
        f"vpshufd $0x39, (%rsi), %xmm0; {STEP} {STORE}",
        'args.a.order = "(i + 1) % 4"',
        "`a` is in the declared order on entry",
        "equivalence",
    ),
    "order_out": (
        f"vpshufd $0x39, (%rsi), %xmm0; {STEP} {STORE}",
        "args.r.order = [3, 0, 1, 2]",
        "`r` is in the declared order on return",
        "equivalence",
    ),
    "rotated": (
        f"{LOAD} vpslld $24, %xmm0, %xmm1; vpsrld $8, %xmm0, %xmm0; vpor %xmm1, %xmm0, %xmm0; {STEP}"
        f"vpslld $3, %xmm0, %xmm1; vpsrld $29, %xmm0, %xmm0; vpor %xmm1, %xmm0, %xmm0; {STORE}",
        'args.a.bit_order = "(i + 8) % 32"\nargs.r.bit_order = "(i + 3) % 32"',
        "`r` has the bits of each element in the declared order",
        "equivalence",
    ),
    "two_way": (
        "vpcmpeqd %ymm1, %ymm1, %ymm1; vmovdqu (%rsi), %ymm0; vpsubd %ymm1, %ymm0, %ymm0; vmovdqu %ymm0, (%rdi); ret",
        "args.a.copies = 2\nargs.r.copies = 2",
        "hold 2 independent instances",
        "memory_safety",
    ),
    "end_to_end": (
        f"{LOAD} {STEP} {STORE.replace('ret', '')} add $16, %rsi; add $16, %rdi; {LOAD} {STEP} {STORE}",
        "args.a = { copies = 2, interleaved = false }\nargs.r = { copies = 2, interleaved = false }",
        "one after another",
        "memory_safety",
    ),
    "aligned": (f"vmovdqa (%rsi), %xmm0; {STEP} {STORE}", "args.a.align = 16", "aligned to 16", "memory_safety"),
    "over_read": (f"mov 12(%rsi), %rax; {LOAD} {STEP} {STORE}", "args.a.read_slack = 4", "read 4", "memory_safety"),
    "over_write": (f"movw $0, 16(%rdi); {LOAD} {STEP} {STORE}", "args.r.write_slack = 2", "written 2", "memory_safety"),
    "scratch": (f"{LOAD} movl $0, (%rsi); {STEP} {STORE}", "args.a.scratch = true", "overwritten", "memory_safety"),
}
# Declared, but used beyond what the declaration allows.
OVERSTEPPED = {
    "reads_more": (f"mov 13(%rsi), %rax; {LOAD} {STEP} {STORE}", "args.a.read_slack = 4", "memory_safety"),
    "writes_more": (f"movw $0, 17(%rdi); {LOAD} {STEP} {STORE}", "args.r.write_slack = 2", "memory_safety"),
    "writes_read_slack": (f"movb $0, 16(%rdi); {LOAD} {STEP} {STORE}", "args.r.read_slack = 2", "memory_safety"),
    "uses_slack": (f"vmovdqu 4(%rsi), %xmm0; {STEP} {STORE}", "args.a.read_slack = 4", "equivalence"),
    "aligns_more": (f"vmovdqa (%rsi), %xmm0; {STEP} {STORE}", "args.a.align = 8", "memory_safety"),
    "second_instance": (
        FEATURES["two_way"][0].replace("ret", "incl 28(%rdi); ret"),
        FEATURES["two_way"][1],
        "equivalence",
    ),
    "instances_mixed_up": (
        FEATURES["two_way"][0],
        "args.a.copies = 2\nargs.r = { copies = 2, interleaved = false }",
        "equivalence",
    ),
    "not_in_place": (f"movl $0, (%rdi); {LOAD} {STEP} {STORE}", 'args.r.in_place = "a"', "equivalence"),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    listed = FEATURES | OVERSTEPPED | {"in_place": (FEATURES["ref"][0], 'args.r.in_place = "a"')}
    bodies = {name: each[0] for name, each in listed.items()}
    bodies |= {f"{name}_unsaid": each[0] for name, each in FEATURES.items() if name != "ref"}
    settings = {name: each[1] for name, each in listed.items()}
    return assemble(tmp_path_factory.mktemp("features"), HEAD, bodies, settings=settings, data=DATA)


@pytest.mark.parametrize("name", list(FEATURES)[1:])
def test_a_feature_is_honoured_shown_and_needed(built, name):
    _, _, words, needs_it = FEATURES[name]
    checks = built[name].judged()
    assert statuses(checks, "equivalence", "memory_safety") == ("proved", "proved")
    assert all(any(words in each for each in checks[key].preconditions) for key in ("equivalence", "memory_safety"))
    assert statuses(built[f"{name}_unsaid"].judged(), needs_it) == ("refuted",)


@pytest.mark.parametrize("name", OVERSTEPPED)
def test_a_feature_allows_no_more_than_it_says(built, name):
    assert statuses(built[name].judged(), OVERSTEPPED[name][2]) == ("refuted",)


def test_both_ways_of_calling_are_checked_where_aliasing_is_permitted(built):
    check = built["in_place"].judged()["equivalence"]
    assert check.status == "proved" and "no array in place; r in place of a" in check.preconditions[-1]
    assert built["not_in_place"].judged()["equivalence"].reason.startswith("with r in place of a")


def test_congruence_with_a_factor_and_an_output_range(tmp_path):
    head = argument("r", "i32[1]", "out", "modulo = 17", "output_range = [-300, 300]")
    head += argument("a", "i32[1]", "in", "range = [-100, 100]") + '[spec]\nr = { bits = 32, expr = "a + 17" }\n'
    times = "imul ${}, (%rsi), %eax; mov %eax, (%rdi); ret".format
    bodies = {"ref": times(1), "thrice": times(3), "large": times(20), "wrong": times(2)}
    built = assemble(tmp_path, head, bodies, settings=dict.fromkeys(list(bodies)[1:], "args.r.factor = 3"))
    checks = {name: built[name].judged() for name in list(bodies)[1:]}
    assert {name: statuses(each, "equivalence", "spec", "output_range") for name, each in checks.items()} == {
        "thrice": ("proved", "proved", "proved"),
        "large": ("proved", "proved", "refuted"),
        "wrong": ("refuted", "refuted", "proved"),
    }
    check = checks["thrice"]["equivalence"]
    assert check.output_ranges == {"r": (-300, 300)}
    assert {"`r` is compared modulo 17", "variant: `r` is the kernel's times 3"} <= set(check.preconditions)


def test_each_listed_length_is_checked(tmp_path):
    head = (
        argument("r", "u8[n]", "out") + argument("a", "u8[n]", "in") + argument("n", "u64", "in", "values = [0, 1, 9]")
    )
    loop = "1: dec %rdx; js 2f; mov (%rsi,%rdx), %al; mov %al, (%rdi,%rdx); jmp 1b; 2: ret"
    built = assemble(tmp_path, head, {"ref": loop, "same": loop, "short": f"and $7, %edx; {loop}"})
    same, short = (built[name].judged()["equivalence"] for name in ("same", "short"))
    assert (same.status, same.preconditions[-1]) == ("proved", "only these calls are covered: n = 0; n = 1; n = 9")
    assert (short.status, short.reason[:10]) == ("refuted", "with n = 9")


def test_only_the_returned_length_counts_and_a_declassified_value_may_leak(tmp_path):
    head = 'returns = "u32"\ndeclassify = ["return"]\n' + argument("r", "u8[1]", "out", 'length = "return"')
    head += argument("a", "u8[1]", "in")
    accept = "movzbl (%rsi), %ecx; xor %eax, %eax; cmp ${}, %ecx;".format
    bodies = {
        "ref": f"{accept(100)} jae 1f; mov %cl, (%rdi); inc %eax; 1: ret",
        "always_writes": f"{accept(100)} setb %al; mov %cl, (%rdi); ret",
        "accepts_more": f"{accept(101)} setb %al; mov %cl, (%rdi); ret",
        "tells_more": f"{accept(100)} setb %al; mov %cl, (%rdi); test $1, %cl; jz 1f; nop; 1: ret",
    }
    checks = {name: each.judged() for name, each in assemble(tmp_path, head, bodies).items()}
    assert statuses(checks["ref"], "constant_time") == ("proved",)
    assert "`return` is declassified" in checks.pop("ref")["constant_time"].preconditions
    assert [statuses(each, "equivalence", "constant_time") for each in checks.values()] == [
        ("proved", "proved"),
        ("refuted", "proved"),
        ("proved", "refuted"),
    ]


def test_a_public_input_may_steer_and_residue_is_found_where_it_lies(tmp_path):
    head = 'returns = "u32"\n' + argument("p", "u32", "in", "secret = false") + argument("s", "u32", "in")
    wipe = "xor %esi, %esi; ret"
    bodies = {
        "clean": f"mov %esi, %eax; test %edi, %edi; jz 1f; nop; 1: mov %esi, -4(%rsp); movl $0, -4(%rsp); {wipe}",
        "half_wiped": f"mov %esi, %eax; mov %esi, -4(%rsp); movw $0, -4(%rsp); {wipe}",
        "rarely_left": f"mov %esi, %eax; cmp $77777, %edi; jne 1f; push %rsi; pop %rsi; 1: {wipe}",
        "in_vector": f"mov %esi, %eax; vmovd %esi, %xmm9; {wipe}",
        "in_flag": "mov %esi, %eax; cmp $9, %esi; mov $0, %esi; ret",
    }
    checks = {name: each.judged() for name, each in assemble(tmp_path, head, bodies).items()}
    assert {
        name: statuses(each, "constant_time", "stack_residue", "register_residue") for name, each in checks.items()
    } == {
        "clean": ("proved", "proved", "proved"),
        "half_wiped": ("proved", "refuted", "proved"),
        "rarely_left": ("proved", "refuted", "proved"),
        "in_vector": ("proved", "proved", "refuted"),
        "in_flag": ("proved", "proved", "refuted"),
    }
    [finding] = checks["in_vector"]["register_residue"].findings
    assert (finding.secret, finding.instruction.split()[0], "ymm9" in finding.message) == ("s", "vmovd", True)
    assert "`p` is public" in checks["clean"]["constant_time"].preconditions


def test_known_answers_and_packed_inputs(tmp_path):
    head = argument("r", "u8[2]", "out") + argument("a", "u8[1]", "in")
    head += '[spec]\nr = { bits = 8, expr = "a", input_bits.a = 4 }\n[[vectors]]\ninputs.a = "9c"\noutputs.r = "0c09"\n'
    unpack = "mov (%rsi), %al; mov %al, %ah; and $15, %al; {} $4, %ah; mov %ax, (%rdi); ret".format
    built = assemble(tmp_path, head, {"ref": unpack("shr"), "signed": unpack("sar")})
    assert statuses(built["ref"].judged(), "spec", "known_answers") == ("proved", "passed")
    assert statuses(built["signed"].judged(), "spec", "known_answers") == ("refuted", "refuted")


@pytest.mark.parametrize("arch", ["arm-m4", "riscv32"])
def test_scalars_of_each_width_reach_the_code_in_registers_and_on_the_stack(tmp_path, arch):
    types = ["i8", "u64", "u16", "i64", "u32", "i16", "u8", "i64", "i32", "u64"]
    names = [f"x{index}" for index in range(len(types))]
    declared = ", ".join(
        f"{'uint' if each[0] == 'u' else 'int'}{each[1:]}_t {x}" for x, each in zip(names, types, strict=True)
    )
    manifest = 'name = "k"\nreference = "ref"\nreturns = "u64"\n' + "".join(map(argument, names, types, ["in"] * 10))
    files = {
        "kernel.toml": manifest + variant("ref", symbol="f") + variant("other", arch, symbol="f"),
        "ref.c": f"#include <stdint.h>\nuint64_t f({declared}) {{ return (uint64_t){' ^ '.join(names)}; }}",
    }
    assert statuses(build(write_files(tmp_path, files))["other"].judged(), "equivalence") == ("proved",)


def test_objects_and_archives_that_others_built_are_checked(tmp_path):
    variants = variant("archive", source="right.a"), variant("object", source="wrong.o")
    write_files(tmp_path, increment_files(*variants, **{"other.c": INCREMENT_C}))
    zig = package_folder("ziglang") / "zig"
    for step, name in ((1, "right.o"), (2, "wrong.o")):
        flags = [*clang_flags(Arch.X86_64, []), "-g0", "-fPIC", f"-DSTEP={step}"]
        subprocess.run([zig, *flags, "-c", "other.c", "-o", name], cwd=tmp_path, check=True)
    subprocess.run([zig, "ar", "rcs", "right.a", "right.o"], cwd=tmp_path, check=True)
    built = build(tmp_path)
    assert [statuses(built[name].judged(), "equivalence") for name in ("archive", "object")] == [
        ("proved",),
        ("refuted",),
    ]
