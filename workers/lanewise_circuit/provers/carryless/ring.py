"""Polynomials over GF(2), modulo one of degree n. Bit i of an integer is the coefficient of x^i.

top(a) is the coefficient of x^(n-1) in a. Every linear function from the ring to a bit is a -> top(c * a), for some c.
"""

from collections.abc import Sequence

from lanewise_circuit.provers.carryless.span import Span


class Ring:
    """The modulus need not be irreducible: nothing assumes that an inverse exists."""

    def __init__(self, modulus: int) -> None:
        self.modulus = modulus
        self.degree = modulus.bit_length() - 1

    def shifts(self, a: int) -> list[int]:
        """a * x^i, for each i below the degree."""
        multiples = []
        for _ in range(self.degree):
            multiples.append(a)
            a <<= 1
            if a >> self.degree:
                a ^= self.modulus
        return multiples

    def times(self, a: int, b: int) -> int:
        product = 0
        for digit in f"{b:b}":
            product <<= 1
            if product >> self.degree:
                product ^= self.modulus
            if digit == "1":
                product ^= a
        return product

    def inverse(self, a: int) -> int | None:
        """By Euclid's algorithm. Throughout, u = a * u_over_a and v = a * v_over_a, modulo the modulus."""
        u, u_over_a = a, 1
        v, v_over_a = self.modulus, 0
        while u > 1:
            if u.bit_length() < v.bit_length():
                u, u_over_a, v, v_over_a = v, v_over_a, u, u_over_a
            shift = u.bit_length() - v.bit_length()
            u ^= v << shift
            u_over_a ^= v_over_a << shift
        return u_over_a if u == 1 else None

    def dual(self, basis: Sequence[int]) -> list[int] | None:
        """The c with top(c[i] * basis[j]) = 1 if i = j, and 0 if not. None unless `basis` is a basis of the ring."""
        if len(basis) != self.degree:
            return None
        tops = [0] * self.degree  # bit j of tops[k] is top(x^k * basis[j])
        for j, element in enumerate(basis):
            for k, multiple in enumerate(self.shifts(element)):
                tops[k] |= (multiple >> (self.degree - 1)) << j
        span = Span.of(tops)
        found = [c for i in range(self.degree) if (c := span.image(1 << i)) is not None]
        return found if len(found) == self.degree else None
