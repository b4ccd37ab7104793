"""Dice that follow from a hash. The same words must give the same dice in every later release."""

import hashlib

from dicetable.games import notation
from dicetable.games.lumps.dice import FACES, LETTERS
from dicetable.games.lumps.position import LumpsPosition


def hashed_throw(state: LumpsPosition, turn: str) -> str:
    """The throw that is due in the turn that these words name."""
    moment = f"{turn} {state.throws + 1}"
    digests = {die: hashlib.sha256(f"{moment} {LETTERS[die]}".encode()) for die in state.free}
    values = (int.from_bytes(digest.digest()) % FACES[die] + 1 for die, digest in digests.items())
    return notation.written("roll", values)


def daily_throw(state: LumpsPosition, day: str) -> str:
    return hashed_throw(state, f"lumps {day} {state.turns[0] + 1}")
