"""A project's link to its repository, kept encrypted under a key that comes from the operator's token."""

import base64
import hmac
from dataclasses import dataclass

from cryptography.fernet import Fernet, InvalidToken

from lanewise.forges import RepositoryLink
from lanewise_server.bot.forges import FORGES
from lanewise_server.bot.forges.addresses import Address, locate
from lanewise_server.bot.forges.interface import Forge
from lanewise_server.errors import Conflict
from lanewise_server.service import Service
from lanewise_server.tables import Repository


class StoredLink(RepositoryLink, hide_input_in_errors=True):
    webhook_secret: str


@dataclass(frozen=True)
class LinkedProject:
    """All that a task works with."""

    service: Service
    project_id: int
    project: str
    link: StoredLink
    address: Address
    forge: Forge

    @classmethod
    def connect(cls, service: Service, row: Repository) -> "LinkedProject":
        link, address = unseal(service, row)
        forge = FORGES[address.kind](address, link, service.settings.forge_pause_seconds)
        return cls(service, row.project_id, row.project.name, link, address, forge)


def _cipher(service: Service) -> Fernet:
    key = hmac.digest(service.settings.token.get_secret_value().encode(), b"repository links", "sha256")
    return Fernet(base64.urlsafe_b64encode(key))


def seal(service: Service, link: StoredLink) -> bytes:
    return _cipher(service).encrypt(link.model_dump_json().encode())


def unseal(service: Service, row: Repository) -> tuple[StoredLink, Address]:
    try:
        link = StoredLink.model_validate_json(_cipher(service).decrypt(row.sealed_link))
    except InvalidToken:
        raise Conflict("LANEWISE_TOKEN has changed since the repository was linked; link it again") from None
    if not (address := locate(link.url, service.settings.forges)):
        raise Conflict("the repository's forge is no longer in LANEWISE_FORGES")
    return link, address
