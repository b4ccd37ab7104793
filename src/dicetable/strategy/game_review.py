"""A game split into luck and choices."""

import time
from math import inf

from dicetable.games.game import Game, setup_of, steps
from dicetable.games.rules import Json
from dicetable.refusals.errors import refusal
from dicetable.strategy import coach
from dicetable.strategy.interfaces import OnProgress, Ranking, unwatched
from dicetable.strategy.registry import STRATEGIES

COSTLIEST = 3
# A smaller difference is rounding, not a worse move.
NO_LOSS = 1e-9


def review(
    game: Game, solution: bytes | None, progress: OnProgress = unwatched, seconds: float = inf
) -> Json:
    """Gives up, with a refusal, after `seconds`."""
    deadline = time.monotonic() + seconds
    start, moves = setup_of(game).first_state(), game.moves
    goal, evaluator = coach.goal_for(start), coach.evaluator_for(start, solution)
    good = -1 if goal == "solitaire" else 1
    shared = STRATEGIES[game.name].throws_are_everyones_luck
    luck, lost = [0.0] * start.seats, [0.0] * start.seats
    opening = before = evaluator.outlook(start)
    # Seats count as equal before a deal, so the starter's small edge is part of the deal's luck.
    exact = opening.exact or start.is_dealing
    told: list[Json] = []

    for position, step in enumerate(steps(start, moves), start=1):
        if time.monotonic() > deadline:
            raise refusal("review_too_long")
        seat = step.before.turn
        assert seat is not None
        choice = {} if step.before.is_chance else _choice(evaluator.rank(step.before), step.move)
        after = evaluator.outlook(step.after)
        if choice:
            lost[seat] += choice["lost"]
        else:
            for lucky in range(start.seats) if shared else [seat]:
                luck[lucky] += good * (after.values[lucky] - before.values[lucky])
        told.append(
            {"position": position, "seat": seat, "move": step.move, "values": after.values} | choice
        )
        before, exact = after, exact and after.exact
        progress(position, len(moves))

    costly = sorted((move for move in told if move.get("lost")), key=lambda move: -move["lost"])
    return {
        "goal": goal,
        "exact": exact,
        "players": [
            {"name": name, "luck": luck[seat], "lost": lost[seat]}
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
    return {"value": values[move], "best": best, "best_value": values[best], "lost": lost}
