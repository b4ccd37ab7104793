"""A table in memory, with the people watching it."""

import asyncio
from collections import deque
from enum import Enum, auto

from dicetable.refusals.errors import refusal
from dicetable.tables.interfaces import Clock
from dicetable.tables.model.table import Table
from dicetable.tables.model.view import View, view_of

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
        self._backlog: deque[View] = deque()
        self._wake = asyncio.Event()
        self.dismissal: asyncio.Future[Dismissal] = asyncio.get_running_loop().create_future()

    def send(self, view: View) -> None:
        if len(self._backlog) >= MAX_BACKLOG:
            self.dismiss(Dismissal.OUT_OF_STEP)
        else:
            self._backlog.append(view)
            self._wake.set()

    def dismiss(self, why: Dismissal) -> None:
        if not self.dismissal.done():
            self.dismissal.set_result(why)

    async def next(self) -> View:
        while not self._backlog:
            self._wake.clear()
            await self._wake.wait()
        return self._backlog.popleft()


class Room:
    def __init__(self, code: str, clock: Clock) -> None:
        self.code = code
        self._clock = clock
        self.table: Table | None = None
        self.generation = 0
        self.lock = asyncio.Lock()
        self.watchers: set[Watcher] = set()
        self.bots: asyncio.Task[None] | None = None
        self.used_at = self._clock.monotonic()
        self.viewed_at = -GLANCE_SECONDS

    @property
    def is_watched(self) -> bool:
        return bool(self.watchers) or self._clock.monotonic() - self.viewed_at < GLANCE_SECONDS

    @property
    def wants_bot(self) -> bool:
        """A table of bots alone plays only for an audience."""
        table = self.table
        return bool(table and table.bot_to_move and (table.has_people or self.is_watched))

    def is_idle(self, seconds: float) -> bool:
        is_busy = self.watchers or self.bots or self.lock.locked()
        return not is_busy and self._clock.monotonic() - self.used_at >= seconds

    def show(self, table: Table) -> View:
        """Take a table that is safely stored, and tell everyone."""
        before, self.table, view = self.table, table, view_of(table)
        if before is None or table.revision > before.revision:
            for watcher in self.watchers:
                watcher.send(view)
        elif view != view_of(before):
            # The store has lost changes. A page accepts an older view only on a new connection.
            for watcher in self.watchers:
                watcher.dismiss(Dismissal.OUT_OF_STEP)
        return view

    def admit(self, spare: int) -> Watcher:
        if len(self.watchers) >= MAX_WATCHERS + spare:
            raise refusal("too_many_watchers", most=MAX_WATCHERS)
        self.watchers.add(watcher := Watcher())
        return watcher

    def close(self) -> None:
        self.table = None
        for watcher in self.watchers:
            watcher.dismiss(Dismissal.DELETED)
