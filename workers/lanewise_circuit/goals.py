"""What there is to prove: two terms under a relation, wherever a guard holds."""

from dataclasses import dataclass
from functools import cached_property

from lanewise_circuit import terms as t
from lanewise_circuit.terms import TRUE, Term


@dataclass(frozen=True)
class Equal:
    def holds(self, left: Term, right: Term) -> Term:
        return t.eq(left, right)


@dataclass(frozen=True)
class Congruent:
    """right = factor * left, modulo `modulus`, with both read as signed or as unsigned integers."""

    modulus: int
    factor: int
    signed: bool

    def holds(self, left: Term, right: Term) -> Term:
        factor = self.factor % self.modulus
        if left is right and factor == 1:
            return TRUE
        # At this width, right - factor * left is below 2^(bits - 2) in magnitude, so nothing here wraps.
        modulus_bits = self.modulus.bit_length()
        bits = max(left.bits, modulus_bits) + modulus_bits + 3
        left, right = (t.resize(side, bits, signed=self.signed) for side in (left, right))
        # A multiple of the modulus, large enough to keep the difference from going negative.
        lift = t.const(self.modulus << (bits - modulus_bits - 1), bits)
        difference = t.add(t.sub(right, t.mul(left, t.const(factor, bits))), lift)
        return t.eq(t.urem(difference, t.const(self.modulus, bits)), t.const(0, bits))


@dataclass(frozen=True)
class Within:
    """lo <= right <= hi, for bounds that fit the type of `right`. Such a goal has the same term on both sides."""

    lo: int
    hi: int
    signed: bool

    def holds(self, left: Term, right: Term) -> Term:
        return t.within(right, self.lo, self.hi)


Relation = Equal | Congruent | Within
EQUAL = Equal()


@dataclass(frozen=True, eq=False)
class Goal:
    """In a comparison, `left` is the reference or the specification, and `right` is the variant."""

    left: Term
    right: Term
    relation: Relation = EQUAL
    guard: Term = TRUE
    output: str = ""
    position: int = 0
    """Where the lowest bit lies in `output`, counted in bits and in the kernel's own order."""
    of_number: bool = False
    """It is about the number that the output's limbs make, and `position` counts that number's bits."""
    modulus: int | None = None
    """A hint that the code computes in this ring. Nothing may rest on it."""

    def __post_init__(self) -> None:
        if self.left.bits != self.right.bits or self.guard.bits != 1:
            raise ValueError("a goal relates terms of one width, under a guard of one bit")

    @staticmethod
    def never(condition: Term) -> "Goal":
        """A side condition: `condition` is false on every input."""
        return Goal(t.FALSE, condition)

    @property
    def terms(self) -> tuple[Term, Term, Term]:
        return self.left, self.right, self.guard

    @cached_property
    def fails(self) -> Term:
        """One bit, set exactly on the counterexamples."""
        return t.and_(self.guard, t.not_(self.relation.holds(self.left, self.right)))
