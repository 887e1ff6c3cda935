"""How verdicts name inputs, places and preconditions."""

from collections.abc import Iterable, Iterator, Sequence

from lanewise_circuit import terms as t
from lanewise_circuit.answer import Finding
from lanewise_circuit.calling.side import Side
from lanewise_circuit.case import Argument, Layout
from lanewise_circuit.terms import Assignment, Taint, Term

MOST_FINDINGS = 16
MOST_NAMED = 4


def summary(findings: Sequence[Finding]) -> str:
    first = findings[0]
    subject = f"`{first.instruction}` at {first.location}" if first.instruction else "the code"
    return f"{subject} {first.message}" + (f" (and {len(findings) - 1} more)" if findings[1:] else "")


def shown(side: Side, variable: Term, assignment: Assignment) -> int:
    """An input's value, as a number of its declared type."""
    name, value = side.inputs.elements[variable].array.partition("#")[0], t.value_of(variable, assignment)
    signed = next(argument.word.signed for argument in side.signature.arguments if argument.name == name)
    return t.to_signed(value, variable.bits) if signed else value


def when(side: Side, condition: Term, witness: Assignment | None) -> str:
    """Names the inputs that bring `condition` about, if they are few."""
    inputs = [variable for variable in t.variables([condition]) if variable in side.inputs.elements]
    if witness is None or not inputs:
        return ""
    if len(inputs) > MOST_NAMED:
        return ", on some inputs"
    return ", when " + " and ".join(f"{variable} = {shown(side, variable, witness)}" for variable in inputs)


def entry_state(terms: Iterable[Term], witness: Assignment) -> dict[str, int]:
    leftovers = t.variables(term for term in terms if term.taint & Taint.LEFTOVER)
    return {each.name: t.value_of(each, witness) for each in leftovers if each.taint & Taint.LEFTOVER}


def preconditions(sides: Sequence[Side], *, compares_outputs: bool) -> list[str]:
    """All that a verdict on these sides assumes, beyond the calling convention."""
    signature = sides[0].signature
    found = []
    for argument in signature.arguments:
        if argument.range:
            each = "" if argument.count is None else "each element of "
            found.append(f"{each}`{argument.name}` is in [{argument.range[0]}, {argument.range[1]}]")
        if compares_outputs and argument.modulo:
            found.append(f"`{argument.name}` is compared modulo {argument.modulo}")
        if compares_outputs and argument.length_is_returned:
            found.append(f"only the first `return` elements of `{argument.name}` count")
    if len(sides[0].binding.layouts) > 1:
        in_place = " and ".join(f"`{out}` on `{source}`" for out, source in sides[0].binding.shared.items())
        found.append("arrays do not overlap" + (f", but for {in_place} exactly" if in_place else ""))
    for side in sides:
        prefix = f"{side.name}: " if len(sides) > 1 else ""
        found += [prefix + text for text in _of_side(side)]
    return found


def secrecy(side: Side) -> list[str]:
    signature = side.signature
    public = [f"`{argument.name}` is public" for argument in signature.inputs if not argument.secret]
    return public + [f"`{name}` is declassified" for name in signature.declassified]


def _of_side(side: Side) -> Iterator[str]:
    binding, arguments = side.binding, side.signature.arguments
    if [passed.argument for passed in binding.call] != [argument.name for argument in arguments]:
        call = (
            each.argument or (f"&{each.address_of}" if each.address_of else str(each.constant)) for each in binding.call
        )
        yield f"called as {binding.symbol}({', '.join(call)})"
    for symbol, content in binding.globals.items():
        yield f"`{symbol}` holds the bytes {content[:64]}{'...' * (len(content) > 64)}"
    if read := sorted({name for call in side.calls for name in call.trace.variables_read}):
        yield f"writable data ({', '.join(read)}) holds its initial contents"
    if binding.copies > 1:
        yield f"the arrays hold {binding.copies} independent instances"
    for argument in arguments:
        if layout := binding.layouts.get(argument.name):
            yield from (f"`{argument.name}` {text}" for text in _of_layout(argument, layout))


def _of_layout(argument: Argument, layout: Layout) -> Iterator[str]:
    if layout.copies > 1:
        yield "interleaves its instances" if layout.interleaved else "holds its instances one after another"
    if layout.input_order and argument.role != "out":
        yield "is in the declared order on entry"
    if layout.output_order and argument.role != "in":
        yield "is in the declared order on return"
    if layout.bit_order:
        yield "has the bits of each element in the declared order"
    if layout.factor != 1:
        yield f"is the kernel's times {layout.factor}"
    if layout.align > argument.word.bits // 8:
        yield f"is aligned to {layout.align} bytes"
    if layout.read_slack:
        yield f"may be read {layout.read_slack} bytes past its end, where nothing secret or changing lies"
    if layout.write_slack:
        yield f"may be written {layout.write_slack} bytes past its end, where no other argument lies"
    if layout.scratch:
        yield "may be overwritten"
