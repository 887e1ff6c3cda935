"""Prints the OpenAPI description, with the schemas of the artifacts that the dashboard draws."""

import json

from pydantic.json_schema import models_json_schema

from lanewise.easycrypt.params import CommandTime
from lanewise_circuit.export.atlas import LaneAtlas
from lanewise_circuit.export.graph import LaneGraph
from lanewise_server.app import describe_api

_, artifacts = models_json_schema(
    [(model, "serialization") for model in (CommandTime, LaneAtlas, LaneGraph)],
    ref_template="#/components/schemas/{model}",
)
app = describe_api()
app.separate_input_output_schemas = False  # Or `Check` is renamed whenever its two forms differ.
description = app.openapi()
description["components"]["schemas"] |= artifacts["$defs"]
print(json.dumps(description))
