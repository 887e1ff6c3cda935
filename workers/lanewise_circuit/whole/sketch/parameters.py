"""Guesses which argument registers a function reads. A wrong guess only costs a summary."""

from collections.abc import Iterable

from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.code import Code
from lanewise_circuit.terms.ops import CONST


class Parameters:
    def __init__(self, code: Code, among: Iterable[str] = ()) -> None:
        self._code, self._all = code, frozenset(among or code.isa.convention.arguments)
        self._known: dict[int, frozenset[str]] = {}

    def of(self, function: int) -> frozenset[str]:
        if function not in self._known:
            self._known[function] = self._all  # for a function that calls itself
            self._known[function] = self._read_before_written(function)
        return self._known[function]

    def _read_before_written(self, function: int) -> frozenset[str]:
        read: set[str] = set()
        followed: dict[int, frozenset[str]] = {}
        pending = [(function, self._all)]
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
                is_direct = way.target is not None and way.target.op is CONST
                if way.is_call:
                    read |= intact & (self.of(way.target.value) if way.target and is_direct else self._all)
                elif is_direct or not way.target:
                    destination = way.target.value if way.target else following
                    pending.append((destination, intact - {name for name, _ in way.words}))
        return frozenset(read)
