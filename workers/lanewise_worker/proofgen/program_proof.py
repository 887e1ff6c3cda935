"""The theory for one side: its function, the proof that the program computes it, and that it works tile by tile."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import indent

from lanewise_worker.proofgen.execution import Decision
from lanewise_worker.proofgen.model import Model, Pass, reached
from lanewise_worker.proofgen.terms import Term, component, conjunction, tupled
from lanewise_worker.proofgen.tiling import Tiling, length

TRY_ALL = "apply each; cbv hint +loops"


def side_theory(model: Model, tiling: Tiling) -> str:
    passes = [one for one in model.passes if one.carried]
    parts = [
        f"import {model.callee.extraction.instruction_set}.",
        *(_step(model, one) for one in passes),
        _function(model, tiling),
        _computes(model, tiling),
    ]
    if tiling.tiles > 1:
        parts += [*(_step_tiled(model, one, tiling) for one in passes), _function_tiled(model, tiling)]
    body = indent("\n\n".join(parts), "  ")
    return f"theory {model.title}.\n{body}\nend {model.title}."


def binders(model: Model, names: Iterable[str]) -> str:
    return "".join(f" ({name} : {model.run.types[name]})" for name in names)


def bytes_theory(kind: str) -> str:
    return f"Bytes{length(kind)}"


def viewed(model: Model, tiling: Tiling, name: str, value: str | None = None, tile: str = "q''") -> str:
    """`value`, by default `name`, as one tile sees it."""
    value = value or name
    return f"({bytes_theory(model.run.types[name])}.view {tile} {value})" if tiling.cuts(model, name) else value


def nested(patterns: Sequence[str]) -> str:
    """Takes a conjunction apart."""
    return patterns[0] if len(patterns) == 1 else f"[{patterns[0]} {nested(patterns[1:])}]"


def _let(name: str, value: object) -> str:
    return f"let {name} = {value} in"


def _iterated(one: Pass, trips: str) -> str:
    start = tupled([str(one.loop.before[name]) for name in one.carried])
    return f"(iteri ({trips}) ({' '.join([one.step, *one.reads])}) {start})"


def _lets(model: Model, names: set[str], tiling: Tiling, tiles: str) -> Iterator[str]:
    """Defines `names`, with each loop running over `tiles` tiles."""
    passes = {name: one for one in model.passes for name in one.carried}
    inside = {name for one in model.passes for name in one.body}
    for name in model.run.types:
        if name in names and (one := passes.get(name)):
            state = _iterated(one, f"{one.loop.trips // tiling.tiles} * {tiles}")
            yield _let(name, component(state, one.carried.index(name), len(one.carried)))
        elif name in names and name in model.run.values and name not in inside:
            yield _let(name, model.run.values[name])


def _closed(model: Model, tiling: Tiling, value: object, uses: Iterable[Term]) -> str:
    """`value` in terms of the inputs alone."""
    names = reached(model.run, uses)
    # A pass takes all of its state and reads, even where only one result is asked for.
    for one in reversed(model.passes):
        if names.intersection(one.carried):
            names |= reached(model.run, map(Term, one.carried))
    blanks = [_let(name, f"witness<:{model.run.types[name]}>") for name in model.blanks if name in names]
    lets = [*blanks, *_lets(model, names, tiling, str(tiling.tiles))]
    return f"({' '.join(lets)} {value})" if lets else str(value)


def _state_type(model: Model, one: Pass) -> str:
    return " * ".join(model.run.types[name] for name in one.carried)


def _step(model: Model, one: Pass) -> str:
    lines = [
        *(_let(name, component("s''", at, len(one.carried))) for at, name in enumerate(one.carried)),
        *(_let(name, model.run.values[name]) for name in one.body),
        tupled([str(result) for result in one.results]),
    ]
    head = f"op {one.step}{binders(model, one.reads)} (k' : int) (s'' : {_state_type(model, one)}) ="
    return "\n  ".join([head, *lines]) + "."


def _function(model: Model, tiling: Tiling) -> str:
    head = f"op run (tiles'' : int){binders(model, [*model.inputs, *model.blanks])} ="
    result = tupled([str(result) for result in model.results])
    return "\n  ".join([head, *_lets(model, model.needed, tiling, "tiles''"), result]) + "."


def _computes(model: Model, tiling: Tiling) -> str:
    callee = model.callee
    values = {callee.positions[name]: ours for ours, name in model.inputs.items()} | callee.constants
    given = [f"{parameter} = {values[at]}" for at, parameter in enumerate(callee.header.parameters)]
    call = " ".join(["run", str(tiling.tiles), *model.inputs, *["witness"] * len(model.blanks)])
    enter = f"move=> &m; iota; move=> {nested(['->>'] * len(given)) if given else '_'}"
    lines = [
        f"lemma computes{binders(model, model.inputs)} :",
        f"  phoare [{callee.path} : {conjunction(given)} ==> res = {call}] = 1%r.",
        "proof.",
        "proc; inline *.",
        *_decided(model.run.decisions, f"{enter}; cbv hint +loops"),
    ]
    for one in reversed(model.passes):
        lines += _loop(model, one, tiling)
    lines.append(f"wp; skip; {enter}.")
    for one in model.passes:
        leave = _loop_state(model, one, keep_unchanged=False)
        lines += [
            "beta zeta iota; split; first by exists 0; cbv hint +loops.",
            f"move=> *; split; first by move=> {leave}; move: k' round; {TRY_ALL}.",
            f"move=> stop {leave}.",
            f"have ->> : k' = {one.loop.trips} by move: k' round stop; {TRY_ALL}.",
            "clear round stop.",
        ]
    return "\n".join([*lines, "by cbv run hint +loops.", "qed."])


def _changed(model: Model, one: Pass, tiling: Tiling) -> list[str]:
    uses = [*map(Term, one.reads), *(one.loop.before[name] for name in one.carried)]
    equations = [f"{variable} = {value}" for variable, value in one.loop.counters.items()]
    for variable, name in one.loop.state.items():
        if name in one.carried:
            value = component(_iterated(one, "k'"), one.carried.index(name), len(one.carried))
            equations.append(f"{variable} = {_closed(model, tiling, value, uses)}")
    return equations


def _unchanged(model: Model, one: Pass) -> dict[str, Term]:
    dead = model.run.types.keys() - model.needed
    return {variable: value for variable, value in one.loop.unchanged.items() if dead.isdisjoint(value.leaves())}


def _loop_state(model: Model, one: Pass, *, keep_unchanged: bool) -> str:
    """The pattern that puts the invariant's values in place of the variables."""
    changed, unchanged = len(one.loop.counters) + len(one.carried), len(_unchanged(model, one))
    rest = ["->>"] * unchanged if keep_unchanged else ["_"] * bool(unchanged)
    return f"[k' {nested(['round', *['->>'] * changed, *rest])}]"


def _loop(model: Model, one: Pass, tiling: Tiling) -> list[str]:
    kept = [
        f"{variable} = {_closed(model, tiling, value, [value])}" for variable, value in _unchanged(model, one).items()
    ]
    invariant = conjunction([f"0 <= k' < {one.loop.trips + 1}", *_changed(model, one, tiling), *kept], "\n    ")
    state = _loop_state(model, one, keep_unchanged=True)
    try_all = f"move: k' round guard; {TRY_ALL}"
    advance = (
        f"have [started _] := round; rewrite (iteriS k' _ _ started); clear started; cbv {one.step} hint +loops; "
        if one.carried
        else ""
    )
    body = [
        "move=> left''.",
        *_decided(one.loop.decisions, f"move=> &m [[{state} guard] _]; cbv hint +loops; {try_all}"),
        f"wp; skip; move=> &m [[{state} guard] <-].",
        f"beta zeta iota; split; last by cbv hint +loops; {try_all}.",
        "exists (k' + 1); beta zeta.",
        f"by {advance}{try_all}.",
    ]
    return [f"wp; while (exists k', {invariant})\n  {one.loop.variant}.", "+ " + "\n  ".join(body)]


def _decided(decisions: Sequence[Decision], tactic: str) -> Iterator[str]:
    for decision, same in groupby(decisions):
        decide = f"rcond{'t' if decision.taken else 'f'} ^{decision.keyword}; first by wp; skip; {tactic}"
        yield f"{decide}." if (times := len(list(same))) == 1 else f"do {times}! ({decide})."


def _step_tiled(model: Model, one: Pass, tiling: Tiling) -> str:
    rounds, count = one.loop.trips // tiling.tiles, len(one.carried)
    theories = [bytes_theory(model.run.types[name]) for name in one.carried]

    def on_state(operator: str, tile: str, state: str) -> str:
        return tupled(
            [f"({theory}.{operator} {tile} {component(state, at, count)})" for at, theory in enumerate(theories)]
        )

    def function(operator: str) -> str:
        return f"(fun p'' (s'' : {_state_type(model, one)}) => " + on_state(operator, "p''", "s''") + ")"

    def step_on(tile: str) -> str:
        return " ".join([one.step, *(viewed(model, tiling, name, tile=tile) for name in one.reads)])

    step, start, tile = " ".join([one.step, *one.reads]), tupled(one.carried), "q''"
    viewed_start = tupled([viewed(model, tiling, name) for name in one.carried])
    viewed_step = "fun p'' => " + step_on("p''")
    apart = " ".join(f"!{theory}.apart" for theory in dict.fromkeys(theories))
    return f"""\
lemma {one.step}_tiled{binders(model, [*one.reads, *one.carried])} q'' : 0 <= q'' < {tiling.tiles} =>
  iteri {rounds} ({step_on(tile)}) {viewed_start}
  = {on_state("view", tile, f"(iteri {one.loop.trips} ({step}) {start})")}.
proof.
move=> inside; have := tiled_loop
  {function("view")}
  {function("rest")}
  ({step}) ({viewed_step}) {rounds} {tiling.tiles} q'' {start} _ inside _ _.
+ done.
+ by move=> p'' r'' s'' other /=; rewrite {apart}.
+ by move=> s''; apply each; cbv {one.step} hint +loops.
by cbv => // ->.
qed."""


def _function_tiled(model: Model, tiling: Tiling) -> str:
    names = [*model.inputs, *model.blanks]
    whole = f"(run {tiling.tiles} {' '.join(names)})"
    results = [
        viewed(model, tiling, result.head, component(whole, at, len(model.results)))
        for at, result in enumerate(model.results)
    ]
    steps = "".join(
        f"; rewrite !({one.step}_tiled _{' _' * (len(one.reads) + len(one.carried) - 1)} _ inside); cbv"
        for one in model.passes
        if one.carried
    )
    return f"""\
lemma run_tiled{binders(model, names)} q'' : 0 <= q'' < {tiling.tiles} =>
  run 1 {" ".join(viewed(model, tiling, name) for name in names)} = {tupled(results)}.
proof. by move=> inside; cbv run{steps}. qed."""
