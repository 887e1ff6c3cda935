"""Choosing among values: by a condition, from a table of constants, or from a list of terms."""

from collections.abc import Sequence

from lanewise_circuit.terms.arithmetic import add
from lanewise_circuit.terms.bitwise import WORD, and_, is_not, not_, or_
from lanewise_circuit.terms.bounds import unsigned_range
from lanewise_circuit.terms.node import FALSE, TRUE, const, lookup_node, node, width_error
from lanewise_circuit.terms.ops import CONCAT, CONST, ITE, Taint
from lanewise_circuit.terms.slices import base_and_offset, common_seams, concat, cut, extract, parts_of, sext, zext
from lanewise_circuit.terms.term import Term


def ite(condition: Term, then: Term, otherwise: Term) -> Term:
    if condition.bits != 1:
        raise width_error(then, condition)
    if then.bits != otherwise.bits:
        raise width_error(then, otherwise)
    if condition.op is CONST:
        # Rule ite_fold: ite(1, x, y) -> x, and ite(0, x, y) -> y
        return then if condition.value else otherwise
    if is_not(condition):
        # Rule ite_not: ite(~b, x, y) -> ite(b, y, x)
        condition, then, otherwise = condition.args[0], otherwise, then
    if then.op is ITE and then.args[0] is condition:
        # Rule ite_nested_then: ite(b, ite(b, x, y), z) -> ite(b, x, z)
        then = then.args[1]
    if otherwise.op is ITE and otherwise.args[0] is condition:
        # Rule ite_nested_otherwise: ite(b, x, ite(b, y, z)) -> ite(b, x, z)
        otherwise = otherwise.args[2]
    if then is otherwise:
        # Rule ite_same: ite(b, x, x) -> x
        return then
    if then.bits == 1:
        return _ite_of_bits(condition, then, otherwise)
    if then.op is CONST and otherwise.op is CONST:
        return _ite_of_constants(condition, then, otherwise)
    if then.taint & otherwise.taint & Taint.ADDRESS:
        return _ite_of_pointers(condition, then, otherwise)
    if then.op is CONCAT or otherwise.op is CONCAT:
        return _ite_of_fields(condition, then, otherwise)
    return node(ITE, then.bits, (condition, then, otherwise))


def _ite_of_bits(condition: Term, then: Term, otherwise: Term) -> Term:
    if then is TRUE:
        # Rule ite_then_true: ite(b, 1, b2) -> b | b2
        return or_(condition, otherwise)
    if then is FALSE:
        # Rule ite_then_false: ite(b, 0, b2) -> ~b & b2
        return and_(not_(condition), otherwise)
    if otherwise is TRUE:
        # Rule ite_otherwise_true: ite(b, b2, 1) -> ~b | b2
        return or_(not_(condition), then)
    if otherwise is FALSE:
        # Rule ite_otherwise_false: ite(b, b2, 0) -> b & b2
        return and_(condition, then)
    return node(ITE, 1, (condition, then, otherwise))


def _ite_of_constants(condition: Term, then: Term, otherwise: Term) -> Term:
    bits, values = then.bits, (then.value, otherwise.value)
    minus_one = (1 << bits) - 1
    if values == (1, 0):
        # Rule ite_flag: ite(b, 1, 0) -> zext(b)
        return zext(condition, bits)
    if values == (0, 1):
        # Rule ite_inverted_flag: ite(b, 0, 1) -> zext(~b)
        return zext(not_(condition), bits)
    if values == (minus_one, 0):
        # Rule ite_mask: ite(b, -1, 0) -> sext(b)
        return sext(condition, bits)
    if values == (0, minus_one):
        # Rule ite_inverted_mask: ite(b, 0, -1) -> sext(~b)
        return sext(not_(condition), bits)
    return node(ITE, bits, (condition, then, otherwise))


def _ite_of_pointers(condition: Term, then: Term, otherwise: Term) -> Term:
    then_base, then_offset = base_and_offset(then)
    other_base, other_offset = base_and_offset(otherwise)
    if then_base is other_base:
        # Rule ite_same_base: ite(b, p + x, p + y) -> p + ite(b, x, y)
        return add(then_base, ite(condition, then_offset, other_offset))
    return node(ITE, then.bits, (condition, then, otherwise))


def _ite_of_fields(condition: Term, then: Term, otherwise: Term) -> Term:
    ends = common_seams(then, otherwise)
    if len(ends) > 1:
        then_fields, other_fields = cut(parts_of(then), ends), cut(parts_of(otherwise), ends)
        if then.bits > WORD:
            # Rule ite_by_elements: ite(b, [x1, x2], [y1, y2]) -> [ite(b, x1, y1), ite(b, x2, y2)], for a vector
            return concat(ite(condition, x, y) for x, y in zip(then_fields, other_fields, strict=True))
        top, top_start = then_fields[-1], ends[-2]
        if top is other_fields[-1]:
            below = ite(condition, extract(then, 0, top_start), extract(otherwise, 0, top_start))
            # Rule ite_same_top: ite(b, [x, z], [y, z]) -> [ite(b, x, y), z]
            return concat((below, top))
    return node(ITE, then.bits, (condition, then, otherwise))


def lookup(table: Sequence[int], index: Term, bits: int) -> Term:
    """table[index], and 0 past the table's end. Entries are unsigned and fit in `bits`."""
    if index.op is CONST:
        # Rule lookup_fold: table[c] -> that entry
        return const(table[index.value] if index.value < len(table) else 0, bits)
    if bits > WORD:
        # Rule lookup_by_words: table[x] -> [low_words[x], high_words[x]], for entries wider than a word
        return concat(_lookup_slice(table, index, low, min(WORD, bits - low)) for low in range(0, bits, WORD))
    # Rule lookup_trim: table[x] -> the same, less the entries and the index bits above the interval of x
    _, last = unsigned_range(index)
    return lookup_node(tuple(table[: last + 1]), extract(index, 0, last.bit_length()), bits)


def _lookup_slice(table: Sequence[int], index: Term, low: int, bits: int) -> Term:
    mask = (1 << bits) - 1
    return lookup([(entry >> low) & mask for entry in table], index, bits)


def select(choices: Sequence[Term], index: Term) -> Term:
    """choices[index]. Past the end it is one of the choices, so the caller must rule that out or not care."""
    if index.op is CONST:
        # Rule select_fold: choices[c] -> that choice
        return choices[min(index.value, len(choices) - 1)]
    _, last = unsigned_range(index)
    reachable = list(choices[: last + 1])
    if len(reachable) > 2 and all(choice.op is CONST for choice in reachable):
        # Rule select_constants: choices[x] -> a lookup, padded with its last entry, if all choices are constants
        index_bits = (len(reachable) - 1).bit_length()
        table = [choice.value for choice in reachable]
        table += [table[-1]] * ((1 << index_bits) - len(table))
        return lookup(table, extract(index, 0, index_bits), reachable[0].bits)
    # Rule select_tree: choices[x] -> a tree of ite, with one level for each bit of x
    return _ite_tree(reachable, index)


def _ite_tree(level: list[Term], index: Term) -> Term:
    position = 0
    while len(level) > 1:
        if len(level) % 2:
            level = [*level, level[-1]]
        bit = extract(index, position, 1)
        level = [ite(bit, odd, even) for even, odd in zip(level[::2], level[1::2], strict=True)]
        position += 1
    return level[0]


def clz(term: Term) -> Term:
    """The number of leading zeros, as wide as `term`."""
    # Rule clz_chain: clz(x) -> ite(the top bit, 0, ite(the next bit, 1, ... n))
    count = const(term.bits, term.bits)
    for position in range(term.bits):
        zeros_above = const(term.bits - 1 - position, term.bits)
        count = ite(extract(term, position, 1), zeros_above, count)
    return count
