"""Lumps and Dice & Cards.

The names in `__all__`, and `dicetable.pettingzoo.env`, are the whole public API. Every other
submodule is private and may change.
"""

from dicetable.api.scoring import score
from dicetable.api.solver import advise, choose, evaluate, review, simulate, solve
from dicetable.games.game import Game, new_game
from dicetable.records.files import load_record, save_record
from dicetable.records.record import read_record, write_record
from dicetable.refusals.errors import BadRecord, IllegalMove, Refused

__all__ = [
    "BadRecord",
    "Game",
    "IllegalMove",
    "Refused",
    "advise",
    "choose",
    "evaluate",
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
