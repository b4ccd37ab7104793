"""A table in memory, with the people watching it."""

import asyncio
import time
from collections import deque
from enum import Enum, auto

from pydantic_core import to_json

from dicetable.refusals.errors import Refused
from dicetable.tables.model.table import Table
from dicetable.tables.model.view import view

MAX_WATCHERS = 500
MAX_BACKLOG = 64
# A program that polls the view counts as watching for this long.
GLANCE_SECONDS = 5.0


class Dismissal(Enum):
    DELETED = auto()
    OUT_OF_STEP = auto()


class Watcher:
    """The views on their way to one page. The table never waits for it."""

    __slots__ = ("_backlog", "_wake", "dismissal")

    def __init__(self) -> None:
        self._backlog: deque[str] = deque()
        self._wake = asyncio.Event()
        self.dismissal: asyncio.Future[Dismissal] = asyncio.get_running_loop().create_future()

    def send(self, text: str) -> None:
        if len(self._backlog) >= MAX_BACKLOG:
            self.dismiss(Dismissal.OUT_OF_STEP)
        else:
            self._backlog.append(text)
            self._wake.set()

    def dismiss(self, why: Dismissal) -> None:
        if not self.dismissal.done():
            self.dismissal.set_result(why)

    async def next(self) -> str:
        while not self._backlog:
            self._wake.clear()
            await self._wake.wait()
        return self._backlog.popleft()


class Room:
    def __init__(self, code: str) -> None:
        self.code = code
        self.table: Table | None = None
        self.generation = 0
        self.view_text = ""
        self.lock = asyncio.Lock()
        self.watchers: set[Watcher] = set()
        self.bots: asyncio.Task[None] | None = None
        self.used_at = time.monotonic()
        self.viewed_at = -GLANCE_SECONDS

    @property
    def is_watched(self) -> bool:
        return bool(self.watchers) or time.monotonic() - self.viewed_at < GLANCE_SECONDS

    @property
    def wants_bot(self) -> bool:
        """A table of bots alone plays only for an audience."""
        table = self.table
        return bool(table and table.bot_to_move and (table.has_people or self.is_watched))

    def is_idle(self, seconds: float) -> bool:
        is_busy = self.watchers or self.bots or self.lock.locked()
        return not is_busy and time.monotonic() - self.used_at >= seconds

    def show(self, table: Table) -> None:
        """Take a table that is safely stored, and tell everyone."""
        before, shown = self.table, self.view_text
        self.table, self.view_text = table, to_json(view(table)).decode()
        if self.view_text == shown:
            return
        for watcher in self.watchers:
            if before is None or table.revision > before.revision:
                watcher.send(self.view_text)
            else:
                # The database has gone back. A page believes an older view only on a new socket.
                watcher.dismiss(Dismissal.OUT_OF_STEP)

    def admit(self, spare: int) -> Watcher:
        if len(self.watchers) >= MAX_WATCHERS + spare:
            raise Refused(f"A table has room for {MAX_WATCHERS} watchers.", code="table_full")
        watcher = Watcher()
        watcher.send(self.view_text)
        self.watchers.add(watcher)
        return watcher

    def close(self) -> None:
        self.table = None
        for watcher in self.watchers:
            watcher.dismiss(Dismissal.DELETED)
