"""Lumps and Dice & Cards.

The names in `__all__` are the whole public API. Every submodule is private and may change.
"""

from dicetable._files import load_record, save_record
from dicetable._scoring import score
from dicetable._solver import advise, review, simulate, solve
from dicetable.games.errors import BadRecord, IllegalMove, Refused
from dicetable.games.game import Game, new_game
from dicetable.games.record import read_record, write_record

__all__ = [
    "BadRecord",
    "Game",
    "IllegalMove",
    "Refused",
    "advise",
    "load_record",
    "new_game",
    "read_record",
    "review",
    "save_record",
    "score",
    "simulate",
    "solve",
    "write_record",
]
