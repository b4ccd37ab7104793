"""Links to a table, with their QR codes."""

import asyncio
import re
from collections.abc import Callable

from fastapi import Request

from dicetable.files.qr_code import qr_image
from dicetable.games.shapes import TypedDict
from dicetable.tables.replies import HandOverKey
from dicetable.web import addresses
from dicetable.web.config import Config

# Told a table's code and link.
OnInvitation = Callable[[str, str], None]

# A longer origin would hardly fit in a QR code, and no honest Host header has one.
MAX_ORIGIN_LENGTH = 300


class Link(TypedDict):
    link: str
    """An address that opens the table."""
    qr: str
    """Its QR code, as an SVG data URI."""


class Links(TypedDict):
    links: list[Link]
    """The likeliest to work comes first."""


class PublicAddress(TypedDict):
    link: str | None
    """That of the home page; null if only this computer or its network can reach it."""


class HandOver(Links, HandOverKey):
    pass


class LinkMaker:
    def __init__(self, config: Config, show: OnInvitation | None) -> None:
        self._config = config
        self._show = show
        self._last_link = ""

    async def invitation(self, request: Request, code: str) -> Links:
        """Whoever shares a table from this very computer sees its link in the terminal too."""
        found = await asyncio.to_thread(links, request, self._config, code)
        link = found[0]["link"]
        # A tunnel that rewrites Host makes its visitors look local, but for this header.
        is_local = _is_from_this_computer(request) and "x-forwarded-for" not in request.headers
        if self._show and link != self._last_link and is_local:
            self._last_link = link
            self._show(code, link)
        return {"links": found}

    def public_address(self, request: Request) -> PublicAddress:
        url = request.url
        asked = f"{url.scheme}://{url.netloc}" if addresses.is_public(url.hostname or "") else ""
        origin = self._config.public_origin or asked
        return {"link": f"{origin}{self._config.root_path}/" if origin else None}

    async def hand_over(self, request: Request, code: str, key: str) -> HandOver:
        found = await asyncio.to_thread(links, request, self._config, code, key)
        return {"key": key, "links": found}


def links_of(request: Request) -> LinkMaker:
    maker: LinkMaker = request.app.state.links
    return maker


def table_path(code: str, key: str | None = None) -> str:
    """A key goes after the #, which browsers send to no server, and so to no log."""
    return f"/t/{code}#key={key}" if key else f"/t/{code}"


def links(request: Request, config: Config, code: str, key: str | None = None) -> list[Link]:
    found = [
        origin + config.root_path + table_path(code, key) for origin in _origins(request, config)
    ]
    return [{"link": link, "qr": qr_image(link)} for link in found]


def _origins(request: Request, config: Config) -> list[str]:
    """The public address; or the one that the page was opened at, with any sister adapters'."""
    if config.public_origin:
        return [config.public_origin]
    url = request.url
    asked = f"{url.scheme}://{url.netloc}"[:MAX_ORIGIN_LENGTH]
    port = (request.scope.get("server") or ("", 0))[1]
    reachable = addresses.reachable_origins(config.host, port)
    if asked in reachable:
        return [asked, *(other for other in reachable if other != asked)]
    # On this computer's own screen, "localhost" would be no use to a phone.
    return (_is_from_this_computer(request) and reachable) or [asked]


def _is_from_this_computer(request: Request) -> bool:
    """Whether the visitor is on this computer. A visitor through a local proxy names another host."""
    name = re.sub(r":\d+$", "", request.headers.get("host", "")).strip("[]")
    client = request.client.host if request.client else ""
    return addresses.is_loopback(client) and addresses.is_loopback(name)
