"""Equations of degree one and two modulo a number. Square roots are found only modulo an odd prime."""

from math import gcd

MOST_TRIES = 64


def roots(a: int, b: int, c: int, modulus: int) -> list[int]:
    """Some x with a x^2 + b x + c = 0."""
    if a % modulus == 0:
        return [-c * pow(b, -1, modulus) % modulus] if gcd(b, modulus) == 1 else []
    root = _square_root((b * b - 4 * a * c) % modulus, modulus)
    if root is None or gcd(2 * a, modulus) > 1:
        return []
    return [(each - b) * pow(2 * a, -1, modulus) % modulus for each in (root, -root)]


def _square_root(square: int, prime: int) -> int | None:
    """Cipolla's method: (x + w)^((p + 1) / 2), where w^2 = x^2 - square has no root."""
    if prime % 4 == 3:
        root = pow(square, (prime + 1) // 4, prime)
        return root if root * root % prime == square else None
    if pow(square, prime // 2, prime) != 1:
        return None
    for x in range(MOST_TRIES):
        w_squared = (x * x - square) % prime
        if pow(w_squared, prime // 2, prime) == prime - 1:
            real, imaginary = 1, 0
            for bit in f"{(prime + 1) // 2:b}":
                real, imaginary = (
                    (real * real + imaginary * imaginary * w_squared) % prime,
                    2 * real * imaginary % prime,
                )
                if bit == "1":
                    real, imaginary = (real * x + imaginary * w_squared) % prime, (real + imaginary * x) % prime
            return real
    return None
