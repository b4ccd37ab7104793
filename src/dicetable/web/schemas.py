"""Request bodies: their shapes, and reading one within its limit."""

from typing import Annotated, Any, ClassVar, TypeVar

from fastapi import Query, Request
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect

from dicetable.book import house_file
from dicetable.book.facts import Facts
from dicetable.games.game import MAX_MOVES
from dicetable.games.shapes import Assessment, AtMost
from dicetable.records import json_text
from dicetable.records.record import MAX_RECORD_BYTES
from dicetable.refusals.errors import Refused, refusal
from dicetable.tables.runtime.history import MOST_GAMES
from dicetable.web.errors import invalid

MAX_BODY_BYTES = 64 * 1024
MOST_COLLECTED, MOST_READ, MOST_SEATS, MOST_NAMES = 2000, 100, 100, 400
MOST_PUZZLES = 10

_EXAMPLE_RECORD = {"game": "lumps", "players": ["Ana"], "moves": ["roll 4 4 5 5 7 3 2 1"]}

GameNumber = Annotated[
    int | None, Query(ge=1, le=MOST_GAMES, description="An earlier game, counted from 1.")
]
Unattended = Annotated[bool, Query(description="A shared screen asks: the host may not be there.")]


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it should be a whole number")
    return value


Whole = Annotated[int, BeforeValidator(_not_a_switch)]


class Body(BaseModel):
    """No fields are needed."""

    # Validators are built at first use, so that they do not delay the first page.
    model_config = ConfigDict(defer_build=True, use_attribute_docstrings=True)
    most_bytes: ClassVar[int] = MAX_BODY_BYTES


class NewTable(Body):
    game: str = Field(examples=["lumps", "cards"])
    """A game's name in the catalogue."""
    rules: dict[str, Any] | None = Field(None, examples=[{}])
    """The options that differ from the defaults."""
    dice: str | None = Field(None, examples=["virtual", "real"])
    """`virtual` unless given."""


class Upload(Body):
    """A game record. Describes what the record reader takes; it is not used to parse."""

    format: int = 1
    """The version of the record format."""
    game: str = Field(examples=["lumps"])
    """A game's name in the catalogue."""
    players: Annotated[list[str], AtMost(MOST_SEATS)] = Field(examples=[["Ana", "Ben"]])
    """The names, by seat."""
    rules: dict[str, Any] | None = Field(None, examples=[{}])
    """The options that differ from the defaults."""
    bots: Annotated[list[str | None], AtMost(MOST_SEATS)] | None = None
    """Each seat's bot level, or null for a person."""
    dice: str | None = None
    """`virtual` unless given."""
    moves: Annotated[list[str], AtMost(MAX_MOVES)] = Field(examples=[["roll 4 4 5 5 7 3 2 1"]])
    """In order."""


class Join(Body):
    name: str | None = Field(None, examples=["Ana"])
    """A player's name."""
    bot: str | None = Field(None, description="A level. Only the host adds bots.")
    avatar: str | None = Field(None, examples=["fox"])
    """A picture's name in the catalogue."""
    sums: bool | None = None
    """They do the sums."""
    head_starts: Annotated[dict[str, Whole], AtMost(10)] | None = Field(None, examples=[{}])
    """By game. Only the host gives these."""


class Name(Body):
    name: str = Field(examples=["Ana"])
    """A player's name."""


class Newcomer(Name):
    avatar: str | None = Field(None, examples=["fox"])
    """A picture's name in the catalogue."""


class Latecomer(Newcomer):
    sums: bool | None = None
    """They do the sums."""


class AddedPlayer(Body):
    name: str | None = Field(None, examples=["Dee"])
    """A new player, for the host's device."""
    player: Whole | None = None
    """In place of `name`: the id of someone who waits for the next game."""
    head_start: Whole = Field(0, ge=0)
    """The score that they start from: below the target, or at most the leader's."""
    avatar: str | None = Field(None, examples=["fox"])
    """A picture's name in the catalogue."""
    sums: bool | None = None
    """They do the sums."""


class Sums(Body):
    sums: bool
    """They do the sums."""


class Names(Body):
    names: Annotated[list[Annotated[str, Field(max_length=200)]], AtMost(MOST_NAMES)]
    """As they were typed."""


class Dated(Body):
    date: str | None = Field(None, examples=["2026-12-25"])
    """By the host's own clock. The server's date is the default."""


class Avatar(Body):
    avatar: str | None = Field(examples=["fox"])
    """A picture's name in the catalogue; null for none."""


class Order(Body):
    players: Annotated[list[Whole], AtMost(MOST_SEATS)] = Field(
        description="Every seated player's id, in the new order."
    )


class StandIn(Body):
    who: str = Field(examples=["bot", "host", "owner"])
    """Who is to play the seat."""
    level: str = "casual"
    """The level, if a bot is to."""


class Offer(Body):
    with_role: bool | None = None
    """Whether the host's role goes along. Unless given, it does with their own and only seat."""


class Key(Body):
    key: str
    """From a hand-over link."""


class Adjustments(Body):
    """What is missing or null stays as it is. `rules` replaces all the options."""

    game: str | None = Field(None, examples=["lumps", "cards"])
    """Another game for the same table."""
    rules: dict[str, Any] | None = None
    """The options that differ from the defaults."""
    dice: str | None = None
    """`virtual` unless given."""
    locked: bool | None = None
    """Nobody else can take a seat."""
    paused: bool | None = None
    """Nobody can move."""
    pace: str | None = Field(None, examples=["slow", "normal", "fast", "instant"])
    """How quickly bots go."""
    hints: bool | None = None
    """Players may ask for hints."""
    chances: bool | None = None
    """Show everyone's chance to win."""
    sums: bool | None = None
    """Every person does the sums."""


class SumNews(Body):
    question: str = Field(max_length=40, examples=["0 3 1 0"])
    """The pages' name for it."""
    settled: bool
    """It was answered or skipped. Otherwise it is still being asked."""


class Rematch(Dated):
    start: bool = Field(True, description="False goes back to waiting, to change seats or options.")
    game: str | None = Field(None, examples=["lumps", "cards"])
    """The game to play next, if it is another."""
    rules: dict[str, Any] | None = Field(None, examples=[{}])
    """Its options, if this table has not played it. Otherwise it has those that it had."""


class TwoLevels(Body):
    game: str = Field(examples=["lumps", "cards"])
    """A game's name in the catalogue."""
    levels: Annotated[list[str], AtMost(MOST_SEATS)] = Field(examples=[["expert", "beginner"]])
    """The bot level that each of two seats plays like."""
    rules: dict[str, Any] | None = Field(None, examples=[{}])
    """The options that differ from the defaults."""
    either_starts: bool = False
    """Each starts half of the time. Otherwise seat 0 does."""


class Versioned(Body):
    version: Whole
    """Of the view that this was chosen on."""


class Move(Versioned):
    move: str = Field(examples=["roll", "keep a b c d"])
    """In the game's notation."""


class Question(Versioned):
    chosen: str | None = Field(None, description="A move of one's own, to compare with the best.")
    explain: bool = False
    """Say why: the first three options, and `chosen`, gain their reasons."""


class Correction(Versioned):
    position: Whole = Field(description="Any move of the turn, counted from 1.")
    move: str = Field(examples=["points 22"])
    """In the game's notation."""
    confirm: bool = False
    """Go ahead even if later moves are dropped."""


class SecondEntry(Body):
    edition: Whole
    """Of the view that showed the first entry."""
    position: Whole
    """Of the first entry, counted from 1."""
    move: str = Field(examples=["points 22"])
    """What this device would have entered there."""


class KnownTable(Body):
    code: str = Field(pattern=r"^[A-Z0-9]{6}$")
    """A table that this browser has been at."""
    token: str | None = Field(None, pattern=r"^[A-Za-z0-9_-]{32}$")
    """Its token there."""


class KnownTables(Body):
    tables: Annotated[list[KnownTable], AtMost(MOST_COLLECTED)]
    """Those that matter most come first."""


class NewDaily(Newcomer):
    date: str = Field(examples=["2026-12-25"])
    """The day whose game it is."""
    played: str | None = Field(None, examples=["2026-12-25"])
    """Today, by the device's own clock, if that is another day."""


class CollectedTable(KnownTable):
    revision: Whole | None = None
    """As the last reply gave it."""
    after: Whole = Field(0, ge=0, le=MOST_GAMES)
    """As the last reply gave it."""
    game_id: str | None = None
    """As the last reply gave it."""


class LargeBody(Body):
    most_bytes = 2 * MAX_RECORD_BYTES


class TablesToCollect(LargeBody):
    tables: Annotated[list[CollectedTable], AtMost(MOST_COLLECTED)]
    """Those that this device has been at."""


class KeptRecord(Body):
    id: str = Field(max_length=64)
    """It comes back in the facts."""
    is_copy: bool = False
    """It comes back in the facts."""
    record: dict[str, Any] = Field(examples=[_EXAMPLE_RECORD])
    """A game record."""


class RecordsToRead(LargeBody):
    games: Annotated[list[KeptRecord], AtMost(MOST_READ)]
    """The records."""


class GamesToAddUp(LargeBody):
    games: Annotated[list[Facts], AtMost(house_file.MOST_GAMES)]
    """Those of one date are in the order that they were played."""
    merges: Annotated[dict[str, str], AtMost(house_file.MOST_MERGES)] = {}
    """Each name, and the name that it is another spelling of."""
    records: Annotated[dict[str, dict[str, Any]], AtMost(house_file.MOST_GAMES)] = {}
    """By `id`: the record of each game that shares its `game_id` with another."""
    bests: Annotated[dict[str, int], AtMost(house_file.MOST_BESTS)] = {}
    """As in a house file."""


class HouseUpload(Body):
    """The file that "Save everything" writes, in any encoding that a record may have."""


class GamesOfPerson(LargeBody):
    games: Annotated[list[Facts], AtMost(house_file.MOST_GAMES)]
    """Those that count in the book, the oldest first."""
    keys: Annotated[list[str], AtMost(house_file.MOST_MERGES)]
    """The person's, as the book gives them."""
    assessed: Annotated[
        dict[str, Annotated[list[Assessment], AtMost(MOST_SEATS)]], AtMost(house_file.MOST_GAMES)
    ] = {}
    """By a game's `id`."""


class PuzzleNumbers(Body):
    numbers: Annotated[list[Whole], AtMost(MOST_PUZZLES)] = Field(examples=[[0, 1]])
    """A number always gives the same position."""


class SavedGame(LargeBody):
    saved: dict[str, Any] = Field(examples=[_EXAMPLE_RECORD])
    """A game record."""


class SavedPage(SavedGame):
    after: Whole = Field(0, ge=0, le=MAX_MOVES)
    """How many moves to pass over."""


class SavedChoice(SavedGame):
    move: str = Field(examples=["keep a b c d"])
    """One to make where the record stops."""


B = TypeVar("B", bound=Body)


async def read_body(request: Request, limit: int = MAX_BODY_BYTES) -> bytes:
    """Reads a request's body, and refuses it as soon as it passes the limit."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared[-30:]) > limit:
        raise _too_large(limit)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise _too_large(limit)
    except ClientDisconnect:
        raise refusal("request_cut_off") from None
    return bytes(body)


def parse_body(shape: type[B], raw: bytes) -> B:
    try:
        return shape.model_validate(json_text.parse_request(raw) if raw.strip() else {})
    except ValidationError as error:
        raise invalid(error.errors()[0]) from None


def _too_large(limit: int) -> Refused:
    if limit >> 20:
        return refusal("upload_too_large", mebibytes=limit >> 20)
    return refusal("request_too_large", kibibytes=limit >> 10)
