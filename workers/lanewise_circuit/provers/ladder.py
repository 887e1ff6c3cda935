"""The provers, cheapest first. Each sees what those before it left open."""

from lanewise_circuit.provers.exhaustive import Exhaustive
from lanewise_circuit.provers.interface import Prover
from lanewise_circuit.provers.sat import Sat
from lanewise_circuit.provers.simulation import Simulation

LADDER: tuple[Prover, ...] = (Simulation(), Exhaustive(), Sat())
