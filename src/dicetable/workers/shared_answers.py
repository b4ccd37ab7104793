"""Answers that are worked out once, however many ask for them."""

import asyncio
import pickle
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

from dicetable.workers.lru_cache import LRUCache

Json = dict[str, Any]


class SharedAnswers:
    """Keeps the latest answers, and cancels work once everyone who asked for it has left.

    Work under way is shared only within a table, so that none waits in another's place in a queue.
    """

    def __init__(self, most_bytes: int) -> None:
        # Answers are kept pickled: that gives them a size, and spares the garbage collector.
        self._kept: LRUCache[bytes] = LRUCache(most_bytes, len)
        self._under_way: dict[tuple[str, object], asyncio.Task[bytes]] = {}
        self._askers: Counter[asyncio.Task[bytes]] = Counter()

    async def get(self, table: str, key: object, work: Callable[[], Awaitable[Json]]) -> Json:
        answer: Json = pickle.loads(self._kept.get(key) or await self._join(table, key, work))
        return answer

    async def _join(self, table: str, key: object, work: Callable[[], Awaitable[Json]]) -> bytes:
        async def work_and_keep() -> bytes:
            self._kept.put(key, answer := pickle.dumps(await work()))
            return answer

        if (task := self._under_way.get((table, key))) is None:
            task = self._under_way[table, key] = asyncio.create_task(work_and_keep())
        self._askers[task] += 1
        try:
            return await asyncio.shield(task)
        finally:
            self._askers[task] -= 1
            if not self._askers[task]:
                del self._askers[task], self._under_way[table, key]
                task.cancel()
