"""An instruction's bytes, taken apart into prefixes, opcode and the rest."""

import re
from typing import NamedTuple

_FIELDS = re.compile(
    r"(?P<prefixes>(?:26|2e|36|3e|64|65|66|67|f0|f2|f3)*)"
    r"(?:c5(?P<short>..)|c4(?P<long>....)|(?P<rex>4.)?(?P<escape>0f38|0f3a|0f|))(?P<opcode>..)(?P<rest>.*)"
)
_VEX_MAPS = {1: "0f", 2: "0f38", 3: "0f3a"}
_VEX_PREFIXES = ("v", "v66", "vf3", "vf2")


class X86Encoding(NamedTuple):
    marks: str
    """Legacy prefixes, then `w` and `l` for those bits of REX or VEX."""
    opcode: str
    rest: bytes
    vex: str = ""
    vex_register: int = 0


def encoding_of(code: bytes) -> X86Encoding:
    fields = _FIELDS.fullmatch(code.hex())
    assert fields, "any last byte can be an opcode"
    marks, opcode, rest = fields["prefixes"], fields["opcode"], bytes.fromhex(fields["rest"])
    if fields["escape"] is not None:
        return X86Encoding(marks + "w" * ((int(fields["rex"] or "0", 16) >> 3) & 1), fields["escape"] + opcode, rest)
    first, last = bytes.fromhex(fields["long"]) if fields["long"] else (1, int(fields["short"], 16) & 0x7F)
    marks += "w" * (last >> 7) + "l" * ((last >> 2) & 1)
    return X86Encoding(marks, _VEX_MAPS.get(first & 31, "?") + opcode, rest, _VEX_PREFIXES[last & 3], (~last >> 3) & 15)
