"""Refuses a tree if a kernel or a proof may be among what was omitted from it. `plan.sources` sees to headers."""

import posixpath
import re
from collections.abc import Callable

from lanewise.easycrypt.scenarios import is_theory
from lanewise.manifest.load import is_manifest
from lanewise.tree import Extent, Tree

_NEVER_AN_INPUT = re.compile(r"\.#.*|(LICEN[CS]E|COPYING|NOTICE|README)(\.txt)?|.*\.(md|rst|pdf|png|html|log)")
"""An editor's lock, or text for people."""
_NEVER_A_FOLDER = re.compile(r".*\.([achosS]|inc|jazz|jinc|eca?|json|toml|ya?ml|txt|py|sh|so(\.\d+)*)")


def refuse_omitted_kernels(tree: Tree, scope: str) -> None:
    _refuse(tree, scope, is_manifest, "is a kernel's manifest")


def refuse_omitted_proofs(tree: Tree, folder: str, is_wanted: Callable[[str], bool] = is_theory) -> None:
    _refuse(tree, folder, is_wanted, "is an input of EasyCrypt")


def refuse_omitted_inputs(tree: Tree, folder: str, need: str) -> None:
    """For a job that may read any file under `folder`, and would not miss one."""
    unseen = [
        path
        for path, omission in tree.omitted_under(folder).items()
        if not (omission.belongs_to_a_tool or _NEVER_AN_INPUT.fullmatch(posixpath.basename(path)))
    ]
    tree.refuse_omitted(unseen, need)


def _refuse(tree: Tree, folder: str, is_wanted: Callable[[str], bool], need: str) -> None:
    omitted = tree.omitted_under(folder)
    tree.refuse_omitted(filter(is_wanted, omitted), need)
    unknown = (path for path, omission in omitted.items() if omission.extent is Extent.UNKNOWN)
    tree.refuse_omitted(filter(_may_be_a_folder, unknown), "may hold kernels or proofs")


def _may_be_a_folder(path: str) -> bool:
    name = posixpath.basename(path)
    return not (_NEVER_AN_INPUT.fullmatch(name) or _NEVER_A_FOLDER.fullmatch(name))
