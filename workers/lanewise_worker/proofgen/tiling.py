"""Finds into how many equal tiles the arrays can be cut, so that both sides treat each tile alike and by itself."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import gcd

from lanewise.manifest.signature import Signature
from lanewise_worker.proofgen.counters import ROUND
from lanewise_worker.proofgen.execution import ACCESS, Access
from lanewise_worker.proofgen.model import Model, input_name
from lanewise_worker.proofgen.refusal import Obstacle, Refusal
from lanewise_worker.proofgen.terms import Term

# `circuit` takes about a minute and a few gigabytes on this many.
MAX_OPERATIONS = 4000


@dataclass(frozen=True)
class Tiling:
    tiles: int
    cut: frozenset[tuple[str, str]] = frozenset()
    """Other arrays, and all scalars, are the same for every tile."""

    def cuts(self, model: Model, name: str) -> bool:
        return _identity(model, name) in self.cut


def find_tiling(signature: Signature, models: Sequence[Model]) -> Tiling:
    common = gcd(*(one.loop.trips for model in models for one in model.passes if one.carried))
    options = (_attempt(signature, models, tiles) for tiles in range(common, 1, -1) if common % tiles == 0)
    tiling = next(filter(None, options), Tiling(1))
    operations = sum(_operations(model, tiling.tiles) for model in models)
    if operations > MAX_OPERATIONS:
        part = "as a whole" if tiling.tiles == 1 else f"in {tiling.tiles} tiles"
        raise Refusal(
            Obstacle.SIZE,
            f"the two sides can only be compared {part}, at {operations} operations a circuit; the limit is "
            f"{MAX_OPERATIONS}. Loops are cut into tiles when each iteration keeps to its own slice of the arrays",
        )
    return tiling


def length(kind: str) -> int:
    return int(kind.removeprefix("BArray").removesuffix(".t"))


def _identity(model: Model, name: str) -> tuple[str, str]:
    """Both sides have the same arguments, and their own local arrays."""
    origin = model.run.origins.get(name, name)
    return "" if origin in model.inputs else model.title, origin


def _attempt(signature: Signature, models: Sequence[Model], tiles: int) -> Tiling | None:
    cut, whole, lengths = set(), set(), {}
    uses: dict[tuple[str, str], list[Access]] = defaultdict(list)
    for model in models:
        run = model.run
        for name in (*model.inputs, *run.blanks):
            if name in run.origins:
                lengths[_identity(model, name)] = length(run.types[name])
        cut |= {_identity(model, result.head) for result in model.results if result.head in run.origins}
        whole |= {_identity(model, use.array) for term in model.outside_loops() for use in _accesses(model, term, None)}
        if any(
            model.results[at].head not in run.origins
            for at, kind in enumerate(model.callee.header.results)
            if "Array" in kind
        ):
            return None
        for one in model.passes:
            for name, result in zip(one.carried, one.results, strict=True):
                if name not in run.origins or _identity(model, name) != _identity(model, result.head):
                    return None
                cut.add(_identity(model, name))
            for term in model.inside(one):
                if _computes_with_round(term):
                    return None
                for use in _accesses(model, term, one.loop.trips):
                    uses[_identity(model, use.array)].append(use)

    cut |= {array for array, accesses in uses.items() if not all(_repeats(use, tiles, 0) for use in accesses)}
    if cut & whole or any(array not in lengths or lengths[array] % tiles for array in cut):
        return None
    if any(("", input_name(one.name)) in cut and (one.count or 0) % tiles for one in signature.arguments):
        return None
    confined = all(_confined(use, tiles, lengths[array] // tiles) for array in cut for use in uses[array])
    return Tiling(tiles, frozenset(cut)) if confined else None


def _accesses(model: Model, term: Term, trips: int | None) -> Iterator[Access]:
    return filter(None, (model.run.access(part, trips) for part in term.walk()))


def _computes_with_round(term: Term) -> bool:
    operands = term.args[::2] if ACCESS.fullmatch(term.head) else term.args
    return term == ROUND or any(map(_computes_with_round, operands))


def _repeats(use: Access, tiles: int, span: int) -> bool:
    rounds = len(use.offsets) // tiles
    return all(offset == span * (k // rounds) + use.offsets[k % rounds] for k, offset in enumerate(use.offsets))


def _confined(use: Access, tiles: int, span: int) -> bool:
    return _repeats(use, tiles, span) and max(use.offsets[: len(use.offsets) // tiles]) + use.size <= span


def _operations(model: Model, tiles: int) -> int:
    return len(model.outside_loops()) + sum(len(one.body) * one.loop.trips // tiles for one in model.passes)
