"""Guesses which registers are still to be read. A wrong guess only costs a summary, or the bounds of a counter."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.code import Code
from lanewise_circuit.terms.ops import CONST

Names = frozenset[str]


class Use(NamedTuple):
    """Of the registers, from one instruction until its function returns."""

    read: Names
    intact: Names
    """Those that may be neither read nor written."""


class Liveness:
    def __init__(self, code: Code, computed: Mapping[int, set[int]], among: Iterable[str] = ()) -> None:
        """`computed` has the known targets of each jump whose target is not written in the instruction.

        `among` are the registers that may hold a parameter, if not the convention's.
        """
        self._code, self._computed = code, computed
        self._all, self._arguments = frozenset(code.isa.registers), frozenset(among or code.isa.convention.arguments)
        self._known: dict[int, Use] = {}

    def parameters(self, function: int) -> Names:
        return self._use(function).read & self._arguments

    def dead(self, address: int, calls: Sequence[int]) -> Names:
        """Those that are written before they are read. `calls` are return addresses, the outermost first."""
        live, intact = set[str](), self._all
        for use in map(self._use, (address, *reversed(calls))):
            live |= intact & use.read
            intact &= use.intact
        return self._all - live - intact

    def _use(self, address: int) -> Use:
        if address not in self._known:
            self._known[address] = Use(self._arguments, self._all)  # for a function that calls itself
            self._known[address] = self._follow(address)
        return self._known[address]

    def _follow(self, start: int) -> Use:
        read, returned = set[str](), set[str]()
        followed: dict[int, Names] = {}
        pending = [(start, self._all)]
        while pending:
            address, intact = pending.pop()
            if not (intact := intact - read - followed.get(address, frozenset())):
                continue
            followed[address] = intact | followed.get(address, frozenset())
            try:
                routine, following = self._code.fetch(address)
            except Unsupported:
                continue
            read |= intact & routine.registers_read
            for way in routine.exits:
                left = intact.difference(name for name, _ in (*way.words, *way.flags))
                target = way.target.value if way.target and way.target.op is CONST else None
                if way.is_call:
                    callee = Use(self._arguments, self._all) if target is None else self._use(target)
                    read |= left & callee.read
                    pending.append((following, left & callee.intact))
                elif target is not None or not way.target:
                    pending.append((following if target is None else target, left))
                elif address in self._computed:
                    pending += ((each, left) for each in self._computed[address])
                else:
                    returned |= left
        return Use(frozenset(read), frozenset(returned - read))
