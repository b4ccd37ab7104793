"""How true the estimated chances are: against experts who play each position out.

    uv run python benchmarks/estimates.py [PLAYOUTS] [ENDING]

Counting wins would take thousands of games. So each playout's result has its luck taken off: for
every turn, how much better some yardstick says that its end was than the average under the same
play. That averages 0 whatever the yardstick, and a good one leaves little noise.
Exits 1 if a chance is out by more than 2 points.
"""

import os
import sys
from multiprocessing import Pool
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.state import LumpsState
from dicetable.strategy import coach
from dicetable.strategy.confidence import Z_95
from dicetable.strategy.lumps.game_solver import best_play
from dicetable.strategy.lumps.objectives import Win
from dicetable.strategy.lumps.turn.multisets import Array
from dicetable.strategy.lumps.turn.outcomes import outcomes
from dicetable.workers import resources

MOST_ERROR = 0.02
ENDINGS = ("first", "equal_turns", "elimination")
# The scores, and who is about to throw.
POSITIONS = [
    ((0, 0, 0), 0),
    ((62, 55, 38), 2),
    ((76, 74, 77), 0),
    ((90, 66, 80), 1),
    ((97, 92, 72), 2),
    ((83, 70, 60, 75), 1),
    ((95, 88, 91, 70, 78, 74), 3),
]
# Someone has reached the target.
CLOSING = [((104, 80, 85), 1), ((101, 101, 78), 2), ((102, 84, 79, 88), 1)]
# Those are soon over, and their luck is the hardest to take off.
CLOSING_TIMES = 5
SAMPLED_POINTS = np.array([6, 12, 16, 20, 25, 32, 45])
NUDGE = 0.002


def chances_in(state: LumpsState) -> Array:
    if state.turn is None:
        return np.eye(state.seats)[state.winner]
    return np.array(Win(state.options, None).between_turns(state))


def luck_of_turn(start: LumpsState, points: int) -> Array:
    """For every seat. The yardstick follows the mover's own worth, and so has its steps."""
    ends = outcomes(start.options)
    worth = Win(start.options, None).worth(start, ends)[:, 0] + 1e-5 * ends.points
    worth = (worth - worth.min()) / np.ptp(worth)
    sampled = np.array([chances_in(start.play(f"points {n}")[1]) for n in SAMPLED_POINTS])
    at = np.interp(SAMPLED_POINTS, ends.points, worth)
    yardstick = np.array([np.interp(worth, at, seat) for seat in sampled.T]).T
    # Adding a little of it to the worths raises the turn's value by its average.
    nudged = worth[:, None] + NUDGE * yardstick[:, 1:]
    values = best_play(start.options, np.column_stack([worth, nudged]), True)
    averages = (values[1:] - values[0]) / NUDGE
    luck = yardstick[ends.points.searchsorted(points), 1:] - averages
    return np.array([-luck.sum(), *luck])


def play_out(start: LumpsState, seed: int) -> Array:
    random, state, luck = Random(seed), start, np.zeros(start.seats)
    while state.turn is not None:
        opening = state
        while state.turns == opening.turns:
            move = state.chance_move(random) if state.is_chance else coach.best_move(state, None)
            state = state.play(move)[1]
        luck += luck_of_turn(opening, sum(state.scores) - sum(opening.scores))
    return chances_in(state) - luck


def main(playouts: int, endings: list[str]) -> int:
    worst = 0.0
    with Pool(resources.cores(None)) as pool:
        for ending in endings:
            for scores, mover in POSITIONS + CLOSING * (ending != "first"):
                state = LumpsState(LumpsOptions(ending=ending), scores, (0,) * len(scores), mover)
                shown = np.array(coach.outlook(state, None)["values"])
                seeds = range(playouts * (CLOSING_TIMES if (scores, mover) in CLOSING else 1))
                results = np.array(pool.starmap(play_out, [(state, n) for n in seeds], 1))
                errors = shown - results.mean(axis=0)
                seat = abs(errors).argmax()
                margin = Z_95 * results[:, seat].std() / len(seeds) ** 0.5
                worst = max(worst, abs(errors[seat]))
                print(
                    f"{ending:12}{scores!s:26} seat {mover} throws: seat {seat} is shown "
                    f"{shown[seat]:6.1%}, {100 * errors[seat]:+.1f} ± {100 * margin:.1f} points",
                    flush=True,
                )
    print(f"The largest error is {100 * worst:.1f} points.")
    return int(worst > MOST_ERROR)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 40, sys.argv[2:] or list(ENDINGS)))
