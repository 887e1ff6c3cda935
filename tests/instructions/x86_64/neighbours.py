"""Encodings that no case has, but that share a form with one. They show whether forms are told apart finely enough.

`python -m tests.instructions.x86_64.neighbours COUNT` tries that many changes to the cases' bytes.
"""

import re
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.instruction import sleigh
from lanewise_circuit.machine.x86_64 import ISA
from lanewise_circuit.machine.x86_64.forms import forms_of
from lanewise_circuit.machine.x86_64.operands import MemoryOperand, operands_of
from tests.instructions.harness.sweep import Program
from tests.instructions.harness.target import Case
from tests.instructions.x86_64 import TARGET, X86
from tests.instructions.x86_64.templates import Address

PREFIXES = bytes([*range(0x40, 0x50), 0x26, 0x2E, 0x36, 0x3E, 0x64, 0x66, 0x66, 0x67, 0xF0, 0xF2, 0xF2, 0xF3, 0xF3])
# These reach for the stack, for other code, or for memory that only their own cases arrange.
_LEFT_OUT = re.compile(r"J.*|CALL|RET|PUSH|POP|LEAVE|(MOV|STO|LOD|CMP|SCA)S[BWDQ](\..*)?|.*GATHER.*")
_VARIABLE_TIME = re.compile(r"I?DIV|PEXT|PDEP|PREFETCH|.*MASKMOV.*")
_ANYTHING = frozenset([*ISA.registers, "memory"])


def _changed(code, random):
    code = bytearray(code)
    for _ in range(random.choice((1, 1, 2))):
        place = random.randrange(min(len(code), 6))
        if random.random() < 0.25:
            code.insert(place // 2, random.choice(PREFIXES))
        else:
            code[place] ^= 1 << random.randrange(8)
    return bytes(code) + random.randbytes(8)


def _case(instruction):
    prepare = None
    for memory in operands_of(instruction):
        if isinstance(memory, MemoryOperand):
            if not memory.base:
                return None
            address = Address(memory.base.home, memory.index and memory.index.home, memory.scale, memory.displacement)
            prepare = partial(address.aim, size=memory.bits // 8 or 1, aligned=instruction.mnemonic.startswith("SHA"))
            if address.base == address.index and instruction.mnemonic.startswith("SHA"):
                return None
    return Case(
        f".byte {', '.join(map(hex, instruction.code))}",
        prepare,
        may_be_undefined=_ANYTHING,
        variable_time=bool(_VARIABLE_TIME.fullmatch(instruction.mnemonic)),
        always_faults=True,
    )


def neighbours(count, folder):
    """A program of the accepted ones among `count` changed encodings."""
    target = X86()
    runnable = [cases for name, cases in TARGET.groups.items() if not TARGET.obstacle(name)]
    target.groups = {"all": lambda random, deep: [case for cases in runnable for case in cases(random, deep)]}
    tested = Program(target, "all", folder)
    known = {instruction.code for instruction in tested.instructions.values()}

    def cases(random, _):
        found = {}
        for original in random.choices(sorted(known), k=count):
            try:
                instruction = ISA.decode(sleigh(ISA.language), _changed(original, random), 0)
                accepted = tested.forms.issuperset(forms_of(instruction))
            except Unsupported:
                continue
            if accepted and instruction.code not in known and not _LEFT_OUT.fullmatch(instruction.mnemonic):
                found[instruction.code] = _case(instruction)
        return list(filter(None, found.values()))

    target.groups = {"neighbours": cases}
    return Program(target, "neighbours", folder)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        program = neighbours(int(sys.argv[1]), Path(scratch))
        failures = list(program.disagreements())
    print(*failures, f"{len(program.cases)} accepted encodings, {len(failures)} failed", sep="\n")
    sys.exit(bool(failures))
