"""Pairs inner values by simulation, and proves each pair from the pairs before it."""

from lanewise_circuit.provers.sweeping.prover import Sweeping

__all__ = ["Sweeping"]
