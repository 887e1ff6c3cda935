"""The Cortex-M4's cases, against QEMU."""

from functools import partial
from itertools import product

import numpy as np

from lanewise_circuit import terms as t
from lanewise_circuit.machine.arm_m4 import ISA, control, dsp, floats, integers, transfers
from lanewise_circuit.machine.arm_m4.core import NAMES, NARROW, WIDE
from lanewise_circuit.machine.effect import Trap
from tests.instructions.foreign.sampling import Sampler, defined_in
from tests.instructions.foreign.target import Emulated
from tests.instructions.harness.target import WINDOW, Case, Outcome

CONDITIONS = ("eq", "ne", "cs", "cc", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le")
STATUS = {"NG": 31, "ZR": 30, "CY": 29, "OV": 28, "Q": 27, "GE1": 16, "GE2": 17, "GE3": 18, "GE4": 19}
SPARE = "s31"
"""The driver needs one register to get out of a case, so no case writes this one."""


class ThumbSampler(Sampler):
    in_block = False

    def code(self, word, random):
        halves = [word] if self.table is NARROW else [word >> 16, word & 0xFFFF]
        prefix = [0xBF08 | random.randrange(14) << 4] if self.in_block else []
        return b"".join(half.to_bytes(2, "little") for half in (*prefix, *halves))

    def base_register(self, fields):
        return (*NAMES, "pc")[fields.get("n", 13)]

    def suits(self, effect, fields):
        traps = [each.guard for each in effect.actions if isinstance(each, Trap) and "stack pointer" in each.message]
        if any(map(_holds_of_zeros, traps)) or (traps and not effect.reusable):
            return False
        # No landing can be aimed at through a sum or through the stack pointer.
        targets = t.topological([jump.target for jump in effect.jumps])
        on_stack = (each.op is t.Op.ADD or (each.op is t.Op.VAR and each.name == "%sp") for each in targets)
        return SPARE not in effect.written and not any(on_stack)

    def _prepare(self, effect, accesses, base, start):
        if "sp" in effect.written and not effect.jumps:
            start.memory[...] &= 0xFC
            for register in NAMES:
                start[register] &= ~np.uint64(3)
        super()._prepare(effect, accesses, base, start)


def _holds_of_zeros(guard):
    """With any flags, and zero in every register."""
    variables = t.variables([guard])
    settings = product(*((0, 1) if each.bits == 1 else (0,) for each in variables))
    return any(t.value_of(guard, dict(zip(variables, values, strict=True))) for values in settings)


def _written_out(text, prepare=None, **options):
    def with_aligned_stack(start):
        start["sp"] &= ~np.uint64(3)
        if prepare:
            prepare(start)

    return Case(text, with_aligned_stack, **options)


class BlockSampler(ThumbSampler):
    in_block = True


def sampled(module, random, deep):
    return [
        case
        for sampler in (ThumbSampler, BlockSampler)
        for table in (NARROW, WIDE)
        for case in sampler(ISA, table, stack_alignment=4).cases(defined_in(module, table), random, deep)
    ]


def blocks(random, deep):
    """Every IT instruction, on members that change the flags under it."""
    members = (
        "add{} r0, r1",
        "cmp{} r0, r2",
        "adcs{} r3, r0, r4",
        "eor{} r1, r3",
        "tst{} r1, r5, lsl #1",
        "neg{} r2, r0",
    )
    cases = []
    for first in range(len(CONDITIONS)):
        for letters in ("", *"te", *("tt", "te", "et", "ee"), *(a + b + c for a in "te" for b in "te" for c in "te")):
            conditions = [CONDITIONS[first ^ (letter == "e")] for letter in "t" + letters]
            for _ in range(4 if deep else 1):
                body = (random.choice(members).format(condition) for condition in conditions)
                cases.append(_written_out("; ".join((f"it{letters} {CONDITIONS[first]}", *body))))
    return cases


def _table(start, halves, base):
    """The case is 4 bytes long, and so is the landing that follows it."""
    start["r2"] = start.random.integers(0, 64, len(start))
    entries = start.memory.view(np.uint16 if halves else np.uint8)
    entries[...] = 2 * start.random.integers(0, 2, entries.shape)
    start[base] = WINDOW + 2 * start.random.integers(0, 64, len(start))


def _one_of(register, values, start):
    start[register] = start.random.choice(values, len(start))


def relative(random, deep):
    """What refers to a place in the code. The code nearby serves as literals."""
    cases = [
        *(
            _written_out(f"b{each}{width} {label}")
            for each in CONDITIONS
            for width in (".n", ".w")
            for label in ("8b", "9f")
        ),
        *(_written_out(f"{name} r5, 9f", partial(_one_of, "r5", (0, 1, 1 << 31))) for name in ("cbz", "cbnz")),
        *(_written_out(text, always_faults=True) for text in ("udf #1", "udf.w #300")),
    ]
    for it, cond in (("", ""), ("it gt; ", "gt")):
        texts = [
            *(f"{branch} {label}" for branch in (f"b{cond}.n", f"b{cond}.w", f"bl{cond}") for label in ("8b", "9f")),
            *(
                f"ldr{kind}{cond}.w r9, {at}"
                for kind in ("", "b", "h", "sb", "sh")
                for at in ("8b", "9f", "[pc, #1]", "[pc, #-101]")
            ),
            *(f"vldr{cond} {register}, [pc, #{at}]" for register in ("s5", "d3") for at in (-8, 4)),
            f"ldr{cond}.n r3, [pc, #4]",
        ]
        cases += [_written_out(f"{pad}{it}{text}") for text in texts for pad in (".balign 4; ", ".balign 4; nop; ")]
        pad = ".balign 4; nop; " if it else ".balign 4; "
        cases += [
            *(_written_out(f"{pad}{it}ldrd{cond} r0, r7, [pc, #{at}]") for at in (-8, 4)),
            _written_out(f"{it}add{cond} pc, r4", partial(_one_of, "r4", (-2, -1, 2, 3))),
            _written_out(f"{it}tbb{cond} [r1, r2]", partial(_table, halves=False, base="r1")),
            _written_out(f"{it}tbh{cond} [r8, r2, lsl #1]", partial(_table, halves=True, base="r8")),
            *(_written_out(f"{it}udf{cond}{width} #1") for width in (".n", ".w") if it),
        ]
    return cases


class CortexM4(Emulated):
    arch = "arm-m4"
    compiler = ("arm-none-eabi-gcc", "-mcpu=cortex-m4", "-mthumb", "-mfpu=fpv4-sp-d16", "-mfloat-abi=softfp")
    compiler += ("-Wl,-Tbss=0x20200000,--section-start=.vectors=0",)
    # Debian 12's qemu-arm cannot start this processor, so a whole board is emulated.
    emulator = ("qemu-system-arm", "-machine", "mps2-an386", "-nodefaults", "-display", "none", "-semihosting")
    emulator += ("-nic", "none", "-kernel")
    runtime = "board.c"
    groups = {"relative": relative, "blocks": blocks} | {
        module.__name__.rpartition(".")[2]: partial(sampled, module)
        for module in (control, integers, dsp, transfers, floats)
    }

    def landing(self, outcome):
        # `enter` needs lr to get to a case, and the 12 bytes before the case fetch its value.
        fetch = f"; movw lr, #:lower16:record; movt lr, #:upper16:record; ldr.w lr, [lr, #{self.offset('lr')}]"
        return f"b.w leave{outcome:d}{fetch if outcome == Outcome.BACK else ''}"

    def _each(self, operation, singles):
        return [
            *(f"v{operation} s{n}, [lr, #{self.offset(f's{n}')}]" for n in range(singles)),
            *(f"{operation} r{n}, [lr, #{self.offset(f'r{n}')}]" for n in range(13)),
        ]

    def driver(self):
        flags = [(self.offset(name), bit) for name, bit in STATUS.items()]
        fresh_stack, record = "ldr r1, =stack + 65536; mov sp, r1", "ldr lr, =record"
        lines = [
            ".syntax unified; .thumb",
            f".thumb_func; _start: {fresh_stack}; b begin",
            # Returns from the exception, through a frame of its own making, into finish(FAULT).
            f".thumb_func; faulted: {fresh_stack}; mov r0, #{Outcome.FAULT:d}; ldr r6, =finish; bic r6, #1",
            "mov r7, #1 << 24; push {r0-r7}; mvn lr, #6; bx lr",
            ".thumb_func; system_call: bkpt #0xab; bx lr",
            f".thumb_func; enter: {record}; mov r0, #0",
            *(f"ldr r1, [lr, #{at}]; orr r0, r0, r1, lsl #{bit}" for at, bit in flags),
            f"msr apsr_nzcvqg, r0; ldr r0, [lr, #{self.offset('sp')}]; mov sp, r0",
            *self._each("ldr", 32),
            "ldr lr, [lr]; sub lr, #11; bx lr; .ltorg",
            ".macro leave outcome",
            *(f"vmov {SPARE}, lr; {record}", *self._each("str", 31)),
            f"vstr {SPARE}, [lr, #{self.offset('lr')}]; str sp, [lr, #{self.offset('sp')}]; mrs r0, apsr",
            *(f"ubfx r1, r0, #{bit}, #1; str r1, [lr, #{at}]" for at, bit in flags),
            f"{fresh_stack}; mov r0, #\\outcome; b finish; .ltorg",
            ".endm",
        ]
        return "\n".join(lines)


TARGET = CortexM4()
