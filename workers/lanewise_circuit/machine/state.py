"""The machine at one moment, for all inputs that satisfy `path`."""

from dataclasses import dataclass
from typing import NamedTuple

from lanewise_circuit import terms as t
from lanewise_circuit.machine.region import Cells, Region
from lanewise_circuit.machine.routine import Registers, force
from lanewise_circuit.terms import TRUE, Term

RETURNED = -1


class HookedCall(NamedTuple):
    entry: int
    returns_to: int
    site: int
    leaks_loads: bool


@dataclass(eq=False, slots=True)
class State:
    pc: int
    registers: Registers
    memory: dict[Region, Cells]
    writers: dict[str, int]
    """The address of the instruction that last wrote each register."""
    path: Term = TRUE
    calls: tuple[int, ...] = ()
    """Return addresses. They only say where to merge, so a call that never returns does no harm."""
    hooked: HookedCall | None = None
    """The call that is under way, if a hook waits for its return."""

    def register(self, name: str) -> Term:
        return force(self.registers[name])

    def fork(self, condition: Term) -> "State":
        memory = {region: cells.copy() for region, cells in self.memory.items()}
        path = t.and_(self.path, condition)
        return State(self.pc, self.registers.copy(), memory, self.writers.copy(), path, self.calls, self.hooked)

    def absorb(self, condition: Term, other: "State") -> None:
        """Becomes `other` wherever `condition` holds. Both must have the same views of the stack."""
        assert self.hooked == other.hooked
        for name, theirs in other.registers.items():
            if theirs is not self.registers[name]:
                ours, theirs = self.register(name), force(theirs)
                self.registers[name] = t.ite(condition, theirs, ours)
                if theirs.taint & t.Taint.SECRET or name not in self.writers:
                    self.writers[name] = other.writers.get(name, self.pc)
        for region in other.memory | self.memory:
            self.memory[region] = region.merge(condition, other.memory.get(region, {}), self.memory.get(region, {}))
        self.path = t.or_(self.path, other.path)
