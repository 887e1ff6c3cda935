"""GitHub's published OpenAPI description, from the npm package that `make test` installs."""

import json
import re
from functools import cache
from pathlib import Path

import jsonschema_rs

FOLDER = Path(__file__).with_name("node_modules") / "@octokit/openapi/generated"


class Description:
    def __init__(self, name):
        self._whole = json.loads((FOLDER / f"{name}.json").read_bytes())
        # As in routing, a literal segment outranks a parameter.
        paths = sorted(self._whole["paths"], key=lambda path: [part.startswith("{") for part in path.split("/")])
        self._routes = [(re.compile(re.sub(r"\\\{[^}]+\}", "[^/]+", re.escape(path))), path) for path in paths]

    def faults(self, method, path, query, body, status, answer):
        """Of a request; and of the stand-in's answer, which may leave fields out but invent none."""
        matching = (self._whole["paths"][known] for pattern, known in self._routes if pattern.fullmatch(path))
        if not (operation := next(filter(None, (each.get(method.lower()) for each in matching)), None)):
            return [f"no such operation: {method} {path}"]
        listed = map(self._resolved, operation.get("parameters", ()))
        parameters = {each["name"]: each for each in listed if each["in"] == "query"}
        found = [f"lacks {name}" for name, each in parameters.items() if each.get("required") and name not in query]
        for name, text in query.items():
            schema = parameters[name]["schema"] if name in parameters else {"not": {}}
            found += self._invalid(schema, int(text) if schema.get("type") == "integer" else text)
        if body is not None or operation.get("requestBody", {}).get("required"):
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            found += [*self._invalid(schema, body), *self._invented(schema, body)]
        if status < 300:
            schema = self._resolved(operation["responses"][str(status)])["content"]["application/json"]["schema"]
            found += self._invented(schema, answer)
        return [f"{method} {path}: {fault}" for fault in found]

    def _resolved(self, node):
        while "$ref" in node:
            _, _, group, name = node["$ref"].split("/")
            node = self._whole["components"][group][name]
        return node

    def _inlined(self, node):
        if isinstance(node, dict):
            return {key: self._inlined(value) for key, value in self._resolved(node).items()}
        return list(map(self._inlined, node)) if isinstance(node, list) else node

    def _invalid(self, schema, value):
        return [error.message for error in jsonschema_rs.Draft4Validator(self._inlined(schema)).iter_errors(value)]

    def _forms(self, schema):
        schema = self._resolved(schema)
        inner = (each for key in ("oneOf", "anyOf", "allOf") for each in schema.get(key, ()))
        return [schema, *(form for each in inner for form in self._forms(each))]

    def _invented(self, schema, value):
        forms = self._forms(schema)
        if isinstance(value, list):
            items = {"anyOf": [form["items"] for form in forms if "items" in form]}
            return [fault for item in value for fault in self._invented(items, item)]
        found = []
        for key, inner in value.items() if isinstance(value, dict) else ():
            described = [form["properties"][key] for form in forms if key in form.get("properties", ())]
            found += self._invented({"anyOf": described}, inner) if described else [f"no field {key}"]
        return found


@cache
def descriptions():
    """Of github.com, and of the oldest Enterprise Server in the package."""
    assert FOLDER.is_dir(), "run `npm --prefix tests/bot ci`, as `make test` does"
    oldest = min(path.stem for path in FOLDER.glob("ghes-*.json") if "deref" not in path.name)
    return [Description("api.github.com"), Description(oldest)]
