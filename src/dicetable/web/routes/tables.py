"""Opening, seeing and running a table."""

from fastapi import Request

from dicetable.records.record import MAX_RECORD_BYTES
from dicetable.refusals.errors import Refused
from dicetable.tables.model.view import View
from dicetable.tables.replies import Catalogue, Health, Opened
from dicetable.tables.service import Caller, TableService
from dicetable.web.access import access_of, request_key_of
from dicetable.web.limits import address_of
from dicetable.web.links import Links, PublicAddress, links_of
from dicetable.web.routing import Member, Router
from dicetable.web.schemas import Adjustments, Dated, NewDaily, NewTable, Rematch, Upload, read_body

router = Router("/api", "tables")


@router.route("HEAD", "/health", include_in_schema=False)
@router.get("/health")
async def health(service: TableService) -> Health:
    """200 once tables can be served."""
    return await service.health()


@router.get("/games")
async def catalogue(service: TableService) -> Catalogue:
    """The games with their options, the bot levels and the paces."""
    return await service.catalogue()


@router.post("/tables", status=201)
async def open_table(request: Request, service: TableService, body: NewTable) -> Opened:
    """Open a table. The device that does is its host."""
    access = access_of(request)
    async with access.opening_table(request) as creator:
        try:
            return await service.open_table(
                body.game, body.rules, body.dice, creator, request_key_of(request)
            )
        except Refused:
            # Unlike a bad upload, a mistyped option has cost the server nothing.
            access.new_tables.refund(address_of(request))
            raise


@router.post("/tables/daily", status=201)
async def open_daily(request: Request, service: TableService, body: NewDaily) -> Opened:
    """Start a date's daily game."""
    async with access_of(request).opening_table(request) as creator:
        key = request_key_of(request)
        return await service.open_daily(
            body.date, body.name, body.avatar, body.played, creator, key
        )


@router.post("/tables/import", status=201, raw_body=Upload)
async def import_record(request: Request, service: TableService) -> Opened:
    """Go on with a recorded game. This device holds every person's seat."""
    async with access_of(request).opening_table(request) as creator:
        record = await read_body(request, MAX_RECORD_BYTES)
        return await service.import_record(record, creator, request_key_of(request))


@router.get("/tables/{code}")
async def view(service: TableService, caller: Caller) -> View:
    """The table as it is now."""
    return await service.view(caller)


@router.route("DELETE", "/tables/{code}", status=204)
async def delete(service: TableService, caller: Member) -> None:
    """The host deletes the table and all its games."""
    await service.delete(caller)


@router.get("/address")
async def public_address(request: Request) -> PublicAddress:
    """Where people elsewhere can reach this server, for a link that is sent to them."""
    return links_of(request).public_address(request)


@router.get("/tables/{code}/invitation")
async def invitation(request: Request, service: TableService, caller: Caller) -> Links:
    """Links and QR codes that lead to the table."""
    await service.check_access(caller)
    return await links_of(request).invitation(request, caller.code)


@router.post("/tables/{code}/start")
async def start(service: TableService, caller: Member, body: Dated) -> View:
    """The host starts the game."""
    return await service.start(caller, body.date)


@router.post("/tables/{code}/draw")
async def draw_and_start(service: TableService, caller: Member, body: Dated) -> View:
    """The host starts the game with a draw: a die each, and the highest goes first."""
    return await service.draw_and_start(caller, body.date)


@router.post("/tables/{code}/settings")
async def settings(service: TableService, caller: Member, body: Adjustments) -> View:
    """The host locks, pauses or paces the table; or, before the start, changes its options."""
    return await service.settings(caller, **body.model_dump(exclude_none=True))


@router.post("/tables/{code}/end")
async def end(service: TableService, caller: Member) -> View:
    """The host ends the game with no winner."""
    return await service.end(caller)


@router.post("/tables/{code}/rematch")
async def rematch(service: TableService, caller: Member, body: Rematch) -> View:
    """The host begins another game, with the seats rotated by one."""
    return await service.rematch(caller, body.start, body.game, body.rules, body.date)


@router.post("/tables/{code}/carry-on")
async def carry_on(service: TableService, caller: Member) -> View:
    """The host ends the game with no winner. The next waits, with the scores as head starts."""
    return await service.carry_on(caller)
