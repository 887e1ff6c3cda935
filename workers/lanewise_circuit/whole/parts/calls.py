"""One call of a part: holds it to the precondition, and does what the contract promises in its place."""

from collections.abc import Iterator
from itertools import combinations

from lanewise_circuit import terms as t
from lanewise_circuit.calling.callee import breaches_of_convention, forget_scratch, is_misaligned, overwrite_home
from lanewise_circuit.calling.entry import offset_of, size_of
from lanewise_circuit.calling.inputs import Values
from lanewise_circuit.errors import Undecided
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.effect import made_up
from lanewise_circuit.statement.case import RETURN, Argument, Case, Layout, Role
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.statement.parts import PartProof
from lanewise_circuit.statement.requirements import CallingConvention
from lanewise_circuit.terms import TRUE, Taint, Term
from lanewise_circuit.terms.node import next_id
from lanewise_circuit.whole.memory import Span
from lanewise_circuit.whole.parts.ledger import Ledger, Site
from lanewise_circuit.whole.parts.log import FieldKey, Listed
from lanewise_circuit.whole.parts.memory import GlueMemory


class PartCall:
    """The state is at the part's first instruction, but for `pc`, which is the instruction that calls."""

    def __init__(self, proof: PartProof, code: Code, memory: GlueMemory) -> None:
        self._proof, self._code, self._memory, self._state = proof, code, memory, memory.state
        self._name = f"`{proof.part.symbol}`"
        if proof.status != "proved":
            raise self._refusal(f"whose code is {proof.status} as the kernel {proof.part.kernel} ({proof.reason})")
        self._convention = code.isa.convention.varied_by(proof.part.cases[0].variant.own_convention)
        self._case, self._passed = self._case_called()
        self._arguments = {each.name: each for each in self._case.signature.arguments}

    def _refusal(self, how: str) -> Undecided:
        return Undecided(f"it calls {self._name} {how}", CauseKind.PART)

    def _require(self, unless: Term, how: str) -> None:
        self._memory.doubt(unless, CauseKind.PART, f"calls {self._name} {how}")

    def _case_called(self) -> tuple[Case, dict[str, Term]]:
        """Of those that are proved, the one whose constants and shared arrays this call has."""
        registers = self._convention.arguments
        for case in sorted(self._proof.part.cases, key=lambda each: -len(each.variant.shared)):
            if len(case.variant.call) > len(registers):
                raise self._refusal("with arguments on the stack, which a part cannot take")
            words = [self._state.register(name) for name in registers]
            if (passed := self._passed_to(case, words)) is not None:
                return case, passed
        raise self._refusal("with a length, a constant or an address for which it is not proved")

    def _passed_to(self, case: Case, words: list[Term]) -> dict[str, Term] | None:
        isa, placement = self._code.isa, self._code.placement
        arguments, passed = {each.name: each for each in case.signature.arguments}, dict[str, Term]()
        for parameter, word in zip(case.variant.call, words, strict=False):
            if parameter.address_of:
                symbol = self._code.image.symbol(parameter.address_of)
                wanted = placement.pointer(placement.extent_of(symbol), symbol.address)
                fits = placement.from_section_start(word) is placement.from_section_start(wanted)
            elif parameter.constant is not None:
                fits = -(1 << (isa.word - 1)) <= parameter.constant < (1 << isa.word)
                fits = fits and word is t.const(parameter.constant, isa.word)
            else:
                argument = arguments[parameter.argument or ""]
                fits = passed.setdefault(argument.name, word) is word
                fits = fits and (argument.count is not None or argument.word.bits <= isa.word)
                if fits and argument.value is not None:
                    fits = t.extract(word, 0, argument.word.bits) is t.const(argument.value, argument.word.bits)
            if not fits:
                return None
        if any(name not in passed for name, each in arguments.items() if each.value is None):
            return None
        return passed if all(passed[a] is passed[b] for a, b in case.variant.shared.items()) else None

    def run(self, ledger: Ledger, site: Site) -> None:
        case, memory = self._case, self._memory
        if self._proof.part.modulus not in (None, ledger.residues and ledger.residues.modulus):
            raise self._refusal("whose `modulo` is not that of the other parts")
        for condition, how in breaches_of_convention(self._code, self._convention, self._state):
            self._require(condition, how)
        self._require_room()
        instances = [
            {argument.name: self._input(argument, copy) for argument in case.signature.inputs}
            for copy in range(case.variant.copies)
        ]
        if self._proof.part.gives_a_list:
            results = [self._listed(instances[0])]
        else:
            results = ledger.call(self._proof.part.kernel, case, instances, site)
        for name, layout in case.variant.layouts.items():
            self._spoil(self._arguments[name], layout)
        for copy, outputs in enumerate(results):
            self._store(outputs, copy)
        self._return(results)
        overwrite_home(self._code, self._convention, self._state, memory)
        pointer = memory.spot(self._state.register(self._code.isa.convention.stack_pointer))
        depth = max(
            (each.stack_bytes for each in self._proof.requires if isinstance(each, CallingConvention)), default=0
        )
        if not pointer or not pointer.region.depth or not pointer.span(-depth, 0).is_within(pointer.region.writable):
            raise self._refusal("where the stack pointer is not at one known place with room below it")
        memory.leave_frame(pointer, depth)

    def _listed(self, inputs: Values) -> Values:
        """The list is left to the sampler's loop that follows, so only its length is given."""
        output, result = self._case.signature.outputs
        spot = self._memory.spot(self._passed[output.name])
        lemma = self._proof.lists[self._proof.part.cases.index(self._case)] if self._proof.lists else None
        if not lemma or not spot or not output.count:
            raise self._refusal("whose list is not seen to be those fields of its input that pass a test")
        fields = tuple(
            FieldKey(tuple(t.extract(inputs[name][index], at, 1) for name, index, at in field.bits), field.table)
            for field in lemma.fields
        )
        kept = t.var(f"%kept{next_id()}", result.word.bits, Taint.PUBLIC, (0, min(output.count, len(fields))))
        offset, state = t.const(spot.offset, self._code.isa.word), self._state
        self._memory.leave_out(
            Listed(
                state.path, spot.region, offset, kept, output.count, output.word.bits, lemma.bounds, fields, state.pc
            )
        )
        return {RETURN: [kept]}

    def _require_room(self) -> None:
        """Each array is aligned, lies in bounds and above the callee's frame, and overlaps no other."""
        shared, own, reached, written = self._case.variant.shared, {}, {}, dict[str, Span]()
        for name, layout in self._case.variant.layouts.items():
            argument, pointer = self._arguments[name], self._passed[name]
            if not (spot := self._memory.array_at(pointer)):
                raise self._refusal(f"with `{name}` at a place that is not one known array")
            self._require(is_misaligned(pointer, layout.align), f"with `{name}` at no multiple of {layout.align} bytes")
            size = size_of(argument, layout)
            own[name], reached[name] = spot.span(0, size), spot.span(0, size + layout.read_slack)
            if argument.role is not Role.IN or layout.scratch:
                written[name] = spot.span(0, size + layout.write_slack)
                reached[name] = spot.span(0, size + max(layout.read_slack, layout.write_slack))
                if not written[name].is_within(spot.region.writable):
                    raise self._refusal(f"with `{name}` where its {size + layout.write_slack} bytes may not be written")
            if not reached[name].is_within(spot.region.readable):
                raise self._refusal(f"with `{name}` where its {size + layout.read_slack} bytes may not be read")
            if not spot.region.section and self._memory.is_callees(reached[name]):
                raise self._refusal(f"with `{name}` below the stack pointer")
            if any(reached[name].may_overlap(each) for each in self._home()):
                raise self._refusal(f"with `{name}` in the room that the caller leaves for its frame")
            self._memory.check_reach(pointer, reached[name].stop - reached[name].start)
        for a, b in combinations(own, 2):
            if shared.get(a) == b or shared.get(b) == a:
                continue
            pairs = [(own[a], own[b]), *((written[x], reached[y]) for x, y in ((a, b), (b, a)) if x in written)]
            if any(first.may_overlap(second) for first, second in pairs):
                raise self._refusal(f"with `{a}` and `{b}` in memory that may overlap")

    def _home(self) -> Iterator[Span]:
        """What it may overwrite above its return address."""
        convention = self._convention
        if convention.home_bytes:
            if not (pointer := self._memory.spot(self._state.register(convention.stack_pointer))):
                raise self._refusal("where the stack pointer is not at one known place")
            pushed = 0 if convention.link_register else self._code.isa.word // 8
            yield pointer.span(pushed, pushed + convention.home_bytes)

    def _address(self, name: str, offset: int) -> Term:
        return t.add(self._passed[name], t.const(offset, self._code.isa.word))

    def _input(self, argument: Argument, copy: int) -> list[Term]:
        name, word = argument.name, argument.word
        if argument.count is None:
            elements = [self._scalar(argument)]
        else:
            layout = self._case.variant.layouts[name]
            positions = layout.input_order or range(argument.count)
            addresses = (self._address(name, offset_of(argument, layout, each, copy)) for each in positions)
            elements = [self._memory.load(TRUE, address, word.size, 1) for address in addresses]
            if order := layout.bit_order:
                elements = [t.concat(map(t.split(element, 1).__getitem__, order)) for element in elements]
            if signs := layout.input_factors:  # a part has no other factors, and these undo themselves
                elements = [t.neg(each) if sign < 0 else each for each, sign in zip(elements, signs, strict=True)]
        if argument.range:
            for element in elements:
                self._require(
                    t.not_(t.within(element, *argument.range)), f"with `{name}` outside {list(argument.range)}"
                )
        return elements

    def _scalar(self, argument: Argument) -> Term:
        if argument.name not in self._passed:
            return t.const(argument.value or 0, argument.word.bits)
        whole = self._passed[argument.name]
        value = t.extract(whole, 0, argument.word.bits)
        extended = t.resize(value, max(value.bits, self._code.isa.convention.extends_to), signed=argument.word.signed)
        how = f"with `{argument.name}` not extended to {extended.bits} bits"
        self._require(t.ne(t.extract(whole, 0, extended.bits), extended), how)
        return value

    def _spoil(self, argument: Argument, layout: Layout) -> None:
        """What it may overwrite, and promises nothing of."""
        if argument.role is not Role.IN or layout.scratch:
            size = size_of(argument, layout)
            for offset in range(0 if layout.scratch else size, size + layout.write_slack):
                self._memory.store(TRUE, self._address(argument.name, offset), made_up(8, secret=True), 1)

    def _store(self, outputs: Values, copy: int) -> None:
        for name, layout in self._case.variant.layouts.items():
            for index, element in enumerate(outputs.get(name, ())):
                if layout.bit_order:
                    bits = sorted(zip(layout.bit_order, t.split(element, 1), strict=True))
                    element = t.concat(bit for _, bit in bits)
                position = layout.output_order[index] if layout.output_order else index
                address = self._address(name, offset_of(self._arguments[name], layout, position, copy))
                self._memory.store(TRUE, address, element, 1)

    def _return(self, results: list[Values]) -> None:
        isa, returns = self._code.isa, self._case.signature.returns
        words = dict(self._result_words(results[0][RETURN][0])) if returns else {}
        forget_scratch(self._code, self._convention, self._state, words)
        if not isa.convention.link_register:
            pointer = isa.convention.stack_pointer
            self._state.registers[pointer] = t.add(self._state.register(pointer), t.const(isa.word // 8, isa.word))

    def _result_words(self, result: Term) -> Iterator[tuple[str, Term]]:
        isa, returns = self._code.isa, self._case.signature.returns
        assert returns
        if isa.convention.extends_results:
            result = t.resize(result, max(result.bits, isa.word), signed=returns.signed)
        return zip(isa.convention.results, t.split(result, min(result.bits, isa.word)), strict=False)
