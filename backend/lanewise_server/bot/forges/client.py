"""Requests to a forge: spaced, bounded, and with faults that name no secret."""

import io
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import httpx

from lanewise import limits
from lanewise.errors import Problem, TooLarge

_PAGE = 100
_MOST_PAGES = 1000
_DOWNLOAD_SECONDS = 120
_DEFAULT_PAUSE = 60
_LONGEST_PAUSE = 6 * 3600
# Reading the certificates is slow, and each submodule has a client of its own.
_tls_context = cache(httpx.create_ssl_context)


class ForgeError(Exception):
    def __init__(self, message: str, status: int | None = None, pause: float | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.pause = pause
        """How long the forge asks to be left alone."""

    @property
    def is_temporary(self) -> bool:
        """An outage or a rate limit ends, and a token gets replaced. A request that is wrong or forbidden stays so."""
        return bool(self.pause) or self.status is None or self.status in (401, 409) or self.status >= 500


class SubmoduleDelay(ForgeError):
    """A submodule's forge is down or limits us. That delays the commit that needs it, and nothing else."""


class ForgeClient:
    def __init__(self, api: str, headers: dict[str, str], auth: httpx.Auth | None, spacing: float) -> None:
        # httpx drops `Authorization` when a redirect leaves the origin, as that to an archive does.
        self._http = httpx.Client(
            base_url=api, headers=headers, auth=auth, timeout=30, follow_redirects=True, verify=_tls_context()
        )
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
        return self.exchange(method, path, **options)[0]

    def exchange(self, method: str, path: str, **options: Any) -> tuple[Any, httpx.Response]:
        """The answer's JSON, and the response for its headers."""
        with self._answer(method, path, **options) as response:
            response.read()
            try:
                return response.json(), response
            except ValueError:
                raise ForgeError(f"{method} {path}: the answer is not JSON") from None

    def pages(self, path: str, key: str | None = None, /, **params: Any) -> Iterator[Any]:
        """`key` names the list where a page is an object. A short page need not be the last: only `Link` says."""
        query = httpx.QueryParams(params | {"per_page": _PAGE})
        for _ in range(_MOST_PAGES):
            page, response = self.exchange("GET", path, params=query)
            yield from page[key] if key else page
            if not (following := response.links.get("next")):
                return
            # Only its query, so that our token goes to no address that an answer names.
            query = httpx.URL(following["url"]).params
        raise TooLarge(Problem(message=f"past the limit: {path} has more than {_MOST_PAGES} pages"))

    def download(self, path: str, accept: str = "*/*", /, **params: Any) -> bytes:
        deadline, content = time.monotonic() + _DOWNLOAD_SECONDS, io.BytesIO()
        with self._answer("GET", path, params=params, headers={"Accept": accept}) as response:
            for chunk in response.iter_bytes():
                content.write(chunk)
                if content.tell() > limits.UPLOAD_BYTES:
                    most = limits.UPLOAD_BYTES // limits.MIB
                    raise TooLarge(Problem(message=f"past the limit: a repository's archive may have {most} MiB"))
                if time.monotonic() > deadline:
                    raise ForgeError(f"GET {path}: not done after {_DOWNLOAD_SECONDS} s")
        return content.getvalue()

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
