"""What the book needs to know of one game. It follows from the record alone."""

import hashlib
import json

from dicetable.games import daily
from dicetable.games.game import Game, position_of, setup_of, steps
from dicetable.games.names import name_key
from dicetable.games.shapes import BestTurn, TypedDict
from dicetable.records.record import Metadata

# Raise this whenever `Facts` changes, so that the pages work out their stored facts again.
FACTS_VERSION = 1


class SeatFacts(TypedDict):
    name: str
    """As it was typed."""
    bot: str | None
    """Its level, if it is a bot."""
    won: bool
    """It won the game."""
    head_start: int
    """0 for none."""
    best_turn: BestTurn | None
    """In Lumps."""


class Facts(TypedDict):
    id: str
    """The game's id on the device or in the file that keeps it."""
    is_copy: bool
    """It came from a file, so another with the same `content` is the same game."""
    content: str
    """A digest of its players, options and moves."""
    game: str
    """The game's name in the catalogue."""
    seats: list[SeatFacts]
    """In turn order."""
    played: str | None
    """The date on which it began, if that is known."""
    daily: str | None
    """The date whose daily game it is."""
    ended: bool
    """It was cut short."""
    turns: int | None
    """The turns that a finished solitaire took."""
    house_rules: dict[str, int | str | bool | list[int]]
    """The options that differ from the defaults, and make a difference."""
    real_dice: bool
    """People typed in their throws."""
    assisted: bool
    """A hint, or a bot standing in, had a part in it."""


def facts_of(game: Game, metadata: Metadata, name: str, is_copy: bool = True) -> Facts:
    setup, state = setup_of(game), position_of(game)
    is_alone = state.seats == 1
    content = [game.name, [*map(name_key, game.players)], game.rules, game.moves]
    played = steps(setup.first_state(), game.moves)
    events = (before.event(move, after) for before, move, after in played)
    best_turns = setup.game_type.best_turns(events)
    return {
        "id": name,
        "is_copy": is_copy,
        "content": hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16],
        "game": game.name,
        "seats": [
            {
                "name": game.players[seat],
                "bot": game.bots[seat],
                "won": seat == game.winner,
                "head_start": head_start,
                "best_turn": best_turns.get(seat),
            }
            for seat, head_start in enumerate(setup.options.head_starts(state.seats))
        ],
        "played": metadata.played,
        "daily": daily.confirmed_day(game, metadata.daily),
        "ended": metadata.ended and game.winner is None,
        "turns": None if game.winner is None else state.solitaire_turns,
        "house_rules": {
            option: value
            for option, value in setup.options.changed().items()
            if not (is_alone and option in setup.options.ignored_in_solitaire)
        },
        "real_dice": game.dice == "real",
        "assisted": metadata.assisted,
    }
