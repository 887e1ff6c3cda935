"""Assumptions in the order in which a person should read them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lanewise.report import Assumption
from lanewise.report import AssumptionKind as Kind


@dataclass(frozen=True)
class Risk:
    title: str
    kinds: tuple[Kind, ...]


UNCHECKED = Risk("Text that is not checked", (Kind.PRAGMA, Kind.EXIT, Kind.UNFINISHED, Kind.UNRECOGNISED, Kind.WRITE))
RISKS = (
    Risk("Lemmas without a proof", (Kind.ADMIT, Kind.FAIL, Kind.COQ)),
    UNCHECKED,
    Risk("Axioms", (Kind.AXIOM, Kind.BIND_CIRCUIT)),
    Risk("Clones that may leave axioms open", (Kind.CLONE,)),
    Risk("Uses of rules with known flaws", (Kind.UNSOUND,)),
    Risk("What no other lemma can use", (Kind.ABSTRACT, Kind.ABORT, Kind.EMPTY)),
)


def by_risk(assumptions: Iterable[Assumption]) -> Iterator[tuple[Risk, list[Assumption]]]:
    """The gravest first."""
    ordered = sorted(assumptions, key=lambda found: (str(found.file), found.line or 0))
    for risk in RISKS:
        if group := [found for found in ordered if found.kind in risk.kinds]:
            yield risk, group
