"""Arithmetic on numbers that span words, as polynomial identities and bounds over the integers."""

from lanewise_circuit.provers.algebra.prover import Algebra, blame

__all__ = ["Algebra", "blame"]
