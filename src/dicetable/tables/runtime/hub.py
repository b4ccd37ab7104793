"""The way to every table: decide a change, commit it, and only then show it.

Memory is a cache. The database decides every race, so any number of processes can share it.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from dicetable.refusals.errors import Refused
from dicetable.tables.model.codes import CODE_LENGTH, new_code
from dicetable.tables.model.corrections import ReadMoves
from dicetable.tables.model.move_log import Logged
from dicetable.tables.model.table import Change, Table
from dicetable.tables.runtime.executors import Replays
from dicetable.tables.runtime.room import Room, Watcher
from dicetable.tables.store import documents
from dicetable.tables.store.committer import Committer
from dicetable.tables.store.database import StorageUnavailable
from dicetable.tables.store.rows import Stored
from dicetable.tables.store.sql import Store

# So few moves replay faster than another trip to a thread would take.
QUICK_REPLAY = 100
SOCKETS_A_SEAT = 4


class Outcome(NamedTuple):
    change: Change
    view_text: str


class NoSuchTable(Refused):
    def __init__(self) -> None:
        super().__init__("There is no table with that code. Check it.", code="no_such_table")


class Hub:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.rooms: dict[str, Room] = {}
        # Called whenever a room's table or audience may have changed.
        self.on_stir: Callable[[Room], None] = lambda room: None
        # Called with a table whose commit failed, since it may have been stored all the same.
        self.on_doubt: Callable[[str], None] = lambda code: None
        self._committer = Committer(store)
        self.replays = Replays()

    async def close(self) -> None:
        await self._committer.close()
        self.replays.close()

    def known(self, room: Room) -> Table | None:
        """The table in memory, unless the database has been away since and may have gone back."""
        return room.table if room.generation == self.store.database.generation else None

    async def create(self, change: Change, creator: str | None = None) -> Table:
        """Store a new table, under another code if its own is taken."""
        while True:
            write = documents.write_for(change, None)._replace(creator=creator)
            if await asyncio.to_thread(self.store.create, write):
                break
            change = replace(change, table=replace(change.table, code=new_code()))
        room = self.rooms[change.table.code] = Room(change.table.code)
        room.generation = self.store.database.generation
        self._show(room, change.table)
        return change.table

    async def table(self, code: str) -> Table:
        """The table as it is stored now."""
        async with self._entered(code) as room:
            return await self._refresh(room)

    async def view_text(self, code: str) -> str:
        async with self._entered(code) as room:
            await self._refresh(room)
            room.viewed_at = time.monotonic()
            self.on_stir(room)
            return room.view_text

    async def change(self, code: str, decide: Callable[[Table], Change]) -> Outcome:
        async def at_once(table: Table) -> Change:
            return decide(table)

        return await self._settle(code, at_once)

    async def rewrite(self, code: str, decide: Callable[[Table, ReadMoves], Change]) -> Outcome:
        """A change that needs the game's earlier moves."""

        async def with_moves(table: Table) -> Change:
            def read_moves(after: int) -> Sequence[Logged]:
                return self.store.moves(code, table.game_number, after, table.length)

            return await self.replays.run(table.length, lambda: decide(table, read_moves))

        return await self._settle(code, with_moves)

    async def delete(self, code: str, check: Callable[[Table], None]) -> None:
        async with self._entered(code) as room:
            check(await self._refresh(room))
            await asyncio.to_thread(self.store.delete, code)
            room.close()

    @asynccontextmanager
    async def watching(self, code: str, token: str | None) -> AsyncIterator[Watcher]:
        async with self._entered(code) as room:
            table = await self._refresh(room)
            is_member = table.find_device(token) is not None
            # Watchers alone can never leave the players no room.
            watcher = room.admit(spare=SOCKETS_A_SEAT * (len(table.seats) + 1) * is_member)
            self.on_stir(room)
        try:
            yield watcher
        finally:
            room.watchers.discard(watcher)
            room.used_at = time.monotonic()

    async def _settle(self, code: str, decide: Callable[[Table], Awaitable[Change]]) -> Outcome:
        async with self._entered(code) as room:
            table = self.known(room) or await self._refresh(room)
            while True:
                try:
                    change = await decide(table)
                except Refused:
                    # Another process may have changed the table, making the refusal wrong.
                    if (latest := await self._refresh(room)) is table:
                        raise
                    table = latest
                    continue
                if change.table is table:
                    if (latest := await self._refresh(room)) is table:
                        return Outcome(change, room.view_text)
                else:
                    change = change.following(table)
                    if await self._commit(change, table):
                        self._show(room, change.table)
                        return Outcome(change, room.view_text)
                    latest = await self._refresh(room)
                table = latest

    async def _commit(self, change: Change, before: Table) -> bool:
        try:
            return await self._committer.commit(documents.write_for(change, before))
        except StorageUnavailable:
            self.on_doubt(before.code)
            raise

    @asynccontextmanager
    async def _entered(self, code: str) -> AsyncIterator[Room]:
        """A table's room, for one caller at a time."""
        if len(code) != CODE_LENGTH:
            raise NoSuchTable
        while True:
            room = self.rooms.get(code) or self.rooms.setdefault(code, Room(code))
            room.used_at = time.monotonic()
            async with room.lock:
                if self.rooms.get(code) is not room:
                    continue
                try:
                    yield room
                finally:
                    if room.table is None:
                        del self.rooms[code]
                return

    async def _refresh(self, room: Room) -> Table:
        """Catch up with the store. The same object comes back if nothing has changed."""
        known, generation = self.known(room), self.store.database.generation
        if known is not None:
            revisions = await asyncio.to_thread(self.store.revisions, [room.code])
            if revisions.get(room.code) == known.revision:
                return known
        load = partial(
            self.store.load, room.code, *((known.edition, known.length) if known else ())
        )

        def read(stored: Stored | None) -> Table | None:
            return documents.read_table(room.code, stored, known) if stored else None

        stored = await asyncio.to_thread(load, most_moves=QUICK_REPLAY)
        if stored and (missing := stored.length - stored.moves_after) > QUICK_REPLAY:
            table = await self.replays.run(missing, lambda: read(load()))
        else:
            table = read(stored)
        if table is None:
            room.close()
            raise NoSuchTable
        room.generation = generation
        self._show(room, table)
        return table

    def _show(self, room: Room, table: Table) -> None:
        room.show(table)
        self.on_stir(room)
