"""From terms to gates."""

from collections.abc import Container, Mapping

from lanewise_circuit.gates import words
from lanewise_circuit.gates.netlist import OFF, Bits, Netlist
from lanewise_circuit.terms import Op, Term, signed_range, topological

MOST_GATES = 500_000


class Blaster:
    """The gates mean what the terms mean wherever no literal of `out_of_range` is set.

    A term in `cut_at` is an input, of which only its bounds are known. With `use_bounds`, bits that an inner term's
    bounds fix cost no gates; without, the gates owe nothing to `terms/bounds.py`.
    """

    def __init__(self, cut_at: Container[Term] = (), *, use_bounds: bool = True, most_gates: int = MOST_GATES) -> None:
        self.net = Netlist(most_gates)
        self.inputs: dict[Term, Bits] = {}
        self.out_of_range: list[int] = []
        self._cut_at, self._use_bounds = cut_at, use_bounds
        self._bits: dict[Term, Bits] = {}

    def __contains__(self, term: object) -> bool:
        """Whether there is no need to look into `term`."""
        return term in self._bits or term in self._cut_at

    def bits(self, root: Term) -> Bits:
        """Raises TooManyGates."""
        known = self._bits
        for term in topological([root], self):
            if term in known:
                continue
            if term.op is Op.CONST:
                known[term] = words.constant(term.value, term.bits)
            elif term.op is Op.VAR or term in self._cut_at:
                known[term] = self.inputs[term] = self._input(term)
            else:
                row = _gates_of(self.net, term, known)
                known[term] = _within_bounds(term, row) if self._use_bounds else row
        return known[root]

    def _input(self, term: Term) -> Bits:
        net, bits = self.net, term.bits
        row = _within_bounds(term, [net.input() for _ in range(bits)])
        distance = words.subtract(net, row, words.constant(term.lo, bits))
        span = words.constant(term.hi - term.lo, bits)
        self.out_of_range.append(words.less(net, span, distance))
        return row


def _within_bounds(term: Term, row: Bits) -> Bits:
    """`row`, with OFF for each bit that is never set, and one literal for all bits that only repeat the sign."""
    lo, hi = signed_range(term)
    sign_position = max(-1 - lo, hi).bit_length()
    return [row[min(at, sign_position)] if (term.ones >> at) & 1 else OFF for at in range(term.bits)]


def _flip_sign(row: Bits) -> Bits:
    """Adds 2^(bits - 1), which turns the signed order into the unsigned one."""
    return [*row[:-1], -row[-1]]


def _gates_of(net: Netlist, term: Term, known: Mapping[Term, Bits]) -> Bits:
    rows = [known[arg] for arg in term.args]
    a, b = rows[0], rows[-1]
    match term.op:
        case Op.EXTRACT:
            return a[term.low : term.low + term.bits]
        case Op.CONCAT:
            return [bit for row in rows for bit in row]
        case Op.SEXT:
            return list(a) + [a[-1]] * (term.bits - len(a))
        case Op.AND:
            return list(map(net.and_, a, b))
        case Op.OR:
            return list(map(net.or_, a, b))
        case Op.XOR:
            return list(map(net.xor, a, b))
        case Op.ADD:
            return words.add(net, a, b)
        case Op.SUB:
            return words.subtract(net, a, b)
        case Op.MUL:
            return words.multiply(net, a, b)
        case Op.UDIV | Op.UREM:
            quotient, remainder = words.divide(net, a, b)
            return quotient if term.op is Op.UDIV else remainder
        case Op.SHL:
            return words.shift_left(net, a, b)
        case Op.LSHR:
            return words.shift_right(net, a, b, filler=OFF)
        case Op.ASHR:
            return words.shift_right(net, a, b, filler=a[-1])
        case Op.POPCOUNT:
            return words.count_ones(net, a)
        case Op.EQ:
            return [-net.any_of(map(net.xor, a, b))]
        case Op.ULT:
            return [words.less(net, a, b)]
        case Op.SLT:
            return [words.less(net, _flip_sign(a), _flip_sign(b))]
        case Op.ITE:
            [condition], then, otherwise = rows
            return words.choose(net, condition, then, otherwise)
        case Op.LOOKUP:
            return words.look_up(net, term.table, a, term.bits)
    raise ValueError(f"{term.op.name} has no operands")
