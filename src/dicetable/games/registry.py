"""The games there are."""

from dicetable.games.cards import CARDS
from dicetable.games.lumps import LUMPS
from dicetable.games.rules import Rules
from dicetable.refusals.errors import known_name

GAMES = {rules.name: rules for rules in (LUMPS, CARDS)}


def find_game(typed: object) -> Rules:
    """A game by its name or its title."""
    for rules in GAMES.values():
        if isinstance(typed, str) and typed.strip().lower() == rules.title.lower():
            return rules
    return GAMES[known_name(typed, GAMES, "game")]
