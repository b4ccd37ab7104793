"""Links to a table, with their QR codes."""

import re
from collections.abc import Callable

from fastapi import Request

from dicetable.games.rules import Json
from dicetable.web import addresses
from dicetable.web.config import Config

# Told a table's code and link.
OnInvitation = Callable[[str, str], None]

# A QR code holds little more, and no honest Host header is longer.
MAX_ORIGIN_LENGTH = 300


class Echo:
    """Whoever shares a table from this very computer sees its link in the terminal too."""

    def __init__(self, show: OnInvitation | None) -> None:
        self._show = show
        self._last_link = ""

    def invitation(self, request: Request, code: str, link: str) -> None:
        if self._show and link != self._last_link and _is_from_this_computer(request):
            self._last_link = link
            self._show(code, link)


def table_path(code: str, key: str | None = None) -> str:
    """A key goes after the #, which browsers send to no server, and so to no log."""
    return f"/t/{code}#key={key}" if key else f"/t/{code}"


def links(request: Request, config: Config, code: str, key: str | None = None) -> list[Json]:
    import segno

    found = [
        origin + config.root_path + table_path(code, key) for origin in _origins(request, config)
    ]
    return [
        {
            "link": link,
            "qr": segno.make_qr(link).svg_data_uri(border=3, light="#fff", omitsize=True),
        }
        for link in found
    ]


def _origins(request: Request, config: Config) -> list[str]:
    """The address that the page was opened at, and the other adapters if that is one of them."""
    url = request.url
    asked = f"{url.scheme}://{url.netloc}"[:MAX_ORIGIN_LENGTH]
    port = (request.scope.get("server") or ("", 0))[1]
    reachable = addresses.reachable_origins(config.host, port)
    if asked in reachable:
        return [asked, *(other for other in reachable if other != asked)]
    # On this computer's own screen, "localhost" would be no use to a phone.
    return (_is_from_this_computer(request) and reachable) or [asked]


def _is_from_this_computer(request: Request) -> bool:
    """Not so for a visitor who came through a proxy on this computer: they named another host."""
    name = re.sub(r":\d+$", "", request.headers.get("host", "")).strip("[]")
    client = request.client.host if request.client else ""
    return addresses.is_loopback(client) and addresses.is_loopback(name)
