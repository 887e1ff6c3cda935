"""EasyCrypt's `inline *`, with the names that it gives to a callee's variables, since loop invariants use them."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, count

from lanewise_worker.proofgen.extraction import Assign, Block, Call, ExtractedTheory, If, Procedure, While
from lanewise_worker.proofgen.refusal import Obstacle, Refusal
from lanewise_worker.proofgen.terms import Term

MAX_CALLS = 1000


def inlined(extraction: ExtractedTheory, name: str) -> tuple[Procedure, dict[str, Term]]:
    """It has no calls left. Constant words are replaced by their values, and tables by names that come with it."""
    declared_constants = extraction.constants()
    tables = {f"{constant}'": value for constant, value in declared_constants.items() if ".of_list" in value.head}
    constants = declared_constants | {table.removesuffix("'"): Term(table) for table in tables}
    read = cache(extraction.procedure)
    entry = read(name)
    types = entry.parameters | entry.variables
    calls = count(1)

    def fresh(variable: str, kind: str) -> str:
        options = chain([variable], (f"{variable}{number}" for number in count()))
        chosen = next(option for option in options if option not in types)
        types[chosen] = kind
        return chosen

    def expand(block: Block) -> Iterator[Assign | Call | If | While]:
        """One level of calls, as EasyCrypt does in each of its rounds."""
        for statement in block:
            match statement:
                case Call(targets, callee_name, args):
                    if next(calls) > MAX_CALLS:
                        raise Refusal(Obstacle.SIZE, f"`{extraction.theory}` makes more than {MAX_CALLS} calls")
                    callee = read(callee_name)
                    declared = callee.parameters | callee.variables
                    names = constants | {old: Term(fresh(old, kind)) for old, kind in declared.items()}
                    yield from (
                        Assign((names[old].head,), arg) for old, arg in zip(callee.parameters, args, strict=True)
                    )
                    yield from _renamed(callee.body, names)
                    if targets:
                        yield Assign(targets, callee.result.substitute(names))
                case If(condition, then, otherwise):
                    yield If(condition, tuple(expand(then)), tuple(expand(otherwise)))
                case While(condition, body):
                    yield While(condition, tuple(expand(body)))
                case _:
                    yield statement

    body = _renamed(entry.body, constants)
    while any(isinstance(statement, Call) for statement in statements(body)):
        body = tuple(expand(body))
    variables = {variable: kind for variable, kind in types.items() if variable not in entry.parameters}
    return Procedure(entry.parameters, variables, body, entry.result), tables


def statements(block: Block) -> Iterator[Assign | Call | If | While]:
    """At every depth."""
    for statement in block:
        yield statement
        if isinstance(statement, If):
            yield from statements(statement.then + statement.otherwise)
        elif isinstance(statement, While):
            yield from statements(statement.body)


def _renamed(block: Block, names: dict[str, Term]) -> Block:
    def rename(statement: Assign | Call | If | While) -> Assign | Call | If | While:
        match statement:
            case Assign(targets, value):
                return Assign(variables(targets), value.substitute(names))
            case Call(targets, callee, args):
                return Call(variables(targets), callee, tuple(arg.substitute(names) for arg in args))
            case If(condition, then, otherwise):
                return If(condition.substitute(names), _renamed(then, names), _renamed(otherwise, names))
            case While(condition, body):
                return While(condition.substitute(names), _renamed(body, names))

    def variables(targets: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(Term(target).substitute(names).head for target in targets)

    return tuple(map(rename, block))
