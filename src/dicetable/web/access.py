"""What stands between a request and the service: who is asking, and the limits for one address."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection

from dicetable.tables.model.codes import hashed
from dicetable.tables.service import Caller
from dicetable.web.backend import Backend
from dicetable.web.config import Config
from dicetable.web.limits import Occupancy, RateLimit, address_of

# Pages cannot set headers on a socket, so they offer the token as a subprotocol.
TOKEN_PROTOCOL = "token."
HINTS_AT_ONCE = 8
# High enough for a whole class, behind one address, to finish a game at the same moment.
RECORD_WORK_AT_ONCE = 32
# A table counts against its creator for a day after its last change.
IN_USE_SECONDS = 86_400


class Access:
    def __init__(self, backend: Backend, config: Config) -> None:
        self._backend = backend
        self._caps_tables = config.tables_per_address > 0
        self.new_tables = RateLimit(config.rate_limit, "new_table_rate")
        self._wrong_codes = RateLimit(config.rate_limit, "wrong_code_rate")
        self._open_tables = Occupancy(config.tables_per_address, "too_many_tables")
        self.sockets = Occupancy(config.sockets_per_address, "too_many_sockets")
        self.hints = Occupancy(HINTS_AT_ONCE, "too_many_hints")
        # Each can be 64 MiB.
        self.house_files = Occupancy(1, "too_much_record_work")
        self.record_work = Occupancy(RECORD_WORK_AT_ONCE, "too_much_record_work")

    async def admit(self, connection: HTTPConnection) -> Caller:
        """Identifies the caller. After too many wrong codes, even a right one needs its token."""
        code = connection.path_params["code"]
        caller = Caller.of(code, _token_of(connection), request_key_of(connection))
        refused = self._wrong_codes.refusal(address_of(connection))
        if refused and not await self._backend.service.is_member(caller):
            raise refused
        return caller

    def count_wrong_code(self, connection: HTTPConnection) -> None:
        """Counts a wrong code. It can refuse too, as guesses sent at once all pass `admit`."""
        self._wrong_codes.spend(address_of(connection))

    @asynccontextmanager
    async def opening_table(self, connection: HTTPConnection) -> AsyncIterator[str | None]:
        """Gives what to store as the table's creator: nothing, unless tables are capped."""
        address = address_of(connection)
        self.new_tables.spend(address)
        if not self._caps_tables:
            yield None
            return
        creator, since = hashed(address), self._backend.clock.now() - IN_USE_SECONDS
        with self._open_tables.holding(address):
            stored = await self._backend.store.open_tables_of(creator, since)
            self._open_tables.check(address, besides=stored)
            yield creator


def access_of(connection: HTTPConnection) -> Access:
    access: Access = connection.app.state.access
    return access


def request_key_of(connection: HTTPConnection) -> str | None:
    return connection.headers.get("idempotency-key")


def _token_of(connection: HTTPConnection) -> str | None:
    for offered in connection.scope.get("subprotocols", ()):
        if offered.startswith(TOKEN_PROTOCOL):
            return str(offered.removeprefix(TOKEN_PROTOCOL))
    # Any other scheme is a proxy's own business, such as Basic for a members' site.
    scheme, _, token = connection.headers.get("authorization", "").strip().partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None
