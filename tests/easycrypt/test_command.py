import os

from tests.easycrypt.projects import TRUE, prove, statuses
from tests.support.kernels import INCREMENT, increment_files, plan_folder, run_steps, write_files

COMMANDS = """
[[proofs]]
name = "good"
command = ["./prove.sh", "two words"]
inputs = ["prove.sh", "ref.c"]
[[proofs]]
name = "bad"
command = ["sh", "-c", "echo assertion 3 is violated >&2; exit 10"]
[[proofs]]
name = "endless"
command = ["sleep", "600"]
seconds = 1
[[proofs]]
name = "absent"
command = ["no-such-prover"]
[[proofs]]
name = "unmatched"
command = ["cbmc", "ref.c"]
"""
SCRIPT = '#!/bin/sh\ntest "$1" = "two words" && test -f ref.c && ! test -f kernel.toml\n'


def test_a_command_is_passed_and_never_proved(tmp_path):
    write_files(tmp_path, increment_files() | {"kernel.toml": INCREMENT + COMMANDS, "prove.sh": SCRIPT})
    proofs = {proof.file.removeprefix("increment/"): proof for proof in run_steps(tmp_path, "command", tools=[]).proofs}
    assert {name: proof.status for name, proof in proofs.items()} == {
        "good": "passed",
        "bad": "failed",
        "endless": "unknown",
        "absent": "unavailable",
        "unmatched": "unavailable",
    }
    assert proofs["bad"].reason == "the command exited with 10: assertion 3 is violated"
    assert [job.tools for job in plan_folder(tmp_path).jobs if job.proof][-1] == ["cbmc"]


def test_without_easycrypt_a_file_is_unavailable(tmp_path):
    env = os.environ | {"PATH": str(tmp_path / "nothing")}
    exit_status, proofs = prove(write_files(tmp_path, {"A.ec": TRUE}), env=env)
    assert (exit_status, statuses(proofs)) == (3, {"A.ec": "unavailable"})
