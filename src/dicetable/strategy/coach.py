"""Advice on one position. Importing this loads no NumPy; asking for values does."""

from functools import lru_cache

from dicetable.games.options import Options
from dicetable.games.rules import GAME_OVER, Json, State
from dicetable.refusals.errors import Refused, known_name
from dicetable.strategy.interfaces import GOALS, Judge, Puzzle
from dicetable.strategy.registry import STRATEGIES


def goal_for(state: State, asked: str | None = None) -> str:
    if asked is None:
        return "solitaire" if state.seats == 1 else "win"
    goal = known_name(asked, GOALS, "goal")
    STRATEGIES[state.game].check_goal(state.seats, goal)
    return goal


def puzzle_for(state: State, goal: str | None = None) -> Puzzle | None:
    """What must be solved for advice on this game to be exact, if anything can be."""
    goal = goal_for(state, goal)
    try:
        return STRATEGIES[state.game].puzzle(state.options, state.seats, goal)
    except Refused:
        return None


def judge_for(state: State, solution: bytes | None, goal: str | None = None) -> Judge:
    return _judge(state.game, state.options, goal_for(state, goal), solution)


@lru_cache(maxsize=8)
def _judge(game: str, options: Options, goal: str, solution: bytes | None) -> Judge:
    return STRATEGIES[game].judge(options, goal, solution)


def check_choice(state: State) -> None:
    if state.turn is None:
        raise Refused(GAME_OVER, code="not_playing")
    if state.is_chance:
        due = "The deal" if state.is_dealing else "A throw"
        raise Refused(f"{due} is due, so there is nothing to choose yet.", code="no_choice")


def advise(
    state: State, solution: bytes | None, goal: str | None = None, chosen: str | None = None
) -> Json:
    check_choice(state)
    ranking = judge_for(state, solution, goal).rank(state)

    def option(move: str) -> Json:
        return {"move": move, "value": ranking.values[move]}

    advice: Json = {
        "goal": goal_for(state, goal),
        "exact": ranking.exact,
        "options": [option(move) for move in ranking.listed],
        "chosen": None if chosen is None else option(state.play(chosen)[0]),
    }
    return advice if ranking.margin is None else advice | {"margin": ranking.margin}


def best_move(state: State, solution: bytes | None) -> str:
    check_choice(state)
    return judge_for(state, solution).rank(state).listed[0]


def outlook(state: State, solution: bytes | None) -> Json:
    judge = judge_for(state, solution)
    return {
        "goal": goal_for(state),
        **judge.outlook(state)._asdict(),
        "grade_odds": judge.grade_odds(),
    }


def warm_up(state: State, solution: bytes | None) -> None:
    judge_for(state, solution).warm_up()
