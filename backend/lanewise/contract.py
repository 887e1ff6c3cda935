"""The typed form of a verdict: a check's `contract` and, where it is undecided, its `cause`."""

from lanewise_circuit.statement import guarantees, requirements
from lanewise_circuit.statement.cause import Cause, CauseKind
from lanewise_circuit.statement.contract import Contract, Subject, not_implied
from lanewise_circuit.statement.declared import Property, declared_contract

__all__ = [
    "Cause",
    "CauseKind",
    "Contract",
    "Property",
    "Subject",
    "declared_contract",
    "guarantees",
    "not_implied",
    "requirements",
]
