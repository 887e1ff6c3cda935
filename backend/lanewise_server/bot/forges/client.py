"""Requests to a forge: spaced, bounded, and with faults that name no secret."""

import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import IO, Any

import httpx

from lanewise import limits
from lanewise.errors import Problem, TooLarge

_PAGE = 100
_MOST_PAGES = 100
_DOWNLOAD_SECONDS = 120
_DEFAULT_PAUSE = 60
_LONGEST_PAUSE = 6 * 3600


class ForgeError(Exception):
    def __init__(self, message: str, status: int | None = None, pause: float | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.pause = pause
        """How long the forge asks to be left alone."""

    @property
    def is_temporary(self) -> bool:
        """An outage ends, and an admin can replace a token; a request that is wrong stays wrong."""
        return self.status is None or self.status in (401, 403, 429) or self.status >= 500


class ForgeClient:
    def __init__(self, api: str, headers: dict[str, str], auth: httpx.Auth | None, spacing: float) -> None:
        # httpx drops `Authorization` when a redirect leaves the origin, as that to an archive does.
        self._http = httpx.Client(base_url=api, headers=headers, auth=auth, timeout=30, follow_redirects=True)
        self._spacing = spacing
        self._next_write = 0.0

    def get(self, path: str, /, **params: Any) -> Any:
        return self.call("GET", path, params=params)

    def write(self, method: str, path: str, body: dict[str, Any]) -> None:
        time.sleep(max(self._next_write - time.monotonic(), 0))
        try:
            self.call(method, path, json={key: value for key, value in body.items() if value is not None})
        finally:
            self._next_write = time.monotonic() + self._spacing

    def call(self, method: str, path: str, **options: Any) -> Any:
        with self._answer(method, path, **options) as response:
            response.read()
            try:
                return response.json()
            except ValueError:
                raise ForgeError(f"{method} {path}: the answer is not JSON") from None

    def pages(self, path: str, /, **params: Any) -> Iterator[Any]:
        for page in range(1, _MOST_PAGES + 1):
            yield from (items := self.get(path, **params, per_page=_PAGE, page=page))
            if len(items) < _PAGE:
                return

    def download(self, path: str, into: IO[bytes], **params: Any) -> None:
        deadline = time.monotonic() + _DOWNLOAD_SECONDS
        with self._answer("GET", path, params=params) as response:
            for chunk in response.iter_bytes():
                into.write(chunk)
                if into.tell() > limits.UPLOAD_BYTES:
                    most = limits.UPLOAD_BYTES // limits.MIB
                    raise TooLarge(Problem(message=f"past the limit: a repository's archive may have {most} MiB"))
                if time.monotonic() > deadline:
                    raise ForgeError(f"GET {path}: not done after {_DOWNLOAD_SECONDS} s")

    def close(self) -> None:
        self._http.close()

    @contextmanager
    def _answer(self, method: str, path: str, **options: Any) -> Iterator[httpx.Response]:
        try:
            with self._http.stream(method, path, **options) as response:
                if not response.is_success:
                    response.read()
                    said = " ".join(response.text[:300].replace("\0", "").split())
                    message = f"{method} {path}: {response.status_code} {said}"
                    raise ForgeError(message, response.status_code, _retry_after(response))
                yield response
        except httpx.HTTPError as error:
            # Not its text: the address of a private archive holds a token.
            raise ForgeError(f"{method} {path}: no answer ({type(error).__name__})") from None


class BearerAuth(httpx.Auth):
    def __init__(self, token: str) -> None:
        self.token = token

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        request.headers["Authorization"] = f"Bearer {self.token}"
        yield request


def _retry_after(response: httpx.Response) -> float | None:
    headers = response.headers
    if (seconds := headers.get("Retry-After", "")).isdecimal():
        return min(int(seconds), _LONGEST_PAUSE)
    if response.status_code not in (403, 429):
        return None
    if headers.get("X-RateLimit-Remaining") == "0" and (reset := headers.get("X-RateLimit-Reset", "")).isdecimal():
        return min(max(int(reset) - time.time(), 1), _LONGEST_PAUSE)
    return _DEFAULT_PAUSE if response.status_code == 429 or "rate limit" in response.text.lower() else None
