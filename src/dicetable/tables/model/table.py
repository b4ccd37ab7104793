"""A table as an immutable value, and a change to one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Self

from dicetable.games import daily
from dicetable.games.game import DiceKind, Setup
from dicetable.games.options import Options
from dicetable.games.rules import GameType, State
from dicetable.records import link
from dicetable.records.lineage import Corrections
from dicetable.records.metadata import Metadata
from dicetable.refusals.errors import refusal
from dicetable.tables.model.codes import hashed, new_token
from dicetable.tables.model.move_log import Dispute, Held, Logged, MoveLog, Notice
from dicetable.tables.model.starter_draw import DrawnSeat

Status = Literal["waiting", "playing", "finished"]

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
    avatar: str | None = None
    # They do the sums. None until someone has said, when their device may say what it remembers.
    sums: bool | None = None
    # By game. While a game is the table's, its options hold the head starts that count.
    head_starts: Mapping[str, int] = field(default_factory=dict)
    # They had a hint in this game, or a bot moved for them.
    helped: bool = False

    @property
    def has_stand_in(self) -> bool:
        return self.bot is not None and self.device is not None


@dataclass(frozen=True, slots=True)
class Settings:
    locked: bool = False
    paused: bool = False
    pace: str = "normal"
    hints: bool = True
    chances: bool = False
    sums: bool = False


@dataclass(frozen=True)
class Table:
    """Three counters tell what has changed.

    `revision` rises with every stored change, and decides races. `version` rises when the game
    or its seats change; moves name it. `edition` rises when the log of moves is replaced or
    rewritten instead of added to.
    """

    code: str
    game_type: GameType
    options: Options
    dice_kind: DiceKind
    host: int = 0
    # The host's own seat, of those that their device holds.
    host_player: int | None = None
    seats: tuple[Player, ...] = ()
    next_game: tuple[Player, ...] = ()
    settings: Settings = Settings()
    devices: Mapping[str, int] = field(default_factory=dict)
    # The hash of each unused hand-over key, with its player; None hands over the table itself.
    keys: Mapping[str, int | None] = field(default_factory=dict)
    # The hash of the key, if any, that hands over the host's role with its seat.
    role_key: str | None = None
    # The replies to the latest requests, by the hash of each one's secret.
    receipts: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    last_id: int = 0
    game_number: int = 1
    move_log: MoveLog | None = None
    # These six are as in `Metadata`.
    game_id: str | None = None
    corrections: Corrections = ()
    edits: int = 0
    unread_date: str | None = None
    played: str | None = None
    ended: bool = False
    uploaded: bool = False
    # It was uploaded with no `game_id`, so the book knows it by its moves too.
    is_copy: bool = False
    # The date whose daily game this is.
    daily: str | None = None
    is_by_link: bool = False
    # In a game by link, the first seat that this device played. It is noted when the dice return.
    link_seat: int | None = None
    notice: Notice | None = None
    disputes: tuple[Dispute, ...] = ()
    # Moves that were taken back and can be redone, the next first.
    undone: tuple[Logged, ...] = ()
    # Later throws that wait for a choice which a correction has brought up.
    held: tuple[Held, ...] = ()
    # The latest questions, as in `sums.py`.
    sums: Mapping[str, int] = field(default_factory=dict)
    draw: list[DrawnSeat] | None = None
    # For each game that the table has left: its options, for when it returns.
    set_aside: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    revision: int = 0
    version: int = 0
    edition: int = 0

    @property
    def status(self) -> Status:
        if self.move_log is None:
            return "waiting"
        return "finished" if self.ended or self.move_log.state.turn is None else "playing"

    @property
    def length(self) -> int:
        return self.move_log.length if self.move_log else 0

    @property
    def setup(self) -> Setup:
        names = tuple(player.name for player in self.seats)
        bots = tuple(None if player.has_stand_in else player.bot for player in self.seats)
        return Setup(self.game_type, self.options, names, bots, self.dice_kind)

    @property
    def metadata(self) -> Metadata:
        """A bot that is standing in counts as help already, as it may move at any moment."""
        is_on = self.status == "playing"
        helped = tuple(one.helped or (is_on and one.has_stand_in) for one in self.seats)
        dates = (self.played, self.unread_date)
        return Metadata(
            self.game_id, *dates, self.ended, self.daily, helped, self.corrections, self.edits
        )

    @property
    def assisted(self) -> bool:
        return any(player.helped for player in self.seats)

    def helping(self, seats: Collection[int]) -> Self:
        """The same table, if those seats have had help already."""
        if all(self.seats[seat].helped for seat in seats):
            return self
        helped = (
            replace(one, helped=one.helped or at in seats) for at, one in enumerate(self.seats)
        )
        return self.copied(seats=tuple(helped))

    @property
    def fresh_draw(self) -> list[DrawnSeat] | None:
        """The draw for who starts, until a move other than a deal is made."""
        if self.draw is None or self.move_log is None:
            return None
        return self.draw if self.length <= self.move_log.checkpoints[0].is_dealing else None

    @property
    def has_people(self) -> bool:
        """Whether anyone but bots is still in the game."""
        out = self.move_log.state.out + self.move_log.state.away if self.move_log else ()
        return any(not player.bot and seat not in out for seat, player in enumerate(self.seats))

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot that the table is waiting for."""
        if self.move_log is None or self.ended or self.settings.paused:
            return None
        state = self.move_log.state
        return None if state.turn is None or state.is_dealing else self.seats[state.turn].bot

    @property
    def takes_moves(self) -> bool:
        return self.status == "playing" and not self.settings.paused

    @property
    def takes_latecomers(self) -> bool:
        return self.status == "playing" and self.game_type.takes_latecomers and not self.daily

    @property
    def movers(self) -> list[int]:
        """The devices that may make the move that is due, the seat's own first."""
        if not self.takes_moves:
            return []
        state = self.require_started().state
        if state.is_dealing:
            return [self.host]
        assert state.turn is not None
        if (holder := self.holder(self.seats[state.turn])) is None:
            return []
        host_enters_for_all = self.dice_kind == "real" and holder != self.host
        return [holder, self.host] if host_enters_for_all else [holder]

    def chance_move(self, state: State, random: Random) -> str:
        if self.is_by_link:
            return link.throw(state, str(self.game_id))
        return daily.throw(state, self.daily) if self.daily else state.chance_move(random)

    def holder(self, player: Player) -> int | None:
        """The device that plays for this player now."""
        if player.bot:
            return None
        return self.host if player.covered else player.device

    def tally(self, seat: int) -> int:
        """Wins at this table. The present game's is not stored, as a correction can change it."""
        has_won = self.move_log is not None and self.move_log.state.winner == seat
        # A solitaire is no win, as it beats nobody.
        return self.seats[seat].wins + (has_won and len(self.seats) > 1)

    def find_device(self, token: str | None) -> int | None:
        return self.devices.get(hashed(token)) if token else None

    def device(self, token: str | None) -> int:
        found = self.find_device(token)
        if found is None:
            raise refusal("not_at_table")
        return found

    def require_host(self, device: int) -> None:
        if device != self.host:
            raise refusal("not_host")

    def require_waiting(self, reason: str) -> None:
        if self.move_log is not None:
            raise refusal(reason)

    def require_started(self) -> MoveLog:
        if self.move_log is None:
            raise refusal("not_started")
        return self.move_log

    def with_device(self, token: str | None, secret: str | None = None) -> tuple[Self, int, str]:
        """The table, the device and its token; a new device where there is no token."""
        if token is not None:
            return self, self.device(token), token
        token, device = secret or new_token(), self.last_id + 1
        devices = {**self.devices, hashed(token): device}
        return replace(self, devices=devices, last_id=device), device, token

    def first_player_of(self, device: int) -> int | None:
        """Whoever joined from a device first is taken to be its owner."""
        everyone = self.seats + self.next_game
        return min((player.id for player in everyone if player.device == device), default=None)

    def reseated(self, seats: Sequence[Player]) -> Self:
        """Sets the seats. A head start follows its player, and spare ones go to newcomers."""
        numbers = self.options.head_start
        own = dict(zip((player.id for player in self.seats), numbers, strict=False))
        spare = iter(numbers[len(self.seats) :])
        head_start = [own[one.id] if one.id in own else next(spare, 0) for one in seats]
        options = self.options.with_head_start([*head_start, *spare])
        return self.copied(seats=tuple(seats), options=options)

    def with_host(self, device: int, host_player: int | None) -> Self:
        return self.changed(host=device, host_player=host_player, role_key=None)

    def taken_over(self, device: int, host_player: int | None) -> Self:
        """Replaces a host without their consent. All seat keys go, as that host may have made them."""
        keys = {digest: player for digest, player in self.keys.items() if player is None}
        return self.with_host(device, host_player).copied(keys=keys)

    def changed(self, **fields: Any) -> Self:
        """A copy with these fields and a new version, for a change to the game or its seats."""
        return self.copied(version=self.version + 1, **fields)

    def copied(self, **fields: Any) -> Self:
        """A faster `dataclasses.replace`, which would take a tenth of each move's time."""
        assert fields.keys() <= vars(self).keys()
        table = object.__new__(type(self))
        vars(table).update(vars(self), **fields)
        return table


class Change(NamedTuple):
    """A table's next value, and what must be stored with it.

    `moves` are the last moves of the new log: any stored ones from there on are replaced.
    """

    table: Table
    moves: tuple[Logged, ...] = ()
    only_moves: bool = False
    finished_game: Table | None = None
    reply: Mapping[str, Any] = MappingProxyType({})

    def following(self, before: Table) -> "Change":
        """This change, with the revision after that of `before`."""
        return self._replace(table=self.table.copied(revision=before.revision + 1))
