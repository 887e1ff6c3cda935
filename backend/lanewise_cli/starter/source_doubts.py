"""Why the sources that a manifest lists may make other code than the library runs."""

import re
from collections.abc import Iterator, Sequence
from os.path import relpath
from pathlib import Path

from lanewise.manifest.compilers import COMPILED_SUFFIXES, PREPROCESSED_SUFFIXES
from lanewise_cli.starter.back_ends import HEADER_SUFFIXES, Flags
from lanewise_cli.starter.draft import DraftVariant

_VECTOR_UNIT = re.compile(r"s?sse\d*|avx\d*|neon|simd|aesni")


def of_variables(variant: DraftVariant) -> Iterator[str]:
    """The code that sets one, such as a test of the CPU's features, is not among the sources that a kernel reaches."""
    if names := ", ".join(f"`{each.name}`" for each in variant.reached if each.is_writable):
        yield f"verdicts cover only the first value of {names}. If other code sets it, add `globals`"


def of_build(variant: DraftVariant) -> Iterator[str]:
    library, reached = variant.function.library, variant.reached
    flags = {each.unit.source: library.back_end.sources[each.unit.source] for each in reached}
    merged = sum(flags.values(), Flags())
    rivals = {rival.unit.source: each for each in reached for rival in library.rivals_of(each)}
    for other, symbol in rivals.items():
        yield f"`{symbol.name}` is taken from {relpath(symbol.unit.source)}, but {relpath(other)} defines it too"
    words = f"{variant.name}_{variant.function.symbol.name}".lower().split("_")
    if (unit := next(filter(_VECTOR_UNIT.fullmatch, words), None)) and not any(each.is_native for each in reached):
        yield f"it is named for {unit}, but reaches no vector code or assembly file. A macro or a flag may be missing"
    for source, own in flags.items():
        if source.suffix in PREPROCESSED_SUFFIXES and (header := _shadowing_header(own.include, merged.include)):
            yield f"{relpath(source)} would find {relpath(header)} before its own header of that name"
        if source.suffix in COMPILED_SUFFIXES and _sign_of_char(own) != _sign_of_char(merged):
            yield f"{relpath(source)} gets {_sign_of_char(merged)} from another source"


def _shadowing_header(own: Sequence[Path], merged: Sequence[Path]) -> Path | None:
    """One that the merged folders give for a name for which a source's own give another."""
    if own == merged[: len(own)]:
        return None
    headers = ((folder, file) for folder in own for file in folder.rglob("*") if file.suffix in HEADER_SUFFIXES)
    for name in sorted(file.relative_to(folder) for folder, file in headers):
        if (found := _first_in(merged, name)) != _first_in(own, name):
            return found
    return None


def _first_in(folders: Sequence[Path], name: Path) -> Path | None:
    return next((folder / name for folder in folders if (folder / name).is_file()), None)


def _sign_of_char(flags: Flags) -> str | None:
    return next((flag for flag in reversed(flags.cflags) if flag.startswith("-f") and flag.endswith("-char")), None)
