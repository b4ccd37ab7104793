"""The games there are."""

from dicetable.games.cards.options import CardsOptions
from dicetable.games.cards.shapes import CARDS_SHAPES
from dicetable.games.cards.state import CardsState
from dicetable.games.keywords import read_keyword
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.shapes import LUMPS_SHAPES
from dicetable.games.lumps.state import LumpsState
from dicetable.games.rules import GameType

GAMES = {
    game_type.name: game_type
    for game_type in (
        GameType("lumps", "Lumps", 1, 100, LumpsOptions, LumpsState.first, LUMPS_SHAPES),
        GameType("cards", "Dice & Cards", 2, 20, CardsOptions, CardsState.first, CARDS_SHAPES),
    )
}


def find_game(typed: object) -> GameType:
    """A game by its name or its title."""
    for game_type in GAMES.values():
        if isinstance(typed, str) and typed.strip().lower() == game_type.title.lower():
            return game_type
    return GAMES[read_keyword(typed, GAMES, "game")]
