"""The SQL store for an event loop: queries on threads, and commits in groups."""

from asyncio import to_thread
from collections.abc import Sequence

from dicetable.games.game import MAX_MOVES
from dicetable.tables.model.move_log import Logged
from dicetable.tables.store.committer import Committer
from dicetable.tables.store.rows import Stored, Write
from dicetable.tables.store.sql import SqlStore


class ThreadedStore:
    """A `TableStore`, and what a server's maintenance and limits need besides."""

    def __init__(self, sql: SqlStore) -> None:
        self._sql = sql
        self._committer = Committer(sql)
        self.listen = sql.database.listen

    @property
    def generation(self) -> int:
        return self._sql.database.generation

    async def close(self) -> None:
        await self._committer.close()

    async def check(self) -> None:
        await to_thread(self._sql.check)

    async def create(self, write: Write) -> bool:
        return await to_thread(self._sql.create, write)

    async def commit(self, write: Write) -> bool:
        return await self._committer.commit(write)

    async def load(
        self, code: str, known_edition: int = -1, known_length: int = 0, most_moves: int = MAX_MOVES
    ) -> Stored | None:
        return await to_thread(self._sql.load, code, known_edition, known_length, most_moves)

    async def moves(self, code: str, game_number: int, after: int, until: int) -> list[Logged]:
        return await to_thread(self._sql.moves, code, game_number, after, until)

    async def revisions(self, codes: Sequence[str]) -> dict[str, int]:
        return await to_thread(self._sql.revisions, codes)

    async def finished_games(self, code: str, after: int, limit: int) -> list[tuple[int, str]]:
        return await to_thread(self._sql.finished_games, code, after, limit)

    async def delete(self, code: str) -> bool:
        return await to_thread(self._sql.delete, code)

    async def host_seen_at(self, code: str) -> float:
        return await to_thread(self._sql.host_seen_at, code)

    async def note_hosts_seen(self, codes: Sequence[str]) -> None:
        await to_thread(self._sql.note_hosts_seen, codes)

    async def waiting_for_bots(self, since_before: float) -> list[str]:
        return await to_thread(self._sql.waiting_for_bots, since_before)

    async def open_tables_of(self, creator: str, active_since: float) -> int:
        return await to_thread(self._sql.open_tables_of, creator, active_since)

    async def expire(self, unchanged_since: float) -> list[str]:
        return await to_thread(self._sql.expire, unchanged_since)
