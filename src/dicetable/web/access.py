"""What stands between a request and a table: who is asking, and whether they may."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple, TypeVar

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from dicetable.tables.model.codes import clean_code, hashed
from dicetable.tables.model.corrections import ReadMoves
from dicetable.tables.model.table import Change, Table
from dicetable.tables.runtime.hub import NoSuchTable, Outcome
from dicetable.tables.runtime.maintenance import DAY_SECONDS
from dicetable.web.backend import House
from dicetable.web.config import Config
from dicetable.web.limits import Occupancy, RateLimit, address_of
from dicetable.web.links import Echo
from dicetable.web.schemas import Body, parse_body, read_body

B = TypeVar("B", bound=Body)

# Pages cannot set headers on a socket, so they offer the token as a subprotocol.
TOKEN_PROTOCOL = "token."
HINTS_AT_ONCE = 8


class Caller(NamedTuple):
    code: str
    token: str | None


class Door:
    def __init__(self, house: House, config: Config, echo: Echo) -> None:
        self.house = house
        self.hub = house.hub
        self.config = config
        self.echo = echo
        self.new_tables = RateLimit(config.rate_limit, "new tables")
        self.wrong_codes = RateLimit(config.rate_limit, "wrong codes")
        self.sockets = Occupancy(config.sockets_per_address, "open sockets")
        self._open_tables = Occupancy(config.tables_per_address, "tables in use")
        self.hints = Occupancy(HINTS_AT_ONCE, "hints at once")

    @asynccontextmanager
    async def admitted(self, connection: HTTPConnection) -> AsyncIterator[Caller]:
        """Count wrong codes. Past the limit right ones are refused too, or guessing would work."""
        caller = Caller(clean_code(connection.path_params["code"]), token_of(connection))
        address = address_of(connection)
        if (refusal := self.wrong_codes.refusal(address)) and not await self._belongs(caller):
            raise refusal
        try:
            yield caller
        except NoSuchTable:
            # Guesses sent all at once passed the check above together.
            self.wrong_codes.spend(address)
            raise
        finally:
            self.house.upkeep.saw(*caller)

    @asynccontextmanager
    async def opening_table(self, request: Request) -> AsyncIterator[str | None]:
        """Gives what to store as the table's creator: nothing, unless tables are capped."""
        address = address_of(request)
        self.new_tables.spend(address)
        if not self.config.tables_per_address:
            yield None
            return
        creator = hashed(address)
        with self._open_tables.holding(address):
            count_open = self.hub.store.open_tables_of
            stored = await asyncio.to_thread(count_open, creator, time.time() - DAY_SECONDS)
            self._open_tables.check(address, besides=stored)
            yield creator

    async def act(
        self, request: Request, shape: type[B], decide: Callable[[Table, int, B], Change]
    ) -> Outcome:
        """Change a table for one of its devices. Checks go: size, table, token, body, the rest."""
        return await self.act_for_anyone(
            request,
            lambda table, token, raw: decide(table, table.device(token), parse_body(shape, raw)),
        )

    async def act_for_anyone(
        self, request: Request, decide: Callable[[Table, str | None, bytes], Change]
    ) -> Outcome:
        raw = await read_body(request)
        async with self.admitted(request) as (code, token):
            return await self.hub.change(code, lambda table: decide(table, token, raw))

    async def rewrite(
        self, request: Request, shape: type[B], decide: Callable[[Table, int, B, ReadMoves], Change]
    ) -> Outcome:
        """Like `act`, for a change that needs the game's earlier moves."""
        raw = await read_body(request)
        async with self.admitted(request) as (code, token):
            return await self.hub.rewrite(
                code,
                lambda table, read: decide(
                    table, table.device(token), parse_body(shape, raw), read
                ),
            )

    async def _belongs(self, caller: Caller) -> bool:
        if caller.token is not None:
            with suppress(NoSuchTable):
                return (await self.hub.table(caller.code)).find_device(caller.token) is not None
        return False


def door_of(connection: HTTPConnection) -> Door:
    door: Door = connection.app.state.door
    return door


def token_of(connection: HTTPConnection) -> str | None:
    for offered in connection.scope.get("subprotocols", ()):
        if offered.startswith(TOKEN_PROTOCOL):
            return str(offered.removeprefix(TOKEN_PROTOCOL))
    # Any other scheme is a proxy's own business, such as Basic for a members' site.
    scheme, _, token = connection.headers.get("authorization", "").strip().partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def view_reply(view_text: str) -> Response:
    return Response(view_text, media_type="application/json")
