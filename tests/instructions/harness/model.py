"""Runs a case in the engine's model: each instruction is lifted on variables, then evaluated on all rows."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from lanewise_circuit import terms as t
from lanewise_circuit.machine.routine import force
from lanewise_circuit.terms.evaluate import column, compute
from tests.instructions.harness.target import WINDOW, WINDOW_SIZE, Outcome, window_of

MOST_STEPS = 2000


@dataclass
class Prediction:
    """The final records, with every undefined value taken as all zeros and as all ones."""

    low: np.ndarray
    high: np.ndarray
    variable_time: bool


def predict(program, places, starts, *, on_constants=False):
    """With `on_constants` there is one row, and the semantics see its values."""
    count = len(starts)
    records = np.concatenate([starts, starts])
    landings = dict(zip(places[:3], Outcome, strict=False))
    pending, variable_time = [(places.entry, np.arange(2 * count))], False
    for _ in range(MOST_STEPS):
        if not pending:
            return Prediction(records[:count], records[count:], variable_time)
        address, rows = pending.pop()
        if address in landings or not places.entry <= address < places.next:
            records[rows, 0] = landings.get(address, Outcome.FAULT)
            continue
        step = _Step(program, records[rows], rows >= count, on_constants)
        following = step.run(*program.fetch(address))
        records[rows] = step.after
        variable_time |= step.variable_time
        pending += [(successor, rows[following == successor]) for successor in set(following.tolist())]
    raise AssertionError("the model does not end")


@cache
def _variables(target):
    """Each register as a term over variables of at most 64 bits, and each variable's place in a record."""
    registers, places = {}, {}
    for name, bits in target.isa.registers.items():
        slot = target.slots[name]
        words = {t.var(f"{name}.{place}", min(bits, 64)): place for place in range(slot.start, slot.stop)}
        registers[name] = t.concat(words)
        places |= words
    return registers, places


def _words(term):
    return t.split(term, 64) if term.bits > 64 else [term]


class _Step:
    """One instruction on some rows. It is the routine's `World`."""

    def __init__(self, program, records, undefined_is_set, on_constants):
        self._program = program
        self._before = records
        self._undefined_is_set = undefined_is_set
        self._on_constants = on_constants
        self._symbols, self._places = _variables(program.target)
        self._values = {}
        self._faults = np.zeros(len(records), bool)
        self._loads = 0
        self.after = records.copy()
        self.variable_time = False

    def run(self, routine, following):
        """Each row's next address; 0 where it faults."""
        slots = self._program.target.slots
        registers = dict(self._symbols)
        if self._on_constants:
            for name, symbol in self._symbols.items():
                registers[name] = t.const(int.from_bytes(self._before[0, slots[name]].tobytes(), "little"), symbol.bits)
        frame = routine.run(registers, self)
        successors = np.zeros(len(self._before), np.uint64)
        for way in routine.exits:
            taken = self._holds(frame[way.guard]) & ~self._faults
            routine.commit(way, frame, written := dict(registers))
            changes = {
                place: word
                for name, value in written.items()
                if value is not registers[name]
                for place, word in enumerate(_words(force(value)), slots[name].start)
            }
            self._evaluate(changes.values())
            for place, word in changes.items():
                np.copyto(self.after[:, place], self._values[word], where=taken)
            np.copyto(successors, self._value(frame[way.target]) if way.target else np.uint64(following), where=taken)
        return successors

    def _evaluate(self, roots):
        values = self._values
        for term in t.topological(roots, values):
            if term in values:
                continue
            if term.args:
                values[term] = compute(term, [values[arg] for arg in term.args])
            elif term.op is t.Op.CONST:
                values[term] = column([term.value], term.bits)
            elif term.taint & t.Taint.UNDEFINED:
                values[term] = column([0, (1 << term.bits) - 1], term.bits)[self._undefined_is_set.astype(int)]
            else:
                values[term] = self._before[:, self._places[term]]

    def _value(self, term):
        self._evaluate([term])
        values = self._values[term]
        return values if len(values) == len(self._before) else values.repeat(len(self._before))

    def _holds(self, guard):
        return self._value(guard) != 0

    def _reach(self, guard, address, size, align):
        """The rows that access the window, with their offsets into it; and the rows that access something else."""
        active, addresses = self._holds(guard) & ~self._faults, self._value(address)
        self._faults |= active & (addresses % np.uint64(align) != 0)
        offsets = addresses - np.uint64(WINDOW)
        inside = offsets <= WINDOW_SIZE - size
        rows = np.flatnonzero(active & inside & ~self._faults)
        return rows[:, None], offsets[rows, None].astype(int) + np.arange(size), np.flatnonzero(active & ~inside)

    def load(self, guard, address, size, align):
        rows, offsets, elsewhere = self._reach(guard, address, size, align)
        loaded = np.zeros((len(self._before), size + -size % 8), np.uint8)
        loaded[rows[:, 0], :size] = window_of(self.after)[rows, offsets]
        for row in elsewhere:
            if len(literal := self._program.read(int(self._value(address)[row]), size)) == size:
                loaded[row, :size] = list(literal)
            else:
                self._faults[row] = True
        if self._on_constants:
            return t.const(int.from_bytes(loaded[0].tobytes(), "little"), 8 * size)
        self._loads += 1
        words = [t.var(f"load{self._loads}.{at}", 8 * min(size - at, 8)) for at in range(0, size, 8)]
        self._values.update(zip(words, loaded.view(np.uint64).T, strict=True))
        return t.concat(words)

    def store(self, guard, address, value, align):
        size = value.bits // 8
        rows, offsets, elsewhere = self._reach(guard, address, size, align)
        self._faults[elsewhere] = True
        words = [t.extract(value, low, min(64, value.bits - low)) for low in range(0, value.bits, 64)]
        stored = np.stack([self._value(word) for word in words], axis=1).view(np.uint8)
        window_of(self.after)[rows, offsets] = stored[rows[:, 0], :size]

    def trap(self, guard, message):
        self._faults |= self._holds(guard)

    def vary_in_time(self, guard, operands):
        self.variable_time = True
