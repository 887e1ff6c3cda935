"""The comparison of two loops that treat their arrays tile by tile. One circuit compares the first tile.

What such a loop does to any tile it does to the first, so the time and memory of `circuit` do not grow with the arrays.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import gcd
from textwrap import indent

from lanewise.manifest.fields import Role
from lanewise.manifest.signature import Argument
from lanewise_worker.proofgen.arrays import Window, is_array, width, zero
from lanewise_worker.proofgen.circuits import CIRCUIT_SUFFIX, RESULT, CircuitLemma, each
from lanewise_worker.proofgen.comparison import Comparison, Inputs
from lanewise_worker.proofgen.dataflow import Dataflow
from lanewise_worker.proofgen.extraction import If
from lanewise_worker.proofgen.machine import Move
from lanewise_worker.proofgen.program_proof import Side
from lanewise_worker.proofgen.statement import Placement, Statement, element, forall, in_range
from lanewise_worker.proofgen.steps import Definitions
from lanewise_worker.proofgen.terms import applied, binders, component, conjunction, nested, tupled


def in_tiles(statement: Statement, sides: tuple[Side, Side], flows: Sequence[Dataflow]) -> Comparison | None:
    signature, callees = statement.signature, (statement.reference, statement.variant)
    arrays = [argument for argument in signature.arguments if argument.value is None]
    layouts = ((one, callee.layout(one, when)) for one in arrays for callee in callees for when in (Role.IN, Role.OUT))
    if signature.returns or any(not one.count or layout != Placement(one.count) for one, layout in layouts):
        return None
    left, right = (_Loop.of(side, flow) for side, flow in zip(sides, flows, strict=True))
    if not (left and right):
        return None
    common = gcd(left.trips, right.trips, *(argument.count or 0 for argument in arrays))
    fitting = (tiles for tiles in range(common, 1, -1) if common % tiles == 0 and left.has(tiles) and right.has(tiles))
    tiles = next(fitting, None)
    return _Tiles(Inputs(statement, sides), (left, right), tiles).comparison() if tiles else None


@dataclass(frozen=True)
class _Loop:
    """A side that is one loop, which carries only its arrays from one iteration to the next."""

    side: Side
    moves: list[Move]
    trips: int
    sources: list[int | None]
    """For each slot at the loop's test, the parameter that starts there."""
    results: list[int]
    """For each result, its slot at the last test."""

    @staticmethod
    def of(side: Side, flow: Dataflow) -> "_Loop | None":
        machine, moves = side.machine, side.pieces[0]
        if len(machine.stretches) != 2 or len((before := machine.stretches[0]).body) != 1:
            return None
        body, head = before.body[0].edges, before.edges[-1].target
        inside = moves[len(before.edges) : len(moves) - len(machine.stretches[1].edges)]
        arrays = [name if is_array(kind) else None for name, kind in zip(head.data, machine.data_kinds, strict=True)]
        keeps_arrays = all(
            name in (None, other) for edge in body for name, other in zip(arrays, edge.target.data, strict=True)
        )
        branches = any(isinstance(line.statement, If) for edge in body for line in edge.lines)
        only_words = not machine.definitions.lookups and all(
            window.is_word for edge in body for window in edge.step.windows
        )
        if not inside or head.data != arrays or branches or not (keeps_arrays and only_words):
            return None
        tests = [time for time, visit in enumerate(flow.visits) if visit.place is before.loop]
        first, last = ([flow.row_at(name, time) if name else None for name in arrays] for time in (tests[0], tests[-1]))
        if any(move.words for move in inside) or set(first) - {None, *flow.parameters} or set(flow.results) - set(last):
            return None
        sources = [flow.parameters.index(row) if row else None for row in first]
        return _Loop(side, inside, len(tests) - 1, sources, [last.index(row) for row in flow.results])

    def has(self, tiles: int) -> bool:
        """Whether each tile's offsets are the first's, moved, and stay inside the tile."""
        count, kinds = len(self.moves) // tiles, self.side.machine.data_kinds
        if any(width(kind) // 8 % tiles for kind in kinds if is_array(kind)):
            return False
        for index, move in enumerate(self.moves):
            for offset, first, window in zip(
                move.offsets, self.moves[index % count].offsets, move.step.windows, strict=True
            ):
                span = window.length // tiles
                if offset != first + span * (index // count) or first + window.size > span:
                    return False
        return True

    def at_test(self, given: Sequence[str]) -> str:
        kinds = self.side.machine.data_kinds
        return tupled(zero(kind) if at is None else given[at] for at, kind in zip(self.sources, kinds, strict=True))

    def result(self, position: int, data: str) -> str:
        return component(data, self.results[position], len(self.sources))

    def theory(self, tiles: int) -> str:
        side, machine, moves = self.side, self.side.machine, self.moves[: len(self.moves) // tiles]
        kinds, data = machine.data_kinds, machine.data_type

        def chain(offsets: Iterator[Sequence[object]]) -> str:
            calls = (applied(move.step.name, [*given, "d'"]) for move, given in zip(moves, offsets, strict=True))
            return "".join(f"\n  let d' = {call} in" for call in calls) + "\n  d'"

        def on_slots(operator: str) -> str:
            return tupled(
                zero(kind) if source is None else _tile(operator, kind, tiles, "q'", component("d'", at, len(kinds)))
                for at, (source, kind) in enumerate(zip(self.sources, kinds, strict=True))
            )

        moved = (
            [
                _tile("at", window.whole, tiles, "q'", str(offset))
                for offset, window in zip(move.offsets, move.step.windows, strict=True)
            ]
            for move in moves
        )
        given = machine.program.callee.with_constants(list(side.parameters))
        views = [
            _tile("view", kind, tiles, "q'", name) if is_array(kind) else name for name, kind in side.parameters.items()
        ]
        run, first = f"(run' {side.entry(given)})", f"(first' {self.at_test(views)})"
        results = zip(machine.program.callee.header.results, side.results(run), strict=True)
        same = (
            _tile("view", kind, tiles, "q'", whole) + f" = {self.result(at, first)}"
            for at, (kind, whole) in enumerate(results)
        )
        whole = f"foldl (fun d' q' => tile' q' d') {self.at_test(given)} (iotared 0 {tiles})"
        around = (edge.step.name for stretch in machine.stretches for edge in stretch.edges)
        inner = " ".join(dict.fromkeys(move.step.name for move in moves))
        apart = " ".join(
            f"?Bytes{length}.apart //"
            for length in sorted(
                {width(kinds[at]) // 8 for at, source in enumerate(self.sources) if source is not None}
            )
        )
        same_results = conjunction(
            f"{one} = {self.result(at, f'({whole})')}" for at, one in enumerate(side.results(run))
        )
        body = f"""\
import {side.title}.
op [smt_opaque] first' (d' : {data}) ={chain(move.offsets for move in moves)}.
op [smt_opaque] tile' q' (d' : {data}) ={chain(moved)}.
op view' q' (d' : {data}) = {on_slots("view")}.
op rest' q' (d' : {data}) = {on_slots("rest")}.

lemma tiles{binders(side.parameters)} q' : 0 <= q' < {tiles} =>
  {conjunction(same)}.
proof.
move=> inside'; have [#] {" ".join(["->"] * len(self.results))} : {same_results}.
+ by beta iota zeta delta run' {side.segments[0].name} {" ".join(around)}; cbv delta.
have := tiled view' rest' tile' first' {tiles} q' {self.at_test(given)} inside' _ _.
+ by move=> p' r' d' *; rewrite /view' /rest' /= {apart}.
+ by move=> k' d'; cbv view' rest' tile' first' {inner} hint +tiles.
by rewrite /view'; iota => ->.
qed."""
        return f"theory {side.title}tiled.\n{indent(body, '  ')}\nend {side.title}tiled."


@dataclass(frozen=True)
class _Tiles:
    inputs: Inputs
    loops: tuple[_Loop, _Loop]
    tiles: int

    def comparison(self) -> Comparison:
        inputs, statement = self.inputs, self.inputs.statement
        ranged = [argument for argument in statement.signature.arguments if argument.range and argument.count]
        firsts = (
            f"{loop.side.title}tiled.first' {loop.at_test(given)}"
            for loop, given in zip(self.loops, inputs.given, strict=True)
        )
        lemma = CircuitLemma(
            name="tile",
            variables=inputs.variables,
            pre=[
                each("i'", self._count(one), in_range(one, self._element(one, self._given(one), "i'")))
                for one in ranged
            ],
            value=tupled(firsts),
            kind=" * ".join(side.machine.data_type for side in inputs.sides),
            post=list(map(self._same_tile, statement.signature.outputs)),
        )
        kinds = (statement.reference.type_of(argument.name) for argument in statement.signature.outputs)
        definitions = Definitions(windows={Window(width(kind) // 8, 1) for kind in kinds})
        return Comparison(
            f"{lemma}\n\n{self._compared(ranged)}",
            {lemma.name + CIRCUIT_SUFFIX: f"the first of {self.tiles} tiles"},
            definitions,
            "\n\n".join(loop.theory(self.tiles) for loop in self.loops),
        )

    def _count(self, argument: Argument) -> int:
        return (argument.count or 0) // self.tiles

    def _given(self, argument: Argument) -> str:
        return self.inputs.given[0][self.inputs.statement.reference.positions[argument.name]]

    def _element(self, argument: Argument, array: str, index: str) -> str:
        return element(self.inputs.statement.reference.type_of(argument.name), argument.word, array, index)

    def _same_tile(self, argument: Argument) -> str:
        statement, span = self.inputs.statement, self._count(argument) * argument.word.size
        left, right = (
            f"BArray{span * self.tiles}.get8 {loop.result(callee.outputs[argument.name], f'{RESULT}.`{at + 1}')} i'"
            for at, (loop, callee) in enumerate(zip(self.loops, (statement.reference, statement.variant), strict=True))
        )
        return each("i'", span, f"{left} = {right}")

    def _compared(self, ranged: list[Argument]) -> str:
        inputs, statement, tiles = self.inputs, self.inputs.statement, self.tiles
        outputs, (left, right) = statement.signature.outputs, inputs.given
        ranges = [f"range'{at}" for at in range(len(ranged))]
        results = [side.results(run) for side, run in zip(inputs.sides, inputs.runs, strict=True)]
        same = statement.exact.same_outputs(results[0], results[1], 0, each)
        views = " ".join(_tile("view", kind, tiles, "q'", name) for name, kind in inputs.variables.items())
        lines = [
            inputs.heading(0),
            "proof.",
            f"have : {conjunction(statement.ranges(left, forall))} => {conjunction(same)}; last smt().",
            f"move=> {nested(ranges or ['_'])}.",
            f"have tile' : forall q', 0 <= q' < {tiles} => tile_allowed {views}.",
            "+ move=> q' inside'; rewrite /tile_allowed.",
        ]
        for argument, name in zip(ranged, ranges, strict=True):
            window = Window((argument.count or 0) * argument.word.size, argument.word.size)
            last = "" if name == ranges[-1] else "split; first "
            lines.append(
                f"  {last}by (rewrite all_below => i' near'; beta; rewrite {window.theory}.view_get; last first);\n"
                f"    [have := {name} ({self._count(argument)} * q' + i') | idtac | idtac | idtac | idtac];"
                " move: inside' near'; clear; smt()."
            )
        lines += [] if ranged else ["  done."]
        for at, argument in enumerate(outputs):
            length = (argument.count or 0) * argument.word.size
            rewrites = []
            for loop, callee, given in zip(
                self.loops, (statement.reference, statement.variant), (left, right), strict=True
            ):
                pattern = [
                    "->" if position == callee.outputs[argument.name] else "_" for position in range(len(loop.results))
                ]
                rewrites.append(f"have {nested(pattern)} := {loop.side.title}tiled.tiles {' '.join(given)} q' inside'")
            wanted = nested(["same'" if other == at else "_" for other in range(len(outputs))])
            lines += [
                *(["split."] if at < len(outputs) - 1 else []),
                f"apply (Bytes{length}.equal_tiles {length // tiles} {tiles}); [done | done | move=> q' inside'].",
                "; ".join(rewrites) + ".",
                f"have := tile &m {views} (tile' q' inside'); rewrite /tile_holds; "
                f"iota => {'-' * (len(outputs) > 1)}{wanted}.",
                "by move: same'; rewrite all_below; beta => same'; exact same'.",
            ]
        return "\n".join([*lines, "qed."])


def _tile(operator: str, kind: str, tiles: int, tile: str, operand: str) -> str:
    length = width(kind) // 8
    return f"(Bytes{length}.{operator} {length // tiles} {tile} {operand})"
