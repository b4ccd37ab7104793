"""What a bot chooses. Its throws come from `State.chance_move`, like anyone's."""

from random import Random

from dicetable.games.bot_levels import bot_level
from dicetable.games.rules import State
from dicetable.strategy import coach
from dicetable.strategy.registry import STRATEGIES


def needs_solver(game: str, level: str) -> bool:
    return bot_level(level) not in STRATEGIES[game].heuristics


def choose_move(state: State, level: str, random: Random, solution: bytes | None = None) -> str:
    """One of `state.legal_moves()`. Without the solution, an expert goes by estimates."""
    if needs_solver(state.game, level):
        return coach.best_move(state, solution)
    coach.check_choice(state)
    return STRATEGIES[state.game].heuristics[bot_level(level)](state, random)
