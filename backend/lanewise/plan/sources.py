"""Which files a build may see."""

import posixpath
import re
from collections import defaultdict

from lanewise.store import Digest
from lanewise.tree import Tree

_WORD = re.compile(rb"[\w.+\x80-\xff-]+")
_BETWEEN_QUOTES_AND_SLASHES = re.compile(rb'[^"/\n]+')


def reachable_files(tree: Tree, root: str, starts: list[str], flags: list[str]) -> dict[str, Digest]:
    """`starts`, and every file under `root` whose name they or the flags mention, transitively.

    Going by names takes in `#include`, `.include`, `.incbin`, `require` and macros that expand to them alike.
    A job sees no other file, so a miss is a failed build and never a stale result.
    """
    by_name = defaultdict(list)
    for path in tree.under(root):
        by_name[posixpath.basename(path).encode()].append(path)
    found = set(starts)
    texts = [" ".join(flags).encode(), *map(tree.read, starts)]
    while texts:
        text = texts.pop()
        for name in {*_WORD.findall(text), *_BETWEEN_QUOTES_AND_SLASHES.findall(text)}:
            for path in by_name.pop(name, ()):
                found.add(path)
                texts.append(tree.read(path))
    return {path: tree.files[path] for path in sorted(found)}
