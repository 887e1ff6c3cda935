"""A hash-consed network of AND, XOR and MUX gates. A literal is a gate's number, negative for its complement."""

from collections.abc import Container, Iterable, Sequence

from lanewise_circuit.errors import Undecided

ON, OFF = 1, -1
INPUT, AND, XOR, MUX = range(4)

Gate = tuple[int, ...]
"""Its kind, then its operands."""
Bits = Sequence[int]
"""Literals, the lowest bit first."""


class TooManyGates(Undecided):
    pass


class Netlist:
    def __init__(self, most_gates: int) -> None:
        self.gates: list[Gate] = [(INPUT,), (INPUT,)]
        """By number, operands first. There is no gate 0, and gate 1 is the constant ON."""
        self._numbers: dict[Gate, int] = {}
        self._most_gates = most_gates

    def input(self) -> int:
        self.gates.append((INPUT,))
        return len(self.gates) - 1

    def _gate(self, gate: Gate) -> int:
        number = self._numbers.get(gate)
        if number is None:
            if (number := len(self.gates)) > self._most_gates:
                raise TooManyGates(f"it needs more than {self._most_gates:,} gates")
            self._numbers[gate] = number
            self.gates.append(gate)
        return number

    def and_(self, a: int, b: int) -> int:
        if a == OFF or b == OFF or a == -b:
            return OFF
        if a in (ON, b):
            return b
        if b == ON:
            return a
        return self._gate((AND, a, b) if a < b else (AND, b, a))

    def or_(self, a: int, b: int) -> int:
        return -self.and_(-a, -b)

    def xor(self, a: int, b: int) -> int:
        is_negated = (a < 0) != (b < 0)
        a, b = abs(a), abs(b)
        if a > b:
            a, b = b, a
        if a == b:
            plain = OFF
        elif a == ON:
            plain = -b
        else:
            plain = self._gate((XOR, a, b))
        return -plain if is_negated else plain

    def mux(self, condition: int, then: int, otherwise: int) -> int:
        if condition < 0:
            condition, then, otherwise = -condition, otherwise, then
        if condition == ON or then == otherwise:
            return then
        if then == -otherwise:
            return self.xor(condition, otherwise)
        if then in (ON, condition):
            return self.or_(condition, otherwise)
        if then in (OFF, -condition):
            return self.and_(-condition, otherwise)
        if otherwise in (ON, -condition):
            return self.or_(-condition, then)
        if otherwise in (OFF, condition):
            return self.and_(condition, then)
        if then < 0:
            return -self._gate((MUX, condition, -then, -otherwise))
        return self._gate((MUX, condition, then, otherwise))

    def any_of(self, literals: Iterable[int]) -> int:
        found = OFF
        for literal in literals:
            found = self.or_(found, literal)
        return found

    def cone(self, roots: Iterable[int], known: Container[int] = ()) -> list[int]:
        """The numbers of the gates under `roots`, operands first, less those in `known` and under them."""
        seen: set[int] = set()
        pending = list(roots)
        while pending:
            number = abs(pending.pop())
            if number not in seen and number not in known:
                seen.add(number)
                pending += self.gates[number][1:]
        return sorted(seen)
