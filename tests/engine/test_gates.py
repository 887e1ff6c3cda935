"""The gates, the SAT solver and the two exports, held to plain evaluation."""

import io
import itertools
import subprocess

import pytest

from lanewise_circuit import terms as t
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import OutOfTime
from lanewise_circuit.export.aiger import as_aiger
from lanewise_circuit.export.smtlib import as_smtlib
from lanewise_circuit.gates.blast import Blaster
from lanewise_circuit.gates.netlist import AND, INPUT, ON, XOR, TooManyGates
from lanewise_circuit.gates.solver import Solver, TooHard
from lanewise_circuit.terms.walk import admits
from tests.engine.expressions import ROWS, Expressions
from tests.engine.test_terms import SEEDS

SMALL = (1, 3, 4, 8, 12)


def transposed(rows, bits):
    """For each bit, an integer that holds it for all rows."""
    return [sum((value >> at & 1) << row for row, value in enumerate(rows)) for at in range(bits)]


def simulate(blaster, made):
    full, rows = (1 << ROWS) - 1, {each.term: each.rows for each in made.variables}
    values = {ON: full}
    for variable, literals in blaster.inputs.items():
        values |= dict(zip(literals, transposed(rows[variable], variable.bits), strict=True))

    def value(literal):
        return values[literal] if literal > 0 else full ^ values[-literal]

    for number, (kind, *operands) in enumerate(blaster.net.gates):
        if kind != INPUT:
            a, b, *c = map(value, operands)
            values[number] = a & b if kind == AND else a ^ b if kind == XOR else a & b | ~a & c[0]
    return value


@pytest.mark.parametrize("use_bounds", [True, False])
def test_gates_compute_what_the_terms_mean(use_bounds):
    for seed in range(SEEDS // 10):
        made, blaster = Expressions(seed, SMALL), Blaster(use_bounds=use_bounds)
        rows = [(each, blaster.bits(each.term)) for each in made.grow(25)]
        value = simulate(blaster, made)
        assert not any(map(value, blaster.out_of_range)), seed
        for each, literals in rows:
            assert list(map(value, literals)) == transposed(each.rows, each.bits), f"seed {seed}: {each.made_by}"


def tiny_conditions(count):
    """Each with every input in range, and its truth there."""
    for seed in range(count):
        made = Expressions(seed, (1, 2, 3))
        last = made.grow(12)[-1].term
        condition = t.eq(last, t.const(seed, last.bits))
        variables = t.variables([condition])
        domains = [[value for value in range(1 << each.bits) if admits(each, value)] for each in variables]
        inputs = [dict(zip(variables, values, strict=True)) for values in itertools.product(*domains)]
        if variables and len(inputs) <= 64:
            yield condition, [(each, t.value_of(condition, each)) for each in inputs]


def test_the_solver_agrees_with_trying_every_input():
    answers = set()
    for condition, table in tiny_conditions(SEEDS // 4):
        with Solver() as solver:
            witness = solver.satisfy(condition, Budget(10))
        answers.add(witness is None)
        assert not any(holds for _, holds in table) if witness is None else (witness, 1) in table
    assert answers == {True, False}


def test_the_solver_keeps_to_assumptions_and_forgets_what_lies_under_a_cut():
    x = t.var("x", 8)
    square = t.mul(x, x)
    is_two = t.eq(t.extract(square, 0, 2), t.const(2, 2))
    with Solver() as whole, Solver(cut_at={square}) as cut:
        assert whole.satisfy(is_two, Budget(10)) is None
        assert cut.satisfy(is_two, Budget(10))[square] % 4 == 2
        whole.assume(t.ult(x, t.const(9, 8)))
        assert whole.satisfy(t.eq(square, t.const(49, 8)), Budget(10)) == {x: 7}


def test_the_solver_gives_up_at_each_limit():
    a, b, c = (t.var(name, 16) for name in "abc")
    hard = t.ne(t.mul(t.mul(a, b), c), t.mul(a, t.mul(b, c)))
    with Solver() as solver:
        with pytest.raises(TooHard):
            solver.satisfy(hard, Budget(10), conflicts=100)
        with pytest.raises(OutOfTime):
            solver.satisfy(hard, Budget(0.05))
    with Solver(most_gates=100) as solver, pytest.raises(TooManyGates):
        solver.satisfy(hard, Budget(10))


def run_aiger(content, assignment):
    file = io.BytesIO(content)
    magic, *counts = file.readline().split()
    total, inputs, latches, outputs, ands = map(int, counts)
    assert (magic, total, latches, outputs) == (b"aig", inputs + ands, 0, 1)
    output = int(file.readline())

    def delta():
        [byte] = file.read(1)
        return byte if byte < 128 else byte - 128 + 128 * delta()

    deltas = [(delta(), delta()) for _ in range(ands)]
    named = {variable.name: value for variable, value in assignment.items()}
    bits = (file.readline().decode().split()[1].split(":") for _ in range(inputs))
    values = [0, *(named[name] >> int(at) & 1 for name, at in bits)]
    for first, second in deltas:
        a = 2 * len(values) - first
        values.append((values[a // 2] ^ a & 1) & (values[(a - second) // 2] ^ (a - second) & 1))
    return values[output // 2] ^ output & 1


def test_aiger_gives_the_miter_in_range_and_zero_outside():
    for condition, table in tiny_conditions(100):
        content = as_aiger(condition)
        assert [(each, run_aiger(content, each)) for each, _ in table] == table
    x = t.var("x", 32, within=(10, 1000))
    content = as_aiger(t.eq(t.urem(t.mul(x, x), t.const(7, 32)), t.const(2, 32)))
    assert [run_aiger(content, {x: value}) for value in (3, 10, 12, 1004)] == [0, 1, 0, 0]


@pytest.mark.tools("z3")
def test_z3_reads_smtlib_as_we_mean_it():
    scripts, wanted = [], []
    for seed in range(60):
        made = Expressions(seed, SMALL)
        values = made.grow(20)
        given = t.all_of(t.eq(each.term, t.const(each.rows[0], each.bits)) for each in made.variables)
        right = t.all_of(t.eq(each.term, t.const(each.rows[0], each.bits)) for each in values)
        scripts += [as_smtlib(t.and_(given, right)), as_smtlib(t.and_(given, t.not_(right)))]
        wanted += ["sat", "unsat"]
    done = subprocess.run(["z3", "-in"], input="(reset)\n".join(scripts), capture_output=True, text=True, timeout=120)
    assert done.stdout.split() == wanted
