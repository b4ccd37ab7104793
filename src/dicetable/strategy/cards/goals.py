"""What can be asked of Dice & Cards."""

from typing import NoReturn

from dicetable.games.cards.options import CardsOptions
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
