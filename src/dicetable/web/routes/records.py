"""The record book, and the games that a device keeps for it. The server stores none of this."""

from collections.abc import Coroutine
from contextlib import closing
from typing import Any, TypeVar

from fastapi import Request

from dicetable.book.house_file import MOST_BYTES, House
from dicetable.book.shapes import Book, Progress
from dicetable.games.shapes import Preview
from dicetable.tables.replies import (
    Assessed,
    Collected,
    ComparedNames,
    DailyPar,
    Hint,
    HistoryPage,
    Puzzles,
    ReadRecords,
    Review,
)
from dicetable.tables.service import TableService
from dicetable.web.access import access_of
from dicetable.web.disconnect import while_connected
from dicetable.web.limits import address_of
from dicetable.web.routing import Router
from dicetable.web.schemas import (
    GamesOfPerson,
    GamesToAddUp,
    HouseUpload,
    Names,
    PuzzleNumbers,
    RecordsToRead,
    SavedChoice,
    SavedGame,
    SavedPage,
    TablesToCollect,
    read_body,
)

T = TypeVar("T")

router = Router("/api", "records")


async def _limited(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """Limits how many of these requests an address has under way, as they need no token."""
    with closing(work), access_of(request).record_work.holding(address_of(request)):
        return await work


@router.post("/device/games")
async def collect_games(
    request: Request, service: TableService, body: TablesToCollect
) -> Collected:
    """The games of this device's tables, as far as they have changed since it last asked."""
    tables = [vars(table) for table in body.tables]
    return await _limited(request, service.records.collect_games(tables))


@router.post("/book")
async def record_book(request: Request, service: TableService, body: GamesToAddUp) -> Book:
    """What these games add up to."""
    adding = service.records.record_book(body.games, body.merges, body.records, body.bests)
    return await _limited(request, adding)


@router.post("/book/progress")
async def progress(request: Request, service: TableService, body: GamesOfPerson) -> Progress:
    """One person's accuracy over their games, and their costliest habit."""
    return await _limited(request, service.records.progress(body.games, body.keys, body.assessed))


@router.post("/puzzles")
async def puzzles(request: Request, service: TableService, body: PuzzleNumbers) -> Puzzles:
    """Positions to practise on."""
    asking = service.records.puzzles(body.numbers, address_of(request))
    return await while_connected(request, asking)


@router.post("/house", raw_body=HouseUpload)
async def read_house(request: Request, service: TableService) -> House:
    """Check a file from "Save everything", and give what it holds."""
    with access_of(request).house_files.holding(address_of(request)):
        return await service.records.read_house(await read_body(request, MOST_BYTES))


@router.post("/names")
async def compare_names(service: TableService, body: Names) -> ComparedNames:
    """Which of these names are one person."""
    return await service.records.compare_names(body.names)


@router.post("/records/facts")
async def read_records(request: Request, service: TableService, body: RecordsToRead) -> ReadRecords:
    """Check records, and give what the book needs of each."""
    games = [vars(game) for game in body.games]
    return await _limited(request, service.records.read_records(games))


@router.post("/records/history")
async def record_events(request: Request, service: TableService, body: SavedPage) -> HistoryPage:
    """A page of a record's moves, with the state after each."""
    return await _limited(request, service.records.record_events(body.saved, body.after))


@router.post("/records/preview")
async def record_preview(request: Request, service: TableService, body: SavedChoice) -> Preview:
    """The score so far of a move that is being put together where a record stops."""
    return await _limited(request, service.records.record_preview(body.saved, body.move))


@router.post("/records/review")
async def record_review(request: Request, service: TableService, body: SavedGame) -> Review:
    """A record, split into luck and choices."""
    asking = service.records.record_review(body.saved, address_of(request))
    return await while_connected(request, asking)


@router.post("/records/assessment")
async def record_assessment(request: Request, service: TableService, body: SavedGame) -> Assessed:
    """How each person chose, in the form that `/book/progress` takes."""
    asking = service.records.record_assessment(body.saved, address_of(request))
    return await while_connected(request, asking)


@router.post("/records/hint")
async def record_hint(request: Request, service: TableService, body: SavedChoice) -> Hint:
    """The verdict on a choice where a record stops, with its reasons."""
    asking = service.records.record_hint(body.saved, body.move, address_of(request))
    return await while_connected(request, asking)


@router.get("/daily/{date}")
async def daily_par(request: Request, service: TableService, date: str) -> DailyPar:
    """How the expert does in a date's daily game."""
    return await while_connected(request, service.records.daily_par(date, address_of(request)))
