"""uvicorn's WebSocket protocol, with a limit on what a client may send."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

# A page sends ten bytes every few seconds.
BURST_BYTES, BYTES_A_SECOND = 8192, 1024
# The most that may wait for a client that does not read. Views are held back, but pongs are not.
MOST_UNSENT_BYTES = 256 * 1024


class SocketProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._allowance, self._counted_at = float(BURST_BYTES), self.loop.time()

    def data_received(self, data: bytes) -> None:
        """Pings are answered below the application, so only here can a flood of them be seen."""
        if self.handshake_initiated:
            now = self.loop.time()
            earned = (now - self._counted_at) * BYTES_A_SECOND
            self._allowance = min(self._allowance + earned, BURST_BYTES) - len(data)
            self._counted_at = now
            if self._allowance < 0 or self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
                return self.transport.abort()
        return super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser and its connection hold each other, and old cycles are seldom collected.
        self.conn.parser.close()
