"""A manifest with every size, value and permutation worked out: all that a step needs to call a variant."""

from lanewise_circuit.statement.case import Argument, Binding, Case, KnownAnswer, Layout, Passed, Signature, Word

__all__ = ["Argument", "Binding", "Case", "KnownAnswer", "Layout", "Passed", "Signature", "Word"]
