"""The claim step: whether a project's own lemmas imply the statement that follows from the manifest."""

import posixpath
import re
from collections.abc import Collection, Iterable

from lanewise.easycrypt.allowed import first_refused
from lanewise.easycrypt.closure import Closure, Sources, folder_of, load
from lanewise.jobs import Outcome
from lanewise.plan.params import ClaimParams
from lanewise.report import CheckName, Status
from lanewise.tree import join
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.context import StepContext
from lanewise_worker.jasmin.checker import describe_statement, require_built_from_source
from lanewise_worker.proofgen import ExtractedTheory, Refusal, Statement, state
from lanewise_worker.steps.easycrypt import check_file, inputs

_OURS = "LanewiseClaim.ec"
_NAME = re.compile(r"\b[A-Z][\w']*")
_REQUIRE = re.compile(r"\brequire\b[^.]*")


class _Doubt(Exception):
    """Why the lemmas may not be about the code that was built."""


def run(context: StepContext, params: ClaimParams) -> Outcome:
    proof, ours = params.proof, join(folder_of(params.proof.file), _OURS)
    files, fresh = inputs(context, proof)
    try:
        require_built_from_source(context, "reference", params.case.reference.symbol)
        require_built_from_source(context, "variant", params.case.variant.symbol)
        theirs = load(proof.file, proof.load_path, Sources(context.store, files))
        sides = (_extraction(context, params, side, files, theirs) for side in ("reference", "variant"))
        statement = state(params.case, *sides)
        text = statement.implied_by(_theory(proof.file), equal=params.equal, terminates=params.terminates)
        files[ours] = context.store.put(_with_namespaces(text, theirs).encode())
        _require_unshadowed(
            context, statement, params, load(ours, proof.load_path, Sources(context.store, files)), files, fresh
        )
    except (BuildFailure, Refusal, _Doubt) as doubt:
        return Outcome.uniform([CheckName.EQUIVALENCE], Status.UNKNOWN, f"the claim does not count: {doubt}")

    outcome = check_file(context, proof.model_copy(update={"file": ours}), files, fresh, CheckName.EQUIVALENCE)
    check = outcome.checks[CheckName.EQUIVALENCE]
    describe_statement(check, params.case, f"follows from `{params.equal}` and `{params.terminates}` in {proof.file}")
    check.artifacts = {_OURS: files[ours]}
    if check.status is Status.FAILED:
        check.method = None
        check.reason = f"the manifest's statement does not follow from the lemmas of {proof.file}: {check.reason}"
    elif check.status is Status.PASSED and (refusal := _first_refusal(theirs, Sources(context.store, files), fresh)):
        check.status, check.method, check.reason = Status.UNKNOWN, None, f"the claim does not count: {refusal}"
    return outcome


def _first_refusal(theirs: Closure, sources: Sources, fresh: Collection[str]) -> str | None:
    for theory in (theirs.root, *theirs.theories.values()):
        if theory.path not in fresh and (refused := first_refused(sources.script(theory.path))):
            command, what = refused
            return f"{theory.path}:{command.line} uses {what}, which is not among what a claim may use"
    return None


def _theory(path: str) -> str:
    stem = posixpath.basename(path).partition(".")[0]
    return stem[:1].upper() + stem[1:]


def _extraction(
    context: StepContext, params: ClaimParams, side: str, files: dict[str, str], theirs: Closure
) -> ExtractedTheory:
    path = params.extractions[side]
    loaded = theirs.theories.get(_theory(path))
    if not loaded or loaded.path != path or files.get(path) != context.assignment.inputs[f"{side} model"][path]:
        instead = f", but {loaded.path}" if loaded and loaded.path != path else ""
        raise _Doubt(f"{params.proof.file} does not load the fresh extraction {path}{instead}")
    return ExtractedTheory(theory=_theory(path), text=context.store.get(files[path]).decode())


def _with_namespaces(text: str, theirs: Closure) -> str:
    """A theory that the project keeps in a namespace can be required from there alone."""

    def one_by_one(command: re.Match[str]) -> str:
        namespaces = {name: name in theirs.theories and theirs.theories[name].namespace for name in command[1].split()}
        return "\n".join(f"{f'from {space} ' if space else ''}require {name}." for name, space in namespaces.items())

    return re.sub(r"^require ([A-Z][\w ]*)\.$", one_by_one, text, flags=re.M)


def _require_unshadowed(
    context: StepContext,
    statement: Statement,
    params: ClaimParams,
    closure: Closure,
    files: dict[str, str],
    fresh: Collection[str],
) -> None:
    """A submitted file that takes the place of a theory under the statement would change what it says."""
    expected = {_theory(path): path for path in (params.proof.file, *params.extractions.values())}
    for name, path in expected.items():
        if name not in closure.theories or closure.theories[name].path != path:
            raise _Doubt(f"`{name}` does not name {path} alone; rename that file")
    texts = [*context.toolbox.easycrypt_library.values(), *(context.store.get(files[path]) for path in fresh)]
    commands = (command for text in texts for command in _REQUIRE.findall(text.decode("latin-1")))
    relied_on = _names([*commands, statement.requires, statement.terminates, *statement.equalities.values()])
    for name, theory in closure.theories.items():
        if theory.path not in fresh and (taken := {name, _theory(theory.path)} & relied_on):
            raise _Doubt(f"{theory.path} takes the name `{min(taken)}`, on which the statement relies; rename it")


def _names(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for name in _NAME.findall(text)}
