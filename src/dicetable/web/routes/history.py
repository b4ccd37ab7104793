"""Records and history."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from dicetable.games.game import MAX_MOVES
from dicetable.games.rules import Json
from dicetable.tables.runtime import history
from dicetable.web.access import door_of
from dicetable.web.openapi import described

router = APIRouter(prefix="/api/tables/{code}", tags=["history"])

MOST_GAMES = 1_000_000_000
GameNumber = Annotated[
    int | None, Query(ge=1, le=MOST_GAMES, description="An earlier game, counted from 1.")
]


@router.get("/record", **described("Record"))
async def record(request: Request, game: GameNumber = None) -> Response:
    """The game's record so far."""
    door = door_of(request)
    async with door.admitted(request) as (code, _):
        return Response(await history.record(door.hub, code, game), media_type="application/json")


@router.get("/history", **described("History"))
async def events(
    request: Request,
    game: GameNumber = None,
    after: Annotated[int, Query(ge=0, le=MAX_MOVES)] = 0,
    limit: Annotated[int, Query(ge=1, le=500)] = 200,
    states: Annotated[bool, Query(description="Add the state after each move.")] = False,
) -> Response:
    """A page of the game's moves and what they did."""
    door = door_of(request)
    async with door.admitted(request) as (code, _):
        return JSONResponse(await history.page(door.hub, code, game, after, limit, states))


@router.get("/games", **described("EarlierGames"))
async def earlier_games(
    request: Request, after: Annotated[int, Query(ge=0, le=MOST_GAMES)] = 0
) -> Json:
    """A page of the table's earlier games."""
    door = door_of(request)
    async with door.admitted(request) as (code, _):
        return await history.earlier_games(door.hub, code, after)
