"""What can be put around a call, to hold it to a contract."""

from typing import Protocol

from lanewise_circuit.machine.memory import Memory
from lanewise_circuit.machine.state import State


class CallHook(Protocol):
    @property
    def leaks_loads(self) -> bool:
        """The callee may leak whatever it loads."""

    def enter(self, state: State, memory: Memory) -> None:
        """Notes what the call requires and what it leaks. `state.pc` is still the instruction that calls."""

    def leave(self, state: State, memory: Memory) -> None:
        """On return: forgets whatever the contract does not promise."""
