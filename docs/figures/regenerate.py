"""Rewrites every table and plot of docs/strategy.md.

uv run --group dev python docs/figures/regenerate.py
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, stdev
from typing import Any

import numpy as np
import plots
from rules_of_thumb import RULES

import dicetable
from dicetable.games.cards.options import CardsOptions
from dicetable.games.cards.state import CardsState
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.state import LumpsState
from dicetable.games.rules import State
from dicetable.strategy import coach, solution_cache
from dicetable.strategy.bots import choose_move
from dicetable.strategy.confidence import Z_95
from dicetable.strategy.interfaces import Evaluator
from dicetable.strategy.lumps import heuristics
from dicetable.strategy.lumps.solve_spec import LumpsSolveSpec, numbers
from dicetable.strategy.lumps.turn.outcomes import outcomes
from dicetable.strategy.lumps.turn.solver import TurnSolver

PAGE = Path(__file__).parents[1] / "strategy.md"
TURNS, GAMES, MATCHES, DEALS = 2000, 300, 2000, 300

OPTIONS = LumpsOptions()
START = LumpsState.first(OPTIONS, 2)

Player = Callable[[Any, Random], str]
Row = Iterable[object]


def solution(goal: str) -> bytes:
    found = solution_cache.find(LumpsSolveSpec(goal, OPTIONS))
    assert found is not None
    return found


WINS = np.array(numbers(solution("win"))).reshape(OPTIONS.target, -1)
FOR_POINTS, TO_WIN = (
    coach.evaluator_for(START, solution(goal), goal) for goal in ("points", "win")
)
ESTIMATING = coach.evaluator_for(START, None)


def bot(level: str, state: State, random: Random) -> str:
    return choose_move(state, level, random)


def following(evaluator: Evaluator) -> Player:
    return lambda state, random: evaluator.rank(state).listed[0]


def lost(
    player: Player,
    evaluator: Evaluator,
    seat: int,
    random: Random,
    turns: int = 0,
    start: Any = START,
) -> float:
    """What one seat's choices give away, against perfect play. Its average is the true cost, and
    it is far less noisy than points or wins."""
    state, total = start, 0.0
    while state.turn is not None and not (turns and state.turns[seat] >= turns):
        if state.is_chance:
            move = state.chance_move(random)
        else:
            ranking = evaluator.rank(state)
            best = ranking.listed[0]
            move = player(state, random) if state.turn == seat else best
            total += ranking.values[best] - ranking.values[move]
        state = state.play(move)[1]
    return total


def with_margin(samples: list[float], scale: float, decimals: int) -> str:
    margin = Z_95 * stdev(samples) / len(samples) ** 0.5
    return f"{scale * mean(samples):.{decimals}f} ± {scale * margin:.{decimals}f}"


def costs(player: Player) -> Row:
    points = [lost(player, FOR_POINTS, 0, Random(turn), turns=1) for turn in range(TURNS)]
    wins = [lost(player, TO_WIN, game % 2, Random(game)) for game in range(GAMES)]
    return with_margin(points, 1, 2), with_margin(wins, 100, 1)


def rules() -> Iterator[Row]:
    yield "rule, with those above it", "points lost a turn", "games lost in 100"
    for number, rule in enumerate(RULES, start=1):
        yield f"{number}. {rule.__doc__}", *costs(rule)


def yardsticks() -> Iterator[Row]:
    yield "player", "points lost a turn", "games lost in 100"
    yield "The `casual` bot", *costs(heuristics.casual)
    yield "Perfect for points, but blind to the scores", *costs(following(FOR_POINTS))


def perfect_play() -> Iterator[Row]:
    fair = int(abs(WINS[0] - 0.5).argmin())
    yield "under perfect play", "value"
    yield "Points in a turn, on average", f"{numbers(solution('points'))[0]:.4f}"
    yield "Turns to reach 100 alone, on average", f"{numbers(solution('solitaire'))[0]:.4f}"
    yield "The starter's chance in a game of two", f"{WINS[0, 0]:.2%}"
    yield f"The same, if the other player begins with {fair} points", f"{WINS[0, fair]:.2%}"


def grades() -> Iterator[Row]:
    yield "rules", "champion", "expert", "novice"
    for name, options in (("default", OPTIONS), ("`roll_again`", LumpsOptions(roll_again=True))):
        odds = coach.outlook(LumpsState.first(options, 1), None)["grade_odds"]
        yield name, *(f"{chance:.2%}" for chance in odds.values())


def bots() -> Iterator[Row]:
    yield "bots", "players", "the stronger level wins"
    for strong, weak in (("expert", "casual"), ("casual", "beginner")):
        for pairs in (1, 2):
            played = dicetable.simulate("lumps", [strong, weak] * pairs, MATCHES, seed=1)
            wins = sum(bot["wins"] for bot in played["bots"][::2])
            games = [1.0] * wins + [0.0] * (MATCHES - wins)
            yield f"`{strong}` against `{weak}`", 2 * pairs, with_margin(games, 100, 1) + "%"


def estimates() -> Iterator[Row]:
    def estimate(scores: tuple[int, ...]) -> float:
        return ESTIMATING.outlook(LumpsState(OPTIONS, scores, (0, 0))).values[0]

    pairs = product(range(0, len(WINS), 3), repeat=2)
    errors = [100 * abs(estimate(scores) - WINS[scores]) for scores in pairs]
    losses = [lost(following(ESTIMATING), TO_WIN, game % 2, Random(game)) for game in range(GAMES)]
    yield "estimates against the exact table, at every third score", "percentage points"
    yield "Average error in a chance to win", f"{mean(errors):.2f}"
    yield "Largest error", f"{max(errors):.2f}"
    yield "Chance lost in a game by following them", with_margin(losses, 100, 3)


def cards() -> Iterator[Row]:
    random, chances = Random(1), []
    for _ in range(DEALS):
        start: State = CardsState.first(CardsOptions(), 2)
        dealt = start.play(start.chance_move(random))[1]
        # Either hand could have been the starter's, and counting both cancels most of the noise.
        evaluator, hands = coach.evaluator_for(dealt, None), dealt.hands
        second = CardsState(dealt.options, hands, turn=1, awaiting="roll")
        chances.append((evaluator.outlook(dealt).values[0], evaluator.outlook(second).values[1]))
    yield f"over {DEALS} deals for two", "%"
    yield "The starter's chance", with_margin([mean(both) for both in chances], 100, 2)
    favourites = [max(first, 1 - first) for first, _ in chances]
    yield "The favourite's chance, once the cards are dealt", with_margin(favourites, 100, 1)


def doubles() -> Iterator[Row]:
    start = CardsState.first(CardsOptions(), 2)
    evaluator = coach.evaluator_for(start, None)
    yield f"over {MATCHES:,} games for two", "games lost in 100"
    for name, level in (("That rule", "casual"), ("Tossing a coin", "beginner")):
        player = partial(bot, level)
        losses = [
            lost(player, evaluator, game % 2, Random(game), start=start) for game in range(MATCHES)
        ]
        yield name, with_margin(losses, 100, 3)


def draw_plots() -> None:
    ends = outcomes(OPTIONS)
    totals = np.arange(10, 41)
    points = ends.points[:, None] * 1.0
    reaching = (points >= totals) * 1.0

    def value(worth: np.ndarray) -> np.ndarray:
        return np.array(
            [TurnSolver(OPTIONS, each[:, None]).from_the_start()[0] for each in worth.T]
        )

    nudge = 1e-6
    for_points = (value(points + nudge * reaching) - value(points)) / nudge
    plots.going_for_it(totals, value(reaching), for_points)
    plots.chances(WINS)


def table(rows: Iterable[Row]) -> str:
    head, *body = ([str(cell) for cell in row] for row in rows)
    return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *body))


def main() -> None:
    draw_plots()
    for figure in (rules, yardsticks, perfect_play, grades, bots, estimates, cards, doubles):
        print(figure.__name__, flush=True)
        rows = table(figure())
        place = rf"(<!-- {figure.__name__} -->\n)(\|.*\n)*"
        text, found = re.subn(place, rf"\g<1>{rows}", PAGE.read_text("utf-8"))
        assert found == 1, f"The page has no place for {figure.__name__}."
        PAGE.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
