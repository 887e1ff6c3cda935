"""A node of the graph."""

from lanewise_circuit.terms.ops import CONST, EXTRACT, LOOKUP, VAR, Op


class Term:
    """Immutable. Build one only through the constructors of this package.

    `id` exceeds the ids of `args`, so sorting by it is a topological order. `bounds.py` explains `lo`, `hi` and `ones`.
    """

    __slots__ = ("args", "bits", "hi", "id", "lo", "low", "name", "ones", "op", "table", "taint", "value")

    # Each of these is set for one operator only. Reading it from any other term raises AttributeError.
    value: int
    """CONST: its value, unsigned."""
    name: str
    """VAR: its name."""
    low: int
    """EXTRACT: the lowest bit taken."""
    table: tuple[int, ...]
    """LOOKUP: the entries, unsigned."""

    def __init__(
        self, id: int, op: Op, bits: int, args: tuple["Term", ...], lo: int, hi: int, ones: int, taint: int
    ) -> None:
        self.id = id
        self.op = op
        self.bits = bits
        self.args = args
        self.lo = lo
        self.hi = hi
        self.ones = ones
        self.taint = taint

    def operator_key(self) -> tuple[Op, int, int | tuple[int, ...] | None]:
        """Terms with equal keys compute the same function of operands of the same widths."""
        op = self.op
        if op is CONST:
            return op, self.bits, self.value
        if op is EXTRACT:
            return op, self.bits, self.low
        if op is LOOKUP:
            return op, self.bits, self.table
        if op is VAR:
            raise ValueError("a variable is not a function of operands")
        return op, self.bits, None

    def __repr__(self) -> str:
        return self._show(3)

    def _show(self, depth: int) -> str:
        if self.op is CONST:
            return f"{self.value:#x}:{self.bits}"
        if self.op is VAR:
            return self.name
        if not depth:
            return f"t{self.id}"
        low = f"@{self.low}" if self.op is EXTRACT else ""
        operands = ", ".join(arg._show(depth - 1) for arg in self.args)
        return f"{self.op.name.lower()}{self.bits}{low}({operands})"
