"""A queue that is shared fairly: clients take turns, and so do each client's tables."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from dicetable.refusals.errors import Refused, refusal

T = TypeVar("T")

# Gives True once the call may run, or False if it has lost its place.
_Turn = asyncio.Future[bool]


class Asker(NamedTuple):
    """Whom a call is for. A client is an address; all bots share the client None."""

    table: str = ""
    client: str | None = None


class Runner(Protocol):
    """Somewhere to make calls, such as another process. Calls and answers can be pickled."""

    async def call(self, function: Callable[..., T], *arguments: object) -> T: ...

    def rest(self) -> None:
        """No call is waiting, so the runner may give its memory back."""

    async def close(self) -> None: ...


class FairQueue:
    """Makes one call at a time, and holds at most `most`, counting that one."""

    def __init__(self, runner: Runner, most: int, retry_after: int) -> None:
        self.runner = runner
        self.is_closed = False
        self._most = most
        self._retry_after = retry_after
        # By client, then table, each in the order of their turns. The very first call is running.
        self._turns: dict[str | None, dict[str, list[_Turn]]] = {}

    def __len__(self) -> int:
        return sum(map(self._held_by, self._turns))

    async def run(self, asker: Asker, function: Callable[..., T], *arguments: object) -> T:
        """Waits for the asker's turn, and makes the call. One straight after another finds room."""
        if self.is_closed or (len(self) >= self._most and not self._make_room(asker)):
            raise self._busy()
        turn: _Turn = asyncio.get_running_loop().create_future()
        self._turns.setdefault(asker.client, {}).setdefault(asker.table, []).append(turn)
        self._start_next()
        try:
            if not await turn or self.is_closed:
                raise self._busy()
            return await self.runner.call(function, *arguments)
        finally:
            self._leave(asker, turn)
            self._start_next()
            if not (self._turns or self.is_closed):
                self.runner.rest()

    async def close(self) -> None:
        self.is_closed = True
        await self.runner.close()

    def _first(self) -> _Turn | None:
        for tables in self._turns.values():
            return next(iter(tables.values()))[0]
        return None

    def _start_next(self) -> None:
        if (turn := self._first()) and not turn.done():
            turn.set_result(True)

    def _leave(self, asker: Asker, turn: _Turn) -> None:
        tables = self._turns.get(asker.client, {})
        if turn not in tables.get(asker.table, ()):
            return
        if turn is self._first():
            # This client and table have had their turn, and go to the back.
            tables[asker.table] = tables.pop(asker.table)
            self._turns[asker.client] = self._turns.pop(asker.client)
        tables[asker.table].remove(turn)
        if not tables[asker.table]:
            del tables[asker.table]
        if not tables:
            del self._turns[asker.client]

    def _make_room(self, asker: Asker) -> bool:
        """Drops a call of whoever holds the most places, unless the asker would then hold more."""
        client = max(self._turns, key=self._held_by)
        if self._held_by(client) <= self._held_by(asker.client) + 1:
            client = asker.client
        if not (tables := self._turns.get(client)):
            return False
        # Searches from the back, so that the running call is never the one dropped.
        table = max(reversed(tables), key=lambda table: len(tables[table]))
        if client == asker.client and len(tables[table]) <= len(tables.get(asker.table, ())) + 1:
            return False
        turn = tables[table][-1]
        self._leave(Asker(table, client), turn)
        if not turn.done():
            turn.set_result(False)
        return True

    def _held_by(self, client: str | None) -> int:
        return sum(map(len, self._turns.get(client, {}).values()))

    def _busy(self) -> Refused:
        return refusal("coach_busy", seconds=self._retry_after, retry_after=self._retry_after)
