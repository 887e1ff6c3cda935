"""Builds a group of cases into one program, and compares the model with the reference on each."""

import struct
from random import Random

import numpy as np

from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.code import lift
from lanewise_circuit.machine.image import Image
from lanewise_circuit.machine.instruction import LONGEST, sleigh
from tests.instructions.harness import states
from tests.instructions.harness.model import predict
from tests.instructions.harness.target import Outcome, Places, Start

ROWS = {False: 64, True: 128}
"""Starting states for each case, by whether the run is deep."""
BATCH = 400


class Program:
    def __init__(self, target, group, folder, *, deep=False, seed=0):
        self.target, self._deep, self._seed = target, deep, seed
        self.cases = target.groups[group](Random(f"{group} {seed}"), deep)
        self._path = target.build(self._source(), folder)
        self._image = Image(self._path.read_bytes())
        table = self.read(self._image.address_of("case_places"), 16 * len(self.cases))
        self._places = [
            Places(*(address & ~target.isa.convention.code_tag for address in row))
            for row in struct.iter_unpack("<4I", table)
        ]
        self.instructions = {}
        self._left_open = {}
        self.forms = set()
        context = sleigh(target.isa.language)
        for case, places in zip(self.cases, self._places, strict=True):
            address = places.entry
            while address < places.next:
                try:
                    instruction = target.isa.decode(context, self.read(address, LONGEST), address)
                    self.forms.update(target.isa.forms_of(instruction))
                except Unsupported as reason:
                    raise AssertionError(f"`{case.text}`: {reason}") from None
                self.instructions[address] = instruction
                address = instruction.next

    def _source(self):
        landing = {outcome: self.target.landing(outcome) for outcome in (Outcome.NEXT, Outcome.AHEAD, Outcome.BACK)}
        bodies = (
            f"8: .Lb{n}: {landing[Outcome.BACK]}\n.Le{n}:\n{case.text}\n"
            f".Ln{n}: {landing[Outcome.NEXT]}\n9: .La{n}: {landing[Outcome.AHEAD]}\n"
            for n, case in enumerate(self.cases)
        )
        table = (f".long .Ln{n}, .La{n}, .Lb{n}, .Le{n}\n" for n in range(len(self.cases)))
        return "".join([*bodies, ".balign 4\n.globl case_places\ncase_places:\n", *table])

    def read(self, address, size):
        section = self._image.section_at(address)
        return section.content[address - section.start : address - section.start + size] if section else b""

    def fetch(self, address):
        instruction = self.instructions[address]
        return lift(self.target.isa, instruction), instruction.next

    def disagreements(self):
        """A line for each case that fails."""
        random = np.random.default_rng(self._seed)
        everything = list(zip(self.cases, self._places, strict=True))
        for first in range(0, len(everything), BATCH):
            batch = everything[first : first + BATCH]
            starts = [self._start(case, places, random) for case, places in batch]
            endings = np.split(self.target.execute(self._path, np.concatenate(starts)), len(batch))
            for (case, places), start, real in zip(batch, starts, endings, strict=True):
                try:
                    complaint = self._judge(case, places, start, real)
                except Unsupported as reason:
                    complaint = f"unsupported: {reason}"
                if complaint:
                    yield f"`{case.text}` (decoded as `{self.instructions[places.entry].text}`): {complaint}"
        for (mnemonic, undefined), seen in self._left_open.items():
            if defined := undefined - seen:
                yield f"`{mnemonic}`: the model defines {', '.join(sorted(defined))}, which the architecture does not"

    def _start(self, case, places, random):
        records = states.draw(self.target, ROWS[self._deep], random)
        records[:, 0] = places.entry
        if case.prepare:
            case.prepare(Start(self.target, records, places, random))
        return records

    def _judge(self, case, places, starts, real):
        completed = np.flatnonzero(real[:, 0] != Outcome.FAULT)
        if not case.always_faults and len(completed) < len(real) // 8:
            return "the reference faults on nearly every row"
        model = predict(self, places, starts)
        if model.variable_time != case.variable_time:
            return f"the model says variable_time={model.variable_time}"
        complaint = self._compare(case, starts, real, model)
        for row in completed[-2:] if case.on_constants else completed[-1:] if self._deep else ():
            one = slice(row, row + 1)
            model = predict(self, places, starts[one], on_constants=True)
            complaint = complaint or self._compare(case, starts[one], real[one], model)
        return complaint

    def _compare(self, case, starts, real, model):
        left_open = model.low ^ model.high
        wrong = (real ^ model.low) & ~left_open
        faulted = real[:, 0] == Outcome.FAULT
        wrong[faulted, 1:] = left_open[faulted, 1:] = 0
        names = {self._name(place) for place in np.flatnonzero(left_open.any(axis=0))}
        if unexpected := names - case.undefined - case.may_be_undefined:
            return f"the model leaves {', '.join(sorted(unexpected))} open"
        mnemonic = self.instructions[int(starts[0, 0])].mnemonic
        self._left_open.setdefault((mnemonic, case.undefined), set()).update(names)
        if not wrong.any():
            return None
        row, place = np.argwhere(wrong)[0]
        name = self._name(place)
        slot = self.target.slots.get(name, slice(place, place + 1))
        found, wanted = (_number(records[row, slot]) for records in (model.low, real))
        text = self.instructions[int(starts[row, 0])].text
        shown = (
            each for each, bits in self.target.isa.registers.items() if each == name or _is_named(each, bits, text)
        )
        inputs = " ".join(f"{each}={_number(starts[row, self.target.slots[each]])}" for each in shown)
        return f"{name} is {found} in the model and {wanted} in the reference, in row {row}, from {inputs}"

    def _name(self, place):
        names = (name for name, slot in self.target.slots.items() if slot.start <= place < slot.stop)
        return next(names, "memory" if place else "the outcome")


def _is_named(register, bits, text):
    """Roughly: a part of a register is mostly named by the same ending."""
    return bits == 1 or register.lower()[1:] in text


def _number(words):
    return hex(int.from_bytes(words.tobytes(), "little"))
