"""How fast a good player scores, for estimates: every later turn is drawn from one distribution."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dicetable.games.lumps.options import LumpsOptions
from dicetable.strategy.lumps import outcome_worths
from dicetable.strategy.lumps.game_solver import most_points
from dicetable.strategy.lumps.solve_spec import LumpsSolveSpec
from dicetable.strategy.lumps.turn.multisets import Array
from dicetable.strategy.lumps.turn.outcomes import outcomes
from dicetable.strategy.lumps.turn.solver import TurnSolver

_MOST_POINTS = 400
_NEGLIGIBLE = 1e-7
_NUDGE = 1e-6
_NEWTON_STEPS = 100


class ScoreDistribution:
    def __init__(self, target: int, turn: Array, mean: float) -> None:
        self.target = target
        self.mean = mean
        # [points]: the chance of a whole turn, with its rolls again.
        self.turn = turn
        self.spread = float(np.sqrt(self.turn @ (np.arange(len(self.turn)) - self.mean) ** 2))

    @cached_property
    def totals(self) -> Array:
        """[turns, points short of the target]: the chance of that total."""
        totals = [np.eye(1, self.target)[0]]
        while totals[-1].sum() > _NEGLIGIBLE:
            totals.append(np.convolve(totals[-1], self.turn)[: self.target])
        return np.array([*totals, np.zeros(self.target)])

    @cached_property
    def short(self) -> Array:
        """[points needed, turns]: the chance of still being short."""
        return np.ascontiguousarray(np.pad(self.totals.cumsum(axis=1), ((0, 0), (1, 0))).T)

    def crossing(self, needed: int) -> Array:
        """[turns before this one, points past the target]: the chance of first getting there so."""
        reach = min(needed, len(self.turn))
        return self.totals[:, needed - reach : needed] @ self._leaps[-reach:]

    @cached_property
    def _leaps(self) -> Array:
        """[score, counted so that the last is 1 short of the target, points past it]."""
        size = len(self.turn)
        return sliding_window_view(np.pad(self.turn, (0, size)), size)[:0:-1].copy()


@lru_cache(maxsize=8)
def score_distribution(options: LumpsOptions) -> ScoreDistribution:
    mean = most_points(LumpsSolveSpec.of("points", options).options, 1e-3)
    return ScoreDistribution(options.target, _whole_turn(options, mean), mean)


def _whole_turn(options: LumpsOptions, mean: float) -> Array:
    ends, chances = outcomes(options), _how_turns_end(options, mean)
    link, again = (
        np.bincount(ends.points, chances * (ends.again == goes_on)) for goes_on in (0, 1)
    )
    whole = np.zeros(_MOST_POINTS)
    while link.sum() > _NEGLIGIBLE:
        whole[: len(link)] += link
        link = np.convolve(link, again)[:_MOST_POINTS]
    whole[-1] += max(0, 1 - whole.sum())
    whole = whole[: 1 + np.flatnonzero(whole > _NEGLIGIBLE)[-1]]
    return np.asarray(whole / whole.sum())


def _how_turns_end(options: LumpsOptions, mean: float) -> Array:
    """One throw's odds, tilted until a few averages are those of playing for the most points.

    Adding a little of a trait to the worths raises the turn's value by that trait's average.
    """
    ends = outcomes(options)
    size = ends.points / ends.points[-1]
    traits = np.column_stack(
        [size, size**2, np.sqrt(size), *([ends.again, ends.again * size] * options.roll_again)]
    )
    worth = outcome_worths.in_points(ends, mean)
    nudged = np.hstack([worth, worth + _NUDGE * traits])
    values = np.array([TurnSolver(options, each[:, None]).from_the_start()[0] for each in nudged.T])
    traits = traits - (values[1:] - values[0]) / _NUDGE

    # Newton's method, on a convex total whose lowest point gives every trait its average.
    chances = ends.in_one_throw
    for _ in range(_NEWTON_STEPS):
        slope = chances @ traits
        step = traits @ np.linalg.lstsq((traits.T * chances) @ traits, -slope)[0]
        chances = chances * np.exp(step / max(1, step.max()))
        chances /= chances.sum()
    return chances
