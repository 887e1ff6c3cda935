"""`python -m tests.instructions.x86_64.coverage OBJECT...`: which instructions of these files the engine refuses."""

import sys
from collections import Counter
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.forms import admit
from lanewise_circuit.machine.instruction import LONGEST, sleigh
from lanewise_circuit.machine.x86_64 import ISA


def verdicts(path):
    """For each instruction: None if it is accepted, else why not."""
    context = sleigh(ISA.language)
    with Path(path).open("rb") as file:
        sections = [each.data() for each in ELFFile(file).iter_sections() if each["sh_flags"] & SH_FLAGS.SHF_EXECINSTR]
    for code in sections:
        address = 0
        while address < len(code):
            following = address + 1
            try:
                instruction = ISA.decode(context, code[address : address + LONGEST], address)
                following = instruction.next
                admit(ISA, instruction)
            except Unsupported as reason:
                yield str(reason)
            else:
                yield None
            address = following


if __name__ == "__main__":
    counts = Counter(verdict for path in sys.argv[1:] for verdict in verdicts(path))
    print(f"{counts[None]:,} of {counts.total():,} instructions accepted")
    for reason, count in counts.most_common():
        if reason:
            print(f"{count:7,} {reason}")
