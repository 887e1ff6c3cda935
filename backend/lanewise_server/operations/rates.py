"""Refuses at once an address that asks too often. Each server process counts for itself."""

import math
import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from lanewise.api import PREFIX, ErrorBody

# A runner that could not renew its lease would lose hours of work.
_UNCOUNTED = (f"{PREFIX}/leases/", f"{PREFIX}/health")


def rate_limited(app: ASGIApp, a_minute: int) -> ASGIApp:
    limiter, rate = FixedWindowRateLimiter(MemoryStorage()), RateLimitItemPerMinute(a_minute)

    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith(_UNCOUNTED) or limiter.hit(rate, scope["client"][0]):
            return await app(scope, receive, send)
        wait = math.ceil(limiter.get_window_stats(rate, scope["client"][0]).reset_time - time.time())
        body = ErrorBody(code="too_many_requests", message=f"past the limit: {a_minute} requests a minute")
        return await JSONResponse(body.model_dump(), 429, {"Retry-After": str(max(wait, 1))})(scope, receive, send)

    return handle
