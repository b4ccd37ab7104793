"""A table's past: records, pages of events, and its earlier games."""

import asyncio
import json
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from dicetable.games.errors import Refused
from dicetable.games.game import Game, Setup, replay
from dicetable.games.record import record_json
from dicetable.games.rules import Json
from dicetable.tables import documents
from dicetable.tables.documents import UnreadableTable
from dicetable.tables.hub import Hub
from dicetable.tables.progress import Logged, Played, Progress, play_through
from dicetable.tables.table import Table

T = TypeVar("T")

GAMES_PER_PAGE = 100


class _Log(NamedTuple):
    """Part of one game: `moves` go on from `base`."""

    table: Table
    number: int
    setup: Setup
    length: int
    base: Progress
    moves: Sequence[Logged]


async def record(hub: Hub, code: str, game_number: int | None) -> Json:
    log = await _read_log(hub, code, game_number)
    return record_json(log.setup, [logged.move for logged in log.moves])


async def whole_game(hub: Hub, code: str, game_number: int | None) -> Game:
    log = await _read_log(hub, code, game_number)
    return await _replaying(hub, code, lambda: replay(log.setup, [m.move for m in log.moves]))


async def page(
    hub: Hub, code: str, game_number: int | None, after: int, limit: int, with_states: bool
) -> Json:
    log = await _read_log(hub, code, game_number, after, after + limit)

    def told(one: Played) -> Json:
        state = one.step.after
        drawn = {"state": state.as_json(), "board": state.board(), "standing": state.standing}
        return one.event() | drawn if with_states else one.event()

    def events() -> list[Json]:
        played = play_through(log.base.state, log.moves, log.base.length)
        return [told(one) for one in played if one.position > after]

    return {
        "game_number": log.number,
        "edition": log.table.edition,
        "players": log.setup.players,
        "bots": log.setup.bots,
        "rules": log.setup.options.as_json(),
        "opening": log.base.checkpoints[0].standing,
        "moves": log.length,
        "events": await _replaying(hub, code, events),
        "next": after + limit if after + limit < log.length else None,
    }


async def earlier_games(hub: Hub, code: str, after: int) -> Json:
    table = await hub.table(code)
    games = [
        {"game_number": number, **{name: game[name] for name in ("players", "winner")}}
        for number, game in await _finished_games(hub, code, after, GAMES_PER_PAGE)
    ]
    last = after + GAMES_PER_PAGE
    return {"games": games, "next": last if last < table.game_number - 1 else None}


async def _read_log(
    hub: Hub, code: str, game_number: int | None, after: int = 0, until: int | None = None
) -> _Log:
    table = await hub.table(code)
    while True:
        number = game_number or table.game_number
        setup, length, progress = await _find_game(hub, table, number)
        base = progress.rewound(after)
        last = length if until is None else min(until, length)
        moves = await asyncio.to_thread(hub.store.moves, code, number, base.length, last)
        # A correction in the meantime would have mixed two logs.
        table, before = await hub.table(code), table
        if table.edition == before.edition:
            return _Log(table, number, setup, length, base, moves)


async def _find_game(hub: Hub, table: Table, number: int) -> tuple[Setup, int, Progress]:
    if number == table.game_number:
        setup, length = table.setup, table.length
        if table.progress is not None:
            return setup, length, table.progress
        if len(table.seats) < table.rules.fewest_players:
            raise Refused("There is no game yet: it needs more players.", code="too_few_players")
    else:
        found = await _finished_games(hub, table.code, number - 1, 1)
        if not found:
            raise Refused(f"This table has games 1 to {table.game_number}, and no game {number}.")
        document = found[0][1]
        setup, length = documents.finished_game_setup(document), document["length"]
    return setup, length, Progress.opening(setup.first_state())


async def _finished_games(hub: Hub, code: str, after: int, limit: int) -> list[tuple[int, Json]]:
    rows = await asyncio.to_thread(hub.store.finished_games, code, after, limit)
    try:
        return [(number, json.loads(document)) for number, document in rows]
    except ValueError as error:
        raise UnreadableTable(code, error) from error


async def _replaying(hub: Hub, code: str, work: Callable[[], T]) -> T:
    try:
        return await hub.replaying(work)
    except Refused as error:
        raise UnreadableTable(code, error) from error
