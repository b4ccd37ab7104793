"""Records and history."""

from typing import Annotated

from fastapi import Query

from dicetable.games.game import MAX_MOVES
from dicetable.tables.model.view import View
from dicetable.tables.replies import EarlierGames, History, Record
from dicetable.tables.runtime.history import EVENTS_PER_PAGE, MOST_GAMES
from dicetable.tables.service import Caller, TableService
from dicetable.web.routing import Router
from dicetable.web.schemas import GameNumber

router = Router("/api/tables/{code}", "history")


@router.get("/record", reply=Record)
async def record(service: TableService, caller: Caller, game: GameNumber = None) -> str:
    """The game's record so far."""
    return await service.record(caller, game)


@router.get("/history")
async def events(
    service: TableService,
    caller: Caller,
    game: GameNumber = None,
    after: Annotated[int, Query(ge=0, le=MAX_MOVES)] = 0,
    limit: Annotated[int, Query(ge=1, le=EVENTS_PER_PAGE)] = 200,
    states: Annotated[bool, Query(description="Add the state after each move.")] = False,
) -> History:
    """A page of the game's moves and what they did."""
    return await service.events(caller, game, after, limit, states)


@router.get("/earlier")
async def earlier_view(
    service: TableService, caller: Caller, moves: Annotated[int, Query(ge=0, le=MAX_MOVES)]
) -> View:
    """The table as it stood after so many of this game's moves."""
    return await service.earlier_view(caller, moves)


@router.get("/games")
async def earlier_games(
    service: TableService, caller: Caller, after: Annotated[int, Query(ge=0, le=MOST_GAMES)] = 0
) -> EarlierGames:
    """A page of the table's earlier games."""
    return await service.earlier_games(caller, after)
