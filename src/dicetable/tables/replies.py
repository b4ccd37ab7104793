"""The shapes of replies, for the OpenAPI description. Replies are not built through them."""

from typing import Any, Literal

from pydantic import BaseModel, Field

Json = dict[str, Any]


class Problem(BaseModel):
    code: str
    message: str


class Seat(BaseModel):
    name: str
    bot: str | None
    id: int = Field(description="Stays with the player as seats rotate.")
    device: int | None = Field(description="The device that plays this seat now.")
    owner: int | None = Field(description="Whose seat it is, even while another stands in.")
    wins: int


class Settings(BaseModel):
    locked: bool
    paused: bool
    pace: str
    hints: bool
    chances: bool


class View(BaseModel):
    code: str
    game: str
    rules: Json
    dice: Literal["virtual", "real"]
    status: Literal["waiting", "playing", "finished"]
    version: int
    seats: list[Seat]
    state: Json | None
    legal: list[str] = Field(description="The kinds of move that the table takes now.")
    dealing: bool = Field(description="The move that is due is the host's, and no seat's.")
    may_undo: bool
    board: Json | None = Field(description="The game's details of what is legal and has scored.")
    events: list[Json] = Field(description="The latest few moves and what they did.")
    moves: int
    revision: int = Field(description="Of two views, the one with the higher revision is newer.")
    edition: int = Field(description="Rises when earlier history no longer holds.")
    game_number: int
    host: int
    next_game: list[Seat]
    settings: Settings
    ended: bool
    assisted: bool
    notice: Json | None


class Refusal(BaseModel):
    error: Problem
    view: View | None = None


class Health(BaseModel):
    status: Literal["ok"]


class Catalogue(BaseModel):
    games: list[Json]
    bots: list[str]
    paces: list[str]


class Opened(BaseModel):
    code: str
    token: str


class Admitted(BaseModel):
    player: int | None
    token: str


class Joined(Admitted):
    seat: int


class Me(BaseModel):
    device: int
    host: bool
    seats: list[int]
    may_become_host: bool


class Link(BaseModel):
    link: str
    qr: str = Field(description="The link's QR code, as an SVG data URI.")


class Links(BaseModel):
    links: list[Link] = Field(description="The likeliest to work comes first.")


class HandOver(Links):
    key: str


class Record(BaseModel):
    format: int
    game: str
    players: list[str]
    rules: Json
    bots: list[str | None]
    dice: str
    moves: list[str]


class History(BaseModel):
    game_number: int
    edition: int
    players: list[str]
    bots: list[str | None]
    rules: Json
    opening: list[int]
    moves: int
    events: list[Json]
    next: int | None = Field(description="The `after` of the next page.")


class EarlierGames(BaseModel):
    games: list[Json]
    next: int | None


class Preview(BaseModel):
    points: int
    parts: list[Json]


class Valued(BaseModel):
    move: str
    value: float


class Reckoning(BaseModel):
    goal: str
    exact: bool


class Hint(Reckoning):
    options: list[Valued]
    chosen: Valued | None


class Outlook(Reckoning):
    version: int
    values: list[float]
    margin: float | None
    grade_odds: dict[str, float] | None


class Review(Reckoning):
    players: list[Json]
    moves: list[Json]
    opening: list[float]
    costliest: list[int]
