"""RV32IM's cases, and those of its compressed forms, against QEMU."""

from functools import partial
from itertools import product

from tests.instructions.foreign.target import Emulated
from tests.instructions.harness.target import WINDOW, WINDOW_END, Case, Outcome

# Four names give every pattern of zero and of coinciding registers among three operands.
REGISTERS = ("zero", "a0", "t3", "s11")
LINKS = ("zero", "ra", "t0", "a0")
"""SLEIGH gives jumps through the first three their own mnemonics."""
IMMEDIATES = (0, 1, -1, 255, 2047, -2048, 1365)
DIVISIONS = ("div", "divu", "rem", "remu")
BINARY = ("add", "sub", "sll", "slt", "sltu", "xor", "srl", "sra", "or", "and", "mul", "mulh", "mulhsu", "mulhu")
ACCESSES = {"lb": 1, "lbu": 1, "lh": 2, "lhu": 2, "lw": 4, "sb": 1, "sh": 2, "sw": 4}


def _patterns(count):
    """Each way to fill so many operands, up to renaming."""
    for names in product(REGISTERS, repeat=count):
        used = [name for name in dict.fromkeys(names) if name != "zero"]
        if used == list(REGISTERS[1 : len(used) + 1]):
            yield names


def arithmetic(random, deep):
    amounts = range(32) if deep else (0, 1, 16, 31)
    immediates = dict.fromkeys(("addi", "slti", "sltiu", "xori", "ori", "andi"), IMMEDIATES)
    immediates |= dict.fromkeys(("slli", "srli", "srai"), amounts)
    return [
        *(
            Case(f"{name} {d}, {a}, {b}", variable_time=name in DIVISIONS)
            for name in (*BINARY, *DIVISIONS)
            for d, a, b in _patterns(3)
        ),
        *(Case(f"{name} {d}, {a}, {imm}") for name in immediates for d, a in _patterns(2) for imm in immediates[name]),
        *(
            Case(f"{name} {d}, {imm}")
            for name in ("lui", "auipc")
            for (d,) in _patterns(1)
            for imm in (0, 1, 0x80000, 0xFFFFF)
        ),
        *(Case(f"addi {each}, {each}, 5") for each in TARGET.isa.registers),
    ]


def _aim(base, offset, size, start):
    """QEMU allows the misaligned accesses that the model takes as faults."""
    addresses = start.random.integers(WINDOW, WINDOW_END, len(start)) & -size
    addresses[-2:] = WINDOW_END - size, WINDOW_END
    start[base] = addresses - offset


def memory(random, deep):
    return [
        Case(f"{name} {r}, {offset}({base})", partial(_aim, base, offset, size))
        for name, size in ACCESSES.items()
        for r, base in _patterns(2)
        for offset in IMMEDIATES
        if base != "zero"
    ]


def _point(register, offset, start):
    """The lowest bit of the sum is dropped."""
    targets = start.random.choice((start.places.ahead, start.places.back), len(start))
    start[register] = targets - offset + start.random.integers(0, 2, len(start))


def control(random, deep):
    return [
        *(
            Case(f"{name} {a}, {b}, {label}")
            for name in ("beq", "bne", "blt", "bge", "bltu", "bgeu")
            for a, b in _patterns(2)
            for label in ("8b", "9f")
        ),
        *(Case(f"jal {link}, {label}") for link in LINKS for label in ("8b", "9f")),
        *(
            Case(f"jalr {link}, {offset}({base})", partial(_point, base, offset))
            for link, base, offset in product(LINKS, LINKS[1:], (0, 1, -2048, 2047))
        ),
    ]


def compressed(random, deep):
    texts = [
        *(f"c.{name} a0, {imm}" for name in ("li", "addi", "andi") for imm in (-32, -1, 1, 31)),
        *(f"c.{name} a0, {imm}" for name in ("slli", "srli", "srai", "lui") for imm in (1, 16, 31)),
        *(f"c.{name} s1, {b}" for name in ("mv", "add", "sub", "xor", "or", "and") for b in ("s1", "a5")),
        *(f"c.{name} {label}" for name in ("j", "jal", "beqz a3,", "bnez s0,") for label in ("8b", "9f")),
        *(f"c.addi16sp sp, {imm}" for imm in (-512, 16, 176, 496)),
        *(f"c.addi4spn a2, sp, {imm}" for imm in (4, 340, 680, 1020)),
        *("c.nop", "c.li a0, 0", "c.lui a0, 0xfffe0"),
    ]
    accesses = [(f"c.{name} {r}", "a1", at) for name in ("lw", "sw") for r in ("a1", "s0") for at in (0, 84, 124)]
    accesses += [(f"c.{name}sp {r}", "sp", at) for name in ("lw", "sw") for r in ("sp", "t6") for at in (0, 168, 252)]
    cases = [
        *((text, None) for text in texts),
        *((f"{start}, {at}({base})", partial(_aim, base, at, 4)) for start, base, at in accesses),
        *((f"c.{name} {base}", partial(_point, base, 0)) for name in ("jr", "jalr") for base in LINKS[1:]),
        ("c.swsp zero, 4(sp)", partial(_aim, "sp", 4, 4)),
    ]
    return [Case(f".option push; .option rvc; {text}; .option pop", prepare) for text, prepare in cases]


class Rv32(Emulated):
    arch = "riscv32"
    compiler = ("riscv64-unknown-elf-gcc", "-march=rv32imfc", "-mabi=ilp32", "-mno-relax")
    emulator = ("qemu-riscv32",)
    groups = {each.__name__: each for each in (arithmetic, memory, control, compressed)}  # noqa: RUF012

    def landing(self, outcome):
        # `enter` needs t6 to get to a case, and leaves its value for the instruction before the case to fetch.
        return f"j leave{outcome:d}" + ("; fmv.x.w t6, f0" if outcome == Outcome.BACK else "")

    def _each(self, operation):
        words = [f"{operation} {name}, {self.offset(name)}(t6)" for name in self.isa.registers if name != "t6"]
        return [*words, f"f{operation} f0, {self.offset('t6')}(t6)"]

    def driver(self):
        fresh_stack = "la sp, stack + 65536"
        lines = [
            ".option norvc",
            f"_start: {fresh_stack}; tail begin",
            f"faulted: {fresh_stack}; li a0, {Outcome.FAULT:d}; tail finish",
            "system_call: mv a7, a4; ecall; ret",
            *("enter: la t6, record", *self._each("lw"), "lw t6, (t6); jr -4(t6)"),
            ".macro leave outcome",
            *("fmv.w.x f0, t6; la t6, record", *self._each("sw")),
            f"{fresh_stack}; li a0, \\outcome; tail finish",
            ".endm",
        ]
        return "\n".join(lines)


TARGET = Rv32()
