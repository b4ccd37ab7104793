"""What can be asked of Dice & Cards."""

from collections.abc import Sequence
from typing import NoReturn

from dicetable.games.cards.options import CardsOptions
from dicetable.games.cards.state import CardsState
from dicetable.refusals.errors import refusal
from dicetable.strategy.interfaces import Evaluator


def check_goal(seats: int, goal: str) -> None:
    if goal != "win":
        raise refusal("cards_goal", goal=goal)


def solve_spec(options: CardsOptions, seats: int, goal: str) -> NoReturn:
    raise refusal("cards_unsolved")


def evaluator(options: CardsOptions, goal: str, solution: bytes | None) -> Evaluator:
    from dicetable.strategy.cards.evaluator import CardsEvaluator

    return CardsEvaluator()


def starter_chance(options: CardsOptions, levels: Sequence[str]) -> float:
    from dicetable.strategy.cards import playouts

    careless = [level in ("gentle", "beginner") for level in levels]
    return playouts.deal_and_play_out(CardsState.first(options, len(levels)), careless)[0]
