"""A worker process as an event loop uses it: watched, and replaced if it dies or freezes."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from dicetable.refusals.errors import WorkerLost
from dicetable.workers.process_pool import Worker

T = TypeVar("T")

CHECK_SECONDS = 1.0
# An abandoned call gets this long before its worker is killed, as a new worker is slow to start.
GRACE_SECONDS = 2.0
# A worker that has had no call for this long is stopped, unless its runner `stays`.
IDLE_SECONDS = 10.0

log = logging.getLogger("dicetable")


class ProcessRunner:
    """One call at a time. A call whose worker is lost is made once more, in a new one.

    A worker is given up after `most_silent` seconds with no heartbeat, or `most_busy` on one call.
    """

    def __init__(
        self, niceness: int, stays: bool = False, most_silent: float = 10, most_busy: float = 60
    ) -> None:
        self.worker = Worker(niceness)
        self._stays = stays
        self._most_silent = most_silent
        self._most_busy = most_busy
        self._thread = ThreadPoolExecutor(1, "dicetable-advisor")
        self._abandoned: asyncio.Future[Any] | None = None
        self._resting: asyncio.TimerHandle | None = None

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        self._stay_awake()
        if self._abandoned is not None:
            await asyncio.wait([self._abandoned])
            self._abandoned = None
        try:
            return await self._attempt(function, arguments)
        except WorkerLost:
            if self.worker.is_closed:
                raise
            return await self._attempt(function, arguments)

    def rest(self) -> None:
        self._stay_awake()
        if not self._stays:
            loop = asyncio.get_running_loop()
            self._resting = loop.call_later(IDLE_SECONDS, self._thread.submit, self.worker.rest)

    async def close(self) -> None:
        self._stay_awake()
        await asyncio.to_thread(self.worker.close)
        await asyncio.to_thread(self._thread.shutdown)

    def _stay_awake(self) -> None:
        if self._resting is not None:
            self._resting.cancel()

    async def _attempt(self, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        running = asyncio.wrap_future(self._thread.submit(self.worker.call, function, *arguments))
        try:
            await self._watch(running)
        except asyncio.CancelledError:
            self._abandon(running)
            raise
        return await running

    async def _watch(self, running: asyncio.Future[Any]) -> None:
        """Kills a stuck worker. It counts checks, not clock time, which jumps after a sleep."""
        heard, silent, busy = self.worker.heartbeats, 0.0, 0.0
        while True:
            await asyncio.wait([running], timeout=CHECK_SECONDS)
            if running.done():
                return
            silent = silent + CHECK_SECONDS if self.worker.heartbeats == heard else 0
            heard, busy = self.worker.heartbeats, busy + CHECK_SECONDS
            if silent >= self._most_silent or busy >= self._most_busy:
                log.warning("The solver's process %s is stuck, and is replaced.", self.worker.pid)
                self.worker.kill()

    def _abandon(self, running: asyncio.Future[Any]) -> None:
        killing = asyncio.get_running_loop().call_later(GRACE_SECONDS, self.worker.kill)

        def ended(_: object) -> None:
            killing.cancel()
            # asyncio would log a failure that nobody collected.
            running.exception()

        running.add_done_callback(ended)
        self._abandoned = running
