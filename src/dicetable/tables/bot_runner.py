"""Bots' moves, at the table's pace.

Every process that has a table in memory plays its bots. The move names the version that it was
chosen on, so only one process's counts.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random

from dicetable.games.errors import Refused
from dicetable.games.rules import State
from dicetable.tables import moving
from dicetable.tables.hub import Hub
from dicetable.tables.room import Room
from dicetable.tables.store.database import StorageUnavailable
from dicetable.tables.table import PACES, Table
from dicetable.tables.trouble import report

Choose = Callable[[State, str], Awaitable[str]]

RETRY_SECONDS = 1.0

log = logging.getLogger("dicetable")


class BotRunner:
    def __init__(self, hub: Hub, choose: Choose, dice: Random) -> None:
        self._hub = hub
        self._choose = choose
        self._dice = dice
        self._is_closed = False

    def wake(self, room: Room) -> None:
        if room.bots is None and room.wants_bot and not self._is_closed:
            room.bots = asyncio.create_task(self._play(room))

    async def close(self) -> None:
        self._is_closed = True
        tasks = [room.bots for room in self._hub.rooms.values() if room.bots]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, room: Room) -> None:
        try:
            while room.wants_bot and (table := room.table):
                try:
                    await self._step(table)
                except StorageUnavailable as trouble:
                    report(trouble)
                    await asyncio.sleep(RETRY_SECONDS)
        except Refused as refusal:
            if refusal.code != "no_such_table":
                log.warning("The bots at table %s stopped: %s", room.code, refusal.message)
        finally:
            room.bots = None

    async def _step(self, table: Table) -> None:
        state, level = table.require_started().state, table.bot_to_move
        assert level is not None
        clock = asyncio.get_running_loop().time
        due = clock() + PACES[table.settings.pace]
        choice = None if state.is_chance else await self._choose(state, level)
        await asyncio.sleep(due - clock())
        move = partial(
            moving.make_bot_move, version=table.version, choice=choice, random=self._dice
        )
        await self._hub.change(table.code, move)
