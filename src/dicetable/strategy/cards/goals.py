"""What can be asked of Dice & Cards."""

from typing import NoReturn

from dicetable.games.cards.options import CardsOptions
from dicetable.refusals.errors import Refused
from dicetable.strategy.interfaces import Judge


def check_goal(seats: int, goal: str) -> None:
    if goal != "win":
        raise Refused(f'The only goal in Dice & Cards is "win"; "{goal}" is for Lumps.')


def puzzle(options: CardsOptions, seats: int, goal: str) -> NoReturn:
    raise Refused(
        'Dice & Cards is solved one deal at a time. Give a record to "advise" or "review".'
    )


def judge(options: CardsOptions, goal: str, solution: bytes | None) -> Judge:
    from dicetable.strategy.cards.evaluator import CardsJudge

    return CardsJudge()
