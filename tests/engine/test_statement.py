"""No part of a case can be lost on the way to a contract, and a budget holds whatever the engine is doing."""

import pytest
from pydantic import ValidationError

from lanewise.contract import CauseKind, Property, declared_contract
from lanewise.jobs import Outcome
from lanewise_circuit.budget import Budget
from lanewise_circuit.errors import OutOfTime
from lanewise_circuit.statement import case as model
from tests.engine.assembly import argument, assemble
from tests.support.kernels import plan_folder, variant, write_files

# Fields that a contract does not restate: the shape of the call, tests, and the parts that are themselves listed.
NOT_CLAUSES = {
    model.Argument: {"name", "word", "count", "extent"},
    model.Layout: set(),
    model.Binding: {"layouts", "own_convention"},  # only a part has one, and the whole program is proved to keep it
    model.Signature: {"arguments", "known_answers", "modulus"},
}
OTHER_VALUES = {
    "role": model.Role.IN,
    "secret": False,
    "range": (1, 2),
    "output_range": (1, 2),
    "modulo": 7,
    "length_is_returned": True,
    "value": 3,
    "lengths": (1, 2),
    "assume_returns": True,
    "public": [(0, 0)],
    "releases": [model.Release(function="g")],
    "obeys_marks": True,
    "radix": [0, 8],
    "below": 5,
    "limbs": model.Limbs(word=model.Word(bits=16, signed=False), radix=[0]),
    "input_order": [1, 0],
    "output_order": [1, 0],
    "bit_order": [1, 0, *range(2, 8)],
    "copies": 4,
    "interleaved": False,
    "factor": 2,
    "input_factors": [1, -1],
    "member": model.Member(struct="s", offset=0, struct_size=2),
    "align": 16,
    "read_slack": 1,
    "write_slack": 1,
    "scratch": True,
    "arch": model.Arch.RISCV32,
    "abi": model.Abi.LINUX,
    "features": ["sha3"],
    "cpu_flags": ["-mcpu=cortex-a72"],
    "symbol": "g",
    "call": [model.Passed(constant=1)],
    "globals": {"g": "00"},
    "shared": {"a": "b"},
    "shifts": {"a": None},
    "returns": model.Word(bits=8, signed=False),
    "spec": {"a": model.Formula(bits=8, expr="a")},
    "declassified": ["a"],
}


@pytest.fixture(scope="module")
def case(tmp_path_factory):
    manifest = 'name = "k"\nreference = "ref"\n' + argument("a", "u8[2]", "inout") + argument("b", "u8[2]", "in")
    manifest += variant("ref", "aarch64", "k.s", "f") + "args.a.copies = 2\nargs.b.copies = 2\n"
    folder = write_files(tmp_path_factory.mktemp("case"), {"kernel.toml": manifest, "k.s": ""})
    [job] = [job for job in plan_folder(folder, measure=False).jobs if job.step == "lanes"]
    return model.Case.model_validate(job.params["cases"][0]).model_copy(update={"label": "a call"})


def changed(case, part, update):
    signature, binding = case.signature, case.variant
    if part is model.Argument:
        first, *others = signature.arguments
        part, update = model.Signature, {"arguments": [first.model_copy(update=update), *others]}
    if part is model.Layout:
        layouts = binding.layouts | {"a": binding.layouts["a"].model_copy(update=update)}
        part, update = model.Binding, {"layouts": layouts}
    if part is model.Signature:
        return case.model_copy(update={"signature": signature.model_copy(update=update)})
    return case.model_copy(update={"variant": binding.model_copy(update=update)})


@pytest.mark.parametrize(
    ("part", "field"),
    [(part, field) for part, left_out in NOT_CLAUSES.items() for field in part.model_fields if field not in left_out],
)
def test_every_field_of_a_case_shows_in_a_contract(case, part, field):
    other = changed(case, part, {field: OTHER_VALUES[field]})
    assert any(declared_contract(claim, [case]) != declared_contract(claim, [other]) for claim in Property)


def test_a_field_that_the_engine_does_not_know_is_refused(case):
    written = case.model_dump()
    written["signature"]["arguments"][0]["is_odd"] = True
    with pytest.raises(ValidationError, match="is_odd"):
        model.Case.model_validate(written)


def test_work_that_never_looks_at_its_budget_is_stopped():
    def spin():
        while True:
            pass

    budget = Budget(10)
    with pytest.raises(OutOfTime):
        budget.share(at_most=0.05).enforce(spin)
    assert budget.expiries == 1


def test_a_check_that_runs_out_of_time_says_so_and_is_not_cached(tmp_path):
    body = "mov (%rdi), %eax; mov $900000, %ecx; 1: imul %eax, %eax; add %ecx, %eax; dec %ecx; jnz 1b; ret"
    built = assemble(tmp_path, 'returns = "u32"\n' + argument("a", "u32[1]", "in"), {"ref": body})["ref"]
    checks = built.judged(built.answer(seconds=0.5))
    for name in ("memory_safety", "constant_time"):
        assert (checks[name].status, checks[name].cause.kind) == ("unknown", CauseKind.TIME)
        assert "out of time" in checks[name].reason
    assert not Outcome(checks=checks).reusable
