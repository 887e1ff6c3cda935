"""Gives a JSON Schema the docstrings of a model's fields.

Pydantic's `use_attribute_docstrings` parses each class's source on import, which every run of `check` would wait for.
"""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel


def describe_fields(schema: dict[str, Any], model: type[BaseModel]) -> None:
    """A model's `json_schema_extra`."""
    texts = {name: text for base in model.__mro__[::-1] if issubclass(base, BaseModel) for name, text in _texts(base)}
    for name, field in model.model_fields.items():
        if (text := texts.get(name)) and (own := schema["properties"].get(field.alias or name)) is not None:
            own.setdefault("description", text)


def _texts(model: type[BaseModel]) -> Iterator[tuple[str, str | None]]:
    body = _classes(model.__module__).get(model.__name__, [])
    for statement, after in pairwise([*body, None]):
        if isinstance(statement, ast.AnnAssign) and isinstance(statement.target, ast.Name):
            match after:
                case ast.Expr(ast.Constant(str(text))):
                    yield statement.target.id, inspect.cleandoc(text)
                case _:
                    yield statement.target.id, None


@cache
def _classes(module: str) -> dict[str, list[ast.stmt]]:
    parsed = ast.parse(inspect.getsource(sys.modules[module]))
    return {each.name: each.body for each in parsed.body if isinstance(each, ast.ClassDef)}
