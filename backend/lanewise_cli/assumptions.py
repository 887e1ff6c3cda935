"""`lanewise assumptions`: declares what a project's EasyCrypt files assume today."""

import os
from collections.abc import Collection, Iterable, Iterator
from typing import Annotated

import typer

from lanewise.easycrypt.assumptions import audit
from lanewise.easycrypt.closure import Sources, folder_of, load
from lanewise.easycrypt.declared import LIST_NAME, read_list, wording, write_list
from lanewise.easycrypt.params import Caps, EasyCryptParams
from lanewise.easycrypt.project import folders_above
from lanewise.easycrypt.reach import reachable, theorems_named
from lanewise.easycrypt.review import by_risk
from lanewise.errors import BadInput, Problem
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

Review = Annotated[bool, typer.Option("--review", help="List them by risk, and write nothing.")]
Theorem = Annotated[
    str | None, typer.Option("--theorem", metavar="NAME", help="Review only those that this lemma can rest on.")
]


def assumptions(path: ProofPath, scenarios: Scenarios = None, review: Review = False, theorem: Theorem = None) -> None:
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
        if review or theorem:
            _review(_reached(theorem, tree, runs, after.values()) if theorem else after.values(), before)
            return
        for identity, old in before.items():
            if old.file not in audited and (snapshot.top / str(old.file)).exists():
                after.setdefault(identity, old)
        write_atomically(snapshot.top / target, write_list(target, after.values()))
        for sign, assumption in _changes(before, after):
            print(printable(f"{sign} {assumption.place}: {assumption.message}"))
        print(printable(f"{os.path.relpath(snapshot.top / target)} declares {len(after)}."))


def _review(found: Iterable[Assumption], declared: Collection[str]) -> None:
    groups = list(by_risk(found))
    for risk, group in groups:
        print(f"{risk.title}: {len(group)}")
        for assumption in group:
            sign = " " if assumption.identity in declared else "+"
            print(printable(f"{sign} {assumption.place}: {assumption.message}"))
        print()
    listed = [assumption for _, group in groups for assumption in group]
    print(f"{len(listed)} in all, of which {sum(one.identity not in declared for one in listed)} (+) are not declared.")


def _reached(name: str, tree: Tree, runs: list[EasyCryptParams], found: Collection[Assumption]) -> list[Assumption]:
    """`name` may start with its file, as in `Kem.ec:correct`."""
    sources, (file, _, lemma) = Sources(tree.store, tree.files), name.rpartition(":")
    chosen = (run for run in runs if f"/{run.file}".endswith(f"/{file}" if file else ""))
    matches = [(run, full) for run in chosen for full in theorems_named(lemma, run.file, sources)]
    if len(names := sorted({f"{run.file}:{full}" for run, full in matches})) != 1:
        problem = f"may be {' or '.join(names[:10])}" if names else "is no lemma of these files"
        raise BadInput(Problem(key="--theorem", message=f"`{name}` {problem}"))
    reached = [one for run, _ in matches for one in run.assumed]
    for run, full in matches:
        reached += reachable(full, load(run.file, run.load_path, sources), sources, found)
    return list({one.identity: one for one in reached}.values())


def _changes(before: dict[str, Assumption], after: dict[str, Assumption]) -> Iterator[tuple[str, Assumption]]:
    """`~` marks one that is renewed: its words are the same, and what they mean may not be."""
    removed = {wording(old): old for identity, old in before.items() if identity not in after}
    added = {wording(new): new for identity, new in after.items() if identity not in before}
    yield from (("-", old) for words, old in removed.items() if words not in added)
    gravest_first = (new for _, group in by_risk(added.values()) for new in group)
    yield from (("~" if wording(new) in removed else "+", new) for new in gravest_first)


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
