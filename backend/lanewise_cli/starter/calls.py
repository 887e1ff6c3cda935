"""Calls a built function on given bytes. Each array ends where memory does, so that going past it is a crash."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lanewise.manifest.signature import Binding
from lanewise_circuit.answer import RETURN_ADDRESS, MachineState, MemoryBlock
from lanewise_circuit.machine.architectures import isa_of
from lanewise_circuit.machine.image import Image
from lanewise_cli.starter.draft import Draft, DraftVariant, GaveUp
from lanewise_worker.context import StepContext
from lanewise_worker.execution.batch import BrokeDown, CannotRun, Ending
from lanewise_worker.execution.runner import run_real_code

FIRST_END, SPACING, STACK_TOP, STACK_BYTES = 0x2040_0000, 0x40_0000, 0x3000_0000, 0x7000


@dataclass(frozen=True)
class Call:
    arrays: Mapping[str, bytes]
    scalars: Mapping[str, int]
    spare: Mapping[str, int] = field(default_factory=dict)
    """The bytes between an array's end and the end of memory. Without any, its size decides how it is aligned."""
    passed: Sequence[str] | None = None
    """In place of the variant's `call`."""


@dataclass(frozen=True)
class Returned:
    arrays: dict[str, bytes]
    result: int
    pointer: str | None = None
    """Where a result that is a pointer points, in words."""


class Caller:
    def __init__(self, context: StepContext, draft: Draft, variant: DraftVariant) -> None:
        self._context, self._draft, self.variant = context, draft, variant
        arch, self._image = variant.function.library.back_end.arch, Image(variant.program)
        self._isa = isa_of(arch)
        symbol = variant.function.symbol.name
        self._binding = Binding(arch=arch, features=[], symbol=symbol, call=[], layouts={}, globals={}, shared={})

    def run(self, calls: Sequence[Call]) -> list[Returned | None]:
        """None for a call that crashes or hangs. Raises GaveUp."""
        try:
            endings = run_real_code(self._context, self.variant.program, self._binding, list(map(self._start, calls)))
        except (CannotRun, BrokeDown) as reason:
            raise GaveUp(f"{self.variant.name} cannot be run here: {reason}") from None
        return [
            None if ending.fault else self._returned(call, ending) for call, ending in zip(calls, endings, strict=True)
        ]

    def _addresses(self, call: Call) -> dict[str, int]:
        return {
            name: FIRST_END + index * SPACING - len(content) - call.spare.get(name, 0)
            for index, (name, content) in enumerate(call.arrays.items())
        }

    def _words(self, call: Call) -> list[int]:
        bits, words = self._isa.word, list[int]()
        numbers = {**self._addresses(call), **call.scalars}
        scalars = (each for each in self._draft.arguments if each.name in call.scalars and not each.parameter.is_size)
        doubles = {each.name for each in scalars if each.word.bits > bits}
        for name in self.variant.call if call.passed is None else call.passed:
            number = self._image.address_of(name[1:]) if name.startswith("&") else numbers[name]
            if name in doubles:
                words += [0] * (len(words) % 2 * self._isa.convention.aligns_pairs) + [number]
                number >>= bits
            words.append(number)
        return [word % (1 << bits) for word in words]

    def _start(self, call: Call) -> MachineState:
        convention, size, words = self._isa.convention, self._isa.word // 8, self._words(call)
        registers = dict.fromkeys(convention.results, 0) | dict(zip(convention.arguments, words, strict=False))
        on_stack, pointer = words[len(convention.arguments) :], STACK_TOP - 256
        if convention.link_register:
            registers[convention.link_register] = RETURN_ADDRESS | convention.code_tag
        else:
            on_stack, pointer = [RETURN_ADDRESS, *on_stack], pointer - size
        registers[convention.stack_pointer] = pointer
        stack = bytes(STACK_BYTES) + b"".join(word.to_bytes(size, "little") for word in on_stack)
        memory = [MemoryBlock(address=pointer - STACK_BYTES, content=stack.hex())]
        memory += [
            MemoryBlock(address=at, content=call.arrays[name].hex()) for name, at in self._addresses(call).items()
        ]
        return MachineState(registers=registers, memory=[block for block in memory if block.content])

    def _place(self, call: Call, pointer: int) -> str:
        for name, start in self._addresses(call).items():
            if abs(pointer - start) < SPACING // 2:
                return f"byte {pointer - start} of `{name}`"
        return "no argument" if pointer else "null"

    def _returned(self, call: Call, ending: Ending) -> Returned:
        places = ((name, at, len(call.arrays[name])) for name, at in self._addresses(call).items())
        arrays = {name: ending.read(at, size) if size else b"" for name, at, size in places}
        if self._draft.returns_pointer:
            return Returned(arrays, 0, self._place(call, ending.registers[self._isa.convention.results[0]]))
        if not (word := self._draft.returns):
            return Returned(arrays, 0)
        registers = (ending.registers[name] for name in self._isa.convention.results)
        content = b"".join(value.to_bytes(self._isa.word // 8, "little") for value in registers)
        return Returned(arrays, word.unpack(content[: word.size])[0])
