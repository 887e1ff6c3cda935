"""Whether changed assembly behaves differently when it is run. Neither inputs nor verdict come from the engine."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lanewise_circuit.answer import RETURN_ADDRESS, MachineState, MemoryBlock
from lanewise_worker.execution.runner import run_real_code

ROUNDS = (32, 1024, 1024, 1024, 1024)
"""Calls a round. Together they give each element every value of a 12-bit range."""
MEMORY, STACK_TOP, STACK_BYTES, GUARD_BYTES = 0x2000_0000, 0x3000_0000, 1 << 16, 64
SLOTS = 8
# Each call has a row of SLOTS words: whether there is a call, its result, and six arguments.
DRIVER = """
typedef unsigned long word;
word {symbol}(word, word, word, word, word, word);
void drive(void) {{
  for (volatile word *w = (word *){memory}; w[0]; w += {slots}) w[1] = {symbol}(w[2], w[3], w[4], w[5], w[6], w[7]);
}}
"""
_ENTRY_REGISTERS = {
    "x86-64": {"RSP": STACK_TOP - 8},
    "aarch64": {"sp": STACK_TOP, "x30": RETURN_ADDRESS},
    "arm-m4": {"sp": STACK_TOP, "lr": RETURN_ADDRESS | 1, "TB": 1},
    "riscv32": {"sp": STACK_TOP, "ra": RETURN_ADDRESS},
}


class Original:
    """A variant as it is committed."""

    def __init__(self, subject, chosen=(), cases=None, rounds=ROUNDS):
        """`chosen` are further inputs to try, each with the index of its case. `cases` replace the manifest's."""
        self._cases, self._calls_a_round = cases or subject.cases, rounds
        self._subject, self._chosen, self._rounds = subject, chosen, []
        self._program = self._with_driver(subject.assembly)

    def differs_from(self, assembly):
        """A crash, a hang and a stray write count as differences. Raises BuildFailure."""
        program = self._with_driver(assembly)
        for index in range(len(self._calls_a_round)):
            calls, expected = self._round(index)
            if self._run(program, calls) != expected:
                return True
        return False

    def _round(self, index):
        if index == len(self._rounds):
            cases, rounds = self._cases, self._calls_a_round
            first, count = sum(rounds[:index]), max(rounds[0], rounds[index] // len(cases))
            calls = [_draw_calls(case, first, count, [] if first else self._given(at)) for at, case in enumerate(cases)]
            expected = self._run(self._program, calls)
            assert None not in expected, f"{self._subject.name} does not return"
            self._rounds.append((calls, expected))
        return self._rounds[index]

    def _given(self, case):
        known = [answer.inputs for answer in self._cases[case].signature.known_answers]
        return known + [inputs for at, inputs in self._chosen if at == case]

    def _with_driver(self, assembly):
        driver = DRIVER.format(symbol=self._subject.params.symbol, memory=MEMORY, slots=SLOTS)
        return self._subject.link({"changed.s": assembly, "driver.c": driver}, entry="drive")

    def _run(self, program, calls):
        binding = self._subject.cases[0].variant.model_copy(update={"symbol": "drive"})
        with self._subject.context() as context:
            endings = run_real_code(context, program, binding, [each.start() for each in calls])
        return [None if ending.fault else each.observe(ending) for each, ending in zip(calls, endings, strict=True)]


@dataclass
class _Calls:
    """Of one case. Memory holds the table, then a frame for each call: its arrays, between guard bytes."""

    case: object
    table: np.ndarray
    frames: np.ndarray
    spans: dict[str, slice]

    def start(self):
        stack = np.random.default_rng(0).bytes(STACK_BYTES - 8) + RETURN_ADDRESS.to_bytes(8, "little")
        blocks = {MEMORY: self.table.tobytes() + self.frames.tobytes(), STACK_TOP - STACK_BYTES: stack}
        memory = [MemoryBlock(address=address, content=content.hex()) for address, content in blocks.items()]
        return MachineState(registers=_ENTRY_REGISTERS[self.case.variant.arch], memory=memory)

    def observe(self, ending):
        """All of the frames and the results, less what the manifest leaves open."""
        signature = self.case.signature
        table = np.frombuffer(ending.read(MEMORY, self.table.nbytes), self.table.dtype).reshape(self.table.shape)
        results = table[: len(self.frames), 1].astype(_dtype(signature.returns)) if signature.returns else np.empty(0)
        content = bytearray(ending.read(MEMORY + self.table.nbytes, self.frames.nbytes))
        frames = np.frombuffer(content, np.uint8).reshape(self.frames.shape)
        numbers = []
        for argument in (self.case.variant.stored(each) for each in signature.arguments if each.name in self.spans):
            span, layout = self.spans[argument.name], self.case.variant.layouts[argument.name]
            elements = frames[:, span].view(_dtype(argument.word))
            frames[:, span.start if layout.scratch else span.stop : span.stop + layout.write_slack] = 0
            if argument.radix and argument.role != "in":
                numbers += [_claimed_of(argument, limbs) for limbs in elements.tolist()]
                elements[:] = 0
            elif argument.modulo:
                elements %= argument.modulo
            if argument.length_is_returned:
                elements[np.arange(argument.count) >= results[:, None]] = 0
        return results.tobytes() + bytes(content), numbers


def _claimed_of(output, limbs):
    """Its number or residue, and whether it keeps to its bounds."""
    lo, hi = output.output_range or output.word.bounds
    number, is_in_bounds = output.number(limbs), output.admits(limbs) and lo <= min(limbs) and max(limbs) <= hi
    return number % output.modulo if output.modulo else number, is_in_bounds


def _dtype(word):
    return np.dtype(f"<{'i' if word.signed else 'u'}{word.size}")


def _draw_calls(case, first, count, given):
    random, binding, count = np.random.default_rng(first), case.variant, count + len(given)
    arguments = {argument.name: argument for argument in case.signature.arguments}
    spans, end = {}, GUARD_BYTES
    for name, layout in binding.layouts.items():
        stored = binding.stored(arguments[name])
        spans[name] = slice(end, end := end + stored.count * layout.copies * stored.word.size)
        end += GUARD_BYTES + -end % GUARD_BYTES
    spans |= {output: spans[source] for output, source in binding.shared.items()}
    frames = random.integers(256, size=(count, end), dtype=np.uint8)
    for name, span in spans.items():
        if arguments[name].role != "out":
            size = arguments[name].count * binding.layouts[name].copies
            elements = _draw_elements(arguments[name], first, (count, size), random)
            for row, inputs in enumerate(given):
                elements[row] = np.resize(np.array(inputs[name], elements.dtype), size)
            if arguments[name].radix:
                stored = binding.stored(arguments[name])
                limbs = [_as_stored(arguments[name], stored, each) for each in elements.tolist()]
                elements = np.array(limbs, _dtype(stored.word))
            frames[:, span] = elements.view(np.uint8)
    table = np.zeros((count + 2, SLOTS), "<u8" if binding.arch in ("x86-64", "aarch64") else "<u4")
    table[:count, 0] = 1
    for slot, passed in enumerate(binding.call, 2):
        if passed.argument in spans:
            table[:count, slot] = MEMORY + table.nbytes + end * np.arange(count) + spans[passed.argument].start
        elif passed.argument:
            table[:count, slot] = _draw_elements(arguments[passed.argument], first, (count, 1), random)[:, 0]
        else:
            table[:count, slot] = passed.constant
    return _Calls(case, table, frames, spans)


def _as_stored(argument, stored, limbs):
    """One that `below` rules out is mirrored at that bound, and so stays near it."""
    number = argument.number(limbs)
    if argument.admits(limbs) and stored is argument:
        return limbs
    if not argument.admits(limbs):
        number = (-1 - number) % argument.below
    return [(number % (1 << end)) >> start for start, end in pairwise(stored.radix)] + [number >> stored.radix[-1]]


def _draw_elements(argument, first, shape, random):
    """Words are swept where their range is small. Otherwise half the rows are random, and half stress carries."""
    lo, hi = argument.range or argument.word.bounds
    dtype, (rows, columns) = _dtype(argument.word), np.indices(shape)
    if argument.value is not None:
        return np.full(shape, argument.value, dtype)
    if first and 256 <= hi - lo < 1 << 16:
        return (lo + (first + rows + 257 * columns) % (hi - lo + 1)).astype(dtype)
    uniform = random.integers(lo, hi, shape, dtype, endpoint=True)
    ends = np.array([lo, hi], dtype)[(random.random(shape) < 0.1).cumsum(axis=1) + rows // 2 & 1]
    return np.where((rows % 2 == 0) | (random.random(shape) < 0.1), uniform, ends)
