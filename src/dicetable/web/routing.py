"""Routes made from functions' annotations, so that each only has to call one operation.

A function may take `request`, `service`, `caller` and `body`; its other parameters are FastAPI's.
FastAPI would parse a body first, and whole. Here the checks go: size, table, token, body.
"""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send

from dicetable.refusals.errors import NoSuchTable, Refused
from dicetable.tables.model.view import View
from dicetable.tables.service import Caller, TableService
from dicetable.web.encoding import view_text
from dicetable.web.schemas import Body, parse_body, read_body

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])

# A caller who must have a token for the table.
Member = Annotated[Caller, "token"]

_SUPPLIED = ("request", "service", "caller", "body")


class Operation(APIRoute):
    """`raw_body` and `reply` describe what the function reads or writes as text for itself."""

    def __init__(
        self,
        path: str,
        handler: Callable[..., Awaitable[Any]],
        status: int = 200,
        raw_body: type[Body] | None = None,
        reply: object = None,
        **route: Any,
    ) -> None:
        self._handler, self._status = handler, status
        self._takes = takes = handler.__annotations__
        self.needs_token = takes.get("caller") is Member
        self.body_shape: type[Body] | None = raw_body or takes.get("body")
        self.reply_shape = reply or (None if takes["return"] is Response else takes["return"])
        # A POST that needs no fields still refuses a body that is no JSON object.
        checks_body = route["methods"] in (["POST"], ["PUT"]) and raw_body is None
        self._parsed = takes.get("body", Body) if checks_body else None

        async def endpoint(request: Request, **parameters: object) -> Response:
            return await self._answer(request, **parameters)

        signature = inspect.signature(endpoint)
        own = [
            one
            for one in inspect.signature(handler).parameters.values()
            if one.name not in _SUPPLIED
        ]
        endpoint.__signature__ = signature.replace(  # type: ignore[attr-defined]
            parameters=[signature.parameters["request"], *own]
        )
        named: dict[str, Any] = {"name": handler.__name__, "operation_id": handler.__name__}
        super().__init__(
            path, endpoint, status_code=status, description=handler.__doc__, **named, **route
        )
        if not own:
            # FastAPI has nothing to parse here, and finding that out would slow every move.
            self.app = self._serve

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._answer(Request(scope, receive))
        await response(scope, receive, send)

    async def _answer(self, request: Request, **arguments: object) -> Response:
        state, takes, caller = request.app.state, self._takes, None
        service: TableService = state.backend.service
        raw = await read_body(request, self._parsed.most_bytes) if self._parsed else b""
        if "caller" in takes:
            caller = await state.access.admit(request)
        try:
            try:
                body = self._parsed and await _parsed(self._parsed, raw)
            except Refused:
                if caller is not None:
                    await service.check_access(caller, self.needs_token)
                raise
            for name, value in zip(_SUPPLIED, (request, service, caller, body), strict=True):
                if name in takes:
                    arguments[name] = value
            return self._encoded(await self._handler(**arguments))
        except NoSuchTable:
            state.access.count_wrong_code(request)
            raise

    def _encoded(self, reply: Any) -> Response:
        if isinstance(reply, Response):
            return reply
        if reply is None:
            return Response(status_code=self._status)
        if self.reply_shape is View:
            reply = view_text(reply)
        text = reply if isinstance(reply, str) else to_json(reply)
        return Response(text, self._status, media_type="application/json")


async def _parsed(shape: type[Body], raw: bytes) -> Body:
    if len(raw) <= Body.most_bytes:
        return parse_body(shape, raw)
    return await asyncio.to_thread(parse_body, shape, raw)


class Router:
    def __init__(self, prefix: str, tag: str) -> None:
        self.routes: list[Operation] = []
        self._prefix, self._tag = prefix, tag

    def get(self, path: str, **details: Any) -> Callable[[Handler], Handler]:
        return self.route("GET", path, **details)

    def post(self, path: str, **details: Any) -> Callable[[Handler], Handler]:
        return self.route("POST", path, **details)

    def route(self, method: str, path: str, **details: Any) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            route = {"methods": [method], "tags": [self._tag], **details}
            self.routes.append(Operation(self._prefix + path, handler, **route))
            return handler

        return add
