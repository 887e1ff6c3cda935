"""Draws cases from a table of encodings, so that no form of the model can be left out.

The model only says where to aim an instruction: a wrong aim shows as a disagreement, or as nothing but faults.
"""

from dataclasses import dataclass
from functools import partial
from itertools import product
from random import Random

import numpy as np

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.effect import Effect, FixedAddresses, Load, Store, VariableTime
from lanewise_circuit.machine.instruction import Instruction
from lanewise_circuit.terms.evaluate import Evaluator
from tests.instructions.harness.target import WINDOW, WINDOW_END, Case

REGISTER_FIELDS = {"n", "m", "d", "a", "r", "first", "second", "again"}
ATTEMPTS = 24
CASES_FOR_A_ROW = 6


def defined_in(module, table):
    """The rows of the table whose semantics are in this module."""
    return [row for row in table if getattr(row.semantics, "func", row.semantics).__module__ == module.__name__]


def widths_of(row):
    widths = {}
    for piece in row.pieces:
        widths[piece.name] = widths.get(piece.name, 0) + piece.bits
    return widths


def encode(row, fields):
    word, fields = row.value, dict(fields)
    for name, low, bits in reversed(row.pieces):
        word |= (fields[name] & (1 << bits) - 1) << low
        fields[name] >>= bits
    return word


def draw_operands(widths, random):
    """Registers often coincide, and every field is often at an edge, where sp, zr and pc lie."""
    fields = {}
    for name, bits in widths.items():
        top, kind = (1 << bits) - 1, random.random()
        alike = [value for other, value in fields.items() if other in REGISTER_FIELDS and widths[other] == bits]
        if kind < 0.2 and alike and name in REGISTER_FIELDS:
            fields[name] = random.choice(alike)
        elif kind > 0.75:
            fields[name] = random.choice((0, 1, top, top, top - 1, top - 2, top // 2 + 1)) & top
        else:
            fields[name] = random.getrandbits(bits)
    return fields | ({"again": fields["m"]} if "again" in fields else {})


@dataclass
class Sampler:
    isa: object
    table: object
    stack_alignment: int
    """QEMU does not check the stack pointer's alignment, so it is given only aligned ones."""

    def code(self, word, random):
        return word.to_bytes(4, "little")

    def base_register(self, fields):
        raise NotImplementedError

    def suits(self, effect, fields):
        return True

    def cases(self, rows, random, deep):
        return [case for row in rows for case in self._cases_of(row, random, deep)]

    def _cases_of(self, row, random, deep):
        widths = widths_of(row)
        choices = {name: range(1 << bits) for name, bits in widths.items() if name.isupper()}
        operands = {name: bits for name, bits in widths.items() if not name.isupper()}
        forms = [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]
        # Whether a form exists is settled by a fixed seed.
        firsts = [(form, self._draw(row, operands, form, Random(row.name))) for form in forms]
        firsts = [(form, case) for form, case in firsts if case]
        swept = [(name, value) for name, bits in operands.items() if bits <= 6 for value in range(1 << bits)]
        for form, first in firsts:
            fixed = [{}] * max(1, CASES_FOR_A_ROW // len(firsts))
            if deep:
                fixed = 4 * fixed + [{name: value} for name, value in swept if name not in REGISTER_FIELDS]
            yield from [case for each in fixed if (case := self._draw(row, operands, form | each, random))] or [first]

    def _draw(self, row, operands, fixed, random):
        for _ in range(ATTEMPTS):
            fields = draw_operands(operands, random) | fixed
            word = encode(row, fields)
            if self.table.find(word) is row and (case := self.case(self.code(word, random), fields)):
                return case
        return None

    def case(self, code, fields):
        """None for what the model refuses, and for what refers to a place in the code: such cases are written out."""
        effect = Effect(self.isa.registers, lambda size: 1, FixedAddresses(self.isa.word))
        try:
            self.isa.lift(Instruction(0, code, "", "", ()), effect)
        except Unsupported:
            return None
        accesses = [action for action in effect.actions if isinstance(action, Load | Store)]
        base = self.base_register(fields)
        if any(not jump.is_call and not effect.reusable for jump in effect.jumps) or not self.suits(effect, fields):
            return None
        if any(jump.target.op is t.Op.CONST for jump in effect.jumps):
            return None
        if accesses and not _moves_with(accesses[0].address, effect, base):
            return None
        return Case(
            ".byte " + ", ".join(map(hex, code)),
            partial(self._prepare, effect, accesses, base),
            variable_time=any(isinstance(action, VariableTime) for action in effect.actions),
        )

    def _prepare(self, effect, accesses, base, start):
        if effect.jumps:
            landing = start.places.ahead | self.isa.convention.code_tag
            start.memory.view(np.uint32)[...] = landing
            for register in effect.registers_read.values():
                if self.isa.registers[register] > 1:
                    start[register] = landing
        start["sp"] &= ~np.uint64(self.stack_alignment - 1)
        if accesses:
            self._aim(effect, accesses, base, start)

    def _aim(self, effect, accesses, base, start):
        """Some rows end at the window's end, and some one byte past it."""
        last = accesses[-1]
        size = (last.result if isinstance(last, Load) else last.value).bits // 8
        evaluator = Evaluator([accesses[0].address, last.address])
        first, final = evaluator({each: start[effect.registers_read[each]] for each in evaluator.inputs}, len(start))
        span = int(final[0]) - int(first[0]) & 0xFF
        highest = WINDOW_END - span - size
        wanted = start.random.integers(WINDOW + 16, highest + 1, len(start))
        wanted[::2] &= -4
        wanted[-5:-3] = highest, highest + 1
        if effect.jumps or base == "sp":
            wanted &= -4
        start[base] += wanted.astype(np.uint64) - first
        start["sp"] &= ~np.uint64(self.stack_alignment - 1)


def _moves_with(address, effect, base):
    """Whether adding to `base` adds as much to the address."""
    variables = t.variables([address])
    moved = {each: 1 << 20 if effect.registers_read[each] == base else 0 for each in variables}
    return t.value_of(address, moved) - t.value_of(address, dict.fromkeys(variables, 0)) & 0xFFFF_FFFF == 1 << 20
