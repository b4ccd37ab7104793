"""Each game's bots and solver."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from dicetable.strategy.cards import goals as cards_goals
from dicetable.strategy.cards import heuristics as cards
from dicetable.strategy.interfaces import Judge, Puzzle
from dicetable.strategy.lumps import goals as lumps_goals
from dicetable.strategy.lumps import heuristics as lumps

Bot = Callable[[Any, Random], str]


@dataclass(frozen=True)
class Strategy:
    """Only `judge` and a puzzle's `solve` load NumPy."""

    rules_of_thumb: Mapping[str, Bot]
    # (seats, goal): refuses a goal that does not fit.
    check_goal: Callable[[int, str], None]
    # (options, seats, goal): refuses where there is no exact solution to be had.
    puzzle: Callable[[Any, int, str], Puzzle]
    # (options, goal, the puzzle's solution if it is at hand)
    judge: Callable[[Any, str, bytes | None], Judge]
    throws_are_everyones_luck: bool


STRATEGIES = {
    "lumps": Strategy(
        {"beginner": lumps.beginner, "casual": lumps.casual},
        lumps_goals.check_goal,
        lumps_goals.puzzle,
        lumps_goals.judge,
        throws_are_everyones_luck=False,
    ),
    "cards": Strategy(
        {"beginner": cards.beginner, "casual": cards.casual},
        cards_goals.check_goal,
        cards_goals.puzzle,
        cards_goals.judge,
        throws_are_everyones_luck=True,
    ),
}
