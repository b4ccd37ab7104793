"""A server's advisor: all its thinking in other processes, at low priority.

There are three workers, each started when first needed: one for hints, bots and outlooks, one for
reviews, and one for solves. The last two leave when they have nothing to do.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from dicetable.refusals.errors import WorkerLost
from dicetable.strategy import solution_cache
from dicetable.strategy.advisor import Advisor
from dicetable.strategy.process_pool import Worker

T = TypeVar("T")


def process_advisor(solves: bool = True) -> Advisor:
    """With `solves=False`, options that have no solution on disk stay estimates."""
    return Advisor(
        questions=ProcessRunner(niceness=10, stays=True),
        reviews=ProcessRunner(niceness=15),
        solves=ProcessRunner(niceness=19) if solves else None,
        find_solution=lambda spec: asyncio.to_thread(solution_cache.find, spec),
    )


class ProcessRunner:
    def __init__(self, niceness: int, stays: bool = False) -> None:
        self.worker = Worker(niceness)
        self._stays = stays
        self._thread = ThreadPoolExecutor(1, "dicetable-advisor")

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._thread.submit(self._call, function, arguments))

    def rest(self) -> None:
        if not self._stays:
            self._thread.submit(self.worker.rest)

    async def close(self) -> None:
        await asyncio.to_thread(self.worker.close)
        await asyncio.to_thread(self._thread.shutdown)

    def _call(self, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        try:
            return self.worker.call(function, *arguments)
        except WorkerLost:
            return self.worker.call(function, *arguments)
