"""Which changes to a manifest claim less, and the keys in which they lie."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from lanewise.manifest.model import Manifest
from lanewise.manifest.variant import ArrayUse
from lanewise.report import WeakeningKind as Kind
from lanewise_circuit.statement.guarantees import Guarantee
from lanewise_circuit.statement.requirements import Requirement


class ChangedKey(NamedTuple):
    pattern: str
    """The key, with `*` for each name that the user chose."""
    path: tuple[str, ...]
    old: Any
    new: Any


def _never(old: Any, new: Any) -> bool:
    return False


def _added(old: Any, new: Any) -> bool:
    return old is None


def _kept(old: Collection[Any], new: Collection[Any]) -> bool:
    return all(item in new for item in old)


# Keys whose whole meaning is in the contracts, which alone say whether a change is harmless.
_IN_CONTRACTS = {
    "spec.*": Kind.SPECIFICATION,
    "declassify": Kind.SECRET,
    "assume_returns": Kind.PRECONDITION,
    "args.*.secret": Kind.SECRET,
    "args.*.public": Kind.SECRET,
    "variants.*.declassify_after": Kind.SECRET,
    "variants.*.declassify_marks": Kind.SECRET,
    "args.*.range": Kind.PRECONDITION,
    "args.*.below": Kind.PRECONDITION,
    "args.*.values": Kind.PRECONDITION,
    "args.*.overlaps": Kind.PRECONDITION,
    "args.*.output_range": Kind.RELATION,
    "args.*.modulo": Kind.RELATION,
    "args.*.length": Kind.RELATION,
    "variants.*.abi": Kind.PRECONDITION,
    "variants.*.features": Kind.PRECONDITION,
    "variants.*.cflags": Kind.PRECONDITION,
    "variants.*.args.*.align": Kind.PRECONDITION,
    "variants.*.args.*.read_slack": Kind.PRECONDITION,
    "variants.*.args.*.write_slack": Kind.PRECONDITION,
    "variants.*.args.*.scratch": Kind.PRECONDITION,
    "variants.*.args.*.in_place": Kind.PRECONDITION,
    "variants.*.args.*.output_range": Kind.RELATION,
}
# Other keys: what kind of weakening a change is, and when its old and new values are none. Unlisted ones always are.
_RULES: dict[str, tuple[Kind, Callable[[Any, Any], object]]] = {
    "reference": (Kind.REFERENCE, _added),
    "vectors": (Kind.DROPPED, _kept),
    "variants.*.arch": (Kind.DROPPED, _never),
    "variants.*.symbol": (Kind.DROPPED, _never),
    "variants.*.source": (Kind.DROPPED, _kept),
    "variants.*.call": (Kind.PRECONDITION, _never),
    # Without its entry a global is not free: it holds its initial value, which may lead to other code.
    "variants.*.globals.*": (Kind.PRECONDITION, _never),
    "variants.*.jasmin.generate_proof": (Kind.DROPPED, lambda old, new: new),
    "variants.*.jasmin.generate_spec_proof": (Kind.DROPPED, lambda old, new: new),
    "variants.*.jasmin.spec_operators": (Kind.DROPPED, lambda old, new: _kept(old.items(), new.items())),
    "variants.*.jasmin.require_proof": (Kind.DROPPED, lambda old, new: new),
    "variants.*.jasmin.claim": (Kind.DROPPED, _added),
    "variants.*.jasmin.extractions": (Kind.DROPPED, _kept),
}
# What these decide is compared in the plan, or is no claim.
_NOT_COMPARED = {
    *("description", "modulus", "uses", "root", "sets", "measure_only", "required", "proofs", "jasmin", "variants.*"),
    *("args.*.samples", "variants.*.required", "variants.*.jasmin.checks", "variants.*.jasmin.seconds"),
    *("variants.*.sweep", "settings", "variants.*.args.*.layout"),
    "variants.*.jasmin.split_proof",
}
# How a variant is built is part of its code, which a pull request is there to change.
_BUILD_KEYS = {
    f"variants.*.{key}"
    for key in (
        *("features", "assembly", "compiler", "assembler", "cflags", "include", "defines"),
        *("source_macros", "jasmin.include", "jasmin.flags"),
    )
}
# Where a clause of each kind comes from.
_KEYS_OF_CLAUSE = {
    "range": ["args.*.range"],
    "below": ["args.*.below"],
    "radix": ["args.*.radix", "variants.*.args.*.radix"],
    "public": ["args.*.secret", "args.*.values"],
    "public_elements": ["args.*.public"],
    "declassified": ["declassify"],
    "declassified_inside": ["variants.*.declassify_after"],
    "marked": ["variants.*.declassify_marks"],
    "loops_end": ["assume_returns"],
    "calls": ["args.*.values", "args.*.range", "args.*.overlaps", "variants.*.args.*.in_place"],
    "convention": ["variants.*.abi", "variants.*.arch"],
    "habit": ["variants.*.abi", "variants.*.arch"],
    "features": ["variants.*.features"],
    "cpu_flags": ["variants.*.cflags"],
    "called_as": ["variants.*.call", "variants.*.symbol"],
    "global": ["variants.*.globals.*"],
    "instances": ["variants.*.args.*.copies"],
    "interleaving": ["variants.*.args.*.copies", "variants.*.args.*.interleaved"],
    "order": [f"variants.*.args.*.{key}" for key in ("order", "input_order", "output_order", "bit_order")],
    "factor": ["variants.*.args.*.factor"],
    "factors": ["variants.*.args.*.factor", "variants.*.args.*.input_factor"],
    "in_struct": ["args.*.struct", "args.*.offset", "args.*.type"],
    "aligned": ["variants.*.args.*.align"],
    "read_slack": ["variants.*.args.*.read_slack"],
    "write_slack": ["variants.*.args.*.write_slack"],
    "scratch": ["variants.*.args.*.scratch"],
    "agrees": ["spec.*", "returns", "args.*", "args.*.role", "args.*.modulo", "args.*.length", "args.*.radix"],
    "bounded": ["args.*", "args.*.output_range", "args.*.below", "args.*.length", "variants.*.args.*.output_range"],
    "footprint": ["args.*", "args.*.role", "variants.*.args.*.scratch"],
}
_TABLES_BY_NAME = {"args", "spec", "variants", "variants.*.args", "variants.*.globals"}
_TABLES = {"", "args.*", "variants.*", "variants.*.args.*", "variants.*.jasmin", *_TABLES_BY_NAME}


def changed_keys(base: Manifest, head: Manifest) -> list[ChangedKey]:
    return list(_differences("", (), _as_table(base), _as_table(head)))


def kind_of(changed: ChangedKey, reference: str | None) -> Kind:
    """What kind of weakening the change is, if it is one."""
    if changed.pattern in _BUILD_KEYS and changed.path[1] == reference:
        return Kind.REFERENCE
    if changed.pattern in _IN_CONTRACTS:
        return _IN_CONTRACTS[changed.pattern]
    if changed.pattern in _RULES:
        return _RULES[changed.pattern][0]
    return Kind.RELATION if changed.pattern.startswith("variants.") else Kind.SPECIFICATION


def weakens_by_itself(changed: ChangedKey, reference: str | None) -> bool:
    """Whatever the contracts say."""
    if changed.pattern in _BUILD_KEYS:
        return changed.path[1] == reference
    if changed.pattern in _IN_CONTRACTS or changed.pattern in _NOT_COMPARED:
        return False
    harmless = _RULES[changed.pattern][1] if changed.pattern in _RULES else _never
    return not harmless(changed.old, changed.new)


def explains(changed: ChangedKey, variant: str, clause: Requirement | Guarantee) -> bool:
    """Whether the change lies behind a weakened clause of the variant's."""
    if changed.pattern not in _KEYS_OF_CLAUSE.get(clause.kind, ()):
        return False
    names = [name for name, part in zip(changed.path, changed.pattern.split("."), strict=True) if part == "*"]
    if changed.path[0] == "variants" and names.pop(0) != variant:
        return False
    subjects = clause.model_dump(include={"argument", "output", "symbol"}).values()
    return not names or not subjects or names[0] in subjects


def _as_table(manifest: Manifest) -> dict[str, Any]:
    """With every default written out, and arguments by name."""
    table = manifest.model_dump(mode="json", exclude={"vectors": {"__all__": {"name"}}})
    table["args"] = {arg["name"]: arg for arg in table["args"]}
    for name, variant in manifest.variants.items():
        uses = {arg: variant.args.get(arg, ArrayUse()).model_dump(mode="json") for arg in table["args"]}
        jasmin = variant.jasmin.over(manifest.jasmin) if variant.jasmin_sources else variant.jasmin
        table["variants"][name] |= {"args": uses, "jasmin": jasmin.model_dump(mode="json")}
    return table


def _differences(pattern: str, path: tuple[str, ...], old: Any, new: Any) -> Iterator[ChangedKey]:
    if pattern in _TABLES and old is not None and new is not None:
        for key in old | new:
            inner = f"{pattern}.{'*' if pattern in _TABLES_BY_NAME else key}".removeprefix(".")
            yield from _differences(inner, (*path, key), old.get(key), new.get(key))
    elif old != new and pattern != "variants.*.args.*":  # An argument that came or went is said once, under `args`.
        yield ChangedKey(pattern, path, old, new)
