"""Work that goes through a game's moves, kept off a server's event loop.

Any game that people have played is short, and never waits behind a long one. Long ones take turns
on one thread, which keeps their claim on the interpreter and on memory small.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from dicetable.refusals.errors import refusal
from dicetable.tables.interfaces import Run

T = TypeVar("T")

SHORT_GAME = 2000
MOST_LONG_WAITING = 4


class ThreadExecutor:
    def __init__(self) -> None:
        self._short = _Threads(2, "short-replay")
        self._long = _Threads(1, "long-replay")
        self._long_turn = asyncio.Lock()
        self._long_waiting = 0

    @asynccontextmanager
    async def slot(self, moves: int) -> AsyncIterator[Run]:
        if moves <= SHORT_GAME:
            yield self._short.run
            return
        if self._long_waiting >= MOST_LONG_WAITING:
            raise refusal("long_games_busy", retry_after=5)
        self._long_waiting += 1
        try:
            async with self._long_turn:
                yield self._long.run
        finally:
            self._long_waiting -= 1

    def close(self) -> None:
        for threads in (self._short, self._long):
            threads.shutdown(cancel_futures=True)


class _Threads(ThreadPoolExecutor):
    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self.submit(work))
