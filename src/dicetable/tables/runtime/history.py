"""A table's past: records, pages of events, and its earlier games."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from dicetable.games.game import MAX_MOVES, Game, Setup, replay
from dicetable.games.record import record_json, record_text
from dicetable.games.rules import Json
from dicetable.refusals.errors import IllegalMove, Refused
from dicetable.strategy.advisor import MOST_REVIEWED_MOVES
from dicetable.strategy.game_review import TOO_LONG
from dicetable.tables.model.move_log import Logged, Played, Progress, play_through
from dicetable.tables.model.table import Table
from dicetable.tables.runtime.hub import Hub
from dicetable.tables.store.database import DamagedRows
from dicetable.tables.store.documents import FinishedGame, UnreadableTable, read_finished_game

T = TypeVar("T")

GAMES_PER_PAGE = 100


class _Log(NamedTuple):
    """One of a table's games, and the point from which its moves are read."""

    table: Table
    number: int
    setup: Setup
    length: int
    base: Progress


async def record(hub: Hub, code: str, game_number: int | None) -> str:
    def write(log: _Log, moves: Sequence[Logged]) -> str:
        return record_text(record_json(log.setup, [logged.move for logged in moves]))

    return await _read(hub, code, game_number, write)


async def game_to_review(hub: Hub, table: Table, game_number: int) -> Game:
    if (await _find(hub, table, game_number, 0)).length > MOST_REVIEWED_MOVES:
        raise Refused(TOO_LONG, code="too_large")

    def play(log: _Log, moves: Sequence[Logged]) -> Game:
        return replay(log.setup, [logged.move for logged in moves])

    return await _read(hub, table.code, game_number, play)


async def page(
    hub: Hub, code: str, game_number: int | None, after: int, limit: int, with_states: bool
) -> Json:
    def told(one: Played) -> Json:
        if not with_states:
            return one.event()
        state = one.step.after
        drawn = {"state": state.as_json(), "board": state.board(), "standing": state.standing}
        return one.event() | drawn

    def tell(log: _Log, moves: Sequence[Logged]) -> Json:
        played = play_through(log.base.state, moves, log.base.length)
        return {
            "game_number": log.number,
            "edition": log.table.edition,
            "players": log.setup.players,
            "bots": log.setup.bots,
            "rules": log.setup.options.as_json(),
            "opening": log.base.checkpoints[0].standing,
            "moves": log.length,
            "events": [told(one) for one in played if one.position > after],
            "next": after + limit if after + limit < log.length else None,
        }

    return await _read(hub, code, game_number, tell, after, after + limit)


async def earlier_games(hub: Hub, code: str, after: int) -> Json:
    table = await hub.table(code)
    games = [
        {"game_number": number, "players": game.setup.players, "winner": game.winner}
        for number, game in await _finished_games(hub, code, after, GAMES_PER_PAGE)
    ]
    last = after + GAMES_PER_PAGE
    return {"games": games, "next": last if last < table.game_number - 1 else None}


async def _read(
    hub: Hub,
    code: str,
    game_number: int | None,
    use: Callable[[_Log, Sequence[Logged]], T],
    after: int = 0,
    until: int = MAX_MOVES,
) -> T:
    """Starts again if a correction comes in between, as that would mix two logs."""

    def work(log: _Log, last: int) -> T:
        try:
            return use(log, hub.store.moves(code, log.number, log.base.length, last))
        except IllegalMove as error:
            raise UnreadableTable(code, error) from error

    while True:
        table = await hub.table(code)
        log = await _find(hub, table, game_number or table.game_number, after)
        last = min(until, log.length)
        try:
            found = await hub.replays.run(last - log.base.length, partial(work, log, last))
        except DamagedRows:
            if (await hub.table(code)).edition == table.edition:
                raise
        else:
            if (await hub.table(code)).edition == table.edition:
                return found


async def _find(hub: Hub, table: Table, number: int, after: int) -> _Log:
    if number != table.game_number:
        found = await _finished_games(hub, table.code, number - 1, 1)
        if not found:
            raise Refused(f"This table has games 1 to {table.game_number}, and no game {number}.")
        setup, length, _ = found[0][1]
        return _Log(table, number, setup, length, Progress.opening(setup.first_state()))
    if len(table.seats) < table.rules.fewest_players:
        raise Refused("There is no game yet: it needs more players.", code="too_few_players")
    progress = table.progress or Progress.opening(table.setup.first_state())
    return _Log(table, number, table.setup, table.length, progress.rewound(after))


async def _finished_games(
    hub: Hub, code: str, after: int, limit: int
) -> list[tuple[int, FinishedGame]]:
    def read() -> list[tuple[int, FinishedGame]]:
        rows = hub.store.finished_games(code, after, limit)
        return [(number, read_finished_game(code, document)) for number, document in rows]

    return await asyncio.to_thread(read)
