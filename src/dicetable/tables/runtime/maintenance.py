"""What a server does unasked: follow other processes, pick up their bots, and let go of the idle."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from time import time as now

from dicetable.refusals.errors import Refused
from dicetable.tables.runtime.hub import Hub, NoSuchTable
from dicetable.tables.store.database import DamagedRows, StorageUnavailable
from dicetable.tables.store.errors import report

ROUND_SECONDS = 2.0
RETRY_SECONDS = 0.5
IDLE_SECONDS = 120.0
# A bot this late may have lost the process that played it. If not, picking it up does no harm.
ORPHAN_SECONDS = 3.0
EXPIRY_EVERY_SECONDS = 3600.0
DAY_SECONDS = 86_400

log = logging.getLogger("dicetable")


class Upkeep:
    def __init__(self, hub: Hub, expire_days: float | None) -> None:
        self._hub = hub
        self._store = hub.store
        self._expire_days = expire_days
        self._started_at = now()
        self._hosts_seen: set[str] = set()
        self._changed: set[str] = set()
        self._heard = asyncio.Event()
        self._stop = threading.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._listener: threading.Thread | None = None

    def start(self) -> None:
        loop = asyncio.get_running_loop()

        def on_change(codes: Sequence[str] | None) -> None:
            loop.call_soon_threadsafe(self.hear, codes)

        self._listener = threading.Thread(
            target=self._store.database.listen, args=(on_change, self._stop), daemon=True
        )
        self._listener.start()
        jobs = [
            self._follow(),
            _repeat(self.adopt_bots, ROUND_SECONDS),
            _repeat(self.store_hosts_seen, ROUND_SECONDS),
            _repeat(self.forget_idle, ROUND_SECONDS),
            _repeat(self.expire, EXPIRY_EVERY_SECONDS),
        ]
        self._tasks = [asyncio.create_task(job) for job in jobs]

    async def close(self) -> None:
        self._stop.set()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._listener is not None:
            await asyncio.to_thread(self._listener.join)

    def saw(self, code: str, token: str | None) -> None:
        """A request came with this token. If it is the host's, they are still here."""
        table = room.table if (room := self._hub.rooms.get(code)) else None
        if table is not None and table.find_device(token) == table.host:
            self._hosts_seen.add(code)

    async def host_away(self, code: str) -> float:
        """Seconds without the host. Time when this server was down does not count."""
        if code in self._hosts_seen:
            return 0.0
        seen_at = await asyncio.to_thread(self._store.host_seen_at, code)
        return now() - max(seen_at, self._started_at)

    async def store_hosts_seen(self) -> None:
        if codes := list(self._hosts_seen):
            await asyncio.to_thread(self._store.note_hosts_seen, codes)
            self._hosts_seen.difference_update(codes)

    async def adopt_bots(self) -> None:
        late = max(now() - ORPHAN_SECONDS, self._started_at)
        for code in await asyncio.to_thread(self._store.waiting_for_bots, late):
            await self._load(code)

    async def forget_idle(self, seconds: float = IDLE_SECONDS) -> None:
        rooms = self._hub.rooms
        for code in [code for code, room in rooms.items() if room.is_idle(seconds)]:
            del rooms[code]

    async def expire(self) -> None:
        if self._expire_days is None:
            return
        before = now() - self._expire_days * DAY_SECONDS
        while codes := await asyncio.to_thread(self._store.expire, before):
            log.info("Deleted %d tables unchanged for %g days.", len(codes), self._expire_days)
            self.hear(codes)

    def hear(self, codes: Sequence[str] | None) -> None:
        """Look at these tables, or all of them, as the store may be ahead of memory."""
        self._changed.update(self._hub.rooms if codes is None else codes)
        self._heard.set()

    async def _follow(self) -> None:
        while await self._heard.wait():
            self._heard.clear()
            codes, self._changed = self._changed, set()
            if not await _survived(self._catch_up(codes)):
                await asyncio.sleep(RETRY_SECONDS)
                self.hear(list(codes))

    async def _catch_up(self, codes: set[str]) -> None:
        """Only watched tables need it now; any other is checked when it is next used."""
        rooms = [room for code in codes if (room := self._hub.rooms.get(code)) and room.watchers]
        if not rooms:
            return
        stored = await asyncio.to_thread(self._store.revisions, [room.code for room in rooms])
        known = {room.code: self._hub.known(room) for room in rooms}
        behind = [
            code for code, had in known.items() if not had or had.revision != stored.get(code)
        ]
        for outcome in await asyncio.gather(*map(self._load, behind), return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    async def _load(self, code: str) -> None:
        try:
            with suppress(NoSuchTable):
                await self._hub.table(code)
        except DamagedRows as trouble:
            report(trouble)


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        await _survived(job())
        await asyncio.sleep(seconds)


async def _survived(job: Awaitable[None]) -> bool:
    """Upkeep goes on whatever happens to one of its rounds."""
    try:
        await job
    except StorageUnavailable as trouble:
        report(trouble)
    except Refused as refusal:
        log.warning("Upkeep will try again: %s", refusal.message)
    except Exception:
        log.exception("Upkeep failed, and will try again.")
    else:
        return True
    return False
