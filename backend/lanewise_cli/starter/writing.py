"""Drafts as TOML: a manifest for each kernel, and one file of the settings that they share."""

import json
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lanewise.manifest.compilers import PREPROCESSED_SUFFIXES
from lanewise.manifest.fields import Role
from lanewise.manifest.load import MANIFEST_NAME
from lanewise_circuit.statement.features import fewest
from lanewise_cli.starter.back_ends import Flags, macro_of
from lanewise_cli.starter.draft import Draft, DraftArgument, DraftLayout, DraftVariant
from lanewise_cli.starter.formulas import factor_formula, order_formula

SETTINGS_NAME = "settings.toml"
REVIEW = "# REVIEW:"
Keys = dict[str, Any]

_SHARED_WHOLE = ("arch", "features", "include", "cflags", "assembler")
_DOUBTS = {
    "read_slack": "it reads past the reference's end. Callers must leave that room, or it is a bug",
    "write_slack": "it writes past the reference's end. Callers must leave that room, or it is a bug",
    "scratch": "it overwrites this input, and the reference does not",
    "align": "it crashed with less",
    "copies": "it goes this many times as far as the reference",
    **dict.fromkeys(("order", "input_order", "output_order", "layout"), "the variants agreed in this order"),
    **dict.fromkeys(("factor", "input_factor"), "the variants agreed with this factor"),
}


def table(heading: str, keys: Keys, doubts: Mapping[str, str] = {}) -> str:
    lines = [f"[{heading}]"] if heading else []
    for key, value in keys.items():
        lines.append(f"{key} = {_toml(value)}")
        lines[-1] += f"  {REVIEW} {doubts[key]}" if key in doubts else ""
    return "\n".join(lines)


def build_keys(variant: DraftVariant, start: Path) -> Keys:
    """With paths from `start`."""
    back_end, units = variant.function.library.back_end, [symbol.unit for symbol in variant.reached]
    sources = list(dict.fromkeys(unit.source for unit in units))
    flags = sum((back_end.sources[source] for source in sources), Flags())
    read = {source: back_end.sources[source].cflags for source in sources if source.suffix in PREPROCESSED_SUFFIXES}
    of_all = [flag for flag in flags.cflags if not macro_of(flag) or all(flag in each for each in read.values())]
    own = {source: [flag for flag in each if macro_of(flag) and flag not in of_all] for source, each in read.items()}
    macros = {flag: re.fullmatch(r"-D(\w+)(?:=(.*))?", flag) for flag in of_all}
    keys = {
        "arch": back_end.arch,
        "features": fewest(back_end.arch, [*flags.features, *variant.features]),
        "source": [os.path.relpath(source, start) for source in sources],
        "symbol": variant.function.symbol.name,
        "include": [os.path.relpath(folder, start) for folder in flags.include],
        "cflags": [flag for flag, macro in macros.items() if not macro],
        "assembler": "gnu" if any(unit.assembler == "gnu" for unit in units) else None,
    }
    defines = {f"defines.{macro[1]}": _macro_value(macro[2]) for macro in macros.values() if macro}
    of_one = {f"source_macros.{_toml(os.path.relpath(source, start))}": each for source, each in own.items() if each}
    return {key: value for key, value in keys.items() if value} | defines | of_one


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _macro_value(text: str | None) -> int | str:
    return 1 if text is None else int(text) if re.fullmatch(r"0|[1-9]\d{0,8}", text) else text


def one_manifest(draft: Draft, folder: Path, root: Path) -> dict[Path, str]:
    return {folder / MANIFEST_NAME: _manifest(draft, folder, root, {}, {}, None)}


def manifests(drafts: Sequence[Draft], into: Path, root: Path) -> dict[Path, str]:
    """A folder for each, and their settings."""
    shared = _shared_keys(drafts, into)
    layouts = _shared_orders(drafts)
    tables = [table(f"variants.{name}", keys) for name, keys in shared.items()]
    tables += [table(f"layouts.{name}", {"order": json.loads(order)}) for order, name in layouts.items()]
    files = {into / SETTINGS_NAME: "\n\n".join(tables) + "\n"}
    for draft in drafts:
        folder = into / draft.name
        files[folder / MANIFEST_NAME] = _manifest(draft, folder, root, shared, layouts, f"../{SETTINGS_NAME}")
    return files


def _shared_keys(drafts: Sequence[Draft], start: Path) -> dict[str, Keys]:
    """For each name of a variant, those that all kernels have alike."""
    shared: dict[str, Keys] = {}
    for variant in (variant for draft in drafts for variant in draft.variants):
        keys = build_keys(variant, start)
        own = {key: value for key, value in keys.items() if key in _SHARED_WHOLE or key.startswith("defines.")}
        shared[variant.name] = {
            key: value for key, value in shared.get(variant.name, own).items() if own.get(key) == value
        }
    return shared


def _shared_orders(drafts: Sequence[Draft]) -> dict[str, str]:
    """The name of each `order` that several arrays have, by its JSON."""
    uses = [
        (json.dumps(keys["order"]), variant.name)
        for draft in drafts
        for variant in draft.variants
        for array in draft.arrays
        if "order" in (keys := _layout_keys(array, variant.layouts[array.name], variant))
    ]
    counts, names = Counter(order for order, _ in uses), dict[str, str]()
    for order, variant_name in uses:
        if counts[order] > 1:
            names.setdefault(order, f"{variant_name}_{len(names) + 1}" if names else variant_name)
    return names


def _manifest(
    draft: Draft, folder: Path, root: Path, shared: Mapping[str, Keys], layouts: Mapping[str, str], settings: str | None
) -> str:
    heading = {"name": draft.name, "reference": draft.variants[0].name, "returns": draft.returns and str(draft.returns)}
    heading |= {"root": os.path.relpath(root, folder) if root != folder else None, "settings": settings}
    of_result = {"name": "its result is a pointer, which no verdict covers"} if draft.returns_pointer else {}
    tables = [table("", {key: value for key, value in heading.items() if value}, of_result)]
    tables += [text for argument in draft.arguments for text in _argument_tables(argument)]
    for variant in draft.variants:
        keys = {
            key: value for key, value in build_keys(variant, folder).items() if key not in shared.get(variant.name, ())
        }
        doubts = dict(variant.doubts)
        if variant.call != [each.name for each in draft.arguments]:
            keys["call"] = variant.call
        for array in draft.arrays:
            own = _layout_keys(array, variant.layouts[array.name], variant)
            if name := layouts.get(json.dumps(own.get("order"))):
                own = {"layout": name} | {key: value for key, value in own.items() if key != "order"}
            first = array.parameter.members[0].name if array.parameter.members else array.name
            keys |= {f"args.{first}.{key}": value for key, value in own.items()}
            doubts |= {f"args.{first}.{key}": _DOUBTS[key] for key in own if key in _DOUBTS}
        tables.append(table(f"variants.{variant.name}", keys, doubts))
    return "\n\n".join(tables) + "\n"


def _argument_tables(argument: DraftArgument) -> list[str]:
    parameter = argument.parameter
    if parameter.members:
        return [
            table(
                "[args]",
                {"name": each.name, "struct": argument.name, "offset": each.offset}
                | {"type": f"{each.word}[{each.length}]", "role": argument.role},
            )
            for each in parameter.members
        ]
    kind = "usize" if parameter.is_size and argument.values else str(argument.word)
    keys = {
        "name": argument.name,
        "type": f"{kind}[{argument.size or argument.count}]" if parameter.is_pointer else kind,
        "role": argument.role,
        "values": argument.values,
        "range": argument.range,
        "modulo": argument.modulo,
        "length": "return" if argument.is_counted else None,
    }
    doubts = {"modulo": "the outputs were only congruent"} | argument.doubts
    return [table("[args]", {key: value for key, value in keys.items() if value}, doubts)]


def _layout_keys(array: DraftArgument, layout: DraftLayout, variant: DraftVariant) -> Keys:
    on_entry, on_return = layout.on_entry, layout.on_return
    orders = {"input_order": on_entry.order, "output_order": on_return.order}
    if array.role is not Role.INOUT or on_entry.order == on_return.order:
        orders = {"order": on_entry.order or on_return.order}
    keys: Keys = {key: order_formula(order) for key, order in orders.items() if order}
    factors = {"input_factor": on_entry.factors, "factor": on_return.factors}
    keys |= {key: factor_formula(each) for key, each in factors.items() if each}
    if variant.copies > 1:
        keys |= {"copies": variant.copies} | ({} if variant.interleaved else {"interleaved": False})
    natural = max((each.word.size for each in array.parameter.members), default=array.word.size)
    rest = {"align": layout.align if layout.align > natural else 0, "scratch": layout.scratch}
    rest |= {"read_slack": layout.read_slack, "write_slack": layout.write_slack}
    return keys | {key: value for key, value in rest.items() if value}
