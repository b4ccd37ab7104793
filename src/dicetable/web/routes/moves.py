"""Making moves, trying them out, and taking them back."""

from dicetable.games.shapes import Preview
from dicetable.tables.model.corrections import Consequences
from dicetable.tables.model.view import View
from dicetable.tables.service import Caller, TableService
from dicetable.web.routing import Member, Router
from dicetable.web.schemas import Correction, Move, SecondEntry, Versioned

router = Router("/api/tables/{code}", "moves")


@router.post("/moves")
async def move(service: TableService, caller: Member, body: Move) -> View:
    """Make a move. The reply comes once it is safely stored."""
    return await service.move(caller, body.version, body.move)


@router.get("/preview")
async def preview(service: TableService, caller: Caller, move: str) -> Preview:
    """The score so far of a move that is still being put together. Nothing changes."""
    return await service.preview(caller, move)


@router.post("/undo")
async def undo(service: TableService, caller: Member, body: Versioned) -> View:
    """With real dice, the host takes back the last move."""
    return await service.undo(caller, body.version)


@router.post("/redo")
async def redo(service: TableService, caller: Member, body: Versioned) -> View:
    """The host makes the move again that was taken back last."""
    return await service.redo(caller, body.version)


@router.post("/dispute")
async def dispute(service: TableService, caller: Member, body: SecondEntry) -> View:
    """With real dice, a device tells the host what it would have entered in place of a move."""
    return await service.dispute(caller, body.edition, body.position, body.move)


@router.route("DELETE", "/dispute")
async def drop_dispute(service: TableService, caller: Member) -> View:
    """Lets the first entry stand in the oldest dispute: of any, for the host; else of one's own."""
    return await service.drop_dispute(caller)


@router.post("/corrections")
async def correct(service: TableService, caller: Member, body: Correction) -> View:
    """With real dice, the host replaces an earlier move. Dropping later moves needs `confirm`."""
    return await service.correct(caller, body.version, body.position, body.move, body.confirm)


@router.post("/corrections/preview")
async def preview_correction(
    service: TableService, caller: Member, body: Correction
) -> Consequences:
    """What a correction would change. Nothing does."""
    return await service.preview_correction(caller, body.version, body.position, body.move)
