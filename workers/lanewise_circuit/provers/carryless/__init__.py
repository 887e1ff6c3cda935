"""Reads bits as polynomials over GF(2), and their sums of products as products in a ring GF(2)[x] / p."""

from lanewise_circuit.provers.carryless.prover import Carryless

__all__ = ["Carryless"]
