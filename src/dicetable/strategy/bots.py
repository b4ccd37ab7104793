"""What a bot chooses. Its throws come from `State.chance_move`, like anyone's."""

from random import Random

from dicetable.games.bots import bot_level
from dicetable.games.errors import Refused, listed
from dicetable.games.rules import GAME_OVER, State
from dicetable.strategy.registry import BOTS


def check_level(game: str, level: str) -> None:
    """Refuse a level that has no bot for this game, before it is given a seat."""
    if bot_level(level) not in BOTS[game]:
        raise Refused(f"There is no {level} bot yet. Choose {listed(BOTS[game])}.")


def choose_move(state: State, level: str, random: Random) -> str:
    """One of `state.legal_moves()`, where a choice is due."""
    check_level(state.game, level)
    if state.turn is None:
        raise Refused(GAME_OVER)
    if state.is_chance:
        raise Refused("A throw is due, so there is nothing to choose.")
    return BOTS[state.game][bot_level(level)](state, random)
