"""All that one server process runs behind its routes, started and stopped together."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

from dicetable.strategy.advisor import Thinker
from dicetable.tables.runtime.bot_runner import BotRunner
from dicetable.tables.runtime.hub import Hub
from dicetable.tables.runtime.maintenance import Upkeep
from dicetable.tables.store.sql import Store


class House:
    def __init__(self, store: Store, dice: Random, expire_days: float | None = None) -> None:
        self.dice = dice
        self.hub = Hub(store)
        self.upkeep = Upkeep(self.hub, expire_days)
        self.thinker = Thinker()
        self._bots = BotRunner(self.hub, self.thinker, dice)
        self.hub.on_stir = self._bots.wake
        self.hub.on_doubt = lambda code: self.upkeep.hear([code])

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as closing:
            closing.push_async_callback(self.hub.close)
            closing.push_async_callback(self.thinker.close)
            closing.push_async_callback(self._bots.close)
            closing.push_async_callback(self.upkeep.close)
            self.upkeep.start()
            yield
