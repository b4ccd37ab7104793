"""What a server does unasked: follow other processes, pick up their bots, and let go of the idle."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Sequence

from dicetable.refusals.errors import Refused
from dicetable.tables.interfaces import Clock
from dicetable.tables.runtime.host_presence import HostPresence
from dicetable.tables.runtime.hub import Hub
from dicetable.tables.store.errors import StorageUnavailable, report
from dicetable.tables.store.threaded import ThreadedStore

# How often each process looks for overdue bots and idle tables, and saves when hosts were seen.
ROUND_SECONDS = 2.0
RETRY_SECONDS = 0.5
IDLE_SECONDS = 120.0
# A bot this late may have lost its process, in a restart or a crash, so this process plays it.
ORPHAN_SECONDS = 3.0
EXPIRY_EVERY_SECONDS = 3600.0
DAY_SECONDS = 86_400

log = logging.getLogger("dicetable")


class Maintenance:
    def __init__(
        self,
        hub: Hub,
        presence: HostPresence,
        store: ThreadedStore,
        clock: Clock,
        expire_days: float | None,
    ) -> None:
        self._hub = hub
        self._presence = presence
        self._store = store
        self._clock = clock
        self._expire_days = expire_days
        self._started_at = clock.now()
        self._started_monotonic = clock.monotonic()
        self._changed: set[str] = set()
        self._heard = asyncio.Event()
        self._stop = threading.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._listener: threading.Thread | None = None
        hub.on_doubt = lambda code: self.hear([code])

    def start(self) -> None:
        loop = asyncio.get_running_loop()

        def on_change(codes: Sequence[str] | None) -> None:
            loop.call_soon_threadsafe(self.hear, codes)

        self._listener = threading.Thread(
            target=self._store.listen, args=(on_change, self._stop), daemon=True
        )
        self._listener.start()
        jobs = [
            self._follow(),
            self._repeat(self.adopt_bots, ROUND_SECONDS),
            self._repeat(self.store_hosts_seen, ROUND_SECONDS),
            self._repeat(self.forget_idle, ROUND_SECONDS),
            self._repeat(self.expire, EXPIRY_EVERY_SECONDS),
        ]
        self._tasks = [asyncio.create_task(job) for job in jobs]

    async def close(self) -> None:
        self._stop.set()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._listener is not None:
            await asyncio.to_thread(self._listener.join)

    async def store_hosts_seen(self) -> None:
        await self._presence.flush(self._store.note_hosts_seen)

    async def adopt_bots(self) -> None:
        running = self._clock.monotonic() - self._started_monotonic
        late = self._clock.now() - min(ORPHAN_SECONDS, running)
        for code in await self._store.waiting_for_bots(late):
            await self._hub.load(code)

    async def forget_idle(self, seconds: float = IDLE_SECONDS) -> None:
        self._hub.forget_idle(seconds)

    async def expire(self) -> None:
        if self._expire_days is None:
            return
        # A clock that jumps ahead must delete nothing early.
        steady = self._started_at + self._clock.monotonic() - self._started_monotonic
        before = min(self._clock.now(), steady) - self._expire_days * DAY_SECONDS
        while codes := await self._store.expire(before):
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
            if not await _survived(self._hub.catch_up(codes)):
                await self._clock.sleep(RETRY_SECONDS)
                self.hear(list(codes))

    async def _repeat(self, job: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            await _survived(job())
            await self._clock.sleep(seconds)


async def _survived(job: Awaitable[None]) -> bool:
    """Maintenance goes on whatever happens to one of its rounds."""
    try:
        await job
    except StorageUnavailable as trouble:
        report(trouble)
    except Refused as refused:
        log.warning("Maintenance will try again: %s", refused.message)
    except Exception:
        log.exception("Maintenance failed, and will try again.")
    else:
        return True
    return False
