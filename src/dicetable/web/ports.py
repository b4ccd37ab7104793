"""Finding a port to listen on, and remembering it."""

import errno
import socket
import sys
from contextlib import suppress
from pathlib import Path

from dicetable.files.folders import data_folder
from dicetable.refusals.errors import refusal

FIRST_PORT = 8642
PORTS_TRIED = 100
BACKLOG = 2048
# Bounds what the kernel holds for a page that has stopped reading, and for how long.
SEND_BUFFER_BYTES = 128 * 1024
STALLED_MILLISECONDS = 60_000


def listen(host: str, port: int | None) -> socket.socket:
    """Listens on `port`, or else on the last one used, since browsers keep seats by address."""
    first = last_port() if port is None else port
    candidates = range(first, min(first + PORTS_TRIED, 65536)) if port is None else [port]
    for candidate in candidates:
        try:
            listener = _bind(host, candidate)
        except (OSError, TypeError, ValueError) as error:
            if _is_taken(error):
                continue
            why = getattr(error, "strerror", None) or "that is no address"
            raise refusal(
                "cannot_listen", host=host, port=candidate, _detail=why.split(" (")[0]
            ) from None
        if candidate:
            _remember(candidate)
        return listener
    raise refusal("port_in_use", port=first)


def last_port() -> int:
    with suppress(OSError, ValueError):
        if 0 < (port := int(_port_file().read_text())) < 65536:
            return port
    return FIRST_PORT


def _is_taken(error: Exception) -> bool:
    """Windows denies access to a port that a program holds exclusively, or Hyper-V has reserved."""
    is_denied = isinstance(error, PermissionError) and sys.platform == "win32"
    return is_denied or getattr(error, "errno", None) == errno.EADDRINUSE


def _port_file() -> Path:
    return data_folder() / "port"


def _remember(port: int) -> None:
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        _port_file().write_text(f"{port}\n")


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(
        (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
    )
    # Accepted connections inherit these.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_MILLISECONDS)
    return listener
