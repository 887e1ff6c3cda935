"""kernel.toml, read again from docs/manifest.md, so that a fault in the product's reading is not shared."""

import itertools
import tomllib
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

RETURN = "return"


@cache
def _function(formula, names):
    """The manifest's formulas have Python's meaning, and only the repository's own come here."""
    return eval(f"lambda {', '.join(names)}: ({formula})", {"__builtins__": {}})


def evaluate(formula, values):
    return _function(formula, tuple(values))(*values.values())


def evaluate_each(formula, columns, count):
    """At each of the first `count` rows."""
    if not columns:
        return [evaluate(formula, {})] * count
    return list(itertools.islice(map(_function(formula, tuple(columns)), *columns.values()), count))


@cache
def names_in(formula):
    return compile(formula.strip(), "<formula>", "eval").co_names


def element_type(written):
    """A size must fit the narrowest pointer."""
    word = "u32" if written == "usize" else written.partition("[")[0]
    return np.dtype(f"<{word[0]}{int(word[1:]) // 8}")


# Each class below takes a table's keys as they are, so a key that the witness has not been taught is an error.


@dataclass(frozen=True)
class Argument:
    name: str
    type: str
    role: str
    range: list | None = None
    secret: bool = True
    values: list | None = None
    output_range: list | None = None
    modulo: int | None = None
    length: str | None = None
    radix: int | list | None = None
    below: int | None = None

    @property
    def dtype(self):
        return element_type(self.type)

    @property
    def is_array(self):
        return "[" in self.type

    def count(self, fixed):
        return evaluate(self.type.partition("[")[2][:-1], fixed) if self.is_array else 1


@dataclass(frozen=True)
class Layout:
    align: int
    order: str | list = "i"
    input_order: str | list | None = None
    output_order: str | list | None = None
    bit_order: str | list | None = None
    copies: int = 1
    interleaved: bool = True
    factor: int = 1
    read_slack: int = 0
    write_slack: int = 0
    scratch: bool = False
    in_place: str | None = None
    type: str | None = None
    radix: int | list | None = None
    output_range: list | None = None


@dataclass(frozen=True)
class Formula:
    expr: str
    bits: int | None = None
    input_bits: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Variant:
    arch: str
    symbol: str
    call: list
    args: dict[str, Layout]
    abi: str | None = None
    features: list = field(default_factory=list)
    cflags: list = field(default_factory=list)
    globals: dict = field(default_factory=dict)

    @property
    def copies(self):
        return max((layout.copies for layout in self.args.values()), default=1)

    def stored(self, argument):
        """The argument as this variant holds it, which may be in limbs of its own."""
        layout = self.args.get(argument.name)
        if not layout or layout.radix is None:
            return argument
        own_type = layout.type or argument.type
        return replace(argument, type=own_type, radix=layout.radix, range=None, output_range=layout.output_range)


@dataclass(frozen=True)
class Kernel:
    name: str
    reference: str
    args: dict[str, Argument]
    variants: dict[str, Variant]
    spec: dict[str, Formula]
    returns: str | None = None

    @property
    def inputs(self):
        return [argument for argument in self.args.values() if argument.role != "out"]

    @property
    def outputs(self):
        returned = [Argument(RETURN, self.returns, "out")] if self.returns else []
        return [argument for argument in self.args.values() if argument.role != "in"] + returned

    @property
    def arrays(self):
        return [argument for argument in self.args.values() if argument.is_array]

    @property
    def fixed_values(self):
        """Each combination of the scalars that have `values`."""
        listed = {name: argument.values for name, argument in self.args.items() if argument.values}
        return [dict(zip(listed, values, strict=True)) for values in itertools.product(*listed.values())]


_NOT_ABOUT_CALLS = {
    *("description", "root", "declassify", "required", "vectors", "proofs", "jasmin", "modulus"),
    *("source", "assembly", "compiler", "assembler", "include", "defines", "source_macros"),
}


def read_kernel(folder):
    table = _about_calls(tomllib.loads((folder / "kernel.toml").read_text()))
    args = {each["name"]: _argument(each) for each in table["args"]}
    variants = {name: _variant(each, args) for name, each in table["variants"].items()}
    spec = {name: Formula(**each) for name, each in table.get("spec", {}).items()}
    return Kernel(**table | {"args": args, "variants": variants, "spec": spec})


def _about_calls(table):
    return {key: value for key, value in table.items() if key not in _NOT_ABOUT_CALLS}


def _argument(table):
    if table["type"] == "usize" and "range" in table:
        table = dict(table)
        lowest, highest = table.pop("range")
        table["values"] = sorted({*(min(lowest + more, highest) for more in (0, 1, 67)), *table.pop("samples", ())})
    formulas = (key for key in ("modulo", "below") if isinstance(table.get(key), str))
    return Argument(**table | {key: evaluate(table[key], {}) for key in formulas})


def _layout(table, argument):
    return Layout(**{"align": element_type(table.get("type", argument.type)).itemsize} | table)


def _variant(table, args):
    given = table.get("args", {})
    layouts = {name: _layout(given.get(name, {}), argument) for name, argument in args.items() if argument.is_array}
    return Variant(**{"call": list(args)} | _about_calls(table) | {"args": layouts})
