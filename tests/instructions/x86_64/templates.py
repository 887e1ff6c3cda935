"""Turns a line such as `vpshufd y,y/m256,s` into cases: each choice of operands, with registers apart and coinciding.

r8 r16 r32 r64 mm x y   a register; r8 also gives AH and its like
m8 ... m256             memory
R, M, I                 a register, memory and a full immediate, at each of the line's `sizes`
i8 i16 i32 i64          an immediate that is data, and needs that many bits
nW                      a count, for elements of W bits
s                       an immediate that selects behaviour
Anything else stands for itself.
"""

import re
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from lanewise_circuit.machine.x86_64.forms import implied_registers
from lanewise_circuit.machine.x86_64.operands import GENERAL, MEMORY_SIZES, REGISTERS
from tests.instructions.harness.target import WINDOW, WINDOW_END, Case

NAMES = {(register.kind, register.home): name.lower() for name, register in REGISTERS.items()}
POINTERS = {bits: f"{name} ptr " for name, bits in MEMORY_SIZES.items()}
VECTORS = tuple(f"YMM{n}" for n in range(16))
FILES = dict.fromkeys(("r8", "r16", "r32", "r64", "h8"), GENERAL) | {
    "x": VECTORS,
    "y": VECTORS,
    "mm": tuple(f"MM{n}" for n in range(8)),
}
_IMMEDIATE = re.compile(r"[in]\d+|s")
_MEMORY = re.compile(r"m\d+")


@dataclass(frozen=True)
class Address:
    base: str | None = None
    index: str | None = None
    scale: int = 1
    displacement: int = 0

    def __str__(self):
        index = [f"{self.index}*{self.scale}"] if self.index else []
        return f"[{'+'.join([*filter(None, [self.base]), *index, str(self.displacement)])}]".lower()

    def aim(self, start, size, *, aligned=False):
        """Mostly aligned; in the last rows, at the very end of the window and one byte further."""
        targets = WINDOW + 32 * start.random.integers(1, 7, len(start))
        targets[::7] += start.random.choice([1, 4, 8, 16], len(targets[::7]))
        targets[-2:] = WINDOW_END - size, WINDOW_END - size + 1
        if aligned:
            targets -= targets % size
        rest = (targets - self.displacement).astype(np.uint64)
        if self.base and self.base != self.index:
            start[self.base] = rest - start[self.index] * np.uint64(self.scale) if self.index else rest
        else:
            start[self.index] = rest // np.uint64(self.scale + bool(self.base))


def displacement(random, bits):
    """One that takes just so many bits."""
    return random.choice((1, -1)) * random.randrange(*{0: (0, 1), 8: (1, 128), 32: (129, 1 << 31)}[bits])


class Lines:
    """Collects the cases of one group."""

    def __init__(self, random, deep):
        self.random, self.deep = random, deep
        self.cases = []
        self.only_aligned = False

    def exactly(self, *texts, **traits):
        self.cases += [Case(text, **_traits(traits)) for text in texts]

    def add(self, mnemonics, shapes, sizes=(0,), prefix="", prepare=None, **traits):
        """`prepare` is given the start and the operands: a register by its home, memory as an Address."""
        for mnemonic, shape, size in product(mnemonics.split(), shapes.split(), sizes):
            sized = shape.replace("R", f"r{size}").replace("M", f"m{size}").replace("I", f"i{min(size, 32)}")
            choices = [each.replace("r8", "r8/h8").split("/") for each in sized.split(",")]
            for kinds in product(*choices):
                if "h8" not in kinds or "r64" not in kinds:
                    self._expand(f"{prefix} {mnemonic}".strip(), kinds, prepare, Case("", **_traits(traits)))

    def _expand(self, mnemonic, kinds, prepare, model):
        implied = implied_registers(mnemonic.split()[-1].upper(), len(kinds))
        named = [REGISTERS[kind.upper()].home for kind in kinds if kind.upper() in REGISTERS and kind not in FILES]
        apart, *coinciding = _patterns(kinds, (*implied, *named))
        variants = [(apart, "low", None), (apart, "high", None), *((pattern, "any", None) for pattern in coinciding)]
        if any(_MEMORY.fullmatch(kind) for kind in kinds):
            shared = [token for token, kind in zip(apart, kinds, strict=True) if FILES.get(kind) is GENERAL]
            shared += [home for home in (*implied, *named) if home in GENERAL]
            variants += [(apart, "any", token) for token in shared]
        values = next((self._immediates(kind) for kind in kinds if _IMMEDIATE.fullmatch(kind)), [None])
        self.random.shuffle(values)
        # The assembler has shorter encodings of these for RAX, which get lines of their own.
        taken = {*implied, *named, *(["RAX"] if mnemonic == "xchg" or any(kind[0] == "i" for kind in kinds) else [])}
        for n in range(max(len(variants), len(values))):
            text, aim = self._instance(kinds, *variants[n % len(variants)], values[n % len(values)], taken, prepare)
            self.cases.append(replace(model, text=f"{mnemonic} {text}", prepare=aim))

    def _instance(self, kinds, pattern, numbers, shared, value, taken, prepare):
        homes = {}

        def pick(file, token):
            if isinstance(token, str):
                return token
            if token not in homes:
                pool = {"low": file[:8], "high": file[-8:], "any": file}[numbers]
                if "h8" in kinds:  # no REX prefix may be needed
                    pool = file[:4] if token < len(kinds) else file[:8]
                free = [home for home in pool if home not in {*taken, *homes.values()}]
                homes[token] = self.random.choice([home for home in free if token < 100 or home != "RSP"])
            return homes[token]

        operands = [
            pick(FILES[kind], token) if kind in FILES else None for kind, token in zip(kinds, pattern, strict=True)
        ]
        texts, aims = [], []
        for place, kind in enumerate(kinds):
            if kind in FILES:
                texts.append(NAMES[kind, operands[place]])
            elif not _MEMORY.fullmatch(kind):
                texts.append(str(value) if _IMMEDIATE.fullmatch(kind) else kind)
            elif numbers == "any" and shared is None and self.random.random() < 0.5:
                texts.append(f"{POINTERS[int(kind[1:])]}[rip+window_end-64]")
            else:
                index = pick(GENERAL, 100) if self.random.random() < 0.5 else None
                base = pick(GENERAL, 99 if shared is None else shared)
                offset = displacement(self.random, self.random.choice((0, 8, 32)))
                if shared == "RSP":  # the stack must stay in the window too
                    index, offset = None, 16
                operands[place] = Address(base, index, self.random.choice((1, 2, 4, 8)), offset)
                texts.append(f"{POINTERS[int(kind[1:])]}{operands[place]}")
                aims.append((operands[place], int(kind[1:]) // 8))

        def aim(start):
            if prepare:
                prepare(start, operands)
            for address, size in aims:
                address.aim(start, size, aligned=self.only_aligned)

        return ", ".join(texts), aim

    def _immediates(self, kind):
        random, bits = self.random, int(kind[1:] or 8)
        if kind[0] == "i":
            least, most = {8: 0, 16: 1 << 7, 32: 1 << 7, 64: 1 << 32}[bits], (1 << bits - 1) - 1
            small = [0, -1] if bits == 8 else []
            return [*small[: 1 + self.deep], most, ~most, ~random.randrange(least, most)]
        if self.deep:
            values = list(range(256))
        elif kind == "s":
            values = [0, 255, *random.sample(range(256), 4)]
        else:
            values = [0, bits - 1, bits, random.choice((65, 129, 255)), random.randrange(2, bits)]
        return values


def _traits(traits):
    return {name: frozenset(value.split()) if isinstance(value, str) else value for name, value in traits.items()}


def _patterns(kinds, fixed):
    """For each operand: its own place, that of an earlier operand in the same register, or a fixed register."""
    patterns = [()]
    for place, kind in enumerate(kinds):
        file = FILES.get(kind, ())
        patterns = [
            (*pattern, token)
            for pattern in patterns
            for token in (
                place,
                *(
                    earlier
                    for earlier in range(place)
                    if pattern[earlier] == earlier and FILES.get(kinds[earlier]) is file
                ),
                *(home for home in fixed if home in file),
            )
        ]
    return patterns


def group(write):
    def cases(random, deep):
        write(lines := Lines(random, deep))
        return lines.cases

    return cases
