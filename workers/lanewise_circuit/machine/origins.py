"""Which instruction made a term."""

from lanewise_circuit.machine.trace import Trace
from lanewise_circuit.terms import Term
from lanewise_circuit.terms.ops import CONCAT, EXTRACT, SEXT


def origins(trace: Trace) -> dict[Term, int]:
    """The first site to put each term, or a slice of it, in a register."""
    sites: dict[Term, int] = {}
    for value, site in trace.results.items():
        pending = [value]
        while pending:
            term = pending.pop()
            if term.args and term not in sites:
                sites[term] = site
                if term.op in (CONCAT, EXTRACT, SEXT):
                    pending += term.args
    return sites
