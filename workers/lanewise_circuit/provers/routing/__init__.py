"""Proves code that moves values about under many conditions, as rejection sampling does."""

from lanewise_circuit.provers.routing.prover import Routing

__all__ = ["Routing"]
