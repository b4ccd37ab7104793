"""Hints, chances, reviews and fair head starts."""

from fastapi import Request

from dicetable.tables.replies import FairStart, Hint, Outlook, Review
from dicetable.tables.service import Caller, TableService
from dicetable.web.access import access_of
from dicetable.web.disconnect import while_connected
from dicetable.web.limits import address_of
from dicetable.web.routing import Member, Router
from dicetable.web.schemas import GameNumber, Question, TwoLevels

router = Router("/api", "coach")


@router.post("/tables/{code}/hint")
async def hint(request: Request, service: TableService, caller: Member, body: Question) -> Hint:
    """The legal moves, best first. That player then sets no record in this game."""
    client = address_of(request)
    with access_of(request).hints.holding(client):
        asking = service.hint(caller, body.version, body.chosen, client, body.explain)
        return await while_connected(request, asking)


@router.get("/tables/{code}/outlook")
async def outlook(request: Request, service: TableService, caller: Caller) -> Outlook:
    """Each seat's chance to win; in solitaire, the turns to expect and the odds of each grade."""
    return await while_connected(request, service.outlook(caller, address_of(request)))


@router.get("/tables/{code}/review")
async def review(
    request: Request, service: TableService, caller: Caller, game: GameNumber = None
) -> Review:
    """A finished game, split into luck and choices."""
    return await while_connected(request, service.review(caller, game, address_of(request)))


@router.post("/fair-start")
async def fair_start(request: Request, service: TableService, body: TwoLevels) -> FairStart:
    """The head start that brings a game of two nearest to even, and the chances."""
    asking = service.fair_start(
        body.game, body.levels, body.rules, body.either_starts, address_of(request)
    )
    return await while_connected(request, asking)
