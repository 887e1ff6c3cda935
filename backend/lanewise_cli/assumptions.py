"""`lanewise assumptions`: declares what a project's EasyCrypt files assume today."""

import os
from collections.abc import Iterator

from lanewise.easycrypt.assumptions import audit
from lanewise.easycrypt.closure import Sources, folder_of, load
from lanewise.easycrypt.declared import LIST_NAME, read_list, wording, write_list
from lanewise.easycrypt.params import Caps, EasyCryptParams
from lanewise.easycrypt.project import folders_above
from lanewise.plan import plan_proofs
from lanewise.report import Assumption
from lanewise.snapshot import take_snapshot
from lanewise.store import write_atomically
from lanewise.tree import Tree, join
from lanewise_cli.check import local_store, paths_as_typed
from lanewise_cli.exits import exit_on_fault
from lanewise_cli.prove import ProofPath, Scenarios
from lanewise_cli.render import printable
from lanewise_worker.settings import RunnerSettings


def assumptions(path: ProofPath, scenarios: Scenarios = None) -> None:
    """Accept all that the EasyCrypt files at or under PATH assume, by writing lanewise-assumptions.toml."""
    with exit_on_fault():
        snapshot = take_snapshot([path], local_store(RunnerSettings()), kernels=False)
        tree, scope = snapshot.tree, snapshot.scopes[0]
        with paths_as_typed(snapshot):
            jobs = plan_proofs(tree, scope, scenarios or (), Caps()).jobs
            runs = [params for job in jobs if not (params := EasyCryptParams.of(job)).must_fail]
            target = _list_for(tree, scope)
            before = {old.identity: old for old in read_list(target, tree.read(target))} if target in tree.files else {}
        audited = {run.file for run in runs}
        after = {found.identity: found for found in _found(tree, runs)}
        for identity, old in before.items():
            if old.file not in audited and (snapshot.top / str(old.file)).exists():
                after.setdefault(identity, old)
        write_atomically(snapshot.top / target, write_list(target, after.values()))
        for sign, assumption in _changes(before, after):
            print(printable(f"{sign} {assumption.place}: {assumption.message}"))
        print(printable(f"{os.path.relpath(snapshot.top / target)} declares {len(after)}."))


def _changes(before: dict[str, Assumption], after: dict[str, Assumption]) -> Iterator[tuple[str, Assumption]]:
    """`~` marks one that is renewed: its words are the same, and what they mean may not be."""
    removed = {wording(old): old for identity, old in before.items() if identity not in after}
    added = {wording(new): new for identity, new in after.items() if identity not in before}
    yield from (("-", old) for words, old in removed.items() if words not in added)
    yield from (("~" if words in removed else "+", new) for words, new in added.items())


def _list_for(tree: Tree, scope: str) -> str:
    """The nearest list at or above `scope`, or else a new one there."""
    folder = folder_of(scope) if scope in tree.files else scope
    candidates = [join(above, LIST_NAME) for above in folders_above(join(folder, LIST_NAME))]
    return next((path for path in candidates if path in tree.files), candidates[0])


def _found(tree: Tree, runs: list[EasyCryptParams]) -> Iterator[Assumption]:
    sources = Sources(tree.store, tree.files)
    runs = sorted(runs, key=lambda run: run.file)
    audits = [audit(load(run.file, run.load_path, sources), sources) for run in runs]
    instances = {theory for found in audits for theory in found.instantiates}
    for run, found in zip(runs, audits, strict=True):
        yield from run.assumed
        yield from found.assumptions
        yield from (theory for theory in found.uninstantiated if (theory.file, theory.name) not in instances)
