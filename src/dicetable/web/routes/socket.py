"""The socket that carries a table's view to its pages."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from dicetable.refusals.errors import Refused
from dicetable.tables.runtime.hub import NoSuchTable
from dicetable.tables.runtime.room import Dismissal, Watcher
from dicetable.web.access import door_of
from dicetable.web.errors import status_of
from dicetable.web.limits import address_of

router = APIRouter()

PROTOCOL = "dicetable"
# Pages cannot see the protocol's own pings, so they ask. Nobody else is ever sent anything but views.
PING, PONG = "ping", "pong"
MAX_REASON_BYTES = 123


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket) -> None:
    """A refusal closes the socket with 4000 plus the status that HTTP would give."""
    door = door_of(socket)
    with suppress(WebSocketDisconnect, OSError, RuntimeError):
        await socket.accept(PROTOCOL if PROTOCOL in socket.scope["subprotocols"] else None)
        try:
            with door.sockets.holding(address_of(socket)):
                async with door.admitted(socket) as caller, door.hub.watching(*caller) as watcher:
                    dismissal = await _serve(socket, watcher)
            # A stalled page would never take a closing message, so it is just left.
            if dismissal is Dismissal.DELETED:
                raise NoSuchTable
        except Refused as refusal:
            reason = refusal.message.encode()[:MAX_REASON_BYTES].decode(errors="ignore")
            await socket.close(4000 + status_of(refusal), reason)


async def _serve(socket: WebSocket, watcher: Watcher) -> Dismissal | None:
    tasks = [asyncio.create_task(_send(socket, watcher)), asyncio.create_task(_answer(socket))]
    endings: list[asyncio.Future[Any]] = [*tasks, watcher.dismissal]
    try:
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    return watcher.dismissal.result() if watcher.dismissal.done() else None


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    while True:
        await socket.send_text(await watcher.next())


async def _answer(socket: WebSocket) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        if message.get("text") == PING:
            await socket.send_text(PONG)
