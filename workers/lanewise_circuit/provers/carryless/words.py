"""Takes terms to words of bits. A bit is None where a carry, or anything else that has no low degree, reaches it."""

from collections.abc import Iterator, Sequence
from functools import reduce

from lanewise_circuit.budget import Budget
from lanewise_circuit.provers.carryless.quadratic import ONE, ZERO, Bit, Quadratics, is_one, is_zero, xor
from lanewise_circuit.provers.carryless.span import combination
from lanewise_circuit.terms import Op, Term, topological

Word = tuple[Bit | None, ...]
"""Lowest bit first."""

WIDEST_INDEX = 10


def read(roots: Sequence[Term], bits: Quadratics, budget: Budget) -> Iterator[tuple[Term, Word]]:
    """Each term with its word, operands first. It stops short at a word of which nothing is known."""
    terms = topological(roots)
    last_use = {arg: term for term in terms for arg in term.args}
    words: dict[Term, Word] = {}
    for count, term in enumerate(terms):
        if not count % 64:
            budget.check()
        word = words[term] = _word(term, [words[arg] for arg in term.args], bits)
        if not any(word):
            return
        yield term, word
        for arg in term.args:
            if last_use[arg] is term:
                words.pop(arg, None)


def _word(term: Term, operands: Sequence[Word], bits: Quadratics) -> Word:
    if term.op is Op.CONST:
        return _constant(term.value, term.bits)
    if term.op is Op.VAR:
        return tuple(bits.inputs.get((term, i)) if (term.ones >> i) & 1 else ZERO for i in range(term.bits))
    a, b = operands[0], operands[-1]
    match term.op:
        case Op.EXTRACT:
            return a[term.low : term.low + term.bits]
        case Op.CONCAT:
            return tuple(bit for operand in operands for bit in operand)
        case Op.SEXT:
            return a + a[-1:] * (term.bits - len(a))
        case Op.XOR:
            return tuple(map(xor, a, b))
        case Op.AND:
            return tuple(map(bits.and_, a, b))
        case Op.OR:
            return tuple(_not(_both(_not(x), _not(y))) for x, y in zip(a, b, strict=True))
        case Op.ITE:
            [condition], then, otherwise = operands
            return tuple(xor(bits.and_(condition, xor(x, y)), y) for x, y in zip(then, otherwise, strict=True))
        case Op.MUL:
            return _product(a, b, bits)
        case Op.ADD:
            return _sum(a, b, ZERO)[:-1]
        case Op.SUB:
            return _difference(a, b)[:-1]
        case Op.ULT:
            return (_not(_difference(a, b)[-1]),)
        case Op.SLT:  # the unsigned order, with both signs flipped
            return (_not(_difference((*a[:-1], _not(a[-1])), (*b[:-1], _not(b[-1])))[-1]),)
        case Op.EQ:
            return (reduce(_both, (_not(xor(x, y)) for x, y in zip(a, b, strict=True))),)
        case Op.LOOKUP if len(a) <= WIDEST_INDEX:
            return _affine_lookup(term.table, a, term.bits)
    return (None,) * term.bits


def _constant(value: int, width: int) -> Word:
    return tuple(ONE if (value >> position) & 1 else ZERO for position in range(width))


def _not(bit: Bit | None) -> Bit | None:
    return xor(bit, ONE)


def _majority(a: Bit | None, b: Bit | None, c: Bit | None) -> Bit | None:
    """Known only if two of the three are equal or opposite. That is enough to follow how a bit is made into a mask."""
    for x, y, third in ((a, b, c), (a, c, b), (b, c, a)):
        difference = xor(x, y)
        if is_zero(difference):
            return x
        if is_one(difference):
            return third
    return None


def _both(a: Bit | None, b: Bit | None) -> Bit | None:
    return _majority(a, b, ZERO)


def _sum(a: Word, b: Word, carry: Bit | None) -> Word:
    """One bit wider than its operands."""
    word = []
    for x, y in zip(a, b, strict=True):
        word.append(xor(xor(x, y), carry))
        carry = _majority(x, y, carry)
    return (*word, carry)


def _difference(a: Word, b: Word) -> Word:
    """The extra bit on top is set unless a < b."""
    return _sum(a, tuple(map(_not, b)), ONE)


def _product(a: Word, b: Word, bits: Quadratics) -> Word:
    """A bit that the columns below it cannot carry into is the parity of its own column."""
    columns: list[list[tuple[Bit | None, Bit | None]]] = [[] for _ in a]
    b_places = [(j, y) for j, y in enumerate(b) if not is_zero(y)]
    for i, x in enumerate(a):
        if not is_zero(x):
            for j, y in b_places:
                if i + j < len(columns):
                    columns[i + j].append((x, y))
    word: list[Bit | None] = []
    most_below = 0
    for position, column in enumerate(columns):
        parity: Bit | None = None
        if most_below < (1 << position):
            parity = ZERO
            for x, y in column:
                parity = xor(parity, bits.and_(x, y))
        word.append(parity)
        most_below += len(column) << position
    return tuple(word)


def _affine_lookup(table: Sequence[int], index: Word, width: int) -> Word:
    """Known if each bit of the index flips a fixed set of the entry's bits, as in a table of reductions."""
    entries = [table[row] if row < len(table) else 0 for row in range(1 << len(index))]
    flips = [entries[1 << place] ^ entries[0] for place in range(len(index))]
    if any(entry != (entries[0] ^ combination(row, flips)) for row, entry in enumerate(entries)):
        return (None,) * width
    word = _constant(entries[0], width)
    for bit, flipped in zip(index, flips, strict=True):
        word = tuple(xor(each, bit) if (flipped >> position) & 1 else each for position, each in enumerate(word))
    return word
