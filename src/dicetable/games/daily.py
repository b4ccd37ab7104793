"""The daily game: a game for one, with dice that follow from the date alone."""

import re
import unicodedata
from contextlib import suppress
from datetime import date

from dicetable.games.game import Game, new_game, setup_of, steps
from dicetable.games.registry import DAILY_GAME
from dicetable.games.rules import State
from dicetable.refusals.errors import refusal


def read_date(typed: object) -> str:
    text = unicodedata.normalize("NFKC", str(typed)).strip()
    if found := re.fullmatch(r"(\d{4})[-/. ]+(\d\d?)[-/. ]+(\d\d?)", text):
        with suppress(ValueError):
            return date(*map(int, found.groups())).isoformat()
    raise refusal("not_a_date", given=typed)


def new_daily(name: str) -> Game:
    return new_game(DAILY_GAME.name, [name])


def throw(state: State, day: str) -> str:
    """The throw that is due in that day's game."""
    assert DAILY_GAME.daily_throw is not None
    return DAILY_GAME.daily_throw(state, day)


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
