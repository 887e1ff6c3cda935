"""When a sum or a difference leaves its word."""

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Term


def carry(a: Term, b: Term) -> Term:
    return t.ult(t.add(a, b), a)


def signed_carry(a: Term, b: Term) -> Term:
    sign = t.msb(t.add(a, b))
    return t.and_(t.xor(sign, t.msb(a)), t.xor(sign, t.msb(b)))


def signed_borrow(a: Term, b: Term) -> Term:
    """Written so that SF != OF, the test for `less`, cancels to a < b."""
    return t.xor(t.slt(a, b), t.msb(t.sub(a, b)))
