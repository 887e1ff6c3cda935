"""On Cortex-M4 an addend lies in its instruction, and the linker overwrites it. That of a `movt` is then lost."""

import io
from collections import defaultdict

from elftools.elf.elffile import ELFFile
from elftools.elf.enums import ENUM_RELOC_TYPE_ARM
from elftools.elf.relocation import RelocationSection

from lanewise_circuit.statement.build import site_key

_MOVT = ENUM_RELOC_TYPE_ARM["R_ARM_THM_MOVT_ABS"]


def upper_half_addends(relocatable: bytes) -> dict[str, list[int]]:
    """For `BuildNotes`, from an object whose sections were kept apart."""
    elf, found = ELFFile(io.BytesIO(relocatable)), defaultdict[str, set[int]](set)
    for table in elf.iter_sections():
        if not isinstance(table, RelocationSection):
            continue
        code = elf.get_section(table["sh_info"]).data()
        for relocation in table.iter_relocations():
            if relocation["r_info_type"] == _MOVT:
                at = relocation["r_offset"]
                found[site_key(len(code), at)].add(_immediate(code[at : at + 4]))
    return {key: sorted(addends) for key, addends in found.items() if addends != {0}}


def _immediate(instruction: bytes) -> int:
    """The 16 bits imm4:i:imm3:imm8."""
    first, second = int.from_bytes(instruction[:2], "little"), int.from_bytes(instruction[2:], "little")
    imm4, i, imm3, imm8 = first & 0xF, (first >> 10) & 1, (second >> 12) & 7, second & 0xFF
    return (imm4 << 12) | (i << 11) | (imm3 << 8) | imm8
