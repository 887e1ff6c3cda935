"""Drops one carry from assembly: one that a flag or a register holds, or one that a right shift takes from a limb."""

import re

from tests.catalogue.mutants import with_line

_NO_OVERFLOW = "pushq %r15; movl $0, %r15d; adoxq %r15, %r15; popq %r15"  # clears OF, and keeps CF
# For each architecture and kind of carry: an instruction, and what takes its place.
_DROPS = {
    "x86-64": {
        "flag": [
            (r"adc([bwlq] .*)", r"add\1"),
            (r"sbb([bwlq] .*)", r"sub\1"),
            (r"adcx.*", r"clc; \g<0>"),
            (r"adox.*", rf"{_NO_OVERFLOW}; \g<0>"),
            (r"set[bc] (.*)", r"movb $0, \1"),
            (r"cmov[bc] .*", ""),
            (r"cmovn[bc] (.*)", r"mov \1"),
        ],
        "shift": [
            (r"(?:shr|sar|shld|shrd)q .*, (%\w+)", r"movq $0, \1"),
            (r"vpsrlq .*, (%\w+)", r"vpxor \1, \1, \1"),
        ],
    },
    "aarch64": {
        "flag": [
            (r"adc(s? .*)", r"add\1"),
            (r"sbc(s? .*)", r"sub\1"),
            (r"cinc (\w+, \w+), (?:hs|lo)", r"mov \1"),
            (r"cset (\w+), (?:hs|lo)", r"mov \1, #0"),
        ],
        "shift": [(r"(?:lsr|extr) (\w+), .*", r"mov \1, #0"), (r"add (\w+, \w+), \w+, lsr .*", r"mov \1")],
    },
    "arm-m4": {
        "flag": [(r"adc(s? .*)", r"add\1"), (r"sbc(s? .*)", r"sub\1"), (r"umaal \w+, (\w+), .*", r"mov \1, #0; \g<0>")],
        "shift": [(r"lsr (\w+), .*", r"mov \1, #0"), (r"add (\w+, \w+), \w+, lsr .*", r"mov \1")],
    },
    "riscv32": {"flag": [(r"sltu (\w+), .*", r"li \1, 0")], "shift": [(r"srli? (\w+), .*", r"li \1, 0")]},
}


def without_each_carry(assembly, arch):
    """Yields the kind of each carry, and the mutant that lacks it."""
    for index, line in enumerate(assembly.split("\n")):
        instruction = " ".join(line.partition("//")[0].split())
        for kind, drops in _DROPS[arch].items():
            for pattern, replacement in drops:
                if match := re.fullmatch(pattern, instruction, re.IGNORECASE):
                    yield kind, with_line(assembly, index, "\t" + match.expand(replacement))
