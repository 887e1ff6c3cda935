"""Prints the OpenAPI description."""

import json

from lanewise_server.app import describe_api

print(json.dumps(describe_api().openapi()))
