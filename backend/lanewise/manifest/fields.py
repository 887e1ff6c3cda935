"""The kinds of value that manifest keys hold."""

import re
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictInt,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from lanewise import limits
from lanewise.manifest import expression
from lanewise_circuit.statement.case import Abi as Abi
from lanewise_circuit.statement.case import Arch as Arch
from lanewise_circuit.statement.case import Role as Role
from lanewise_circuit.statement.described import describe_fields


class KeyFault(ValueError):
    """A fault that a table's validator finds in one of its keys."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def suggest(word: str, choices: list[str]) -> str:
    """The fix for a word that is none of `choices`."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word.lower(), by_lower_case, n=1):
        return f"did you mean `{by_lower_case[close[0]]}`?"
    return f"use one of {', '.join(choices)}" if choices else "remove it"


class Table(BaseModel):
    """A TOML table, in which an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, json_schema_extra=describe_fields)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                raise KeyFault(key, f"unknown key; {suggest(key, list(cls.model_fields))}")
        return data


def matching(pattern: str, fix: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(f"`{text[:80]}` is not allowed; {fix}")
        return text

    return AfterValidator(check)


def either(fix: str, *kinds: type) -> BeforeValidator:
    """One message for a value of the wrong kind, in place of one for each member of a union."""

    def check(value: Any) -> Any:
        if type(value) not in kinds:
            raise PydanticCustomError("kind", fix)
        return value

    return BeforeValidator(check)


def _in_order(bounds: tuple[int, int]) -> tuple[int, int]:
    if bounds[0] > bounds[1]:
        raise ValueError(f"no number lies in {list(bounds)}; write [lowest, highest]")
    return bounds


def _worked_out(value: Any) -> Any:
    number = expression.evaluate(value, {}) if isinstance(value, str) else value
    if not 2 <= number <= (1 << limits.NUMBER_BITS):
        raise ValueError(f"write a number from 2 to 2**{limits.NUMBER_BITS}")
    return number


def _limb_width(radix: Any) -> Any:
    if type(radix) is int and not 1 <= radix <= 64:
        raise ValueError("write a width from 1 to 64, or a list of positions")
    if isinstance(radix, list) and any(type(position) is not int for position in radix):
        raise ValueError("write each position as a whole number")
    return radix


OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)

Name = Annotated[str, matching(r"\w[\w.+-]{0,99}", "use up to 100 letters, digits and _ . + -")]
Identifier = Annotated[str, matching(r"[A-Za-z_]\w{0,99}", "use letters, digits and _, as in C")]
Symbol = Annotated[str, matching(r"[A-Za-z_][\w.$]{0,199}", "write the name as the linker sees it")]
RelativePath = Annotated[
    str, matching(r"[^/\\\x00-\x1f][^\\\x00-\x1f]{0,999}", "write a path from the manifest's folder, with /")
]
WordType = Annotated[str, matching(r"[ui](8|16|32|64)", "write one of u8, u16, u32, u64, i8, i16, i32, i64")]
ValueType = Annotated[
    str, matching(r"[ui](8|16|32|64)(\[.+\])?", "write u8 to u64, i8 to i64, or an array such as i16[256]")
]
SIZE = "usize"
"""A scalar as wide as each variant's pointers."""
ArgumentType = Annotated[
    str,
    matching(rf"{SIZE}|[ui](8|16|32|64)(\[.+\])?", "write u8 to u64, i8 to i64, usize, or an array such as i16[256]"),
]
Bounds = Annotated[tuple[StrictInt, StrictInt], AfterValidator(_in_order)]
Count = Annotated[StrictInt, Field(ge=0)]
Order = Annotated[list[Count] | str, either("write a list of positions, or an expression in i", list, str)]
Numbers = Annotated[
    StrictInt | list[StrictInt] | str, either("write a number, a list of numbers, or bytes in hex", int, list, str)
]
LargeNumber = Annotated[
    StrictInt,
    BeforeValidator(_worked_out),
    either('write a number, or a formula such as "2**255 - 19"', int, str),
    WithJsonSchema({"type": ["integer", "string"]}, mode="validation"),
]
Radix = Annotated[
    int | list[int], BeforeValidator(_limb_width), either("write a width, or a list of positions", int, list)
]
