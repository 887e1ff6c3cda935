"""The machine on entry. What the calling convention does not fix is a variable."""

from collections.abc import Sequence
from itertools import combinations

from lanewise_circuit import terms as t
from lanewise_circuit.calling.inputs import Values
from lanewise_circuit.calling.limbs import limbs_of, number_of
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.region import Cell, Region, put
from lanewise_circuit.machine.state import State
from lanewise_circuit.statement.case import Argument, Binding, Layout, Passed, Role, Signature
from lanewise_circuit.statement.requirements import MARGIN
from lanewise_circuit.terms import Taint, Term

STACK_BYTES = 1 << 20


def offset_of(argument: Argument, layout: Layout, position: int, copy: int) -> int:
    index = position * layout.copies + copy if layout.interleaved else copy * (argument.count or 0) + position
    return index * argument.word.bits // 8


def size_of(argument: Argument, layout: Layout) -> int:
    return (argument.count or 0) * layout.copies * argument.word.bits // 8


def _times(element: Term, factor: int) -> Term:
    product = t.mul(element, t.const(abs(factor), element.bits))
    return t.neg(product) if factor < 0 else product


def _starts(signature: Signature, binding: Binding) -> dict[str, int]:
    """Of two arrays that overlap, the one with the greater alignment starts at the region's base."""
    starts = dict.fromkeys(binding.layouts, 0)
    starts.update((each.name, each.member.offset) for each in signature.arguments if each.member)
    for output, shift in binding.shifts.items():
        source = binding.shared[output]
        if shift is None:
            raise ValueError("a case must be placed before it is run")
        if binding.layouts[output].align > binding.layouts[source].align:
            starts[source] = -shift
        else:
            starts[output] = shift
    return starts


class EntryState:
    """One call, on `instances`, of which there are as many as the binding has copies."""

    def __init__(
        self, name: str, code: Code, signature: Signature, binding: Binding, instances: Sequence[Values]
    ) -> None:
        isa = code.isa
        self._name, self._isa, self._code = name, isa, code
        self._arguments = {argument.name: argument for argument in signature.arguments}
        self._instances = instances
        convention = self.convention = isa.convention.varied_by(binding.own_convention)
        self.registers = {register: self._leftover(register, bits) for register, bits in isa.registers.items()}
        self.registers.update(
            (register, t.const(value, isa.registers[register])) for register, value in isa.fixed.items()
        )
        self.starts = _starts(signature, binding)
        """Of each array, in its region."""
        alone = [name for name in binding.layouts if name not in binding.shared and not self._arguments[name].member]
        self.arrays = {name: self._array(name, binding) for name in alone}
        for members in signature.structs.values():
            self.arrays.update(dict.fromkeys((each.name for each in members), self._struct(members, binding)))
        self.arrays.update((output, self.arrays[source]) for output, source in binding.shared.items())

        self.return_address = self._address("return address", 0, 0, convention.code_alignment)
        link = t.or_(self.return_address, t.const(convention.code_tag, isa.word))
        pushed = 0 if convention.link_register else isa.word // 8
        on_stack = self._pass_in_registers([self._words(passed) for passed in binding.call])
        own = range(-STACK_BYTES, convention.home_bytes + len(on_stack) * isa.word // 8)
        top = self._address("(stack)", STACK_BYTES, own.stop, convention.stack_alignment)
        self.stack = Region("the stack", top, own, own, f"{name}.(stack)", depth=(0, 0))
        """Its base is the stack pointer before the call, and again after it."""
        for index, word in enumerate(on_stack):
            put(self.stack.initial, Cell(word, convention.home_bytes + index * isa.word // 8))
        self.registers[convention.stack_pointer] = t.sub(top, t.const(pushed, isa.word))
        if convention.link_register:
            self.registers[convention.link_register] = link
        else:
            put(self.stack.initial, Cell(link, -pushed))
        self._pc = code.entry_of(binding.symbol)

    @property
    def regions(self) -> list[Region]:
        return [*dict.fromkeys(self.arrays.values()), self.stack]

    def state(self) -> State:
        return State(self._pc, dict(self.registers), {region: {} for region in self.regions}, {})

    def apart(self) -> Term:
        """No two arrays overlap, and none overlaps the stack. Slack is left out: it may lie in a neighbour."""
        word = self._isa.word
        spans = [
            (t.add(r.base, t.const(r.readable.start, word)), t.add(r.base, t.const(r.size, word))) for r in self.regions
        ]
        facts = [t.or_(t.ule(a[1], b[0]), t.ule(b[1], a[0])) for a, b in combinations(spans, 2)]
        if word == 64:  # the top bits of a pointer may be set, but no memory lies where they change
            facts += [t.eq(t.msb(start), t.msb(end)) for start, end in spans]
        return t.all_of(facts)

    def _leftover(self, register: str, bits: int) -> Term:
        if bits <= 64:
            return t.var(f"{self._name}.{register}", bits, Taint.LEFTOVER)
        return t.concat(self._leftover(f"{register}.q{index}", 64) for index in range(bits // 64))

    def _address(self, what: str, below: int, above: int, align: int) -> Term:
        highest = (1 << self._isa.word) - MARGIN - above
        return t.var(f"&{self._name}.{what}", self._isa.word, Taint.ADDRESS, (MARGIN + below, highest), align)

    def _array(self, name: str, binding: Binding) -> Region:
        names = [name, *(output for output, source in binding.shared.items() if source == name)]
        uses = [(binding.stored(self._arguments[each]), binding.layouts[each]) for each in names]
        ends = [self.starts[argument.name] + size_of(argument, layout) for argument, layout in uses]
        written = [
            range(self.starts[argument.name], end + layout.write_slack)
            for (argument, layout), end in zip(uses, ends, strict=True)
            if argument.role is not Role.IN or layout.scratch
        ]
        writable = (
            range(min(each.start for each in written), max(each.stop for each in written)) if written else range(0)
        )
        read_ends = (end + layout.read_slack for (_, layout), end in zip(uses, ends, strict=True))
        readable = range(min(self.starts[each] for each in names), max(writable.stop, *read_ends))
        base = self._address(name, -readable.start, readable.stop, max(layout.align for _, layout in uses))
        region = Region(name, base, readable, writable, f"{self._name}.{name}", max(ends))
        self._fill(region, *uses[0])
        return region

    def _struct(self, members: Sequence[Argument], binding: Binding) -> Region:
        """Either all its members are inputs or none is. What no member names holds anything."""
        first = members[0]
        assert first.member
        name, size = first.member.struct, first.member.struct_size
        base = self._address(name, 0, size, binding.layouts[first.name].align)
        writable = range(0 if any(each.role is Role.IN for each in members) else size)
        region = Region(name, base, range(size), writable, f"{self._name}.{name}", size)
        for member in members:
            self._fill(region, member, binding.layouts[member.name])
        return region

    def _fill(self, region: Region, stored: Argument, layout: Layout) -> None:
        name = stored.name
        for copy, values in enumerate(self._instances):
            elements = values.get(name, [])
            if elements and layout.limbs:
                elements = limbs_of(number_of(self._arguments[name], elements), stored)
            for index, element in enumerate(elements):
                position = layout.input_order[index] if layout.input_order else index
                if layout.input_factors:
                    element = _times(element, layout.input_factors[index])
                if layout.bit_order:
                    bits = sorted(zip(layout.bit_order, t.split(element, 1), strict=True))
                    element = t.concat(bit for _, bit in bits)
                put(region.initial, Cell(element, self.starts[name] + offset_of(stored, layout, position, copy)))

    def pointer(self, name: str) -> Term:
        """To an array."""
        return t.add(self.arrays[name].base, t.const(self.starts[name], self._isa.word))

    def _words(self, passed: Passed) -> list[Term]:
        word = self._isa.word
        if passed.address_of:
            symbol, placement = self._code.image.symbol(passed.address_of), self._code.placement
            return [placement.pointer(placement.extent_of(symbol), symbol.address)]
        if passed.constant is not None:
            fits = -(1 << (word - 1)) <= passed.constant < (1 << word)
            return t.split(t.const(passed.constant, word if fits else 2 * word), word)
        argument = self._arguments[passed.argument or ""]
        if argument.count is not None:
            return [self.pointer(argument.name)]
        value = self._instances[0][argument.name][0]
        value = t.resize(value, max(value.bits, self._isa.convention.extends_to), signed=argument.word.signed)
        if value.bits < word:
            value = t.concat((value, self._leftover(f"{argument.name}.upper bits", word - value.bits)))
        return t.split(value, word)

    def _pass_in_registers(self, parameters: list[list[Term]]) -> list[Term]:
        """Returns the words that go on the stack."""
        convention = self.convention
        words: list[Term] = []
        for parameter in parameters:
            aligned = convention.aligns_pairs or len(words) >= len(convention.arguments)
            if len(parameter) == 2 and aligned and len(words) % 2:
                words.append(self._leftover(f"padding{len(words)}", self._isa.word))
            words += parameter
        self.registers.update(zip(convention.arguments, words, strict=False))
        return words[len(convention.arguments) :]
