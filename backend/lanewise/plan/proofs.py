"""The jobs that check EasyCrypt files: one a file, with only what that file loads in view."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lanewise.easycrypt.closure import Closure, Entry, Sources, Theory, folder_of, load
from lanewise.easycrypt.declared import is_list, read_list
from lanewise.easycrypt.gather import is_proof_input
from lanewise.easycrypt.params import PROVER, Caps, EasyCryptParams
from lanewise.easycrypt.project import PROJECT_NAME, Folders, Options, folders_above, read_project
from lanewise.easycrypt.scenarios import CONFIG_SUFFIX, base_folder, find_scenario, is_theory
from lanewise.errors import Problem, TooLarge
from lanewise.jobs import PROOF_CHECK, Job
from lanewise.plan.omissions import refuse_omitted_proofs
from lanewise.tree import Tree, join

MOST_FILES = 5000

_ARRAY_THEORY = re.compile(r"(W|S?B)?Array[\d_]+")
_DEFAULT_CAPS = Caps()


@dataclass(frozen=True)
class Fresh:
    """An extraction that a job makes anew. That job's artifacts are named by their paths in the tree."""

    job: str
    file: str
    arrays: str
    """The folder of its array theories."""


@dataclass(frozen=True)
class _FileCheck:
    """One way to check one file."""

    file: str
    load_path: tuple[Entry, ...]
    project: Options
    scenario: Options
    caps: Caps
    must_fail: bool = False


class ProofPlanner:
    def __init__(self, tree: Tree, fresh: Sequence[Fresh] = ()) -> None:
        # Omitted inputs stand as empty files, so that it shows if one would be checked or loaded.
        stand_ins = {path: tree.store.put(b"") for path in tree.omitted if is_proof_input(posixpath.basename(path))}
        self._submitted, self._tree, self._fresh = tree, Tree(tree.store, stand_ins | tree.files), fresh
        self._planned: dict[str, tuple[Job, _FileCheck, Closure]] = {}
        self._titles_of: defaultdict[str, list[str]] = defaultdict(list)
        self._projects: dict[str, Options] = {}
        self._load_paths: dict[Options, tuple[Entry, ...]] = {}

    def add(self, file: str, caps: Caps = _DEFAULT_CAPS) -> Job:
        return self._add(self._alone(file, Options(), caps), "alone")

    def add_folder(self, folder: str, caps: Caps = _DEFAULT_CAPS) -> list[Job]:
        refuse_omitted_proofs(self._submitted, folder)
        return [self.add(file, caps) for file in self._tree.under(folder) if is_theory(file)]

    def add_scenario(self, scope: str, name: str, caps: Caps = _DEFAULT_CAPS) -> None:
        folder = base_folder(scope) if scope in self._tree.files else scope
        refuse_omitted_proofs(self._submitted, folder, lambda path: path.endswith(CONFIG_SUFFIX))
        scenario = find_scenario(self._tree, scope, name)
        for file in scenario.accepted:
            self._add(self._alone(file, scenario.options, caps), f"scenario {name}")
        for file in scenario.rejected:
            self._add(replace(self._alone(file, scenario.options, caps), must_fail=True), f"rejected in {name}")

    @property
    def jobs(self) -> list[Job]:
        """Those added, and one for each submitted file that they require. The largest files come first."""
        for _, run, closure in list(self._planned.values()):
            for theory in () if run.must_fail else closure.theories.values():
                if not self._is_covered(theory):
                    self._add_required(theory, run, closure)
        jobs = [job for job, _, _ in self._planned.values()]
        return sorted(jobs, key=lambda job: -len(self._sources.script(str(job.proof)).commands))

    def _is_covered(self, theory: Theory) -> bool:
        planned = (self._planned[title] for title in self._titles_of[theory.path])
        signatures = (closure.root.signature for _, run, closure in planned if not run.must_fail)
        # An extraction that is not committed exists only in the jobs that load it.
        return theory.path not in self._tree.files or theory.signature in signatures

    def _add_required(self, theory: Theory, importer: _FileCheck, loaded: Closure) -> None:
        """A file's proofs hold of what it requires. If its importer makes that something else, it is checked so."""
        alone = self._alone(theory.path, importer.scenario, importer.caps)
        own = load(alone.file, alone.load_path, self._sources)
        remark = f"as {importer.file} loads it"
        if own.root.signature == theory.signature and own.files <= loaded.files and self._project_path(theory.path):
            self._add(alone, remark)
            return
        # Only a required file has a namespace of its own, so the folders of that one are made plain.
        load_path = dict.fromkeys(
            entry
            for namespace, folder in importer.load_path
            for entry in ((namespace, folder), (None if namespace == theory.namespace else namespace, folder))
        )
        self._add(replace(importer, file=theory.path, load_path=tuple(load_path)), remark)

    def _alone(self, file: str, scenario: Options, caps: Caps) -> _FileCheck:
        project = Options()
        if path := self._project_path(file):
            if path not in self._projects:
                self._projects[path] = read_project(path, self._tree.read(path))
            project = self._projects[path]
        if (options := project + scenario) not in self._load_paths:
            self._load_paths[options] = tuple(self._folders.load_path(options))
        load_path = tuple(dict.fromkeys([*self._load_paths[options], (None, folder_of(file))]))
        return _FileCheck(file, load_path, project, scenario, caps)

    def _project_path(self, file: str) -> str | None:
        candidates = (join(folder, PROJECT_NAME) for folder in folders_above(file))
        return next((path for path in candidates if path in self._tree.files), None)

    def _add(self, run: _FileCheck, remark: str) -> Job:
        for title in self._titles_of[run.file]:
            job, planned, _ = self._planned[title]
            if replace(planned, caps=run.caps) == run:
                return job
        if len(self._planned) >= MOST_FILES:
            raise TooLarge(Problem(message=f"past the limit: there may be {MOST_FILES} EasyCrypt files to check"))
        title = run.file
        if title in self._planned:
            title += f" ({remark})"
        while title in self._planned:
            title += "'"
        closure = load(run.file, run.load_path, self._sources)
        project = self._project_path(run.file)
        self._submitted.refuse_omitted([*closure.files, *([project] if project else [])], "is an input of EasyCrypt")
        self._planned[title] = self._job(title, run, closure), run, closure
        self._titles_of[run.file].append(title)
        return self._planned[title][0]

    def _job(self, title: str, run: _FileCheck, closure: Closure) -> Job:
        options = run.project + run.scenario
        fresh = {f"fresh{index}": found for index, found in enumerate(self._fresh_for(run, closure))}
        used = {*map(folder_of, closure.files), *(found.arrays for found in fresh.values())}
        params = EasyCryptParams(
            file=run.file,
            load_path=[entry for entry in run.load_path if entry[1] in used],
            flags=[word for flag in options.flags for word in flag],
            assumed=list(options.assumed),
            fresh={alias: found.file for alias, found in fresh.items()},
            must_fail=run.must_fail,
            **dict(run.caps),
        )
        required = {theory.path for theory in closure.theories.values()} & self._tree.files.keys()
        audited = {run.file, *(str(assumption.file) for assumption in options.assumed)}
        return Job(
            name=f"proof:{title}",
            step=params.step,
            params=params.as_json(),
            files={path: self._tree.files[path] for path in sorted(closure.files) if path in self._tree.files},
            fingerprints={path: self._sources.fingerprint(path) for path in sorted(required - {run.file})},
            wants={alias: found.job for alias, found in fresh.items()},
            tools=["easycrypt", *sorted({PROVER + prover for prover in options.provers})],
            optional_tools=["z3"],
            checks=[PROOF_CHECK],
            proof=run.file,
            title=title,
            declared=sorted(identity for file in audited for identity in self._declared[file]),
        )

    def _fresh_for(self, run: _FileCheck, closure: Closure) -> Iterator[Fresh]:
        names: Collection[str] = [*closure.outside, *closure.theories, run.file.rpartition("/")[2].partition(".")[0]]
        uses_arrays = any(map(_ARRAY_THEORY.fullmatch, names))
        folders = {folder for _, folder in run.load_path}
        return (one for one in self._fresh if one.file in closure.files or (uses_arrays and one.arrays in folders))

    @cached_property
    def _sources(self) -> Sources:
        uncommitted = {found.file: self._tree.store.put(b"") for found in self._fresh}
        return Sources(self._tree.store, uncommitted | self._tree.files)

    @cached_property
    def _folders(self) -> Folders:
        return Folders([*filter(is_theory, self._sources.files), *(join(found.arrays, "_") for found in self._fresh)])

    @cached_property
    def _declared(self) -> defaultdict[str, set[str]]:
        by_file = defaultdict(set)
        for path in filter(is_list, self._tree.files):
            for assumption in read_list(path, self._tree.read(path)):
                by_file[str(assumption.file)].add(assumption.identity)
        return by_file
