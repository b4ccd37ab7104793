"""Who sits at a table, and on which device."""

import asyncio

from fastapi import APIRouter, Request, Response

from dicetable.games.rules import Json
from dicetable.tables.model import lifecycle, seating
from dicetable.tables.model.table import Change, Table
from dicetable.web import schemas
from dicetable.web.access import door_of, view_reply
from dicetable.web.links import links
from dicetable.web.openapi import described
from dicetable.web.schemas import parse_body

router = APIRouter(prefix="/api/tables/{code}", tags=["seats"])


@router.post("/join", **described("Joined", schemas.Join, status=201))
async def join(request: Request) -> Json:
    """Take a seat. With a token it is added to that device; without one, a token is made."""

    def decide(table: Table, token: str | None, raw: bytes) -> Change:
        body = parse_body(schemas.Join, raw)
        return seating.join(table, token, body.name, body.bot)

    return (await door_of(request).act_for_anyone(request, decide)).change.reply


@router.post("/next-game", **described("Admitted", schemas.Name, status=201))
async def join_next_game(request: Request) -> Json:
    """After the start: ask for a seat in the next game."""

    def decide(table: Table, token: str | None, raw: bytes) -> Change:
        return seating.join_next_game(table, token, parse_body(schemas.Name, raw).name)

    return (await door_of(request).act_for_anyone(request, decide)).change.reply


@router.post("/claim", **described("Admitted", schemas.Key))
async def claim(request: Request) -> Json:
    """Use a hand-over key. It works once."""

    def decide(table: Table, token: str | None, raw: bytes) -> Change:
        return seating.claim(table, token, parse_body(schemas.Key, raw).key)

    door = door_of(request)
    change, _ = await door.act_for_anyone(request, decide)
    door.house.upkeep.saw(change.table.code, change.reply["token"])
    return change.reply


@router.get("/me", **described("Me", token="needed"))
async def me(request: Request) -> Json:
    """What this device is at the table. From the host, it also says that they are still here."""
    door = door_of(request)
    async with door.admitted(request) as (code, token):
        table = await door.hub.table(code)
    device = table.device(token)
    is_guest = device != table.host and lifecycle.is_seated(table, device)
    away = await door.house.upkeep.host_away(code) if is_guest else 0
    return {
        "device": device,
        "host": device == table.host,
        "seats": [seat for seat, one in enumerate(table.seats) if table.holder(one) == device],
        "may_become_host": away >= lifecycle.HOST_AWAY_SECONDS,
    }


@router.post("/host", **described("View", token="needed"))
async def become_host(request: Request) -> Response:
    """A seated player takes over from a host who has been away for two minutes."""
    door = door_of(request)
    async with door.admitted(request) as (code, _):
        absent = (await door.hub.table(code)).host
    away = await door.house.upkeep.host_away(code)

    def decide(table: Table, device: int, _: schemas.Body) -> Change:
        return lifecycle.become_host(table, device, away if table.host == absent else 0)

    return view_reply((await door.act(request, schemas.Body, decide)).view_text)


@router.post("/order", **described("View", schemas.Order, token="needed"))
async def reorder(request: Request) -> Response:
    """Before the start, the host changes who sits where."""
    outcome = await door_of(request).act(
        request,
        schemas.Order,
        lambda table, device, body: seating.reorder(table, device, body.players),
    )
    return view_reply(outcome.view_text)


@router.post("/players/{player}/name", **described("View", schemas.Name, token="needed"))
async def rename(request: Request, player: int) -> Response:
    """A player's own device, or the host, changes their name."""
    outcome = await door_of(request).act(
        request,
        schemas.Name,
        lambda table, device, body: seating.rename(table, device, player, body.name),
    )
    return view_reply(outcome.view_text)


@router.delete("/players/{player}", **described("View", token="needed"))
async def remove(request: Request, player: int) -> Response:
    """A player's own device, or the host, gives up a seat whose game has not started."""
    outcome = await door_of(request).act(
        request, schemas.Body, lambda table, device, _: seating.remove(table, device, player)
    )
    return view_reply(outcome.view_text)


@router.post("/players/{player}/stand-in", **described("View", schemas.StandIn, token="needed"))
async def stand_in(request: Request, player: int) -> Response:
    """The host gives a seat to a bot, takes it over, or gives it back to its owner."""
    outcome = await door_of(request).act(
        request,
        schemas.StandIn,
        lambda table, device, body: seating.stand_in(table, device, player, body.who, body.level),
    )
    return view_reply(outcome.view_text)


@router.post("/players/{player}/hand-over", **described("HandOver", token="needed", status=201))
async def hand_over(request: Request, player: int) -> Json:
    """Make a one-time link that moves a seat to the device that opens it."""
    door = door_of(request)
    change, _ = await door.act(
        request, schemas.Body, lambda table, device, _: seating.offer_seat(table, device, player)
    )
    code, key = change.table.code, change.reply["key"]
    return {
        "key": key,
        "links": await asyncio.to_thread(links, request, door.config, code, key),
    }
