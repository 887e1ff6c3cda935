"""Typed steps and results keep the forms that are stored, and that programs use."""

import pytest
from pydantic import ValidationError

from lanewise.easycrypt.params import CommandParams, EasyCryptParams
from lanewise.jobs import Job, Outcome, StepName
from lanewise.report import Check, EngineResult, Measurement, ProofResult, Report
from lanewise.verdicts import assemble


def test_a_job_made_of_plain_values_has_typed_params():
    job = Job(name="j", step="command", params={"command": ["true"]}, checks=["proof"])
    assert job.step is StepName.COMMAND
    assert CommandParams.of(job).command == job.params["command"] == ["true"]
    with pytest.raises(TypeError, match="command step"):
        EasyCryptParams.of(job)


@pytest.mark.parametrize(
    ("kind", "own"), [(EngineResult, {"lanes": 2}), (ProofResult, {"flaky": True}), (Measurement, {"median": 1.5})]
)
def test_a_result_of_any_kind_is_stored_as_a_check(kind, own):
    stored = Outcome(checks={"one": kind(status="passed", **own)}).checks["one"]
    assert type(stored) is Check
    assert stored.model_dump(mode="json", exclude_none=True) == {"status": "passed", **own}


def test_a_result_takes_no_field_of_another_kind():
    with pytest.raises(ValidationError, match="median"):
        EngineResult(status="proved", median=1)


def test_proofs_stored_without_titles_stay_apart():
    files = {"proof:A.ec": "A.ec", "proof:A.ec (scenario s)": "A.ec", "proof:B.ec": "B.ec"}
    jobs = [Job(name=name, step="easycrypt", checks=["proof"], proof=file) for name, file in files.items()]
    titles = [proof.title for proof in assemble(Report(), jobs, {}).proofs]
    assert titles == ["proof:A.ec", "proof:A.ec (scenario s)", "B.ec"]
