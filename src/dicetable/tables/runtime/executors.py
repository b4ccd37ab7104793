"""Work that goes through a game's moves, kept off the event loop.

Any game that people have played is short, and never waits behind a long one. Long ones take turns
on one thread, which keeps their claim on the interpreter and on memory small.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from dicetable.refusals.errors import Refused

T = TypeVar("T")

SHORT_GAME = 2000
MOST_LONG_WAITING = 4


class Replays:
    def __init__(self) -> None:
        self._short = ThreadPoolExecutor(2, thread_name_prefix="short-replay")
        self._long = ThreadPoolExecutor(1, thread_name_prefix="long-replay")
        self._long_waiting = 0

    async def run(self, moves: int, work: Callable[[], T]) -> T:
        """`work` should read its `moves` itself, so that none are held while it waits."""
        if moves <= SHORT_GAME:
            return await asyncio.wrap_future(self._short.submit(work))
        if self._long_waiting >= MOST_LONG_WAITING:
            raise Refused(
                "The server is busy with other very long games. Try again in a few seconds.",
                code="slow_down",
                retry_after=5,
            )
        self._long_waiting += 1
        try:
            return await asyncio.wrap_future(self._long.submit(work))
        finally:
            self._long_waiting -= 1

    def close(self) -> None:
        for lane in (self._short, self._long):
            lane.shutdown(cancel_futures=True)
