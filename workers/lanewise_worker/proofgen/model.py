"""One side as a pure function: the part of its run that reaches its results."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lanewise_worker.proofgen.execution import Loop, SymbolicState, execute
from lanewise_worker.proofgen.inlining import inlined
from lanewise_worker.proofgen.instructions import obstacle
from lanewise_worker.proofgen.refusal import Obstacle
from lanewise_worker.proofgen.statement import Callee
from lanewise_worker.proofgen.terms import TUPLE, Term

# EasyCrypt simplifies a loop's body as a tree, once for each iteration and again for each branch that it decides.
MAX_EXPANDED_TERMS = 2_000_000
MAX_DECISIONS = 300


@dataclass(frozen=True)
class Pass:
    """A loop, as `iteri` of a step function."""

    step: str
    loop: Loop
    carried: list[str]
    reads: list[str]
    """Names from before the loop that its body uses."""
    body: list[str]

    @property
    def results(self) -> list[Term]:
        return [self.loop.after[name] for name in self.carried]


@dataclass(frozen=True)
class Model:
    title: str
    callee: Callee
    run: SymbolicState
    inputs: dict[str, str]
    """The manifest's name for each argument that is not fixed, by its name here."""
    results: list[Term]
    needed: set[str]
    passes: list[Pass]

    @property
    def blanks(self) -> list[str]:
        return [name for name in self.run.blanks if name in self.needed]

    def outside_loops(self) -> list[Term]:
        inside = {name for one in self.passes for name in one.body}
        values = [value for name, value in self.run.values.items() if name in self.needed and name not in inside]
        return [*values, *(one.loop.before[name] for one in self.passes for name in one.carried), *self.results]

    def inside(self, one: Pass) -> list[Term]:
        return [*(self.run.values[name] for name in one.body), *one.results]


def build_model(title: str, callee: Callee) -> Model:
    procedure = inlined(callee.extraction, callee.header.name)
    parameters = list(procedure.parameters)
    free = {name: position for name, position in callee.positions.items() if position not in callee.constants}
    inputs = {input_name(name): name for name in sorted(free, key=free.__getitem__)}
    arguments = {parameters[free[name]]: Term(ours) for ours, name in inputs.items()}
    arguments |= {parameters[position]: value for position, value in callee.constants.items()}
    types = {ours: callee.type_of(name) for ours, name in inputs.items()}
    run = execute(callee.extraction.theory, procedure, arguments, types)

    result = run.value_of(procedure.result)
    results = list(result.args) if result.head == TUPLE else [result]
    needed = reached(run, results)
    passes = [_pass(f"step{number}", loop, run, needed) for number, loop in enumerate(run.loops, 1)]
    model = Model(title, callee, run, inputs, results, needed, passes)
    for term in (*model.outside_loops(), *(term for one in passes for term in model.inside(one))):
        if problem := obstacle(term, run.types):
            raise run.refusal(Obstacle.INSTRUCTION, problem)
    _check_size(model)
    return model


def input_name(argument: str) -> str:
    """EasyCrypt's variables start in lower case, and the prime keeps it apart from keywords and the program's own."""
    return f"{argument}'" if argument[0].islower() and argument not in ("i", "k") else f"arg'{argument}'"


def reached(run: SymbolicState, terms: Iterable[Term]) -> set[str]:
    """The names that these terms rest on."""
    loops = {name: loop for loop in run.loops for name in loop.state.values()}
    found: set[str] = set()
    pending = list(terms)
    while pending:
        for name in (set(pending.pop().leaves()) & run.types.keys()) - found:
            found.add(name)
            if loop := loops.get(name):
                if name not in loop.before:
                    variable = name.partition("'")[0]
                    raise run.refusal(
                        Obstacle.CONTROL, f"needs a value for `{variable}` before the loop that writes it"
                    )
                pending += (loop.before[name], loop.after[name])
            elif name in run.values:
                pending.append(run.values[name])
    return found


def _pass(step: str, loop: Loop, run: SymbolicState, needed: set[str]) -> Pass:
    carried = [name for name in loop.state.values() if name in needed]
    body = [name for name in run.values if name in loop.names and name in needed]
    terms = [*(run.values[name] for name in body), *(loop.after[name] for name in carried)]
    used = {leaf for term in terms for leaf in term.leaves()} - loop.names - set(carried)
    return Pass(step, loop, carried, [name for name in run.types if name in used], body)


def _check_size(model: Model) -> None:
    run, sizes = model.run, dict[str, int]()

    def expanded(term: Term) -> int:
        return sum(sizes.get(part.head, 1) for part in term.walk())

    def costs() -> Iterator[int]:
        yield sum(map(expanded, model.results))
        yield max(sizes.values(), default=0) * len(run.decisions)
        for one in model.passes:
            yield sum(map(expanded, one.results)) * (one.loop.trips + len(one.loop.decisions))

    for name, value in run.values.items():
        sizes[name] = min(expanded(value), MAX_EXPANDED_TERMS + 1)
    if max([len(run.decisions), *(len(loop.decisions) for loop in run.loops)]) > MAX_DECISIONS:
        raise run.refusal(Obstacle.SIZE, f"has more than {MAX_DECISIONS} rounds and branches that must be unrolled")
    if max(*costs(), *sizes.values()) > MAX_EXPANDED_TERMS:
        raise run.refusal(Obstacle.SIZE, "mixes its data too deeply; it does not map lanes")
