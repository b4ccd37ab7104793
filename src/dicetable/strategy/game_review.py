"""A game split into luck and choices."""

import time
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from dicetable.games.game import Game, setup_of, steps
from dicetable.games.rules import Json, State
from dicetable.strategy import coach
from dicetable.strategy.interfaces import OnProgress, Outlook, Ranking, unwatched
from dicetable.strategy.registry import STRATEGIES

COSTLIEST = 3
# A smaller difference is rounding, not a worse move.
NO_LOSS = 1e-9
# With less between the best move and the average one, a choice says nothing of its player.
NO_STAKE = 1e-6


class RatedMove(NamedTuple):
    """`choice` is empty for a throw or a deal."""

    seat: int
    move: str
    choice: Json
    after: Outlook
    # The mover's value after the move as estimated before it, if a fresh estimate differs.
    foreseen: float | None


class Stretch(NamedTuple):
    """Some moves in a row, the position that they lead to, and how long they took to rate."""

    moves: list[RatedMove]
    end: State
    seconds: float
    # The outlook before the first move. Only a game's first stretch has it.
    opening: Outlook | None


def review(game: Game, solution: bytes | None, progress: OnProgress = unwatched) -> Json:
    start = setup_of(game).first_state()
    return summary(game, [rate(start, game.moves, solution, inf, True, progress)])


def rate(
    state: State,
    moves: Sequence[str],
    solution: bytes | None,
    seconds: float,
    is_opening: bool,
    progress: OnProgress = unwatched,
) -> Stretch:
    """Rates the first move, and as many more as fit in `seconds`."""
    started, deadline = time.monotonic(), inf
    evaluator = coach.evaluator_for(state, solution)
    opening = evaluator.outlook(state) if is_opening else None
    rated: list[RatedMove] = []
    for step in steps(state, moves):
        seat, state = step.before.turn, step.after
        assert seat is not None
        choice = {} if step.before.is_chance else _choice(evaluator.rank(step.before), step.move)
        outlook, foreseen = evaluator.outlook(state), evaluator.foreseen(step.before, state)
        rated.append(RatedMove(seat, step.move, choice, outlook, foreseen))
        progress(len(rated), len(moves))
        # The time counts from the first move's end, as its solve may make the rest quick.
        deadline = min(deadline, time.monotonic() + seconds)
        if time.monotonic() >= deadline:
            break
    return Stretch(rated, state, time.monotonic() - started, opening)


def summary(game: Game, stretches: Sequence[Stretch]) -> Json:
    """Adds the rated moves up into a review. It needs no solver, so a server can call it."""
    start, opening = setup_of(game).first_state(), stretches[0].opening
    assert opening is not None
    goal = coach.goal_for(start)
    good = -1 if goal == "solitaire" else 1
    shared = STRATEGIES[game.name].throws_are_everyones_luck
    luck, lost, error = ([0.0] * start.seats for _ in range(3))
    # Seats count as equal before a deal, so the starter's small edge is part of the deal's luck.
    before, exact = opening, opening.exact or start.is_dealing
    told: list[Json] = []

    rated = (move for stretch in stretches for move in stretch.moves)
    for position, (seat, move, choice, after, foreseen) in enumerate(rated, start=1):
        revised = 0 if foreseen is None else good * (after.values[seat] - foreseen)
        error[seat] += revised
        if choice:
            lost[seat] += choice["lost"]
        else:
            for lucky in range(start.seats) if shared else [seat]:
                luck[lucky] += good * (after.values[lucky] - before.values[lucky])
            luck[seat] -= revised
        told.append(
            {"position": position, "seat": seat, "move": move, "values": after.values} | choice
        )
        before, exact = after, exact and after.exact

    costly = sorted((move for move in told if move.get("lost")), key=lambda move: -move["lost"])
    return {
        "goal": goal,
        "exact": exact,
        "players": [
            {
                "name": name,
                "luck": luck[seat],
                "lost": lost[seat],
                "error": error[seat],
                "accuracy": _accuracy(told, seat),
            }
            for seat, name in enumerate(game.players)
        ],
        "opening": opening.values,
        "moves": told,
        "costliest": [move["position"] for move in costly[:COSTLIEST]],
    }


def _choice(ranking: Ranking, move: str) -> Json:
    values = ranking.values
    best = ranking.listed[0] if abs(values[ranking.listed[0]] - values[move]) > NO_LOSS else move
    lost = abs(values[best] - values[move])
    stake = abs(values[best] - sum(values[one] for one in ranking.listed) / len(ranking.listed))
    choice = {"value": values[move], "best": best, "best_value": values[best], "lost": lost}
    return choice | ({"accuracy": 100 * max(1 - lost / stake, 0)} if stake > NO_STAKE else {})


def _accuracy(moves: Sequence[Json], seat: int) -> float | None:
    marks = [move["accuracy"] for move in moves if move["seat"] == seat and "accuracy" in move]
    return sum(marks) / len(marks) if marks else None
