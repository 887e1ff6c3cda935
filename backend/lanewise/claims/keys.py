"""Which changes to a manifest's keys claim less."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from lanewise.manifest.model import Manifest
from lanewise.manifest.variant import ArrayUse
from lanewise.report import WeakeningKind as Kind

_Harmless = Callable[[Any, Any], object]


class Changed(NamedTuple):
    kind: Kind
    key: str
    old: Any
    new: Any


def _never(old: Any, new: Any) -> bool:
    return False


def _added(old: Any, new: Any) -> bool:
    return old is None


def _kept(old: list[Any], new: list[Any]) -> bool:
    return all(item in new for item in old)


def _spans(outer: list[int] | None, inner: list[int] | None) -> bool:
    return outer is None or (inner is not None and outer[0] <= inner[0] and inner[1] <= outer[1])


def _no_more(old: int | None, new: int | None) -> bool:
    return (new or 0) <= (old or 0)


# Each key, what kind of weakening a change to it is, and when its old and new values are none.
_RULES: dict[str, tuple[Kind, _Harmless]] = {
    "reference": (Kind.REFERENCE, _added),
    "spec.*": (Kind.SPECIFICATION, _added),
    "vectors": (Kind.DROPPED, _kept),
    "declassify": (Kind.SECRET, lambda old, new: _kept(new, old)),
    "args.*.secret": (Kind.SECRET, lambda old, new: new),
    "args.*.range": (Kind.PRECONDITION, lambda old, new: _spans(new, old)),
    "args.*.values": (Kind.PRECONDITION, lambda old, new: new is None or (old and _kept(old, new))),
    "args.*.output_range": (Kind.RELATION, _spans),
    "args.*.modulo": (Kind.RELATION, lambda old, new: new is None or (old and new % old == 0)),
    "args.*.length": (Kind.RELATION, lambda old, new: new is None),
    "variants.*.arch": (Kind.DROPPED, _never),
    "variants.*.symbol": (Kind.DROPPED, _never),
    "variants.*.source": (Kind.DROPPED, _kept),
    "variants.*.call": (Kind.PRECONDITION, _never),
    "variants.*.globals.*": (Kind.PRECONDITION, lambda old, new: new is None),
    "variants.*.args.*.align": (Kind.PRECONDITION, _no_more),
    "variants.*.args.*.read_slack": (Kind.PRECONDITION, _no_more),
    "variants.*.args.*.write_slack": (Kind.PRECONDITION, _no_more),
    "variants.*.args.*.scratch": (Kind.PRECONDITION, _no_more),
    "variants.*.args.*.in_place": (Kind.PRECONDITION, _added),
    "variants.*.jasmin.generate_proof": (Kind.DROPPED, lambda old, new: new),
    "variants.*.jasmin.claim": (Kind.DROPPED, _added),
    "variants.*.jasmin.extractions": (Kind.DROPPED, _kept),
}
# What these decide is compared in the plan, or is no claim.
_NOT_COMPARED = {
    *("description", "root", "sets", "measure_only", "required", "proofs", "jasmin", "variants.*"),
    *("variants.*.required", "variants.*.jasmin.checks", "variants.*.jasmin.seconds"),
}
# How a variant is built is part of its code, which a pull request is there to change.
_BUILD_KEYS = {
    f"variants.*.{key}"
    for key in (
        *("features", "assembly", "compiler", "assembler", "cflags", "include", "defines"),
        *("jasmin.include", "jasmin.flags"),
    )
}
_TABLES_BY_NAME = {"args", "spec", "variants", "variants.*.args", "variants.*.globals"}
_TABLES = {"", "args.*", "variants.*", "variants.*.args.*", "variants.*.jasmin", *_TABLES_BY_NAME}


def weakened_keys(base: Manifest, head: Manifest) -> Iterator[Changed]:
    for pattern, path, old, new in _differences("", (), _as_table(base), _as_table(head)):
        key = ".".join(path)
        if pattern in _BUILD_KEYS:
            if path[1] == base.reference:
                yield Changed(Kind.REFERENCE, key, old, new)
        elif pattern not in _NOT_COMPARED:
            unlisted = Kind.RELATION if pattern.startswith("variants.") else Kind.SPECIFICATION
            kind, harmless = _RULES.get(pattern, (unlisted, _never))
            if not harmless(old, new):
                yield Changed(kind, key, old, new)


def _as_table(manifest: Manifest) -> dict[str, Any]:
    """With every default written out, and arguments by name."""
    table = manifest.model_dump(mode="json", exclude={"vectors": {"__all__": {"name"}}})
    table["args"] = {arg["name"]: arg for arg in table["args"]}
    for name, variant in manifest.variants.items():
        uses = {arg: variant.args.get(arg, ArrayUse()).model_dump(mode="json") for arg in table["args"]}
        jasmin = variant.jasmin.over(manifest.jasmin) if variant.jasmin_sources else variant.jasmin
        table["variants"][name] |= {"args": uses, "jasmin": jasmin.model_dump(mode="json")}
    return table


def _differences(
    pattern: str, path: tuple[str, ...], old: Any, new: Any
) -> Iterator[tuple[str, tuple[str, ...], Any, Any]]:
    if pattern in _TABLES and old is not None and new is not None:
        for key in old | new:
            inner = f"{pattern}.{'*' if pattern in _TABLES_BY_NAME else key}".removeprefix(".")
            yield from _differences(inner, (*path, key), old.get(key), new.get(key))
    elif old != new and pattern != "variants.*.args.*":  # An argument that came or went is said once, under `args`.
        yield pattern, path, old, new
