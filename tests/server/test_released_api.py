"""Clients are generated from `/openapi.json`, so every name that was released in it stays."""

import gzip
import json
from pathlib import Path

from lanewise_server.app import describe_api

RELEASED = Path(__file__).with_name("released_openapi.json.gz")


def names_in(description):
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            parameters = [each["name"] for each in operation.get("parameters", ())]
            for name in (operation["operationId"], *operation.get("tags", ()), *parameters, *operation["responses"]):
                yield method, path, name
    for schema, content in description["components"]["schemas"].items():
        for name in (*content.get("properties", ()), *content.get("enum", ())):
            yield schema, name


def test_no_released_route_parameter_schema_or_field_is_gone():
    released = set(names_in(json.loads(gzip.decompress(RELEASED.read_bytes()))))
    assert released and released - set(names_in(describe_api().openapi())) == set()
