"""Making moves, trying them out, and taking them back."""

from fastapi import APIRouter, Request, Response

from dicetable.games.rules import Json
from dicetable.tables.model import corrections, moves
from dicetable.tables.model.corrections import ReadMoves
from dicetable.tables.model.table import Change, Table
from dicetable.web import schemas
from dicetable.web.access import door_of, view_reply
from dicetable.web.openapi import described

router = APIRouter(prefix="/api/tables/{code}", tags=["moves"])

MOVES_PATH = f"{router.prefix}/moves"


@router.post("/moves", **described("View", schemas.Move, token="needed"))
async def move(request: Request) -> Response:
    """Make a move. The reply comes once it is safely stored."""
    door = door_of(request)

    def decide(table: Table, device: int, body: schemas.Move) -> Change:
        return moves.make_move(table, device, body.version, body.move, door.house.dice)

    return view_reply((await door.act(request, schemas.Move, decide)).view_text)


@router.get("/preview", **described("Preview"))
async def preview(request: Request, move: str) -> Json:
    """The score so far of a move that is still being put together. Nothing changes."""
    door = door_of(request)
    async with door.admitted(request) as (code, _):
        return (await door.hub.table(code)).require_started().state.preview(move)


@router.post("/undo", **described("View", schemas.Versioned, token="needed"))
async def undo(request: Request) -> Response:
    """With real dice, the host takes back the last move."""

    def decide(table: Table, device: int, body: schemas.Versioned, read_moves: ReadMoves) -> Change:
        return corrections.undo(table, device, body.version, read_moves)

    return view_reply(
        (await door_of(request).rewrite(request, schemas.Versioned, decide)).view_text
    )


@router.post("/corrections", **described("View", schemas.Correction, token="needed"))
async def correct(request: Request) -> Response:
    """With real dice, the host replaces an earlier turn. Dropping later moves needs `confirm`."""

    def decide(
        table: Table, device: int, body: schemas.Correction, read_moves: ReadMoves
    ) -> Change:
        return corrections.correct(
            table, device, body.version, body.position, body.move, body.confirm, read_moves
        )

    return view_reply(
        (await door_of(request).rewrite(request, schemas.Correction, decide)).view_text
    )
