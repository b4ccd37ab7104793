"""What every request passes through first, and every reply last."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dicetable.refusals.errors import refusal
from dicetable.web.errors import refusal_response

_NO_SNIFFING = (b"x-content-type-options", b"nosniff")


class CommonMiddleware:
    def __init__(self, app: ASGIApp, root_path: str) -> None:
        self._app = app
        self._root_path = root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Routing then works whether or not the proxy has stripped the sub-path.
        scope["root_path"] = self._root_path
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        has_replied = False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_replied
            if message["type"] == "http.response.start":
                has_replied = True
                headers = [*message.get("headers", ()), _NO_SNIFFING]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
            await send(message)

        try:
            return await self._app(scope, receive, send_with_headers)
        except asyncio.CancelledError:
            # Only a stopping server cancels a request, and it would answer 500 with a traceback.
            if not has_replied:
                stopping = refusal_response(refusal("server_stopping"))
                await stopping(scope, receive, send_with_headers)
