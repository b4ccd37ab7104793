"""A table as an immutable value, and a change to one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from dicetable.games.game import Setup
from dicetable.games.options import Options
from dicetable.games.rules import Json, Rules
from dicetable.refusals.errors import Refused
from dicetable.tables.model.codes import hashed, new_token
from dicetable.tables.model.move_log import Logged, Progress

# Seconds between a bot's steps.
PACES = {"slow": 2.4, "normal": 1.2, "fast": 0.5, "instant": 0.01}


@dataclass(frozen=True, slots=True)
class Player:
    """Whoever has a seat. `id` stays with them as the seats rotate.

    `device` is whose seat it is, even while a bot or the host (`covered`) stands in.
    """

    id: int
    name: str
    device: int | None
    bot: str | None = None
    covered: bool = False
    wins: int = 0


@dataclass(frozen=True, slots=True)
class Settings:
    locked: bool = False
    paused: bool = False
    pace: str = "normal"
    hints: bool = True
    chances: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    """Three counters tell what has changed.

    `revision` rises with every stored change, and decides races. `version` rises when the game
    or its seats change; moves name it. `edition` rises when the log of moves is replaced or
    rewritten instead of added to.
    """

    code: str
    rules: Rules
    options: Options
    dice: str
    host: int = 0
    seats: tuple[Player, ...] = ()
    next_game: tuple[Player, ...] = ()
    settings: Settings = Settings()
    devices: Mapping[str, int] = field(default_factory=dict)
    # The hash of each unused hand-over key, with its player; None hands over the table itself.
    keys: Mapping[str, int | None] = field(default_factory=dict)
    last_id: int = 0
    game_number: int = 1
    progress: Progress | None = None
    ended: bool = False
    assisted: bool = False
    notice: Json | None = None
    revision: int = 0
    version: int = 0
    edition: int = 0

    @property
    def status(self) -> str:
        if self.progress is None:
            return "waiting"
        return "finished" if self.ended or self.progress.state.turn is None else "playing"

    @property
    def length(self) -> int:
        return self.progress.length if self.progress else 0

    @property
    def setup(self) -> Setup:
        names = tuple(player.name for player in self.seats)
        bots = tuple(player.bot for player in self.seats)
        return Setup(self.rules, self.options, names, bots, self.dice)

    @property
    def has_people(self) -> bool:
        """Whether anyone but bots is still in the game."""
        out = self.progress.state.out if self.progress else ()
        return any(not player.bot and seat not in out for seat, player in enumerate(self.seats))

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot that the table is waiting for."""
        if self.progress is None or self.ended or self.settings.paused:
            return None
        state = self.progress.state
        return None if state.turn is None or state.is_dealing else self.seats[state.turn].bot

    def holder(self, player: Player) -> int | None:
        """The device that plays for this player now."""
        if player.bot:
            return None
        return self.host if player.covered else player.device

    def tally(self, seat: int) -> int:
        """Wins at this table. The present game's is not stored, as a correction can change it."""
        has_won = self.progress is not None and self.progress.state.winner == seat
        return self.seats[seat].wins + has_won

    def find_device(self, token: str | None) -> int | None:
        return self.devices.get(hashed(token)) if token else None

    def device(self, token: str | None) -> int:
        found = self.find_device(token)
        if found is None:
            raise Refused("This device is not at this table. Join it first.", code="no_token")
        return found

    def require_host(self, device: int) -> None:
        if device != self.host:
            raise Refused("Only the host can do that.", code="not_host")

    def require_waiting(self, advice: str) -> None:
        if self.progress is not None:
            raise Refused(f"This game has already started. {advice}", code="already_started")

    def require_started(self) -> Progress:
        if self.progress is None:
            raise Refused("The game has not started yet.", code="not_playing")
        return self.progress

    def with_device(self, token: str | None) -> tuple[Self, int, str]:
        """The table, the device and its token; a new device where there is no token."""
        if token is not None:
            return self, self.device(token), token
        token, device = new_token(), self.last_id + 1
        devices = {**self.devices, hashed(token): device}
        return replace(self, devices=devices, last_id=device), device, token

    def with_host(self, device: int) -> Self:
        """The seat keys that the old host made go with them."""
        keys = {digest: player for digest, player in self.keys.items() if player is None}
        return self.changed(host=device, keys=keys)

    def changed(self, **fields: Any) -> Self:
        """With a change to the game or its seats."""
        return replace(self, version=self.version + 1, **fields)


@dataclass(frozen=True, slots=True)
class Change:
    """A table's next value, and what must be stored with it.

    `moves` are the last moves of the new log: any stored ones from there on are replaced.
    """

    table: Table
    moves: tuple[Logged, ...] = ()
    only_moves: bool = False
    finished_game: Table | None = None
    reply: Json = field(default_factory=dict)

    def following(self, before: Table) -> Self:
        """With the revision that it is stored under."""
        return replace(self, table=replace(self.table, revision=before.revision + 1))
