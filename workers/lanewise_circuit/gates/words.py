"""Arithmetic on rows of literals. Operands are of one width, and so is the result."""

from itertools import groupby

from lanewise_circuit.gates.netlist import OFF, ON, Bits, Netlist


def constant(value: int, bits: int) -> list[int]:
    return [ON if (value >> position) & 1 else OFF for position in range(bits)]


def _sum_and_carry(net: Netlist, a: Bits, b: Bits, carry: int) -> tuple[list[int], int]:
    total = []
    for x, y in zip(a, b, strict=True):
        differ = net.xor(x, y)
        total.append(net.xor(differ, carry))
        # Where they agree, either is the carry. Taking the older gives x + y and y + x the same gates.
        older = y if abs(y) < abs(x) else x
        carry = net.mux(differ, carry, older)
    return total, carry


def add(net: Netlist, a: Bits, b: Bits) -> list[int]:
    return _sum_and_carry(net, a, b, OFF)[0]


def subtract(net: Netlist, a: Bits, b: Bits) -> list[int]:
    return _sum_and_carry(net, a, [-bit for bit in b], ON)[0]


def less(net: Netlist, a: Bits, b: Bits) -> int:
    """Unsigned a < b: the highest bit at which they differ decides."""
    verdict = OFF
    for x, y in zip(a, b, strict=True):
        verdict = net.mux(net.xor(x, y), y, verdict)
    return verdict


def choose(net: Netlist, condition: int, then: Bits, otherwise: Bits) -> list[int]:
    return [net.mux(condition, a, b) for a, b in zip(then, otherwise, strict=True)]


def _unknown_bits(row: Bits) -> int:
    return sum(bit not in (ON, OFF) for bit in row)


def multiply(net: Netlist, a: Bits, b: Bits) -> list[int]:
    """A run of equal literals in the multiplier, as in a constant or a sign extension, costs two rows at most."""
    # The multiplier, b, is the operand with fewer unknown bits. Ties are broken so that a * b and b * a share gates.
    a, b = sorted((list(a), list(b)), key=lambda row: (-_unknown_bits(row), row))
    bits = len(a)
    total = constant(0, bits)
    start = 0
    for literal, run in groupby(b):
        end = start + len(list(run))
        if literal != OFF:
            row = [net.and_(bit, literal) for bit in a[: bits - start]]
            if end - start == 1:
                total[start:] = add(net, total[start:], row)
            else:  # 2^start + ... + 2^(end - 1) = 2^end - 2^start
                total[end:] = add(net, total[end:], row[: bits - end])
                total[start:] = subtract(net, total[start:], row)
        start = end
    return total


def divide(net: Netlist, a: Bits, b: Bits) -> tuple[list[int], list[int]]:
    """The unsigned quotient and remainder, by long division. Division by zero gives all ones, and `a`."""
    width = len(b)
    if ON in b:  # b is not zero, so the remainder is below b and needs no more bits than b has
        width = 1 + max(position for position, bit in enumerate(b) if bit != OFF)
    not_b = [-bit for bit in b[:width]] + [ON]  # one bit wider, as the shifted remainder is
    quotient, remainder = [], constant(0, width)
    for bit in reversed(a):
        shifted = [bit, *remainder]
        difference, fits = _sum_and_carry(net, shifted, not_b, ON)
        quotient.append(fits)
        remainder = choose(net, fits, difference[:width], shifted[:width])
    return quotient[::-1], remainder + constant(0, len(a) - width)


def shift_left(net: Netlist, value: Bits, amount: Bits) -> list[int]:
    mirrored = shift_right(net, value[::-1], amount, filler=OFF)
    return mirrored[::-1]


def shift_right(net: Netlist, value: Bits, amount: Bits, filler: int) -> list[int]:
    row = list(value)
    for position, bit in enumerate(amount):
        distance = min(1 << position, len(row))
        row = choose(net, bit, row[distance:] + [filler] * distance, row)
    return row


def count_ones(net: Netlist, value: Bits) -> list[int]:
    if len(value) == 1:
        return list(value)
    half = len(value) // 2
    halves = count_ones(net, value[:half]), count_ones(net, value[half:])
    return add(net, *(each + constant(0, len(value) - len(each)) for each in halves))


def look_up(net: Netlist, table: tuple[int, ...], index: Bits, bits: int) -> list[int]:
    """0 past the table's end."""
    result = []
    for position in range(bits):
        level = [ON if (entry >> position) & 1 else OFF for entry in table]
        for bit in index:
            if len(level) % 2:
                level.append(OFF)
            level = choose(net, bit, level[1::2], level[::2])
        result.append(level[0])
    return result
