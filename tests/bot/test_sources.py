"""What the bot submits is the commit, whatever the forge's archive makes of it."""

import hashlib

import pytest

from lanewise.store import digest_of
from lanewise_server.bot import sources
from lanewise_server.bot.blobs import is_checkout_of
from tests.bot.helpers import first_line, on
from tests.support.service import eventually, link

LIST = '[submodule "lib"]\n\tpath = lib\n\turl = ../lib.git\n'


def submitted(scene, commit):
    [submission] = scene.submissions(commit=commit)
    return scene.api.user.request("GET", f"/submissions/{submission['id']}/tree").json()


def digests(files):
    return {path: digest_of(text.encode()) for path, text in files.items()}


def push_to_main(scene, files, **more):
    commit = scene.forge.commit(files, **more)
    scene.tell(scene.forge.push_event("0" * 40, commit))
    return commit


@on("GitHub App", "GitLab")
def test_files_that_an_archive_leaves_out_or_rewrites_come_as_they_were_committed(scene):
    forge = scene.forge
    forge.longest_tree = 50  # GitHub's list is then cut short, and GitLab's has a second page.
    inner = {".gitattributes": "hidden.h export-ignore", "hidden.h": "hidden"}
    attributes = ".* export-ignore\nkernels/inc export-ignore\nalias.h export-ignore\nversion.h export-subst\n"
    files = {f"docs/{number}": "" for number in range(70)}
    files |= scene.files(1, **{".gitattributes": attributes, ".gitmodules": LIST, "version.h": "$Format:%H$"})
    pinned = {"lib": forge.commit(inner, "org/lib")}
    commit = push_to_main(scene, files, submodules=pinned, links=[link("alias.h", "lib/hidden.h")])
    whole = files | {f"lib/{path}": text for path, text in inner.items()} | {"alias.h": "hidden"}
    assert submitted(scene, commit) == digests(whole)
    assert not any(hashlib.sha1(b"blob 0\0").hexdigest() in each.path for each in forge.requests)


@on("GitHub token")
def test_what_cannot_be_fetched_is_named_and_can_be_skipped(scene, monkeypatch):
    monkeypatch.setattr(sources, "MOST_SINGLE_FILES", 2)
    corpus = {f"fuzz/{number}": str(number) for number in range(3)}
    files = scene.files(1, **{".gitattributes": "fuzz export-ignore"})
    head = scene.push(files | corpus, submodules={"stray": "1" * 40})
    assert "fuzz: past the limit" in scene.comment and scene.forge.state(head) == "failed"
    scene.link(skipped_submodules=["fuzz"])
    scene.settle()
    assert "stray: is a submodule that .gitmodules lacks" in scene.comment
    scene.link(skipped_submodules=["fuzz", "stray"])
    scene.settle()
    assert submitted(scene, head) == digests(files)
    scene.push(files | {"fuzz/kernel.toml": files["kernels/inc/kernel.toml"]})
    assert "fuzz/kernel.toml: is a kernel's manifest, but it is left out" in scene.comment


@on("GitHub token")
@pytest.mark.parametrize("route", ["codeload", "blob"])
def test_a_download_that_ends_early_is_fetched_again(scene, monkeypatch, route):
    whole = getattr(scene.forge, route)

    def cut_once(*arguments, **named):
        monkeypatch.undo()
        return whole(*arguments, **named)[:-9]

    monkeypatch.setattr(scene.forge, route, cut_once)
    files = scene.files(1, **{".gitattributes": "fast.c export-ignore"})
    assert submitted(scene, push_to_main(scene, files)) == digests(files)
    assert [each["tries"] for each in scene.deliveries() if each["kind"] == "check"] == [2]


@on("GitHub token")
def test_a_submodule_is_fetched_once_and_its_rate_limit_delays_only_the_commit_that_needs_it(scene, tmp_path_factory):
    forge = scene.forge
    forge.anonymous_left = 2
    inner = {".gitattributes": "*.h export-ignore", "a.h": "a", "b.h": "b"}
    pinned, files = {"lib": forge.commit(inner, "org/lib")}, scene.files(1, **{".gitmodules": LIST})
    scene.main = forge.commit(files, submodules=pinned)
    head = scene.push(files, submodules=pinned)
    scene.run()
    assert "Passed" in first_line(scene) and "lib/a.h" in submitted(scene, head)

    for kept in tmp_path_factory.getbasetemp().glob("bot*/fetched/*/*"):
        kept.write_bytes(kept.read_bytes()[:-1])
    forge.anonymous_left = 2
    assert submitted(scene, push_to_main(scene, files, submodules=pinned)) == submitted(scene, head)

    moved = scene.commit(files, submodules={"lib": forge.commit(inner, "org/lib")})
    other = scene.commit(files, number=2, submodules=pinned)
    for number in (1, 2):
        forge.deliver(forge.pull_event(number))
    eventually(lambda: forge.state(other) and "could not be fetched yet" in first_line(scene))
    [delayed] = [each for each in scene.deliveries() if each["state"] == "waiting" and each["kind"] == "check"]
    assert "submodule lib" in delayed["error"] and "rate limit" in delayed["error"] and delayed["tries"] == 1
    assert forge.state(moved) == "pending"


@on("GitHub token")
def test_a_private_submodule_that_was_kept_is_not_there_once_it_is_no_longer_listed(scene):
    forge = scene.forge
    forge.private.add("org/lib")
    pinned, files = {"lib": forge.commit({"a.h": "secret"}, "org/lib")}, scene.files(1, **{".gitmodules": LIST})
    scene.link(private_submodules=[f"{forge.url}/org/lib"])
    assert "lib/a.h" in submitted(scene, push_to_main(scene, files, submodules=pinned))
    scene.link()
    assert scene.submissions(commit=push_to_main(scene, files, submodules=pinned)) == []


def test_line_ends_and_large_files_stay_as_a_checkout_has_them():
    def blob_id(text, algorithm="sha1"):
        return hashlib.new(algorithm, f"blob {len(text)}\0{text}".encode()).hexdigest()

    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest_of(b'large')}\nsize 5\n"
    assert is_checkout_of(b"a\r\n", blob_id("a\n", "sha256")) and is_checkout_of(b"large", blob_id(pointer))
    assert not is_checkout_of(b"b\n", blob_id("a\n")) and not is_checkout_of(b"other", blob_id(pointer))
