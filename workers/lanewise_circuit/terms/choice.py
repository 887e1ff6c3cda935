"""Choosing among values: by a condition, from a table of constants, or from a list of terms."""

from collections.abc import Sequence

from lanewise_circuit.terms.arithmetic import add
from lanewise_circuit.terms.bitwise import WORD, and_, is_not, not_, or_
from lanewise_circuit.terms.bounds import unsigned_range
from lanewise_circuit.terms.node import const, lookup_node, node, width_error
from lanewise_circuit.terms.ops import CONCAT, CONST, ITE, Taint
from lanewise_circuit.terms.slices import base_and_offset, common_seams, concat, cut, extract, parts_of, sext, zext
from lanewise_circuit.terms.term import Term


def ite(condition: Term, then: Term, otherwise: Term) -> Term:
    if then.bits != otherwise.bits or condition.bits != 1:
        raise width_error(then, otherwise if condition.bits == 1 else condition)
    if condition.op is CONST:
        return then if condition.value else otherwise
    if is_not(condition):
        condition, then, otherwise = condition.args[0], otherwise, then
    if then.op is ITE and then.args[0] is condition:
        then = then.args[1]
    if otherwise.op is ITE and otherwise.args[0] is condition:
        otherwise = otherwise.args[2]
    if then is otherwise:
        return then
    bits = then.bits
    for chosen, value, other in ((condition, then, otherwise), (None, otherwise, then)):
        if value.op is CONST and (bits == 1 or (not other.ones and value.value in (1, (1 << bits) - 1))):
            chosen = chosen or not_(condition)
            if bits == 1:
                return or_(chosen, other) if value.value else and_(not_(chosen), other)
            return zext(chosen, bits) if value.value == 1 else sext(chosen, bits)
    if then.taint & otherwise.taint & Taint.ADDRESS:
        (base, offset), (other_base, other_offset) = base_and_offset(then), base_and_offset(otherwise)
        if base is other_base:
            return add(base, ite(condition, offset, other_offset))
    elif (then.op is CONCAT or otherwise.op is CONCAT) and len(ends := common_seams(then, otherwise)) > 1:
        pairs = list(zip(cut(parts_of(then), ends), cut(parts_of(otherwise), ends), strict=True))
        if bits > WORD:
            return concat(ite(condition, a, b) for a, b in pairs)
        if pairs[-1][0] is pairs[-1][1]:
            low = ite(condition, extract(then, 0, ends[-2]), extract(otherwise, 0, ends[-2]))
            return concat((low, pairs[-1][0]))
    return node(ITE, bits, (condition, then, otherwise))


def lookup(table: Sequence[int], index: Term, bits: int) -> Term:
    """table[index], and 0 past the table's end. Entries are unsigned and fit in `bits`."""
    if index.op is CONST:
        return const(table[index.value] if index.value < len(table) else 0, bits)
    if bits > WORD:
        words = [(low, min(WORD, bits - low)) for low in range(0, bits, WORD)]
        return concat(lookup([(entry >> low) & ((1 << n) - 1) for entry in table], index, n) for low, n in words)
    reach = unsigned_range(index)[1]
    return lookup_node(tuple(table[: reach + 1]), extract(index, 0, reach.bit_length()), bits)


def select(choices: Sequence[Term], index: Term) -> Term:
    """choices[index]. Past the end it is one of the choices, so the caller must rule that out or not care."""
    if index.op is CONST:
        return choices[min(index.value, len(choices) - 1)]
    level = list(choices[: unsigned_range(index)[1] + 1])
    if len(level) > 2 and all(choice.op is CONST for choice in level):
        padding = [level[-1].value] * ((1 << (len(level) - 1).bit_length()) - len(level))
        low = extract(index, 0, (len(level) - 1).bit_length())
        return lookup([choice.value for choice in level] + padding, low, level[0].bits)
    position = 0
    while len(level) > 1:
        bit = extract(index, position, 1)
        level = [ite(bit, level[min(at + 1, len(level) - 1)], level[at]) for at in range(0, len(level), 2)]
        position += 1
    return level[0]


def clz(term: Term) -> Term:
    """The number of leading zeros, as wide as `term`."""
    count = const(term.bits, term.bits)
    for position in range(term.bits):
        count = ite(extract(term, position, 1), const(term.bits - 1 - position, term.bits), count)
    return count
