"""Whether each table's host is still there."""

from collections.abc import Awaitable, Callable, Sequence

from dicetable.tables.interfaces import Clock, TableStore
from dicetable.tables.model.table import Table


class HostPresence:
    def __init__(self, store: TableStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._started_at = clock.now()
        self._unsaved: set[str] = set()

    def saw(self, table: Table, token: str | None) -> None:
        """A request came with this token. If it is the host's, they are still here."""
        if table.code not in self._unsaved and table.find_device(token) == table.host:
            self._unsaved.add(table.code)

    async def seconds_away(self, code: str) -> float:
        """Time when this process was not running does not count."""
        if code in self._unsaved:
            return 0.0
        seen_at = await self._store.host_seen_at(code)
        return self._clock.now() - max(seen_at, self._started_at)

    async def flush(self, save: Callable[[Sequence[str]], Awaitable[None]]) -> None:
        """In batches, so that a request costs no write of its own."""
        if codes := list(self._unsaved):
            await save(codes)
            self._unsaved.difference_update(codes)
