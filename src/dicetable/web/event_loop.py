"""The server's event loop.

On Windows, asyncio closes the listening socket when one accept fails, as it does when a phone
hangs up too early (python/cpython#93821). Its selector loop does not, but holds only 512 sockets.
"""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

RETRY_SECONDS = 1

# ERROR_NETNAME_DELETED, which Python gives as a plain OSError.
_CLIENT_LEFT = 64

Accepted = tuple[socket.socket, Any]

log = logging.getLogger(__name__)


async def next_client(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    """Fails only once the listener is closed."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            if _is_the_clients(error):
                await asyncio.sleep(0)
            else:
                # Such as a lack of sockets or memory, which trying again at once would not cure.
                log.warning("Cannot accept a connection, and will try again: %s", error)
                await asyncio.sleep(RETRY_SECONDS)


def _is_the_clients(error: OSError) -> bool:
    return (
        isinstance(error, ConnectionError)
        or error.errno == errno.ENOTCONN
        or getattr(error, "winerror", None) == _CLIENT_LEFT
    )


# LOOP is uvicorn's setting of that name.
if sys.platform == "win32":
    LOOP = f"{__name__}:WindowsLoop"

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(next_client(super().accept, listener))

    class WindowsLoop(asyncio.ProactorEventLoop):
        def __init__(self) -> None:
            super().__init__(_Proactor())

        def default_exception_handler(self, context: dict[str, Any]) -> None:
            """asyncio watches each accept with a task, which would log its failure as a crash."""
            task = context.get("future")
            name = (
                getattr(task.get_coro(), "__name__", "") if isinstance(task, asyncio.Task) else ""
            )
            if name != "accept_coro":
                super().default_exception_handler(context)

else:
    LOOP = "auto"
