"""The parts of FIPS 203 that the catalogue implements, straight from their formulas."""

from fractions import Fraction
from math import floor

Q = 3329
ZETA = 17


def _round(x):
    return floor(x + Fraction(1, 2))


def _bits(content):
    return [byte >> j & 1 for byte in content for j in range(8)]


def byte_encode(d, f):
    """Algorithm 5."""
    return list(sum(x << d * i for i, x in enumerate(f)).to_bytes(d * len(f) // 8, "little"))


def _fields(d, content):
    bits = _bits(content)
    return [sum(bits[at + j] << j for j in range(d)) for at in range(0, len(bits), d)]


def byte_decode(d, content):
    """Algorithm 6."""
    return [x % Q for x in _fields(d, content)]


def compress(d, f):
    """Equation 4.7, encoded."""
    return byte_encode(d, [_round(Fraction(2**d, Q) * x) % 2**d for x in f])


def decompress(d, content):
    """Equation 4.8, from the encoding."""
    return [_round(Fraction(Q, 2**d) * y) for y in byte_decode(d, content)]


def sample_ntt(content):
    """Algorithm 7, on these bytes of the stream."""
    return [x for x in _fields(12, content) if x < Q]


def sample_cbd(eta, content):
    """Algorithm 8, centred."""
    bits = _bits(content)
    return [sum(bits[at : at + eta]) - sum(bits[at + eta : at + 2 * eta]) for at in range(0, len(bits), 2 * eta)]


def _root(i):
    return pow(ZETA, 2 * int(f"{i:07b}"[::-1], 2) + 1, Q)


def ntt(f):
    """Equation 4.12: f modulo each X^2 - root. It shares no butterfly with the kernels."""
    return [sum(x * pow(_root(i // 2), j, Q) for j, x in enumerate(f[i % 2 :: 2])) % Q for i in range(256)]


def inverse_ntt(f):
    """Interpolation at the same roots."""
    sums = (sum(x * pow(_root(j), -(i // 2), Q) for j, x in enumerate(f[i % 2 :: 2])) for i in range(256))
    return [total * pow(128, -1, Q) % Q for total in sums]


def multiply_ntts(f, g):
    """Algorithms 11 and 12."""
    pairs = zip(f[::2], f[1::2], g[::2], g[1::2], map(_root, range(128)), strict=True)
    return [c % Q for a0, a1, b0, b1, gamma in pairs for c in (a0 * b0 + a1 * b1 * gamma, a0 * b1 + a1 * b0)]
