"""A lane's miter in binary AIGER, for others to check: its one output is set exactly on the counterexamples."""

from lanewise_circuit.gates.blast import Blaster
from lanewise_circuit.gates.netlist import AND, INPUT, OFF, ON, XOR
from lanewise_circuit.terms import Term

MOST_GATES = 50_000


def as_aiger(miter: Term) -> bytes:
    """The precondition is part of the output. An input is named like `a[3]:7`, for bit 7. Raises TooManyGates."""
    blaster = Blaster(use_bounds=False, most_gates=MOST_GATES)
    net, [fails] = blaster.net, blaster.bits(miter)
    output = net.and_(fails, -net.any_of(blaster.out_of_range))
    names: dict[int, str] = {}
    for variable, row in blaster.inputs.items():
        for position, bit in enumerate(row):
            if bit != OFF:
                names.setdefault(bit, f"{variable.name}:{position}")
    literals = {ON: 1} | {bit: 2 * index for index, bit in enumerate(names, 1)}
    ands: list[bytes] = []

    def and_(a: int, b: int) -> int:
        out = 2 * (len(names) + len(ands) + 1)
        ands.append(_packed(out - max(a, b)) + _packed(abs(a - b)))
        return out

    for number in net.cone([output]):
        kind, *operands = net.gates[number]
        if kind != INPUT:
            a, *rest = (literals[abs(each)] ^ (each < 0) for each in operands)
            if kind == AND:
                literals[number] = and_(a, rest[0])
            else:
                then, otherwise = (rest[0] ^ 1, rest[0]) if kind == XOR else rest
                literals[number] = and_(and_(a, then) ^ 1, and_(a ^ 1, otherwise) ^ 1) ^ 1
    header = f"aig {len(names) + len(ands)} {len(names)} 0 1 {len(ands)}\n{literals[abs(output)] ^ (output < 0)}\n"
    symbols = "".join(f"i{index} {name}\n" for index, name in enumerate(names.values()))
    return b"".join([header.encode(), *ands, f"{symbols}o0 fails\n".encode()])


def _packed(number: int) -> bytes:
    """Seven bits a byte, the lowest first."""
    shifts = range(0, max(number.bit_length(), 1), 7)
    return bytes(((number >> shift) & 0x7F) | ((shift != shifts[-1]) << 7) for shift in shifts)
