"""Slices and concatenations. Moving bits about, however it is done, ends in one form: a flat row of maximal slices."""

from collections.abc import Iterable, Sequence

from lanewise_circuit.terms.bounds import signed_range
from lanewise_circuit.terms.meaning import to_signed
from lanewise_circuit.terms.node import const, extract_node, node
from lanewise_circuit.terms.ops import ADD, CONCAT, CONST, EXTRACT, SEXT, Taint
from lanewise_circuit.terms.term import Term

ADDRESS = Taint.ADDRESS


def parts_of(term: Term) -> tuple[Term, ...]:
    return term.args if term.op is CONCAT else (term,)


def extract(term: Term, low: int, bits: int) -> Term:
    end = low + bits
    if end > term.bits or low < 0 or bits < 1:
        raise ValueError(f"no bits {low} to {end - 1} in a term of {term.bits}")
    if bits == term.bits:
        return term
    op = term.op
    if op is CONCAT:
        taken: list[Term] = []
        for part in term.args:
            width = part.bits
            if low < width:
                if end <= width:
                    last = part if end - low == width else extract(part, low, end - low)
                    return concat([*taken, last]) if taken else last
                taken.append(extract(part, low, width - low) if low else part)
                low = 0
            else:
                low -= width
            end -= width
    if op is CONST:
        return const(term.value >> low, bits)
    if op is EXTRACT:
        return extract(term.args[0], term.low + low, bits)
    if op is SEXT:
        inner = term.args[0]
        if end <= inner.bits:
            return extract(inner, low, bits)
        low = min(low, inner.bits - 1)
        return sext(extract(inner, low, inner.bits - low), bits)
    if op is ADD and term.taint & ADDRESS and not term.args[0].ones & ((1 << end) - 1):
        return extract(term.args[1], low, bits)  # below its alignment, a pointer is its offset
    return extract_node(term, low, bits)


def fuse(terms: Iterable[Term]) -> list[Term]:
    """The parts of the concatenation of `terms`, with neighbouring constants and slices joined."""
    row: list[Term] = []
    last = None
    for term in terms:
        for part in term.args if term.op is CONCAT else (term,):
            op = part.op
            if last is not None and last.op is op:
                if op is CONST:
                    last = row[-1] = const(last.value | (part.value << last.bits), last.bits + part.bits)
                    continue
                if op is EXTRACT and last.args[0] is part.args[0] and last.low + last.bits == part.low:
                    last = row[-1] = extract(last.args[0], last.low, last.bits + part.bits)
                    continue
            if op is SEXT and last is not None and (joined := _continue_sign(last, part)):
                row.pop()
                row += fuse([row.pop(), joined] if row and joined.op is not SEXT else [joined])
                last = row[-1]
                continue
            row.append(part)
            last = part
    return row


def _continue_sign(low: Term, high: Term) -> Term | None:
    """One sign extension for `low` and the sign extension `high`, where `high` carries on from `low`."""
    inner = high.args[0]
    if inner.bits == 1 and low.op is not CONST and msb(low) is inner:
        return sext(low, low.bits + high.bits)
    if low.op is EXTRACT is inner.op and low.args[0] is inner.args[0] and low.low + low.bits == inner.low:
        return sext(extract(low.args[0], low.low, low.bits + inner.bits), low.bits + high.bits)
    return None


def concat(terms: Iterable[Term]) -> Term:
    """The lowest part comes first."""
    row = fuse(terms)
    top = row[-1]
    if len(row) == 1:
        return top
    bits = 0
    for part in row:
        bits += part.bits
    if top.taint & ADDRESS and top.op is EXTRACT and top.args[0].bits == bits == top.low + top.bits:
        return _replace_low_bits(top, row[:-1])
    return node(CONCAT, bits, tuple(row))


def base_and_offset(pointer: Term) -> tuple[Term, Term]:
    """A sum that mentions an address is kept as ADD(the part that does, the part that does not)."""
    if pointer.op is ADD and not pointer.args[1].taint & ADDRESS:
        return pointer.args[0], pointer.args[1]
    return pointer, const(0, pointer.bits)


def _replace_low_bits(top: Term, low_parts: list[Term]) -> Term:
    """Keeps a pointer in the form of base and offset when its low bits are masked or set."""
    bits, kept_from = top.args[0].bits, top.low
    if any(part.taint & ADDRESS for part in low_parts):
        return node(CONCAT, bits, (*low_parts, top))
    base, offset = base_and_offset(top.args[0])
    if base.ones & ((1 << kept_from) - 1):
        base, offset = node(CONCAT, bits, (const(0, kept_from), top)), const(0, bits)
    offset = concat([*low_parts, extract(offset, kept_from, top.bits)])
    return node(ADD, bits, (base, offset)) if offset.ones else base


def zext(term: Term, bits: int) -> Term:
    return term if bits == term.bits else concat((term, const(0, bits - term.bits)))


def sext(term: Term, bits: int) -> Term:
    if bits <= term.bits:
        if bits < term.bits:
            raise ValueError(f"cannot extend {term.bits} bits to {bits}")
        return term
    if term.op is CONST:
        return const(to_signed(term.value, term.bits), bits)
    if not term.ones >> (term.bits - 1):
        return zext(term, bits)
    if term.op is SEXT:
        term = term.args[0]
    elif term.op is EXTRACT and term.low == 0:
        lo, hi = signed_range(term.args[0])
        if max(~lo, hi) < (1 << (term.bits - 1)):  # the truncation lost nothing
            return resize(term.args[0], bits, signed=True)
    return node(SEXT, bits, (term,))


def resize(term: Term, bits: int, *, signed: bool = False) -> Term:
    if bits <= term.bits:
        return extract(term, 0, bits)
    return sext(term, bits) if signed else zext(term, bits)


def msb(term: Term) -> Term:
    return extract(term, term.bits - 1, 1)


def splice(whole: Term, low: int, part: Term) -> Term:
    """`whole`, with `part` in place of its bits from `low` up."""
    end = low + part.bits
    below = [extract(whole, 0, low)] if low else []
    above = [extract(whole, end, whole.bits - end)] if end != whole.bits else []
    return concat([*below, part, *above])


def cut(row: Sequence[Term], ends: Iterable[int]) -> list[Term]:
    """The concatenation of `row`, in pieces that end at the rising positions `ends`. One pass, unlike `extract`."""
    pieces = []
    index = start = position = 0
    for end in ends:
        taken = []
        while position < end:
            part = row[index]
            stop = start + part.bits
            if stop > end:
                taken.append(extract(part, position - start, end - position))
                position = end
            else:
                taken.append(part if position == start else extract(part, position - start, stop - position))
                index += 1
                position = start = stop
        pieces.append(taken[0] if len(taken) == 1 else concat(taken))
    return pieces


def split(term: Term, bits: int) -> list[Term]:
    """The elements of a vector, lowest first."""
    if term.bits % bits:
        raise ValueError(f"{term.bits} bits do not split into elements of {bits}")
    return cut(parts_of(term), range(bits, term.bits + 1, bits))


def seams(row: Iterable[Term]) -> list[int]:
    """The position at which each part ends."""
    position = 0
    return [position := position + part.bits for part in row]


def common_seams(a: Term, b: Term) -> list[int]:
    """The positions, ending with the width, at which both terms can be cut without slicing anything but constants."""
    free = []
    for term in (a, b):
        position = cuttable = 0
        for part in parts_of(term):
            cuttable |= ((2 << part.bits) - 1 if part.op is CONST else 1 << part.bits) << position
            position += part.bits
        free.append(cuttable)
    both = free[0] & free[1]
    return [end for end in sorted({*seams(parts_of(a)), *seams(parts_of(b))}) if (both >> end) & 1]


def run_ends(mask: int, bits: int) -> list[int]:
    """The position at which each run of equal bits in `mask` ends."""
    ends = []
    changes = (mask ^ (mask >> 1)) & ((1 << (bits - 1)) - 1)
    while changes:
        lowest = changes & -changes
        ends.append(lowest.bit_length())
        changes ^= lowest
    return [*ends, bits]
