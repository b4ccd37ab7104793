"""What the book needs to know of one game. It follows from the record alone."""

import hashlib
import json

from dicetable.games import daily
from dicetable.games.game import Game, position_of, setup_of, steps
from dicetable.games.lumps.state import LumpsState
from dicetable.games.names import name_key
from dicetable.games.shapes import TypedDict
from dicetable.records.record import Metadata

# Raise this when facts change, and the pages work out again those that they keep.
FACTS_VERSION = 1


class BestTurn(TypedDict):
    points: int
    """With its rolls again."""
    dice: list[list[int]]
    """The eight values of each part of it; none where only points were entered."""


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
    """Whatever its keeper knows this game by."""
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
    """Those that a finished solitaire took."""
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
    best_turns = _best_turns(game)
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
        "turns": game.state["turns"][0] if is_alone and game.winner is not None else None,
        "house_rules": {
            option: value
            for option, value in setup.options.changed().items()
            if not (is_alone and option == "ending")
        },
        "real_dice": game.dice == "real",
        "assisted": metadata.assisted,
    }


def _best_turns(game: Game) -> dict[int, BestTurn]:
    start = setup_of(game).first_state()
    best: dict[int, BestTurn] = {}
    if not isinstance(start, LumpsState):
        return best
    turn: BestTurn = {"points": 0, "dice": []}
    for before, move, after in steps(start, game.moves):
        if scored := before.event(move, after).get("scored"):
            turn["points"] += scored["points"]
            turn["dice"] += [scored["dice"]] if scored["dice"] else []
            if not scored["again"]:
                earlier = best.get(scored["seat"], turn)
                best[scored["seat"]] = max(earlier, turn, key=lambda one: one["points"])
                turn = {"points": 0, "dice": []}
    return best
