"""Values inside a program that are declared public: by a function's name, or by valgrind's marks."""

from collections.abc import Callable, Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.image import Symbol, is_label
from lanewise_circuit.machine.marks import MAKE_DEFINED, MAKE_UNDEFINED, marks_in
from lanewise_circuit.machine.state import State
from lanewise_circuit.statement.case import Binding, Release
from lanewise_circuit.terms import TRUE, Op, Term
from lanewise_circuit.whole.memory import Spot, WholeMemory
from lanewise_circuit.whole.sketch.prototypes import Prototype, prototypes

Change = Callable[[Term], Term]
"""What is to stand in the place of a value."""


class Releases:
    def __init__(self, code: Code, binding: Binding) -> None:
        self._code = code
        self.marks = marks_in(code.image) if binding.obeys_marks else {}
        self.by_function: dict[int, list[Release]] = {}
        convention = code.isa.convention
        described = prototypes(code.image, {each.function for each in binding.releases}, code.isa.word)
        for release in binding.releases:
            if (release.argument or 0) >= len(convention.arguments):
                raise Unsupported(f"argument {release.argument} of `{release.function}` is not passed in a register")
            # Static functions of several files may share the name. One that was inlined has none.
            for symbol in code.image.symbols:
                if symbol.name == release.function and symbol.section and symbol.section.executable:
                    _require_convention(code, symbol, release, described[release.function])
                    _require_unmistakable(code, symbol, release, binding.releases)
                    for prototype in described[release.function]:
                        _require_own_register(prototype, release)
                    self.by_function.setdefault(symbol.address & ~convention.code_tag, []).append(release)

    def arguments(self, state: State) -> list[Term]:
        return [state.register(name) for name in self._code.isa.convention.arguments]

    def on_return(self, function: int, arguments: Sequence[Term], memory: WholeMemory, publish: Change) -> None:
        state, result = memory.state, self._code.isa.convention.results[0]
        for release in self.by_function[function]:
            if release.argument is None:
                state.registers[result] = publish(state.register(result))
            else:
                pointer = t.add(arguments[release.argument], t.const(release.offset, self._code.isa.word))
                _change(memory, pointer, release.bytes, publish)

    def at_mark(self, memory: WholeMemory, publish: Change, conceal: Change) -> None:
        state, word = memory.state, self._code.isa.word
        words = memory.load(TRUE, state.register(self.marks[state.pc]), 3 * word // 8, 1)
        request, pointer, size = t.split(words, word)
        if request.op is not Op.CONST or size.op is not Op.CONST:
            raise Unsupported("a mark for valgrind has a request or a size that is not a constant")
        if request.value == MAKE_DEFINED:
            memory.trace.marks.add(state.pc)
            _change(memory, pointer, size.value, publish)
        elif request.value == MAKE_UNDEFINED:
            _change(memory, pointer, size.value, conceal)


def _require_convention(code: Code, symbol: Symbol, release: Release, described: Sequence[Prototype]) -> None:
    """Its registers must be those that its source implies."""
    # A local function of assembly or Jasmin may return in any register. Only a compiler gives both a size and types.
    is_compiled = symbol.kind == "function" and symbol.size and described
    # Clang drops a static function's constant arguments, and keeps its name.
    if symbol not in code.image.exported and (release.argument is not None or not is_compiled):
        name = release.function
        raise Unsupported(f"`{name}` is not global, so what is to be declassified may lie elsewhere; make it global")


def _require_unmistakable(code: Code, symbol: Symbol, release: Release, listed: Sequence[Release]) -> None:
    """Its calls must be its own."""
    image, code_tag, name = code.image, code.isa.convention.code_tag, release.function
    # Assembly need not say that a label is a function's, and then it lacks the Thumb bit too.
    entries = (each for each in image.symbols if each.kind == "function" or (each in image.exported and is_label(each)))
    for other in (each for each in entries if (each.address | code_tag) == (symbol.address | code_tag)):
        if release.model_copy(update={"function": other.name}) not in listed:
            fix = "list both under `declassify_after`, or make them differ"
            raise Unsupported(f"`{name}` and `{other.name}` are one function in the machine code; {fix}")


def _require_own_register(prototype: Prototype, release: Release) -> None:
    """The register that is declassified must hold what the source calls that argument, or the result."""
    name, index = release.function, release.argument
    if index is None:
        if not prototype.result:  # gcc keeps other values in a register that it knows a function to leave alone
            raise Unsupported(f"`{name}` has no result that is an integer or a pointer; name an `argument`")
    elif prototype.result not in (0, 1, 2) or prototype.parameters[: index + 1] != [1] * (index + 1):
        needs = "it and those before it must each be one integer or pointer word, and the result no struct"
        raise Unsupported(f"argument {index} of `{name}` may be passed in another register; {needs}")


def _change(memory: WholeMemory, pointer: Term, size: int, change: Change) -> None:
    spot = memory.spot(pointer)
    if not spot or not spot.span(0, size).is_within(spot.region.readable):
        raise Unsupported("the bytes to declassify or to mark are not at one known place in an array or the stack")
    for at in range(size):
        old = memory.load(TRUE, t.add(pointer, t.const(at, pointer.bits)), 1, 1)
        if (new := change(old)) is not old:
            memory.overwrite(Spot(spot.region, spot.offset + at), new, memory.state.pc)
