"""What each type of relocation puts in its field, by the numbers of the architectures' ELF supplements."""

from enum import Enum, auto
from typing import NamedTuple


class Fills(Enum):
    NOTHING = auto()  # a hint to the linker, or a number that no placement changes
    RELAXABLE = auto()  # the linker may take out bytes here
    ADDRESS = auto()
    DISTANCE = auto()  # from the field to the symbol
    SUBTRAHEND = auto()  # less the symbol's address
    HIGH = auto()  # the upper part of an address, to which a LOW of the same symbol is added
    HIGH_DISTANCE = auto()  # the same, but its LOW names this instruction
    LOW = auto()
    LOW_DISTANCE = auto()
    LOWER_HALF = auto()  # movw
    UPPER_HALF = auto()  # movt
    BRANCH = auto()
    FAR_BRANCH = auto()  # the linker may route it through a veneer


class RelocationType(NamedTuple):
    fills: Fills
    size: int = 4
    through_got: bool = False
    """It refers to the table entry that holds the symbol's address."""
    align: int = 1
    """The link fails unless the address is a multiple of this."""


_NOTHING = RelocationType(Fills.NOTHING, 0)

TYPES: dict[str, dict[int, RelocationType]] = {
    "EM_X86_64": {
        0: _NOTHING,
        1: RelocationType(Fills.ADDRESS, 8),  # 64
        **dict.fromkeys((10, 11), RelocationType(Fills.ADDRESS)),  # 32, 32S
        **dict.fromkeys((2, 4), RelocationType(Fills.DISTANCE)),  # PC32, PLT32
        24: RelocationType(Fills.DISTANCE, 8),  # PC64
        **dict.fromkeys((9, 41, 42), RelocationType(Fills.DISTANCE, through_got=True)),  # GOTPCREL and its X forms
    },
    "EM_AARCH64": {
        0: _NOTHING,
        257: RelocationType(Fills.ADDRESS, 8),  # ABS64
        260: RelocationType(Fills.DISTANCE, 8),  # PREL64
        **dict.fromkeys((261, 274), RelocationType(Fills.DISTANCE)),  # PREL32, ADR_PREL_LO21
        273: RelocationType(Fills.DISTANCE, align=4),  # LD_PREL_LO19
        **dict.fromkeys((275, 276), RelocationType(Fills.HIGH)),  # ADR_PREL_PG_HI21 and its NC form
        **dict.fromkeys((277, 278), RelocationType(Fills.LOW)),  # ADD_ABS_LO12_NC, LDST8_ABS_LO12_NC
        284: RelocationType(Fills.LOW, align=2),  # LDST16_ABS_LO12_NC, and below those of the wider accesses
        285: RelocationType(Fills.LOW, align=4),
        286: RelocationType(Fills.LOW, align=8),
        299: RelocationType(Fills.LOW, align=16),
        **dict.fromkeys((279, 280), RelocationType(Fills.BRANCH)),  # TSTBR14, CONDBR19
        **dict.fromkeys((282, 283), RelocationType(Fills.FAR_BRANCH)),  # JUMP26, CALL26
        311: RelocationType(Fills.HIGH, through_got=True),  # ADR_GOT_PAGE
        312: RelocationType(Fills.LOW, through_got=True),  # LD64_GOT_LO12_NC
    },
    "EM_ARM": {
        **dict.fromkeys((0, 26, 40), _NOTHING),  # NONE, GOT_BREL, V4BX
        **dict.fromkeys((2, 38), RelocationType(Fills.ADDRESS)),  # ABS32, TARGET1
        **dict.fromkeys((3, 25), RelocationType(Fills.DISTANCE)),  # REL32, BASE_PREL
        96: RelocationType(Fills.DISTANCE, through_got=True),  # GOT_PREL
        47: RelocationType(Fills.LOWER_HALF),  # THM_MOVW_ABS_NC
        48: RelocationType(Fills.UPPER_HALF),  # THM_MOVT_ABS
        **dict.fromkeys((10, 30, 51), RelocationType(Fills.FAR_BRANCH)),  # THM_CALL, THM_JUMP24, THM_JUMP19
        **dict.fromkeys((102, 103), RelocationType(Fills.BRANCH, 2)),  # THM_JUMP11, THM_JUMP8
    },
    "EM_RISCV": {
        0: _NOTHING,
        **dict.fromkeys((43, 51), RelocationType(Fills.RELAXABLE, 0)),  # ALIGN, RELAX
        **dict.fromkeys((1, 35), RelocationType(Fills.ADDRESS)),  # 32, ADD32
        39: RelocationType(Fills.SUBTRAHEND),  # SUB32
        **dict.fromkeys((18, 19, 57), RelocationType(Fills.DISTANCE)),  # CALL, CALL_PLT, 32_PCREL
        26: RelocationType(Fills.HIGH),  # HI20
        **dict.fromkeys((27, 28), RelocationType(Fills.LOW)),  # LO12_I, LO12_S
        23: RelocationType(Fills.HIGH_DISTANCE),  # PCREL_HI20
        20: RelocationType(Fills.HIGH_DISTANCE, through_got=True),  # GOT_HI20
        **dict.fromkeys((24, 25), RelocationType(Fills.LOW_DISTANCE)),  # PCREL_LO12_I, PCREL_LO12_S
        **dict.fromkeys((16, 17), RelocationType(Fills.BRANCH)),  # BRANCH, JAL
        **dict.fromkeys((44, 45), RelocationType(Fills.BRANCH, 2)),  # RVC_BRANCH, RVC_JUMP
    },
}
