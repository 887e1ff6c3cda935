"""The proofs of the base, against those of the head: which are checked, what they state, what they may assume."""

import posixpath
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from lanewise.claims.sides import PlannedTree, proof_subject, weakening
from lanewise.easycrypt.lexer import split
from lanewise.easycrypt.params import CommandParams, EasyCryptParams
from lanewise.easycrypt.structure import walk
from lanewise.jobs import Job, StepName
from lanewise.plan.equivalence import fresh_extractions
from lanewise.report import Weakening
from lanewise.report import WeakeningKind as Kind

_DEFINITIONS = ("op", "const", "pred", "abbrev", "type", "module", "clone")
_MOST_NAMED = 5


def weakened_proofs(base: PlannedTree, head: PlannedTree, elsewhere: Collection[str] = ()) -> Iterator[Weakening]:
    planned = _proofs(head)
    extractions = {base.in_repository(fresh.file) for fresh in fresh_extractions(base.plan.jobs)}
    for (name, must_fail), before in _proofs(base).items():
        if not (after := planned.get((name, must_fail))):
            if proof_subject(name) not in elsewhere:
                yield weakening(Kind.DROPPED, None, f"the proof {name} is no longer checked")
        elif after.step is StepName.COMMAND:
            if _command(before) != _command(after):
                yield weakening(Kind.SPECIFICATION, None, f"the command of {name} changed", _command(after))
        elif name not in extractions:
            yield from _restated(base, str(before.proof), head, str(after.proof))


def newly_accepted(bases: Sequence[PlannedTree], head: PlannedTree) -> Iterator[Weakening]:
    for identity in sorted(_declared(head).difference(*map(_declared, bases))):
        yield weakening(Kind.ASSUMPTION, None, f"newly accepted: {identity.rpartition(' ')[0]}", identity)


def _proofs(side: PlannedTree) -> dict[tuple[str, bool], Job]:
    """By name, and by whether EasyCrypt must reject the file."""
    proofs = {}
    for job in side.plan.jobs:
        if job.step is StepName.COMMAND:
            proofs[str(job.proof), False] = job
        elif job.step is StepName.EASYCRYPT:
            params = EasyCryptParams.of(job)
            proofs[side.in_repository(params.file), params.must_fail] = job
    return proofs


def _declared(side: PlannedTree) -> set[str]:
    return {side.in_repository(identity) for job in side.plan.jobs for identity in job.declared}


def _command(job: Job) -> list[tuple[str, str | None]]:
    """Its words, each with the digest of the script that it names."""
    return [(word, job.files.get(posixpath.normpath(word))) for word in CommandParams.of(job).command]


def _restated(base: PlannedTree, before: str, head: PlannedTree, after: str) -> Iterator[Weakening]:
    if base.tree.files.get(before) == head.tree.files.get(after):
        return
    old, new = _statements(base, before), _statements(head, after)
    if lost := sorted({name for name, _ in old - new}):
        named = ", ".join(lost[:_MOST_NAMED]) + (f" and {len(lost) - _MOST_NAMED} more" if lost[_MOST_NAMED:] else "")
        message = f"{head.in_repository(after)} restates or removes {named}"
        yield weakening(Kind.SPECIFICATION, after, message, lost, sorted(each for each in new if each[0] in lost))


def _statements(side: PlannedTree, path: str) -> set[tuple[str, str]]:
    """The name and the words of each lemma and definition that other files can see. Proof scripts are left out."""
    found = set()
    for step in walk(split(side.tree.read(path) if path in side.tree.files else b"")):
        command = step.command
        if not step.in_proof and "local" not in command.modifiers and (step.lemma or command.keyword in _DEFINITIONS):
            words = takewhile(lambda word: word != "by", command.tokens) if step.lemma else command.tokens
            found.add((step.lemma or " ".join([command.keyword, *command.arguments[:1]]), " ".join(words)))
    return found
