"""Which allowed forge an address is on. The server builds its own URLs from the answer, and never follows the text."""

import posixpath
import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlsplit

from lanewise.forges import ForgeKind

_PART = r"(?!\.\.?(/|$))[\w.-]+"
_NAMES = {"github": rf"{_PART}/{_PART}", "gitlab": rf"{_PART}(/{_PART})+"}


class Address(NamedTuple):
    kind: ForgeKind
    forge: str
    """Its web address."""
    name: str
    """Such as `owner/repository`."""

    def __str__(self) -> str:
        return f"{self.forge}/{self.name}"

    def is_named(self, name: str) -> bool:
        return self.name.lower() == name.lower()


def locate(url: str, allowed: Mapping[str, ForgeKind], parent: Address | None = None) -> Address | None:
    """Takes what git does: a web address, an ssh one, or one relative to `parent`."""
    if parent and url.startswith(("../", "./")):
        url = f"{parent.forge}/{posixpath.normpath(f'{parent.name}/{url}')}"
    for written, kind in allowed.items():
        forge = written.rstrip("/")
        host = re.escape(urlsplit(forge).hostname or "")
        start = rf"{re.escape(forge)}/|[\w.-]+@{host}:|(ssh|git)://([\w.-]+@)?{host}(:\d+)?/"
        if found := re.fullmatch(rf"({start})(?P<name>.+?)(\.git)?/?", url, re.IGNORECASE | re.ASCII):
            return Address(kind, forge, found["name"]) if re.fullmatch(_NAMES[kind], found["name"], re.ASCII) else None
    return None
