"""Request bodies: their shapes, and reading one within its limit."""

from typing import Annotated, Any, TypeVar

from fastapi import Query, Request
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect

from dicetable.games import json_text
from dicetable.refusals.errors import Refused, refusal
from dicetable.web.errors import invalid

MAX_BODY_BYTES = 64 * 1024
MOST_GAMES = 1_000_000_000

GameNumber = Annotated[
    int | None, Query(ge=1, le=MOST_GAMES, description="An earlier game, counted from 1.")
]


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it should be a whole number")
    return value


Whole = Annotated[int, BeforeValidator(_not_a_switch)]


class Body(BaseModel):
    """No fields are needed."""

    # Built at first use, which keeps them off the way to the first page.
    model_config = ConfigDict(defer_build=True)


class NewTable(Body):
    game: str = Field(examples=["lumps", "cards"])
    rules: dict[str, Any] | None = Field(None, examples=[{}])
    dice: str | None = Field(None, examples=["virtual", "real"])


class Upload(Body):
    """A game record. Describes what the record reader takes; it is not used to parse."""

    format: int = 1
    game: str = Field(examples=["lumps"])
    players: list[str] = Field(examples=[["Ana", "Ben"]])
    rules: dict[str, Any] | None = Field(None, examples=[{}])
    bots: list[str | None] | None = None
    dice: str | None = None
    moves: list[str] = Field(examples=[["roll 4 4 5 5 7 3 2 1"]])


class Join(Body):
    name: str | None = Field(None, examples=["Ana"])
    bot: str | None = Field(None, description="A level. Only the host adds bots.")


class Name(Body):
    name: str = Field(examples=["Ana"])


class Order(Body):
    players: list[Whole] = Field(description="Every seated player's id, in the new order.")


class StandIn(Body):
    who: str = Field(examples=["bot", "host", "owner"])
    level: str = "casual"


class Key(Body):
    key: str


class Adjustments(Body):
    """What is missing or null stays as it is. `rules` replaces all the options."""

    rules: dict[str, Any] | None = None
    dice: str | None = None
    locked: bool | None = None
    paused: bool | None = None
    pace: str | None = Field(None, examples=["slow", "normal", "fast", "instant"])
    hints: bool | None = None
    chances: bool | None = None


class Rematch(Body):
    start: bool = Field(True, description="False goes back to waiting, to change seats or options.")


class Versioned(Body):
    version: Whole


class Move(Versioned):
    move: str = Field(examples=["roll", "keep a b c d"])


class Question(Versioned):
    chosen: str | None = Field(None, description="A move of one's own, to compare with the best.")


class Correction(Versioned):
    position: Whole = Field(description="Any move of the turn, counted from 1.")
    move: str = Field(examples=["points 22"])
    confirm: bool = False


B = TypeVar("B", bound=Body)


async def read_body(request: Request, limit: int = MAX_BODY_BYTES) -> bytes:
    """Stops as soon as the limit is passed."""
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
        return shape.model_validate(json_text.parse(raw) if raw.strip() else {})
    except ValidationError as error:
        raise invalid(error.errors()[0]) from None


def _too_large(limit: int) -> Refused:
    if limit >> 20:
        return refusal("upload_too_large", mebibytes=limit >> 20)
    return refusal("request_too_large", kibibytes=limit >> 10)
