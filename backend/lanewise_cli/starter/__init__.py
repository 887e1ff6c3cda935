"""`lanewise init` writes a first `kernel.toml`, and `lanewise schema` prints its JSON Schema."""

import json
import os
import re
from operator import attrgetter
from pathlib import Path
from typing import Annotated

import typer

from lanewise.errors import BadInput, Problem
from lanewise.manifest.fields import Arch, suggest
from lanewise.manifest.load import MANIFEST_NAME
from lanewise.manifest.schema import manifest_schema
from lanewise_cli.exits import exit_on_fault
from lanewise_cli.starter.prototypes import UNKNOWN, Prototype, prototypes, read_source

# What gives a source's target away. The first that matches counts.
_SIGNS = [
    (r"arm_neon\.h", Arch.AARCH64, ["neon"]),
    (r"_mm256_|\bu256\b", Arch.X86_64, ["avx2"]),
]


def init(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Jasmin or C. The first is the reference.")],
    function: Annotated[str | None, typer.Option(metavar="NAME", help="Where the first file exports several.")] = None,
    arch: Annotated[Arch, typer.Option(help="Of the files that do not show theirs.")] = Arch.X86_64,
) -> None:
    """Write a kernel.toml beside the first FILE, from its function's signature."""
    with exit_on_fault():
        manifest = files[0].parent / MANIFEST_NAME
        if manifest.exists():
            raise BadInput(Problem(file=str(manifest), message="is there already; edit it, or remove it first"))
        reference = _chosen(files[0], function, strictly=True)
        names = [_variant_name(file, files) for file in files]
        tables = [_heading(reference, names[0], files), *_arguments(reference)]
        tables += [_variant(name, file, manifest, reference, arch) for name, file in zip(names, files, strict=True)]
        manifest.write_text(text := "\n\n".join(tables) + "\n", "utf-8")
        first = f"Fill in each {UNKNOWN}, then" if UNKNOWN in text else "Read it through, then"
        print(f"Wrote {manifest}. {first} run: lanewise check {manifest.parent}")


def schema() -> None:
    """Print the JSON Schema of kernel.toml, for an editor."""
    print(json.dumps(manifest_schema(), indent=1))


def _chosen(file: Path, name: str | None, *, strictly: bool = False) -> Prototype:
    found = {each.name: each for each in prototypes(file)}
    if name in found:
        return found[name]
    if len(found) == 1 and not (name and strictly):
        return next(iter(found.values()))
    if not found:
        raise BadInput(Problem(file=str(file), message="defines no function that another file could call"))
    lack = f"exports no `{name}`" if name else "exports several functions, so --function is needed"
    raise BadInput(Problem(file=str(file), message=f"{lack}; {suggest(name or '', list(found))}"))


def _variant_name(file: Path, files: list[Path]) -> str:
    """`ref/poly.c` and `avx2/poly.c` are told apart by their folders."""
    for part in map(attrgetter, ("stem", "parent.name", "name")):
        if len({part(each.resolve()) for each in files}) == len(files):
            return re.sub(r"[^A-Za-z0-9_]", "_", part(file.resolve()))
    raise BadInput(Problem(file=str(file), message="has the name of another file; add it to the manifest by hand"))


def _line(key: str, value: object, remark: str = "") -> str:
    line = f"{key} = {json.dumps(value, ensure_ascii=False)}"
    return f"{line:24} # {remark}" if remark else line


def _heading(reference: Prototype, name: str, files: list[Path]) -> str:
    lines = [_line("name", reference.name), _line("reference", name)]
    if reference.returns:
        lines.append(_line("returns", reference.returns))
    top = os.path.commonpath([file.resolve().parent for file in files])
    if (root := os.path.relpath(top, files[0].resolve().parent)) != ".":
        lines.append(_line("root", root))
    return "\n".join(lines)


def _arguments(reference: Prototype) -> list[str]:
    tables = []
    for each in reference.parameters:
        hint = "a word, or an array such as i16[256]; a size may name a length" if UNKNOWN in each.type else ""
        lines = ["[[args]]", _line("name", each.name), _line("type", each.type, hint)]
        # `inout` is true of any array that may be written, so the guess can cause no wrong verdict.
        role = ("inout", '"out" if it is never read') if each.writable else ("in",)
        lines.append(_line("role", *role))
        if each.type == "usize":
            lines.append(_line("values", [16, 64], "the lengths to check"))
        elif each.public:
            lines.append(_line("secret", False))
        tables.append("\n".join(lines))
    return tables


def _variant(name: str, file: Path, manifest: Path, reference: Prototype, arch: Arch) -> str:
    text = read_source(file)
    arch, features = next(((its, needs) for sign, its, needs in _SIGNS if re.search(sign, text)), (arch, []))
    lines = [f"[variants.{name}]", _line("arch", arch), *([_line("features", features)] if features else [])]
    lines.append(_line("source", os.path.relpath(file.resolve(), manifest.parent.resolve())))
    return "\n".join([*lines, _line("symbol", _chosen(file, reference.name).name)])
