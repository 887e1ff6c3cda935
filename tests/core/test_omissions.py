"""What cannot be taken into a tree is refused wherever a verdict could depend on it, and ignored elsewhere."""

import io
import os
import tarfile

import pytest

from lanewise.archive import pack, unpack
from lanewise.easycrypt.params import Caps
from lanewise.errors import BadInput
from lanewise.plan import make_plan, plan_proofs
from lanewise.snapshot import take_snapshot
from lanewise.store import FileStore
from tests.support.kernels import INCREMENT, INCREMENT_C, increment_files, lanewise, variant, write_files
from tests.support.service import archive_of, entry, link

OTHER = {"kernel.toml": INCREMENT.replace('name = "increment"', 'name = "other"'), "ref.c": INCREMENT_C}
THEORY = "lemma L : true. proof. trivial. qed.\n"
PASTE = "#define TEXT(x) #x\n#define NAME(x) TEXT(x.h)\n"


def linked_out(path):
    path.symlink_to(path.rename(next(each for each in path.parents if each.name == "top").with_name("away")))


def dangling(path):
    path.rename(path.with_name("gone"))
    linked_out(path.with_name("gone"))
    path.with_name("gone").unlink()
    path.symlink_to("gone")


def looping(path):
    dangling(path)
    path.unlink()
    path.symlink_to(path.name)


def renamed(name):
    return lambda path: path.rename(path.with_name(name))


def moved_under(name):
    return lambda path: os.renames(path, path.parent / name / path.name)


def in_an_environment(path):
    moved_under("env/lib")(path)
    (path.parent / "env/pyvenv.cfg").touch()


LINKS = {"leads out": linked_out, "dangles": dangling, "loops": looping}
WAYS_TO_HIDE = [
    *((hide, cause) for cause, hide in LINKS.items()),
    *((renamed(name), "not printable") for name in ("a\tb", "a\udcffb", "a\u200bb")),
    *((moved_under(name), "kept for tools") for name in ("node_modules", ".venv", ".git", "__pycache__/deep")),
    (lambda path: (path / "pyvenv.cfg").touch(), "pyvenv.cfg"),
    (in_an_environment, "pyvenv.cfg"),
]
each_way_to_hide = pytest.mark.parametrize(("hide", "cause"), WAYS_TO_HIDE, ids=[cause for _, cause in WAYS_TO_HIDE])


@pytest.fixture
def top(tmp_path):
    return tmp_path / "top"


@pytest.fixture
def store(tmp_path):
    return FileStore(tmp_path / "store")


@pytest.fixture(params=["check", "submit"])
def plan(request, store):
    def planned(*paths):
        snapshot, submitted = take_snapshot(list(paths), store), request.param == "submit"
        tree = unpack(io.BytesIO(pack(snapshot.tree)), store) if submitted else snapshot.tree
        return make_plan(tree, snapshot.scopes, measure=False, projects=submitted)

    return planned


def probing(name):
    return f"#if __has_include({name})\n#include {name}\n#endif\n{INCREMENT_C}"


@each_way_to_hide
def test_a_kernel_that_cannot_be_taken_in_is_refused(top, plan, hide, cause):
    write_files(top / "good", increment_files())
    hide(write_files(top / "wrong", OTHER))
    with pytest.raises(BadInput, match=cause) as refusal:
        plan(top)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize("cause", LINKS)
@pytest.mark.parametrize("file", ["kernel.toml", "ref.c"])
def test_a_manifest_or_source_that_is_a_bad_link_is_refused(top, plan, file, cause):
    write_files(top / "good", increment_files())
    LINKS[cause](write_files(top / "wrong", OTHER) / file)
    with pytest.raises(BadInput, match=cause):
        plan(top)


def test_a_link_out_of_one_path_is_refused_though_another_path_widens_the_tree(top, plan):
    write_files(top / "one/good", increment_files())
    write_files(top / "two", OTHER)
    (top / "one/wrong").symlink_to(write_files(top / "unnamed", OTHER))
    with pytest.raises(BadInput, match=r"one/wrong/kernel\.toml.*leads out"):
        plan(top / "one", top / "two")


@pytest.mark.parametrize("name", ["a\u00a0b", "a\u202fb"])
def test_a_name_may_have_any_kind_of_space(top, plan, name):
    write_files(top / "good", increment_files())
    write_files(top / name, OTHER)
    assert {job.kernel for job in plan(top).jobs} == {"increment", "other"}


def test_a_kernel_in_a_folder_for_tools_can_be_named(top, plan):
    write_files(top / "good", increment_files())
    write_files(top / "node_modules/mine", OTHER)
    assert {job.kernel for job in plan(top, top / "node_modules/mine").jobs} == {"increment", "other"}


@each_way_to_hide
@pytest.mark.parametrize("how", ["prove", "listed", "project"])
def test_a_proof_that_cannot_be_taken_in_is_refused(top, store, hide, cause, how):
    write_files(top, {"proofs/A.ec": THEORY, "proofs/more/B.ec": THEORY})
    if how == "listed":
        write_files(top, increment_files('[[proofs]]\nfile = "proofs"'))
    hide(top / "proofs/more")
    tree = take_snapshot([top], store, kernels=how != "prove").tree
    with pytest.raises(BadInput, match=cause):
        if how == "prove":
            plan_proofs(tree, ".", (), Caps())
        else:
            make_plan(tree, ["."], measure=False, projects=how == "project")


@pytest.mark.parametrize(
    ("file", "scope", "scenarios"),
    [("List.ec", "A.ec", []), ("easycrypt.project", "A.ec", []), ("ok/C.ec", ".", ["s"]), ("t.config", ".", ["s"])],
)
def test_what_a_proof_would_load_or_a_scenario_select_is_not_passed_over(top, store, file, scope, scenarios):
    files = {"A.ec": "require List.\n", "t.config": "[test-s]\nokdirs = ok\n", "ok/B.ec": THEORY}
    linked_out(write_files(top, {file: ""} | files) / file)
    tree = take_snapshot([top / scope], store, kernels=False).tree
    with pytest.raises(BadInput, match=f"{file}.*leads out"):
        plan_proofs(tree, scope, scenarios, Caps())


def test_a_command_is_not_run_on_fewer_files(top, plan):
    command = '[[proofs]]\nname = "all"\ncommand = ["sh", "all.sh"]\n'
    linked_out(write_files(top, increment_files(command, **{"all.sh": "", "goals/b.smt2": ""})) / "goals/b.smt2")
    with pytest.raises(BadInput, match=r"b\.smt2.*leads out"):
        plan(top)
    write_files(top, increment_files(command + 'inputs = "all.sh"'))
    assert list(plan(top).jobs[-1].files) == ["all.sh"]


@pytest.mark.parametrize("cause", LINKS)
@pytest.mark.parametrize(
    ("source", "hidden"),
    [
        (probing('"inc/step.h"'), "inc/step.h"),
        (probing('"inc/step.h"'), "inc"),
        (probing("<step.h>"), "inc/step.h"),
        (PASTE + probing("NAME(step)"), "inc/step.h"),
        ('#include "step.h"', "inc/step.h"),
    ],
    ids=["quoted", "its folder", "in brackets", "pasted", "with a namesake"],
)
def test_a_header_that_is_a_bad_link_is_refused(top, plan, source, hidden, cause):
    files = {"ref.c": source, "inc/step.h": "", "inc/more.h": "", "usual/step.h": ""}
    include = 'include = "usual"' if hidden == "inc" else 'include = ["inc", "usual"]'
    LINKS[cause](write_files(top, increment_files(include, **files)) / hidden)
    with pytest.raises(BadInput, match=cause):
        plan(top)


@pytest.mark.parametrize("folder", ["node_modules/lib", "env", "a\x7fb"])
def test_a_header_in_a_folder_that_is_left_out_is_refused(top, plan, folder):
    files = {"ref.c": probing(f'"{folder}/step.h"'), f"{folder}/step.h": "", "env/pyvenv.cfg": ""}
    with pytest.raises(BadInput, match=r"step\.h: is named by a source"):
        plan(write_files(top, increment_files(**files)))


@pytest.mark.parametrize(
    "source", [probing('"../step.h"'), probing("</step.h>"), '#define STEP_H "../step.h"\n' + probing("STEP_H")]
)
def test_a_header_above_the_root_is_refused(top, plan, source):
    with pytest.raises(BadInput, match="set `root`"):
        plan(write_files(top, increment_files(**{"ref.c": source})))


@pytest.mark.parametrize(
    ("source", "header"),
    [
        (PASTE + probing("NAME(step)"), "step.h"),
        ("#define HAS(x) __has_include(<x.h>)\n#if HAS(step)\n#endif", "step.h"),
        ("#define HAS __has_include\n#if HAS(NAME(step))\n#endif", "step.h"),
        (probing('"st\\\nep.h"'), "step.h"),
        (probing("<my step.h>"), "my step.h"),
        (probing('"sub/../step.h"'), "sub/any.h"),
    ],
    ids=["pasted", "in a macro", "renamed", "continued", "with a space", "through a folder"],
)
def test_a_build_sees_whatever_it_may_ask_for(top, plan, source, header):
    assert header in plan(write_files(top, increment_files(**{"ref.c": source, header: ""}))).jobs[0].files


def test_a_build_sees_what_takes_the_place_of_a_header_of_the_system(top, plan):
    seen = {"ref.c": "#include <string.h>", "inc/features.h": "", "inc/bits/alltypes.h": "", "stdint.h": ""}
    files = increment_files('include = "inc"', **seen, **{"inc/unused.h": "", "elsewhere/stddef.h": ""})
    assert set(plan(write_files(top, files)).jobs[0].files) == set(seen)


def test_a_manifest_is_not_hidden_by_what_cannot_be_seen_in_its_name(top, plan):
    write_files(top, {"ref.c": INCREMENT_C, "kernel.toml ": INCREMENT})
    assert [kernel.name for kernel in plan(top).outline.kernels] == ["increment"]
    write_files(top / "wrong", {"ref.c": INCREMENT_C, "kernel.toml\u200b": OTHER["kernel.toml"]})
    with pytest.raises(BadInput, match="not printable"):
        plan(top)


def test_the_usual_guards_around_has_include_widen_nothing(top, plan):
    guards = "#ifndef __has_include\n#define __has_include(x) 0\n#endif /* __has_include */\n"
    source = guards + '#if defined(__has_include) && __has_include("step.h") && __has_builtin(f)\n#endif\n'
    files = increment_files(**{"ref.c": source, "step.h": "", "unused.h": ""})
    assert set(plan(write_files(top, files)).jobs[0].files) == {"ref.c", "step.h"}


def test_a_header_whose_name_is_pasted_decides_the_verdict(top):
    wrong = {"wrong.c": PASTE + probing("NAME(step)"), "step.h": "#define STEP 2\n"}
    done = lanewise("check", write_files(top, increment_files(variant("wrong", source="wrong.c"), **wrong)))
    assert (done.returncode, "refuted" in done.stdout) == (1, True)


def test_what_no_verdict_depends_on_is_not_in_the_way(top, plan):
    installed = ["env/lib/python3.11/site-packages/pkg", "node_modules/pkg", "node_modules/@scope/pkg"]
    files = {f"{folder}/{name}": text for folder in installed for name, text in (OTHER | {"package.json": ""}).items()}
    files |= {"env/pyvenv.cfg": "", "env/include/step.h": "", ".git/HEAD": "", ".git/refs/fix.ec": "", "step.h": ""}
    source = '/* See "LICENSE.md", "node_modules" and /usr/bin/env/x. */\n' + probing('"step.h"')
    write_files(top, increment_files(**files, **{"ref.c": source, "odd\x01.txt": ""}))
    links = {"env/bin/python": "/bin/sh", "env/lib64": "lib", "compile_commands.json": "build/none", "self": "."}
    links |= {".#ref.c": "me@here.1", "LICENSE": "../LICENSE", "data": write_files(top.with_name("data"), {"a": ""})}
    (top / "env/bin").mkdir()
    for name, target in links.items():
        (top / name).symlink_to(target)
    assert [set(job.files) for job in plan(top).jobs] == [{"ref.c", "step.h"}, set()]


@pytest.mark.parametrize(
    "links",
    [
        [link("wrong", "gone")],
        [link("wrong", "wrong")],
        [link("wrong", "twin"), link("twin", "wrong")],
        [entry("wrong/kernel.toml", tarfile.LNKTYPE, "gone")],
        [link("good/step.h", "gone.h")],
        [link("good/inc", "../shared"), link("shared/step.h", "gone.h")],
        [link("good/inc", ".")],
    ],
    ids=["dangles", "loops", "pair", "manifest", "header", "through a link", "upwards"],
)
def test_a_link_that_an_archive_cannot_follow_is_refused(store, links):
    files = {"good/kernel.toml": INCREMENT, "good/ref.c": probing('"step.h"') + probing('"inc/step.h"')}
    with pytest.raises(BadInput, match="because of a link"):
        make_plan(unpack(io.BytesIO(archive_of(files, *links)), store), ["."], measure=False)


@pytest.mark.parametrize("listed", ["{", "1", '[[1, "name", "file"]]', '[["a", "whim", "file"]]'])
def test_a_damaged_list_of_omissions_is_refused(store, listed):
    top = entry(".", tarfile.DIRTYPE)
    top.pax_headers = {"LANEWISE.omitted": listed}
    with pytest.raises(BadInput, match="cannot be read"):
        unpack(io.BytesIO(archive_of({}, top)), store)
