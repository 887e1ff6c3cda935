"""What any function that keeps the calling convention needs of its caller, and may do to it."""

from collections.abc import Iterator, Mapping

from lanewise_circuit import terms as t
from lanewise_circuit.machine.code import Code
from lanewise_circuit.machine.effect import made_up
from lanewise_circuit.machine.isa import Convention
from lanewise_circuit.machine.memory import Memory
from lanewise_circuit.machine.state import State
from lanewise_circuit.terms import Term


def is_misaligned(pointer: Term, align: int) -> Term:
    low_bits = align.bit_length() - 1
    return t.ne(t.extract(pointer, 0, low_bits), t.const(0, low_bits)) if low_bits else t.FALSE


def breaches_of_convention(code: Code, convention: Convention, state: State) -> Iterator[tuple[Term, str]]:
    """At a function's first instruction: each condition that must not hold, and what the caller then does."""
    isa = code.isa
    pushed = 0 if convention.link_register else isa.word // 8
    top = t.add(state.register(convention.stack_pointer), t.const(pushed, isa.word))
    align = convention.stack_alignment
    yield is_misaligned(top, align), f"with a stack pointer that is no multiple of {align}"
    for name, value in isa.fixed.items():
        held = state.register(name)
        yield t.ne(held, t.const(value, held.bits)), f"with {name.lower()} not {value}"


def forget_scratch(code: Code, convention: Convention, state: State, results: Mapping[str, Term]) -> None:
    """On return: all is arbitrary but the low bits that `results` gives, and those that a callee must restore."""
    isa = code.isa
    preserved = {name: t.extract(state.register(name), 0, bits) for name, bits in convention.preserved.items()}
    kept = {**results, **preserved}
    untouched = {convention.stack_pointer, *isa.reserved(code.platform)}
    for name, bits in isa.registers.items():
        if name not in untouched:
            known = [kept[name]] if name in kept else []
            rest = range(sum(part.bits for part in known), bits, 64)
            state.registers[name] = t.concat([*known, *(made_up(min(64, bits - at), secret=True) for at in rest)])


def overwrite_home(code: Code, convention: Convention, state: State, memory: Memory) -> None:
    """On return: the room that the caller had to leave for the callee holds anything."""
    word = code.isa.word
    for offset in range(0, convention.home_bytes, word // 8):
        address = t.add(state.register(convention.stack_pointer), t.const(offset, word))
        memory.store(t.TRUE, address, made_up(word, secret=True), 1)
