"""Reads words as integers, to prove congruences, ranges and the absence of overflow."""

from lanewise_circuit.provers.congruence.prover import Congruence

__all__ = ["Congruence"]
