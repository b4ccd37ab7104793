"""What a page can ask about the games that it keeps itself. Nothing here is stored."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar, cast

from dicetable.advisor.advisor import MOST_REVIEWED_MOVES, Advisor
from dicetable.book import house_file
from dicetable.book.copies import reconcile
from dicetable.book.facts import Facts, facts_of
from dicetable.book.progress import progress_of
from dicetable.book.record_book import make_book
from dicetable.book.shapes import Book, Progress
from dicetable.games import daily
from dicetable.games.game import Game, position_of, setup_of
from dicetable.games.names import name_key, numbered
from dicetable.games.shapes import Assessment, Preview
from dicetable.records.record import Parsed, parse_record, record_json
from dicetable.refusals.errors import NoSuchTable, Refused, refusal
from dicetable.tables import replies
from dicetable.tables.interfaces import Executor, TableStore
from dicetable.tables.model.move_log import played_in
from dicetable.tables.model.table import Table
from dicetable.tables.runtime.history import EVENTS_PER_PAGE, History, history_page
from dicetable.tables.runtime.hub import Hub
from dicetable.tables.store.errors import DamagedRows
from dicetable.workers.fair_queue import Asker

T = TypeVar("T")
Saved = Mapping[str, Any]

# A reply holds about this many moves. Each game also counts as `MOVES_A_GAME` of them.
MOVES_PER_REPLY, MOVES_A_GAME = 5_000, 50
# About how many bytes of a house file hold one move.
BYTES_A_MOVE = 20


class RecordService:
    def __init__(
        self, hub: Hub, store: TableStore, history: History, advisor: Advisor, executor: Executor
    ) -> None:
        self._hub = hub
        self._store = store
        self._history = history
        self._advisor = advisor
        self._executor = executor

    async def collect_games(self, tables: Sequence[Mapping[str, Any]]) -> replies.Collected:
        """The games of a device's tables, as far as they have changed since it last asked."""
        revisions = await self._store.revisions([asked["code"] for asked in tables])
        gone = [asked["code"] for asked in tables if asked["code"] not in revisions]
        found: replies.Collected = {"tables": [], "deleted": [], "more": False}
        found["deleted"] = await self._store.deleted(gone) if gone else []
        room = MOVES_PER_REPLY
        for asked in tables:
            if not asked["token"] or revisions.get(asked["code"]) in (None, asked["revision"]):
                continue
            if room <= 0:
                found["more"] = True
                break
            # A wrong token is skipped like an unchanged table, so codes cannot be guessed here.
            if (table := await self._own_table(asked["code"], asked["token"])) is not None:
                changed = await self._games_of(table, asked["after"], asked.get("game_id"), room)
                found["tables"].append(changed)
                found["more"] |= changed["revision"] is None
                room -= sum(len(one["record"]["moves"]) + MOVES_A_GAME for one in changed["games"])
        return found

    async def read_records(self, games: Sequence[Mapping[str, Any]]) -> replies.ReadRecords:
        """The facts of each record. If one record is damaged, the whole request is refused."""

        def facts(kept: Mapping[str, Any]) -> Callable[[Parsed], Facts]:
            return lambda one: facts_of(
                one.replayed(), one.metadata, kept["id"], kept.get("is_copy", False)
            )

        return {"facts": [await self._with(kept["record"], facts(kept)) for kept in games]}

    async def read_house(self, record: bytes) -> house_file.House:
        async with self._executor.slot(len(record) // BYTES_A_MOVE) as run:
            house = await run(lambda: house_file.read_house(record))
        if house is None:
            raise refusal("not_a_house_file")
        return house

    async def record_book(
        self,
        games: Sequence[Facts],
        merges: Mapping[str, str] | None = None,
        records: Mapping[str, Saved] | None = None,
        bests: Mapping[str, int] | None = None,
    ) -> Book:
        """`records` are those of the games that share a `game_id`, by their `id`."""
        parsed = {name: parse_record(saved) for name, saved in (records or {}).items()}

        def add_up() -> Book:
            lineages = {name: one.lineage() for name, one in parsed.items()}
            return make_book(reconcile(games, lineages), merges, bests)

        seats = sum(len(game["seats"]) for game in games)
        moves = sum(len(one.moves) for one in parsed.values())
        async with self._executor.slot(seats // 2 + moves) as run:
            return await run(add_up)

    async def compare_names(self, names: Sequence[str]) -> replies.ComparedNames:
        return {"keys": [name_key(name) for name in names], "distinct": numbered(names)}

    async def record_events(self, saved: Saved, after: int = 0) -> replies.HistoryPage:
        def page(one: Parsed) -> replies.HistoryPage:
            game = one._replace(moves=one.moves[: after + EVENTS_PER_PAGE]).replayed()
            length = len(one.moves)
            return history_page(
                setup_of(game), played_in(game), length, after, EVENTS_PER_PAGE, True
            )

        return await self._with(saved, page)

    async def record_review(self, saved: Saved, client: str | None = None) -> replies.Review:
        def replayed(one: Parsed) -> Game:
            if len(one.moves) > MOST_REVIEWED_MOVES:
                raise refusal("review_too_long")
            return one.replayed()

        game = await self._with(saved, replayed)
        return cast(replies.Review, await self._advisor.review(game, Asker("", client)))

    async def record_assessment(self, saved: Saved, client: str | None = None) -> replies.Assessed:
        game = await self._with(saved, Parsed.replayed)
        return {"seats": await self._advisor.assess(game, Asker("", client))}

    async def progress(
        self, games: Sequence[Facts], keys: Sequence[str], assessed: Mapping[str, list[Assessment]]
    ) -> Progress:
        async with self._executor.slot(sum(len(game["seats"]) for game in games) // 2) as run:
            return await run(lambda: progress_of(games, set(keys), assessed))

    async def puzzles(self, numbers: Sequence[int], client: str | None = None) -> replies.Puzzles:
        setup = setup_of(daily.new_daily("You"))
        found = await self._advisor.puzzles(setup.first_state(), numbers, Asker("", client))
        return {"records": [cast(replies.Record, record_json(setup, moves)) for moves in found]}

    async def record_hint(self, saved: Saved, move: str, client: str | None = None) -> replies.Hint:
        """The verdict on a choice where the record stops."""
        state = position_of(await self._with(saved, Parsed.replayed))
        return cast(replies.Hint, await self._advisor.advise(state, move, Asker("", client), True))

    async def record_preview(self, saved: Saved, move: str) -> Preview:
        return position_of(await self._with(saved, Parsed.replayed)).preview(move)

    async def daily_par(self, date: str, client: str | None = None) -> replies.DailyPar:
        day = daily.read_date(date)
        return {"expert_turns": await self._advisor.expert_turns(day, Asker("", client))}

    async def _with(self, saved: Saved, work: Callable[[Parsed], T]) -> T:
        parsed = parse_record(saved)
        async with self._executor.slot(len(parsed.moves)) as run:
            return await run(lambda: work(parsed))

    async def _own_table(self, code: str, token: str) -> Table | None:
        """The table, if the token is one of its own. A missing or damaged table gives None."""
        try:
            table = await self._hub.table(code)
        except Refused as refused:
            if isinstance(refused, NoSuchTable) or refused.reason == "table_damaged":
                return None
            raise
        return None if table.find_device(token) is None else table

    async def _games_of(
        self, table: Table, after: int, game_id: str | None, room: int
    ) -> replies.ChangedTable:
        """`game_id` is that of the game after `after`. A restored backup may have lost that game."""
        latest = table.game_number - (table.move_log is None)
        if game_id and game_id != await self._history.game_id(table, after + 1):
            after = 0
        changed: replies.ChangedTable = {
            "code": table.code,
            "revision": table.revision,
            "after": max(latest - 1, 0),
            "game_id": await self._history.game_id(table, latest),
            "games": [],
        }
        for number in range(min(after, changed["after"]) + 1, latest + 1):
            if room <= 0:
                next_id = await self._history.game_id(table, number)
                return {**changed, "revision": None, "after": number - 1, "game_id": next_id}
            with suppress(DamagedRows):
                if kept := await self._history.keepsake(table, number):
                    changed["games"].append(kept)
                    room -= len(kept["record"]["moves"]) + MOVES_A_GAME
        return changed
