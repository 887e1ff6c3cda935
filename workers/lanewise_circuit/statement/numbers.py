"""Large numbers as people write them."""

MOST_POWERS = 6


def written(number: int) -> str:
    """In decimal if it is short; else as a few powers of two, such as 2^255 - 19; else in hex."""
    if abs(number) < (1 << 40):
        return str(number)
    words, rest = list[str](), number
    while abs(rest) >= (1 << 16) and len(words) < MOST_POWERS:
        size = abs(rest)
        exponent = size.bit_length() - 1
        if size - (1 << exponent) > (2 << exponent) - size:
            exponent += 1
        words.append(f"{'-' if rest < 0 else '+'} 2^{exponent}")
        rest += (1 << exponent) if rest < 0 else -(1 << exponent)
    if abs(rest) >= (1 << 16):
        return f"{number:#x}"
    if rest:
        words.append(f"{'-' if rest < 0 else '+'} {abs(rest)}")
    text = " ".join(words)
    return text[2:] if number > 0 else f"-{text[2:]}"
