"""The daily game: solitaire Lumps, with dice that follow from the date alone.

The same date must give the same dice in every later release.
"""

import hashlib
import re
import unicodedata
from contextlib import suppress
from datetime import date

from dicetable.games import notation
from dicetable.games.game import Game, new_game, setup_of, steps
from dicetable.games.lumps.dice import FACES, LETTERS
from dicetable.games.lumps.state import LumpsState
from dicetable.games.rules import State
from dicetable.refusals.errors import refusal


def read_date(typed: object) -> str:
    text = unicodedata.normalize("NFKC", str(typed)).strip()
    if found := re.fullmatch(r"(\d{4})[-/. ]+(\d\d?)[-/. ]+(\d\d?)", text):
        with suppress(ValueError):
            return date(*map(int, found.groups())).isoformat()
    raise refusal("not_a_date", given=typed)


def new_daily(name: str) -> Game:
    return new_game("lumps", [name])


def throw(state: State, day: str) -> str:
    """The throw that is due in that day's game."""
    assert isinstance(state, LumpsState)
    moment = f"lumps {day} {state.turns[0] + 1} {state.throws + 1}"
    digests = {die: hashlib.sha256(f"{moment} {LETTERS[die]}".encode()) for die in state.free}
    values = (int.from_bytes(digest.digest()) % FACES[die] + 1 for die, digest in digests.items())
    return notation.written("roll", values)


def confirmed_day(game: Game, day: str | None) -> str | None:
    """`day`, if the game really is that day's: its options, and every die."""
    if day is None:
        return None
    usual = new_daily(game.players[0])
    if (game.rules, len(game.players), game.dice) != (usual.rules, 1, usual.dice):
        return None
    played = steps(setup_of(game).first_state(), game.moves)
    throws = (step for step in played if step.before.is_chance)
    return day if all(step.move == throw(step.before, day) for step in throws) else None
