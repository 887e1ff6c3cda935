"""Slices and concatenations. Moving bits about, however it is done, ends in one form: a flat row of maximal slices."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from lanewise_circuit.terms.bounds import signed_range
from lanewise_circuit.terms.meaning import to_signed
from lanewise_circuit.terms.node import const, extract_node, node
from lanewise_circuit.terms.ops import ADD, CONCAT, CONST, EXTRACT, SEXT, Taint
from lanewise_circuit.terms.term import Term

ADDRESS = Taint.ADDRESS


def parts_of(term: Term) -> tuple[Term, ...]:
    return term.args if term.op is CONCAT else (term,)


def has_constant_part(term: Term) -> bool:
    return term.op is CONCAT and any(part.op is CONST for part in term.args)


def extract(term: Term, low: int, bits: int) -> Term:
    end = low + bits
    if end > term.bits or low < 0 or bits < 1:
        raise ValueError(f"no bits {low} to {end - 1} in a term of {term.bits}")
    if bits == term.bits:
        # Rule extract_all: x[0:n] -> x
        return term
    op = term.op
    if op is CONCAT:
        # Rule extract_concat: [x, y, z][i:j] -> the slices of those parts that lie from i to j
        return _extract_parts(term.args, low, end)
    if op is CONST:
        # Rule extract_fold: c[i:j] -> its value
        return const(term.value >> low, bits)
    if op is EXTRACT:
        # Rule extract_extract: x[k:l][i:j] -> x[k+i:k+j]
        return extract(term.args[0], term.low + low, bits)
    if op is SEXT:
        inner = term.args[0]
        if end <= inner.bits:
            # Rule extract_below_sext: sext(x)[i:j] -> x[i:j], if that lies within x
            return extract(inner, low, bits)
        # Rule extract_sext: sext(x)[i:j] -> sext(the bits of x from i up, or its top bit if there are none)
        low = min(low, inner.bits - 1)
        return sext(extract(inner, low, inner.bits - low), bits)
    if op is ADD and term.taint & ADDRESS:
        base, offset = term.args
        if _is_aligned(base, end):
            # Rule extract_aligned: (p + x)[i:j] -> x[i:j], if p is a multiple of 2^j
            return extract(offset, low, bits)
    return extract_node(term, low, bits)


def _extract_parts(parts: Sequence[Term], low: int, end: int) -> Term:
    taken: list[Term] = []
    for part in parts:  # `low` and `end` count from the start of this part
        width = part.bits
        if end <= width:
            break
        if low < width:
            taken.append(extract(part, low, width - low) if low else part)
            low = 0
        else:
            low -= width
        end -= width
    last = part if end - low == width else extract(part, low, end - low)
    return concat([*taken, last]) if taken else last


def _is_aligned(term: Term, bits: int) -> bool:
    """Whether its lowest `bits` bits are always zero."""
    return not term.ones & ((1 << bits) - 1)


def fuse(terms: Iterable[Term]) -> list[Term]:
    """The parts of the concatenation of `terms`, with neighbouring constants and slices joined."""
    row: list[Term] = []
    last = None
    for term in terms:
        # Rule concat_flatten: [[x, y], z] -> [x, y, z]
        parts = term.args if term.op is CONCAT else (term,)
        for part in parts:
            op = part.op
            if last is None:
                row.append(part)
            elif op is CONST and last.op is CONST:
                # Rule concat_fold: [c, d] -> one constant
                row[-1] = const(last.value | (part.value << last.bits), last.bits + part.bits)
            elif op is EXTRACT and last.op is EXTRACT and _are_adjacent(last, part):
                # Rule concat_adjacent: [x[i:j], x[j:k]] -> x[i:k]
                row[-1] = extract(last.args[0], last.low, last.bits + part.bits)
            elif op is SEXT and (joined := _join_sign_extension(last, part)):
                _replace_last(row, joined)
            else:
                row.append(part)
            last = row[-1]
    return row


def _are_adjacent(lower: Term, upper: Term) -> bool:
    """For two slices: whether they are x[i:j] and x[j:k]."""
    return lower.args[0] is upper.args[0] and lower.low + lower.bits == upper.low


def _join_sign_extension(lower: Term, upper: Term) -> Term | None:
    """[lower, upper] as one sign extension, where `upper` is one. None if no rule applies."""
    inner, bits = upper.args[0], lower.bits + upper.bits
    if inner.bits == 1 and lower.op is not CONST and msb(lower) is inner:
        # Rule concat_sign: [x, sext(the top bit of x)] -> sext(x)
        return sext(lower, bits)
    if lower.op is EXTRACT and inner.op is EXTRACT and _are_adjacent(lower, inner):
        # Rule concat_adjacent_sext: [x[i:j], sext(x[j:k])] -> sext(x[i:k])
        return sext(extract(lower.args[0], lower.low, lower.bits + inner.bits), bits)
    return None


def _replace_last(row: list[Term], term: Term) -> None:
    """If `term` was rewritten to something other than a sign extension, it may fuse with the part below."""
    row.pop()
    below = [row.pop()] if row and term.op is not SEXT else []
    row += fuse([*below, term])


def concat(terms: Iterable[Term]) -> Term:
    """The lowest part comes first."""
    row = fuse(terms)
    top = row[-1]
    if len(row) == 1:
        # Rule concat_one: [x] -> x
        return top
    bits = 0
    for part in row:
        bits += part.bits
    if top.taint & ADDRESS and top.op is EXTRACT:
        pointer = top.args[0]
        if pointer.bits == bits and top.low + top.bits == bits:
            return _replace_low_bits(top, row[:-1])
    return node(CONCAT, bits, tuple(row))


def base_and_offset(pointer: Term) -> tuple[Term, Term]:
    """A sum that mentions an address is kept as ADD(the part that does, the part that does not)."""
    if pointer.op is ADD and not pointer.args[1].taint & ADDRESS:
        return pointer.args[0], pointer.args[1]
    return pointer, const(0, pointer.bits)


def with_offset(base: Term, offset: Term) -> Term:
    """The inverse of `base_and_offset`."""
    return node(ADD, base.bits, (base, offset)) if offset.ones else base


def _replace_low_bits(top: Term, low_parts: list[Term]) -> Term:
    """[*low_parts, top], where `top` is p[k:n]. A pointer stays a base and an offset when it is masked or set."""
    pointer, kept_from = top.args[0], top.low
    if any(part.taint & ADDRESS for part in low_parts):
        return node(CONCAT, pointer.bits, (*low_parts, top))
    base, offset = base_and_offset(pointer)
    if _is_aligned(base, kept_from):
        # Rule concat_aligned_pointer: [y, (p + x)[k:n]] -> p + [y, x[k:n]], if p is a multiple of 2^k
        return with_offset(base, concat([*low_parts, extract(offset, kept_from, top.bits)]))
    # Rule concat_rounded_pointer: [y, p[k:n]] -> [k zeros, p[k:n]] + zext(y)
    rounded_down = node(CONCAT, pointer.bits, (const(0, kept_from), top))
    return with_offset(rounded_down, concat([*low_parts, const(0, top.bits)]))


def zext(term: Term, bits: int) -> Term:
    return term if bits == term.bits else concat((term, const(0, bits - term.bits)))


def sext(term: Term, bits: int) -> Term:
    if bits < term.bits:
        raise ValueError(f"cannot extend {term.bits} bits to {bits}")
    if bits == term.bits:
        # Rule sext_same_width: sext(x) -> x, if it adds no bit
        return term
    if term.op is CONST:
        # Rule sext_fold: sext(c) -> its value
        return const(to_signed(term.value, term.bits), bits)
    sign_bit = 1 << (term.bits - 1)
    if not term.ones & sign_bit:
        # Rule sext_nonnegative: sext(x) -> zext(x), if x cannot be negative
        return zext(term, bits)
    if term.op is SEXT:
        # Rule sext_sext: sext(sext(x)) -> sext(x)
        term = term.args[0]
    elif term.op is EXTRACT and term.low == 0:
        whole = term.args[0]
        lo, hi = signed_range(whole)
        if -sign_bit <= lo and hi < sign_bit:
            # Rule sext_lossless: sext(x[0:k]) -> x, truncated or sign-extended, if x fits in k signed bits
            return resize(whole, bits, signed=True)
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
    index = part_start = position = 0
    for end in ends:
        taken = []
        while position < end:
            part = row[index]
            part_end = part_start + part.bits
            low = position - part_start
            if part_end > end:
                taken.append(extract(part, low, end - position))
                position = end
            else:
                taken.append(extract(part, low, part.bits - low) if low else part)
                index += 1
                position = part_start = part_end
        pieces.append(taken[0] if len(taken) == 1 else concat(taken))
    return pieces


def split(term: Term, bits: int) -> list[Term]:
    """The elements of a vector, lowest first."""
    if term.bits % bits:
        raise ValueError(f"{term.bits} bits do not split into elements of {bits}")
    return cut(parts_of(term), range(bits, term.bits + 1, bits))


def seams(row: Iterable[Term]) -> list[int]:
    """The position at which each part ends."""
    return list(accumulate([part.bits for part in row]))


def common_seams(a: Term, b: Term) -> list[int]:
    """The positions, ending with the width, at which both terms can be cut without slicing anything but constants."""
    cuttable = _cuttable(a) & _cuttable(b)
    ends = {*seams(parts_of(a)), *seams(parts_of(b))}
    return [end for end in sorted(ends) if (cuttable >> end) & 1]


def _cuttable(term: Term) -> int:
    """A mask of the positions that are the end of a part, or anywhere in a constant."""
    mask = start = 0
    for part in parts_of(term):
        end = start + part.bits
        mask |= 1 << end
        if part.op is CONST:
            mask |= (1 << end) - (1 << start)
        start = end
    return mask


def run_ends(mask: int, bits: int) -> list[int]:
    """The position at which each run of equal bits in `mask` ends."""
    ends = []
    differs_from_next = (mask ^ (mask >> 1)) & ((1 << (bits - 1)) - 1)
    while differs_from_next:
        lowest = differs_from_next & -differs_from_next
        ends.append(lowest.bit_length())
        differs_from_next ^= lowest
    return [*ends, bits]
