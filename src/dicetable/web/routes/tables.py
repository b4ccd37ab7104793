"""Opening, seeing and running a table."""

import asyncio

from fastapi import APIRouter, Request, Response

from dicetable.games.bot_levels import LEVELS
from dicetable.games.record import MAX_RECORD_BYTES, read_record
from dicetable.games.registry import GAMES
from dicetable.games.rules import Json
from dicetable.tables.model import lifecycle
from dicetable.tables.model.table import PACES
from dicetable.web import schemas
from dicetable.web.access import door_of, view_reply
from dicetable.web.links import links
from dicetable.web.openapi import described
from dicetable.web.schemas import parse_body, read_body

router = APIRouter(prefix="/api", tags=["tables"])

FEWEST_BYTES_A_MOVE = len('"keep",')


@router.head("/health", include_in_schema=False, response_model=None)
@router.get("/health", **described("Health"))
async def health(request: Request) -> Json:
    """200 once tables can be served."""
    await asyncio.to_thread(door_of(request).hub.store.check)
    return {"status": "ok"}


@router.get("/games", **described("Catalogue"))
async def catalogue() -> Json:
    """The games with their options, the bot levels and the paces."""
    games = [
        {
            "name": rules.name,
            "title": rules.title,
            "fewest_players": rules.fewest_players,
            "most_players": rules.most_players,
            "options": rules.options.describe(),
        }
        for rules in GAMES.values()
    ]
    return {"games": games, "bots": LEVELS, "paces": list(PACES)}


@router.post("/tables", **described("Opened", schemas.NewTable, status=201))
async def open_table(request: Request) -> Json:
    """Open a table. The device that does is its host."""
    door = door_of(request)
    body = parse_body(schemas.NewTable, await read_body(request))
    change = lifecycle.open_table(body.game, body.rules, body.dice)
    async with door.opening_table(request) as creator:
        table = await door.hub.create(change, creator)
    return {"code": table.code, **change.reply}


@router.post("/tables/import", **described("Opened", schemas.Upload, status=201))
async def import_record(request: Request) -> Json:
    """Go on with a recorded game. This device holds every person's seat."""
    door = door_of(request)
    async with door.opening_table(request) as creator:
        raw = await read_body(request, MAX_RECORD_BYTES)
        change = await door.hub.replays.run(
            len(raw) // FEWEST_BYTES_A_MOVE,
            lambda: lifecycle.open_from_record(read_record(raw), door.house.dice),
        )
        table = await door.hub.create(change, creator)
    return {"code": table.code, **change.reply}


@router.get("/tables/{code}", **described("View"))
async def view(request: Request) -> Response:
    """The table as it is now."""
    door = door_of(request)
    async with door.admitted(request) as (code, _):
        return view_reply(await door.hub.view_text(code))


@router.delete("/tables/{code}", **described(None, token="needed", status=204))
async def delete(request: Request) -> Response:
    """The host deletes the table and all its games."""
    door = door_of(request)
    async with door.admitted(request) as (code, token):
        await door.hub.delete(code, lambda table: table.require_host(table.device(token)))
    return Response(status_code=204)


@router.get("/tables/{code}/invitation", **described("Links"))
async def invitation(request: Request) -> Json:
    """Links and QR codes that lead to the table."""
    door = door_of(request)
    async with door.admitted(request) as (code, _):
        await door.hub.table(code)
    found = await asyncio.to_thread(links, request, door.config, code)
    door.echo.invitation(request, code, found[0]["link"])
    return {"links": found}


@router.post("/tables/{code}/start", **described("View", token="needed"))
async def start(request: Request) -> Response:
    """The host starts the game."""
    door = door_of(request)
    outcome = await door.act(
        request,
        schemas.Body,
        lambda table, device, _: lifecycle.start(table, device, door.house.dice),
    )
    return view_reply(outcome.view_text)


@router.post("/tables/{code}/settings", **described("View", schemas.Adjustments, token="needed"))
async def settings(request: Request) -> Response:
    """The host locks, pauses or paces the table; or, before the start, changes its options."""
    outcome = await door_of(request).act(
        request,
        schemas.Adjustments,
        lambda table, device, body: lifecycle.adjust(
            table, device, body.model_dump(exclude_none=True)
        ),
    )
    return view_reply(outcome.view_text)


@router.post("/tables/{code}/end", **described("View", token="needed"))
async def end(request: Request) -> Response:
    """The host ends the game with no winner."""
    outcome = await door_of(request).act(
        request, schemas.Body, lambda table, device, _: lifecycle.end(table, device)
    )
    return view_reply(outcome.view_text)


@router.post("/tables/{code}/rematch", **described("View", schemas.Rematch, token="needed"))
async def rematch(request: Request) -> Response:
    """The host begins another game, with the seats rotated by one."""
    door = door_of(request)
    outcome = await door.act(
        request,
        schemas.Rematch,
        lambda table, device, body: lifecycle.rematch(table, device, body.start, door.house.dice),
    )
    return view_reply(outcome.view_text)
