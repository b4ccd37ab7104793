"""Hints, chances and reviews."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from dicetable.tables.model import coaching
from dicetable.tables.runtime import history
from dicetable.web import schemas
from dicetable.web.access import door_of
from dicetable.web.limits import address_of
from dicetable.web.openapi import described
from dicetable.web.routes.history import GameNumber
from dicetable.web.schemas import parse_body, read_body

router = APIRouter(prefix="/api/tables/{code}", tags=["coach"])


@router.post("/hint", **described("Hint", schemas.Question, token="needed"))
async def hint(request: Request) -> Response:
    """The legal moves, best first. The game then sets no personal best."""
    door, raw = door_of(request), await read_body(request)
    async with door.admitted(request) as (code, token):
        table = await door.hub.table(code)
        table.device(token)
        body = parse_body(schemas.Question, raw)
        state = coaching.position_to_advise(table, body.version)
        with door.hints.holding(address_of(request)):
            advice = await door.house.thinker.advise(state, body.chosen)
        if not table.assisted:
            await door.hub.change(code, lambda now: coaching.note_hint(now, table.game_number))
    return JSONResponse(advice)


@router.get("/outlook", **described("Outlook"))
async def outlook(request: Request) -> Response:
    """Each seat's chance to win; in solitaire, the turns to expect and the odds of each grade."""
    door = door_of(request)
    async with door.admitted(request) as (code, _):
        table = await door.hub.table(code)
    found = await door.house.thinker.outlook(coaching.position_to_rate(table))
    return JSONResponse({**found, "version": table.version})


@router.get("/review", **described("Review"))
async def review(request: Request, game: GameNumber = None) -> Response:
    """A finished game, split into luck and choices."""
    door = door_of(request)
    async with door.admitted(request) as (code, _):
        table = await door.hub.table(code)
        played = await history.game_to_review(door.hub, table, coaching.finished_game(table, game))
    return JSONResponse(await door.house.thinker.review(played))
