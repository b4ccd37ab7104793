"""What every game provides. Tables, records and routes know no more of a game than this."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, Self

from dicetable.games.options import Options
from dicetable.refusals.errors import Refused, counted

Json = dict[str, Any]

GAME_OVER = "The game is over, so there are no more moves."


class State(Protocol):
    """One position of a game: immutable, hashable and picklable."""

    @property
    def game(self) -> str:
        """The game's name in the registry."""

    @property
    def options(self) -> Options: ...

    @property
    def seats(self) -> int: ...

    @property
    def turn(self) -> int | None: ...

    @property
    def awaiting(self) -> str | None: ...

    @property
    def winner(self) -> int | None: ...

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that have left the game before its end."""

    @property
    def is_chance(self) -> bool:
        """Whether the next move is a throw or a deal rather than a choice."""

    @property
    def is_dealing(self) -> bool:
        """Whether the next move sets the game up, and so belongs to no seat."""

    @property
    def is_mid_throw(self) -> bool:
        """Whether the choice just made has left dice to throw."""

    @property
    def is_correctable(self) -> bool:
        """Whether a turn starts here that one move could stand in for."""

    @property
    def standing(self) -> tuple[int, ...]:
        """Each seat's progress as one number: its score, or its cards left."""

    def legal_moves(self) -> tuple[str, ...]:
        """Every choice; or, where chance is next, the bare verb that needs values."""

    def chance_move(self, random: Random) -> str:
        """The throw or deal that is due, drawn from `random`."""

    def play(self, move: str) -> tuple[str, Self]:
        """The move in its clean form and the state after it. Raises IllegalMove."""

    def as_json(self) -> Json:
        """The documented state fields."""

    def board(self) -> Json:
        """What is legal and what has scored, so that a board can be drawn without rules."""

    def event(self, move: str, after: Self) -> Json:
        """What a clean move made from here did, for logs and animations."""

    def preview(self, move: str) -> Json:
        """What a move that is still being put together amounts to so far."""


@dataclass(frozen=True)
class Rules:
    name: str
    title: str
    fewest_players: int
    most_players: int
    options: type[Options]
    first_state: Callable[[Any, int], State]

    def start(self, options: Options, seats: int) -> State:
        if not self.fewest_players <= seats <= self.most_players:
            raise Refused(
                f"{self.title} needs {self.fewest_players} to {self.most_players} players; "
                f"this game has {counted(seats, 'player')}."
            )
        return self.first_state(options, seats)
