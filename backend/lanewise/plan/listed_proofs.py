"""The proofs that a manifest lists."""

from typing import get_args

from lanewise.easycrypt.params import Caps, CommandParams
from lanewise.errors import BadInput, Problem
from lanewise.jobs import PROOF_CHECK, Job
from lanewise.manifest.fields import KeyFault, suggest
from lanewise.manifest.load import Kernel
from lanewise.manifest.proofs import Proof, ProofTool
from lanewise.plan.omissions import refuse_omitted_inputs
from lanewise.plan.proofs import ProofPlanner
from lanewise.tree import Tree, is_within


def plan_listed_proofs(kernel: Kernel, tree: Tree, planner: ProofPlanner) -> list[Job]:
    """Adds the EasyCrypt files to `planner`, and returns the commands' jobs."""
    commands: dict[str, Job] = {}
    for index, proof in enumerate(kernel.manifest.proofs):
        caps = Caps(**proof.model_dump(include=set(Caps.model_fields), exclude_none=True))
        try:
            if proof.file and not planner.add_folder(_located(kernel, tree, "file", proof.file), caps):
                raise KeyFault("file", "name an EasyCrypt file, ending in .ec or .eca, or a folder that holds some")
            if proof.scenario:
                planner.add_scenario(kernel.root, proof.scenario, caps)
            if proof.name in commands:
                raise KeyFault("name", f"`{proof.name}` is taken; give each command its own name")
            if proof.name:
                commands[proof.name] = _command_job(kernel, tree, proof, caps)
        except KeyFault as fault:
            raise BadInput(Problem(file=kernel.path, key=f"proofs[{index}].{fault.key}", message=str(fault))) from None
        except BadInput as refusal:
            here = {"file": kernel.path, "key": f"proofs[{index}].scenario"}
            raise BadInput(*(one if one.file else one.model_copy(update=here) for one in refusal.problems)) from None
    return list(commands.values())


def _located(kernel: Kernel, tree: Tree, key: str, written: str) -> str:
    path = kernel.locate(written)
    if not is_within(path, kernel.root):
        raise KeyFault(key, f"`{written}` lies outside the kernel's folder; set `root` to a folder that holds both")
    if not tree.under(path):
        if omission := tree.omission_at(path):
            raise KeyFault(key, f"`{written}` is needed, but {omission}")
        folder, _, name = path.rpartition("/")
        beside = [other.rpartition("/")[2] for other in tree.under(folder or ".")]
        raise KeyFault(key, f"there is no file or folder `{written}`; {suggest(name, beside[:20])}")
    return path


def _command_job(kernel: Kernel, tree: Tree, proof: Proof, caps: Caps) -> Job:
    assert proof.command
    seen = [_located(kernel, tree, "inputs", path) for path in proof.inputs] if proof.inputs else [kernel.root]
    prefix = "" if kernel.root == "." else f"{kernel.root}/"
    name = f"{kernel.manifest.name}/{proof.name}"
    for folder in seen:
        refuse_omitted_inputs(tree, folder, f"is among the `inputs` of the command {name}")
    return Job(
        name=f"command:{name}",
        step=CommandParams.step,
        params=CommandParams(command=proof.command, **dict(caps)).as_json(),
        files={path.removeprefix(prefix): tree.files[path] for folder in seen for path in tree.under(folder)},
        tools=sorted({*proof.tools, *({proof.command[0]} & set(get_args(ProofTool)))}),
        checks=[PROOF_CHECK],
        proof=name,
        title=name,
    )
