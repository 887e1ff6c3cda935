"""A verdict holds in every link: static data has the alignment and the bounds of its own section and symbol."""

import subprocess

import pytest

from lanewise.manifest.fields import Arch
from lanewise_worker.compiling.targets import clang_flags
from lanewise_worker.tools import package_folder
from tests.engine.assembly import argument, assemble, outcomes
from tests.engine.drive import build
from tests.support.kernels import variant, write_files

pytestmark = pytest.mark.xdist_group("engine-linking")

HEAD = argument("r", "u32[1]", "out") + argument("a", "u32[1]", "in", "secret = false")
PROVED = ("proved", "proved")
ON_THE_LINK = ("unknown depends_on_the_link",) * 2
UNSAFE = ("unknown not_memory_safe", "refuted")
STATEFUL = ("unknown static_state",) * 2

# Every table starts with 7, which each variant stores to r. All of them are 16-byte aligned in the link that is built.
DATA = """
.section .rodata.aligned, "a"; .balign 16; aligned: .long 7, 7, 7, 7
.section .rodata.loose, "a"; loose: .long 7, 7, 7, 7
.section .rodata.words, "a"; .balign 4; words: .long 7, 7, 7, 7
.section .rodata.sized, "a"; .balign 16
first: .long 7, 7; .size first, 8
second: .long 7, 7; .size second, 8
.globl named; named: .long 7; .size named, 4
.long 7, 7, 7
.section .rodata.cst4, "aM", %progbits, 4; .balign 4; merged: .long 7; .long 8
.section .data.state, "aw"; .balign 4; seven: .long 7
.section .bss.scratch, "aw", %nobits; .balign 4; held: .zero 64
.weak hook
"""
END = "mov %eax, (%rdi); ret"
X86 = {
    "ref": (f"mov $7, %eax; {END}", None),
    "aligned_load": (f"movdqa aligned(%rip), %xmm0; movd %xmm0, %eax; {END}", PROVED),
    "lucky_load": (f"mov aligned(%rip), %eax; movdqa loose(%rip), %xmm0; movd %xmm0, %eax; {END}", UNSAFE),
    "unaligned_load": (f"movdqu loose(%rip), %xmm0; movd %xmm0, %eax; {END}", PROVED),
    "absolute": (f"mov $aligned, %ecx; mov 12(%rcx), %eax; {END}", PROVED),
    "rounds_down": (f"lea loose(%rip), %rax; and $-16, %rax; mov (%rax), %eax; {END}", ON_THE_LINK),
    "rounds_aligned": (f"lea aligned+5(%rip), %rax; and $-16, %rax; mov (%rax), %eax; {END}", PROVED),
    "tests_address": (
        f"lea loose(%rip), %rcx; mov $7, %eax; and $15, %ecx; cmp $5, %ecx; jne 1f; inc %eax; 1: {END}",
        ("unknown undefined_value", "proved"),
    ),
    "next_section": (f"mov loose(%rip), %eax; mov aligned+16(%rip), %eax; {END}", UNSAFE),
    "section_before": (f"mov aligned(%rip), %eax; mov loose-4(%rip), %eax; {END}", UNSAFE),
    "distance": (
        f"lea aligned(%rip), %rax; lea loose(%rip), %rcx; sub %rax, %rcx; lea -9(%rcx), %eax; {END}",
        ("unknown undefined_value", "proved"),
    ),
    "straddles_symbols": (f"movdqu first(%rip), %xmm0; movd %xmm0, %eax; {END}", ON_THE_LINK),
    "walks_into_next": (f"mov second(%rip), %eax; lea first(%rip), %rax; mov 8(%rax), %eax; {END}", ON_THE_LINK),
    "past_named": (f"mov named+4(%rip), %eax; {END}", ON_THE_LINK),
    "ends_at_next": (
        f"lea first(%rip), %rcx; lea first+8(%rip), %rdx; 1: mov (%rcx), %eax; "
        f"add $4, %rcx; cmp %rdx, %rcx; jne 1b; {END}",
        PROVED,
    ),
    "biased_index": (f"mov (%rsi), %eax; and $1, %eax; inc %eax; mov first-4(,%rax,4), %eax; {END}", PROVED),
    "merged_entry": (f"mov merged(%rip), %eax; {END}", PROVED),
    "next_entry": (f"lea merged(%rip), %rax; mov 4(%rax), %eax; dec %eax; {END}", ON_THE_LINK),
    "through_got": (f"mov aligned@GOTPCREL(%rip), %rax; mov 4(%rax), %eax; {END}", PROVED),
    "weak_symbol": (f"mov $hook, %eax; add $7, %eax; {END}", ON_THE_LINK),
    "relative_jumps": (
        "mov (%rsi), %eax; and $1, %eax; lea 3f(%rip), %rcx; movslq (%rcx,%rax,4), %rax; add %rcx, %rax; jmp *%rax;"
        f"1: nop; 2: mov $7, %eax; {END}; .pushsection .rodata.jumps; 3: .long 1b - 3b, 2b - 3b; .popsection",
        PROVED,
    ),
    "own_address": (f"call 1f; 1: pop %rax; mov 2f - 1b(%rax), %eax; {END}; 2: .long 7", PROVED),
    "scratch": (f"movl $7, held(%rip); mov held(%rip), %eax; {END}", PROVED),
    "indexed_scratch": (
        f"mov (%rsi), %ecx; and $7, %ecx; movl $7, held(,%rcx,4); mov held(,%rcx,4), %eax; {END}",
        PROVED,
    ),
    "sometimes_written": (
        f"cmpl $0, (%rsi); je 1f; movl $7, seven(%rip); 1: mov seven(%rip), %eax; {END}",
        ("unknown undefined_value", "proved"),
    ),
    "counts_calls": (f"mov seven(%rip), %eax; incl seven(%rip); {END}", STATEFUL),
    "spoils_later": (f"mov seven(%rip), %eax; cmpl $99, (%rsi); jne 1f; movb $0, seven+3(%rip); 1: {END}", STATEFUL),
    "writes_constant": (f"mov $7, %eax; mov %eax, aligned(%rip); {END}", UNSAFE),
    "past_scratch": (f"mov $7, %eax; mov %eax, held+62(%rip); {END}", UNSAFE),
    "linker_s_bounds": (
        "lea __stop_list(%rip), %rax; lea __start_list(%rip), %rcx; sub %rcx, %rax; add $3, %eax;"
        f'mov member(%rip), %ecx; {END}; .section list, "a"; member: .long 0',
        ON_THE_LINK,
    ),
    "ifunc": (
        "lea picked(%rip), %rax; jmp *%rax; .type picked, %gnu_indirect_function; picked: jmp ref",
        ON_THE_LINK,
    ),
    "falls_through": ("mov $7, %eax; call landing; mov $7, %eax", ON_THE_LINK),
    "landing": (f"mov $7, %eax; {END}", PROVED),
}
AARCH64 = {
    "ref": ("mov w1, #7; str w1, [x0]; ret", None),
    "paged": ("adrp x1, words; ldr w1, [x1, :lo12:words]; str w1, [x0]; ret", PROVED),
    "added": ("adrp x1, loose; add x1, x1, :lo12:loose; ldr w1, [x1, #12]; str w1, [x0]; ret", PROVED),
    "shared_page": ("adrp x1, aligned; ldr w1, [x1, :lo12:aligned+12]; str w1, [x0]; ret", PROVED),
    "lucky_page": ("adrp x1, words; ldr w1, [x1, :lo12:words+12]; str w1, [x0]; ret", ON_THE_LINK),
    "other_page": ("adrp x1, aligned; ldr w1, [x1, :lo12:words]; str w1, [x0]; ret", ON_THE_LINK),
    "lucky_scale": ("adrp x1, loose; ldr q0, [x1, :lo12:loose]; str s0, [x0]; ret", ON_THE_LINK),
    "through_got": ("adrp x1, :got:named; ldr x1, [x1, :got_lo12:named]; ldr w1, [x1]; str w1, [x0]; ret", PROVED),
    "literal": ("ldr x1, =words; ldr w1, [x1]; str w1, [x0]; ret", PROVED),
    "store": ("str w1, [x0]; ret", ("refuted", "proved")),
    "tail_call": ("mov w1, #7; b store", PROVED),
    "store_ip0": ("str w16, [x0]; ret", ("refuted", "proved")),
    "across_veneer": ("mov w16, #7; b store_ip0", ("unknown undefined_value", "proved")),
    "across_plt": ("mov w16, #7; b near; .globl near; near: str w16, [x0]; ret", ("unknown undefined_value", "proved")),
    "to_a_label": ("mov w16, #7; b 1f; 1: str w16, [x0]; ret", PROVED),
}
TABLE = "movw r1, :lower16:{0}; movt r1, :upper16:{1};".format
M4 = {
    "ref": ("movs r1, #7; str r1, [r0]; bx lr", None),
    "halves": (f"{TABLE('words', 'words')} ldrd r2, r3, [r1]; str r2, [r0]; bx lr", PROVED),
    "lucky_pair": (f"{TABLE('loose', 'loose')} ldrd r2, r3, [r1]; str r2, [r0]; bx lr", UNSAFE),
    "mixed_halves": (f"{TABLE('words', 'aligned')} ldr r2, [r1]; str r2, [r0]; bx lr", ON_THE_LINK),
    "with_addend": (f"{TABLE('first+4', 'first+4')} ldr r2, [r1]; str r2, [r0]; bx lr", PROVED),
    "function": (f"{TABLE('ref', 'ref')} bx r1", PROVED),
    "mixed_addends": (f"{TABLE('words+4', 'words')} ldr r2, [r1]; str r2, [r0]; bx lr", ON_THE_LINK),
    "literal": ("ldr r1, =words; ldr r1, [r1, #12]; str r1, [r0]; bx lr; .ltorg", PROVED),
    "literal_past": ("ldr r1, =aligned; ldr r1, [r1, #16]; str r1, [r0]; bx lr; .ltorg", ("refuted", "refuted")),
    "loose_code": ('b.w 1f; .section .text.loose, "ax"; 1: movs r1, #7; str r1, [r0]; bx lr', ON_THE_LINK),
    "store_ip": ("str r12, [r0]; bx lr", ("refuted", "proved")),
    "across_veneer": ("mov r12, #7; b.w store_ip", ("unknown undefined_value", "proved")),
}
RELAXED = ".option push; .option relax; mv t2, ra; {} 1: call ref; 2: li a1, 7; sw a1, 0(a0); jr t2; .option pop".format
RISCV = {
    "ref": ("li a1, 7; sw a1, 0(a0); ret", None),
    "absolute": ("lui a1, %hi(words); lw a1, %lo(words)(a1); sw a1, 0(a0); ret", PROVED),
    "relative": ("lla a1, words; lw a1, 12(a1); sw a1, 0(a0); ret", PROVED),
    "lucky_word": ("lla a1, loose; lw a1, 0(a1); sw a1, 0(a0); ret", UNSAFE),
    "lucky_high": ("lui a1, %hi(words); lw a1, %lo(words+4)(a1); sw a1, 0(a0); ret", ON_THE_LINK),
    "scratch": ("lui a2, %hi(held); li a1, 7; sw a1, %lo(held)(a2); lw a3, %lo(held)(a2); sw a3, 0(a0); ret", PROVED),
    "calls": ("mv t2, ra; call ref; jr t2", PROVED),
    "relaxed_label": (RELAXED("lla t0, 2f; jr t0;"), PROVED),
    "relaxed_call": (RELAXED("j 1f;"), PROVED),
    "relaxed_from_pc": (RELAXED("auipc t0, 0; jr 16(t0);"), ON_THE_LINK),
    "relaxed_from_label": (RELAXED("lla t0, 1f; jr 8(t0);"), ON_THE_LINK),
    "relaxed_encoded": (RELAXED(".insn 0x00c0006f;"), ON_THE_LINK),
    "relaxed_computed": (RELAXED("lw a2, 0(a1); andi a2, a2, 8; lla t0, 1f; add t0, t0, a2; jr t0;"), ON_THE_LINK),
}
KERNELS = {"x86-64": X86, "aarch64": AARCH64, "arm-m4": M4, "riscv32": RISCV}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return {
        arch: assemble(
            tmp_path_factory.mktemp("link"), HEAD, {name: body for name, (body, _) in listed.items()}, arch, data=DATA
        )
        for arch, listed in KERNELS.items()
    }


@pytest.mark.parametrize(("arch", "name"), [(arch, name) for arch in KERNELS for name in list(KERNELS[arch])[1:]])
def test_verdicts(built, arch, name):
    checks = built[arch][name].judged()
    assert outcomes(checks, "equivalence", "memory_safety") == KERNELS[arch][name][1], checks["equivalence"].reason


def test_a_static_temporary_is_listed_as_not_reentrant(built):
    checks = built["x86-64"]["scratch"].judged()
    for name in ("equivalence", "memory_safety"):
        [listed] = [each for each in checks[name].contract.requires if each.kind == "not_reentrant"]
        assert (listed.side, listed.names) == ("variant", ["held"])
        assert any("not re-entrant" in text for text in checks[name].preconditions)


def test_a_secret_that_stays_in_a_static_temporary_is_residue(tmp_path):
    head = argument("r", "u32[1]", "out") + argument("a", "u32[1]", "in")
    through = "mov (%rsi), %eax; mov %eax, held(%rip); mov held(%rip), %eax;"
    built = assemble(
        tmp_path, head, {"ref": f"{through} {END}", "wiped": f"{through} movl $0, held(%rip); {END}"}, data=DATA
    )
    assert [built[name].judged()["stack_residue"].status for name in built] == ["refuted", "proved"]


def test_what_one_length_writes_and_another_reads_is_state(tmp_path):
    head = argument("r", "u32[1]", "out") + argument("n", "u32", "in", "values = [0, 1]")
    bodies = {"ref": X86["ref"][0], "split": f"mov $7, %eax; test %esi, %esi; jz 1f; movl $0, seven(%rip); {END};"}
    bodies["split"] += f"1: mov seven(%rip), %eax; {END}"
    checks = assemble(tmp_path, head, bodies, data=DATA)["split"].judged()
    assert outcomes(checks, "equivalence", "memory_safety", "constant_time") == ("unknown static_state",) * 3


CONSTRUCTED = """
unsigned step = 7, other = 7;
static void choose(void) { step = 8; }
static void (*volatile chooser)(void) = choose;
__attribute__((constructor)) static void start(void) { chooser(); }
void fixed(unsigned *r) { *r = 7; }
void reads_step(unsigned *r) { *r = step; }
void reads_other(unsigned *r) { *r = other; }
"""


def test_what_a_constructor_can_reach_has_no_initial_value(tmp_path):
    symbols = {"ref": "fixed", "changed": "reads_step", "untouched": "reads_other", "declared": "reads_step"}
    manifest = f'name = "k"\nreference = "ref"\n{HEAD}'
    manifest += "".join(variant(name, source="k.c", symbol=symbol) for name, symbol in symbols.items())
    manifest += 'globals.step = { type = "u32", value = 7 }'
    built = build(write_files(tmp_path, {"kernel.toml": manifest, "k.c": CONSTRUCTED}))
    found = [outcomes(built[name].judged(), "equivalence", "memory_safety") for name in list(symbols)[1:]]
    assert found == [STATEFUL, PROVED, PROVED]


COMPILED = """
static const unsigned low[4] = {3, 1, 4, 1}, high[4] = {5, 9, 2, 6};
const unsigned shared[2] = {8, 9};
static const unsigned *const tables[2] = {low, high};
static volatile unsigned first[2], second[2];
__attribute__((noinline)) static unsigned pick(const unsigned *table, unsigned at) { return table[at & 3]; }
void f(unsigned *r, const unsigned *a) {
  unsigned x = *a, sum = pick(low, x) + pick(high, x >> 2) + shared[x & 1] + tables[x >> 31][1] + "text"[x & 3];
  first[0] = sum, second[1] = x;
  switch (x & 7) {
    case 0: sum = first[0] ^ 17; break;
    case 1: sum = second[1] + 3; break;
    case 2: sum <<= 1; break;
    case 3: sum -= first[0] >> 1; break;
    case 4: sum |= second[1]; break;
    case 5: sum = ~sum; break;
  }
  *r = sum;
}
"""


def test_what_compilers_make_of_tables_and_switches_is_proved(tmp_path):
    variants = [variant("ref", source="k.c", symbol="f")]
    write_files(tmp_path, {"k.c": COMPILED})
    for arch in Arch:
        flags = [flag for flag in clang_flags(arch, []) if "-sections" not in flag and "global-merge" not in flag]
        command = [package_folder("ziglang") / "zig", *flags, "-O2", "-fPIC", "-c", "k.c", "-o", f"{arch}.o"]
        subprocess.run(command, cwd=tmp_path, check=True)
        variants.append(variant(f"{arch}-pic", arch, f"{arch}.o", "f"))
        variants.append(variant(f"{arch}-clang", arch, "k.c", "f", cflags=["-O3"]))
        variants.append(variant(f"{arch}-gcc", arch, "k.c", "f", compiler="gcc"))
    built = build(write_files(tmp_path, {"kernel.toml": f'name = "k"\nreference = "ref"\n{HEAD}' + "".join(variants)}))
    del built["ref"]
    checks = {name: each.judged()["equivalence"] for name, each in built.items()}
    assert {name: check.reason for name, check in checks.items() if check.status != "proved"} == {}


def test_a_static_variable_can_be_given_its_value(tmp_path):
    source = (
        "static volatile unsigned blocker; void f(unsigned *r) { *r = 7 ^ blocker; } void g(unsigned *r) { *r = 7; }"
    )
    manifest = f'name = "k"\nreference = "ref"\n{HEAD}' + variant("ref", source="k.c", symbol="g")
    for name, value in (("zero", 0), ("one", 1)):
        manifest += variant(name, source="k.c", symbol="f") + f'globals.blocker = {{ type = "u32", value = {value} }}\n'
    built = build(write_files(tmp_path, {"kernel.toml": manifest, "k.c": source}))
    assert [built[name].judged()["equivalence"].status for name in ("zero", "one")] == ["proved", "refuted"]
