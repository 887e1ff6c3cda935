"""Bodies that are bytes rather than JSON."""

from typing import Any

from fastapi import Response

BINARY = "application/octet-stream"


def binary_body(media_type: str) -> dict[str, Any]:
    """For OpenAPI: the endpoint reads the request itself, after the token has been checked."""
    schema = {"type": "string", "format": "binary"}
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}


class DownloadResponse(Response):
    """Users' bytes, which a browser must never take for a page."""

    media_type = BINARY
