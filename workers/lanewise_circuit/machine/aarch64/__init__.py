"""AArch64 with NEON and the cryptographic extensions, and the AAPCS64 calling convention."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import pypcode

from lanewise_circuit.errors import Unsupported

# Each of these adds its encodings to the table.
from lanewise_circuit.machine.aarch64 import control, crypto, integers, moves, transfers, vectors  # noqa: F401
from lanewise_circuit.machine.aarch64.authentication import authenticate
from lanewise_circuit.machine.aarch64.core import A64, Core64
from lanewise_circuit.machine.aarch64.features import features_of
from lanewise_circuit.machine.arm.core import NZCV, printed
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.machine.isa import Convention, Form, Isa, Platform
from lanewise_circuit.statement.case import Abi

_SATURATING = ("sq", "uq", "suq", "usq")


class Aarch64(Isa):
    language = "AARCH64:LE:64:v8A"
    word = 64
    registers = (
        dict.fromkeys((*(f"x{n}" for n in range(31)), "sp"), 64)
        | dict.fromkeys(NZCV, 1)
        | {f"v{n}": 128 for n in range(32)}
    )
    convention = Convention(
        arguments=tuple(f"x{n}" for n in range(8)),
        results=("x0",),
        preserved=dict.fromkeys((*(f"x{n}" for n in range(19, 30)), *(f"v{n}" for n in range(8, 16))), 64),
        stack_pointer="sp",
        stack_alignment=16,
        link_register="x30",
        extends_to=8,
        veneer_scratch=("x16", "x17", *NZCV),
        has_shared_libraries=True,
        code_alignment=4,
    )
    tested_forms = Path(__file__).with_name("forms.txt")

    def forms_of(self, instruction: Instruction) -> Sequence[Form]:
        """A form is a row of the table of encodings, with a value for each field that chooses what it does."""
        word = _word(instruction)
        return [A64.find(word).form(word)]

    def decode(self, context: pypcode.Context, code: bytes, address: int) -> Instruction:
        if len(code) < 4:
            raise Unsupported("execution leaves the code")
        mnemonic, _, operands = printed(context, code[:4], address).partition(" ")
        return Instruction(address, code[:4], mnemonic, operands, ())

    def lift(self, instruction: Instruction, effect: Effect) -> None:
        word = _word(instruction)
        A64.find(word).describe(Core64(effect, instruction.address, self.word), word)

    def generalise(self, instruction: Instruction, effect: Effect, platform: Platform) -> None:
        authenticate(A64.find(_word(instruction)).name, effect)

    def features_of(self, instruction: Instruction, platform: Platform) -> set[str]:
        return features_of(_word(instruction))

    def sticky_flags_of(self, instruction: Instruction) -> str | None:
        return "fpsr" if A64.find(_word(instruction)).name.startswith(_SATURATING) else None

    def reserved(self, platform: Platform) -> Mapping[str, str]:
        if platform.abi is Abi.LINUX:
            return {}
        return {"x18": 'which Apple, Windows and Android reserve; avoid it, or declare `abi = "linux"`'}


def _word(instruction: Instruction) -> int:
    return int.from_bytes(instruction.code, "little")


ISA = Aarch64()
