"""Whether each table's host is still there.

The wait is timed by the monotonic clock, as the system's can jump. The time that is stored serves
to tell processes that the host has been seen again.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from dicetable.tables.interfaces import Clock, TableStore
from dicetable.tables.model.table import Table
from dicetable.workers.lru_cache import LRUCache

MOST_REMEMBERED = 20_000
# The system's clock has jumped once it is this far from where the monotonic one puts it.
JUMP_SECONDS = 5


class _Sighting(NamedTuple):
    stored: float
    monotonic: float


class HostPresence:
    def __init__(self, store: TableStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._start = _Sighting(clock.now(), clock.monotonic())
        self._unsaved: set[str] = set()
        self._latest: LRUCache[_Sighting] = LRUCache(MOST_REMEMBERED)

    def saw(self, table: Table, token: str | None) -> None:
        """A request came with this token. If it is the host's, they are still here."""
        if table.code not in self._unsaved and table.find_device(token) == table.host:
            self._unsaved.add(table.code)

    async def seconds_away(self, code: str) -> float:
        """How long the host has been silent. Time before this process started does not count."""
        if code in self._unsaved:
            return 0.0
        stored = await self._store.host_seen_at(code)
        now, known = self._clock.monotonic(), self._latest.get(code)
        if known is None or known.stored != stored:
            known = _Sighting(stored, now - self._age_of(stored))
            self._latest.put(code, known)
        return now - known.monotonic

    async def flush(self, save: Callable[[Sequence[str], float], Awaitable[set[str]]]) -> None:
        """Saves when hosts were seen, in one batch, so that a request costs no write of its own."""
        if codes := list(self._unsaved):
            sighting = _Sighting(self._clock.now(), self._clock.monotonic())
            for code in set(codes) - await save(codes, sighting.stored):
                self._unsaved.discard(code)
                self._latest.put(code, sighting)

    def _age_of(self, stored: float) -> float:
        """The age of another process's sighting. If the system's clock has jumped, it counts as 0."""
        now, running = self._clock.now(), self._clock.monotonic() - self._start.monotonic
        has_jumped = abs(now - self._start.stored - running) > JUMP_SECONDS
        return 0.0 if has_jumped else min(max(now - stored, 0.0), running)
