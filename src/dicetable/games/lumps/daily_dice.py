"""The dice of the daily game. The same date must give the same dice in every later release."""

import hashlib

from dicetable.games import notation
from dicetable.games.lumps.dice import FACES, LETTERS
from dicetable.games.lumps.position import LumpsPosition


def daily_throw(state: LumpsPosition, day: str) -> str:
    moment = f"lumps {day} {state.turns[0] + 1} {state.throws + 1}"
    digests = {die: hashlib.sha256(f"{moment} {LETTERS[die]}".encode()) for die in state.free}
    values = (int.from_bytes(digest.digest()) % FACES[die] + 1 for die, digest in digests.items())
    return notation.written("roll", values)
