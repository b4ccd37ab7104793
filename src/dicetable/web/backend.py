"""The table service as a server runs it: with threads, worker processes and maintenance."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

from dicetable.advisor.process_advisor import process_advisor
from dicetable.tables.interfaces import Clock
from dicetable.tables.runtime.executors import ThreadExecutor
from dicetable.tables.runtime.maintenance import Maintenance
from dicetable.tables.service import TableService
from dicetable.tables.store.sql import SqlStore
from dicetable.tables.store.threaded import ThreadedStore


class Backend:
    def __init__(self, sql: SqlStore, random: Random, expire_days: float | None = None) -> None:
        self.clock = Clock()
        self.store = ThreadedStore(sql)
        self.advisor = process_advisor()
        self._executor = ThreadExecutor()
        self.service = TableService(self.store, self.clock, random, self.advisor, self._executor)
        self.maintenance = Maintenance(
            self.service.hub, self.service.presence, self.store, self.clock, expire_days
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as closing:
            closing.callback(self._executor.close)
            for part in (self.store, self.advisor, self.service, self.maintenance):
                closing.push_async_callback(part.close)
            self.maintenance.start()
            yield
