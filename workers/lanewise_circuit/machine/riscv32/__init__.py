"""RV32IM, with the ilp32 calling convention."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.machine.isa import Convention, Form, Isa, Platform
from lanewise_circuit.machine.riscv32.forms import forms_of
from lanewise_circuit.machine.riscv32.pcode import interpret

ARGUMENTS = tuple(f"a{n}" for n in range(8))
SAVED = ("gp", "tp", *(f"s{n}" for n in range(12)))
_BY_NUMBER = (
    "zero",
    "ra",
    "sp",
    "gp",
    "tp",
    "t0",
    "t1",
    "t2",
    "s0",
    "s1",
    *ARGUMENTS,
    *SAVED[4:],
    "t3",
    "t4",
    "t5",
    "t6",
)
_LOAD, _IMMEDIATE, _AUIPC, _STORE, _LUI = 0x03, 0x13, 0x17, 0x23, 0x37


class Rv32(Isa):
    language = "RISCV:LE:32:RV32IMC"
    word = 32
    registers = dict.fromkeys(("ra", "sp", *SAVED, *ARGUMENTS, *(f"t{n}" for n in range(7))), 32)
    scratch = ("pc", "zero")
    convention = Convention(
        arguments=ARGUMENTS,
        results=("a0", "a1"),
        preserved=dict.fromkeys(SAVED, 32),
        stack_pointer="sp",
        stack_alignment=16,
        link_register="ra",
        extends_to=32,
        extends_results=True,
        code_alignment=2,
    )
    tested_forms = Path(__file__).with_name("forms.txt")

    def forms_of(self, instruction: Instruction) -> Sequence[Form]:
        return forms_of(instruction)

    def lift(self, instruction: Instruction, effect: Effect) -> None:
        word = int.from_bytes(instruction.code, "little")
        opcode, is_relocated = word & 0x7F, effect.addresses.has(instruction.address)
        is_addi = opcode == _IMMEDIATE and not (word >> 12) & 7
        if len(instruction.code) == 2 and instruction.mnemonic in ("ret", "c.jr", "c.jalr"):
            _jump_to_register(instruction, effect)
        elif is_relocated and (is_addi or opcode in (_LOAD, _STORE)):
            self._with_low_part(instruction, effect, word)
        else:
            interpret(self, instruction, effect)
        if opcode == _AUIPC or (opcode == _LUI and is_relocated):
            for name, value in effect.written.items():
                effect.written[name] = _upper_part(instruction, effect, value.value)
        for jump in effect.jumps:
            for name in jump.written:  # a jump writes nothing but its link
                jump.written[name] = effect.addresses.own(effect, instruction.next)

    def _with_low_part(self, instruction: Instruction, effect: Effect, word: int) -> None:
        base, stored = _BY_NUMBER[(word >> 15) & 31], _BY_NUMBER[(word >> 20) & 31]
        if base == "zero" or ((word & 0x7F) == _STORE and stored == base):
            raise Unsupported("the linker completes an address whose base is not modelled")
        rebased = effect.written[base] = effect.addresses.with_low(effect, instruction.address, effect.before(base))
        interpret(self, instruction, effect)
        if effect.written[base] is rebased and not (
            _BY_NUMBER[(word >> 7) & 31] == base and (word & 0x7F) == _IMMEDIATE
        ):
            del effect.written[base]

    def reserved(self, platform: Platform) -> Mapping[str, str]:
        return dict.fromkeys(("gp", "tp"), "which signal and interrupt handlers rely on at any moment")

    def required_alignment(self, instruction: Instruction, size: int) -> int:
        """A core need not support misaligned accesses."""
        return size


def _jump_to_register(instruction: Instruction, effect: Effect) -> None:
    """SLEIGH keeps the target's lowest bit, and writes the link before it reads the target."""
    target, is_call = effect.read(instruction.operands or "ra"), instruction.mnemonic == "c.jalr"
    if is_call:
        effect.write("ra", t.const(instruction.next, 32))
    effect.jump(t.splice(target, 0, t.FALSE), is_call=is_call)


def _upper_part(instruction: Instruction, effect: Effect, value: int) -> t.Term:
    """What `lui` or `auipc` gives. The `auipc` of a call is completed by its `jalr`, which has no relocation."""
    addresses, site = effect.addresses, instruction.address
    if addresses.has_high_part(site):
        return addresses.high(effect, site, value)
    if addresses.has(site):
        return addresses.relative(effect, site, value)
    return t.add(addresses.own(effect, site), t.const(value - site, 32))


ISA = Rv32()
