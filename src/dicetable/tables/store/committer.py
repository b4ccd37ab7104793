"""Group commit: changes that arrive while the disk is busy share the next transaction."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from dicetable.tables.store.errors import RowsLocked, StorageUnavailable
from dicetable.tables.store.rows import Write
from dicetable.tables.store.sql import SqlStore

_Pending = tuple[Write, asyncio.Future[bool]]


class Committer:
    def __init__(self, store: SqlStore) -> None:
        self._store = store
        # Commits have their own thread, so that slow reads never keep a move waiting.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="commit")
        self._pending: list[_Pending] = []
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, write: Write) -> bool:
        """Returns once the change is on disk (True) or has lost a race (False). Or RowsLocked."""
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._pending.append((write, outcome))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await outcome

    async def close(self) -> None:
        if self._draining is not None:
            await self._draining
        self._thread.shutdown()

    async def _drain(self) -> None:
        while self._pending:
            batch, self._pending = self._pending, []
            await self._commit(batch)

    async def _commit(self, batch: list[_Pending]) -> None:
        writes = [write for write, _ in batch]
        try:
            won = await asyncio.wrap_future(self._thread.submit(self._store.commit, writes))
            results = list(zip(batch, won, strict=True))
        except Exception as error:
            is_everyones = type(error) is StorageUnavailable
            if len(batch) > 1 and not is_everyones:
                # One table's trouble must not refuse the moves that shared its transaction.
                for alone in batch:
                    await self._commit([alone])
                return
            for _, outcome in batch:
                if not outcome.done():
                    outcome.set_exception(error)
            return
        for (write, outcome), has_won in results:
            if outcome.done():
                continue
            if has_won is None:
                outcome.set_exception(RowsLocked.of(write.code))
            else:
                outcome.set_result(has_won)
