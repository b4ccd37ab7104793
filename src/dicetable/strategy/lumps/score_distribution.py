"""How fast a player scores, for estimates.

A turn is drawn from one of two distributions: `turn`, of playing for points, and `aimed`, whose
chance of each score or more is the best that there is. No one way of playing has all of those, but
a player who knows the score that they need has the one that matters.
"""

from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dicetable.games.lumps.options import LumpsOptions
from dicetable.strategy import solution_cache
from dicetable.strategy.lumps import outcome_worths
from dicetable.strategy.lumps.game_solver import best_reach, most_points
from dicetable.strategy.lumps.solve_spec import LumpsSolveSpec
from dicetable.strategy.lumps.turn.multisets import Array
from dicetable.strategy.lumps.turn.outcomes import outcomes
from dicetable.strategy.lumps.turn.solver import TurnSolver

_MOST_POINTS = 400
_NEGLIGIBLE = 1e-7
_NUDGE = 1e-6
_NEWTON_STEPS = 100


class ScoreDistribution:
    def __init__(self, target: int, turn: Array, mean: float, reach: Array | None = None) -> None:
        self.target = target
        self.mean = mean
        # [points]: the chance of a whole turn, with its rolls again.
        self.turn = turn
        at_least = turn[::-1].cumsum()[::-1]
        if reach is not None:
            known = min(len(reach), len(turn))
            at_least[:known] = np.maximum(at_least[:known], reach[:known])
        self.aimed = -np.diff(np.minimum.accumulate(at_least), append=0)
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
        """[is the last turn aimed, points needed, turns]: the chance of still being short."""
        aimed = [np.convolve(total, self.aimed)[: self.target] for total in self.totals[:-1]]
        both = np.array([self.totals, [self.totals[0], *aimed]])
        return np.pad(both.cumsum(axis=2), ((0, 0), (0, 0), (1, 0))).transpose(0, 2, 1).copy()

    def blend(self, aim: float | Array) -> Array:
        """The turn of a player who knows that share of what they are up against."""
        return np.asarray(self.turn + np.multiply.outer(aim, self.aimed - self.turn))

    def crossing(self, needed: int, to_play: bool, aim: float) -> tuple[Array, Array]:
        """By round: the chances of first getting so far past the target, and of ending it short."""
        reach = min(needed, len(self.turn))
        leaps = sliding_window_view(np.pad(self.blend(aim), (0, len(self.turn))), len(self.turn))
        past = self.totals[:, needed - reach : needed] @ leaps[reach:0:-1].copy()
        short = (1 - aim) * self.short[0, needed] + aim * self.short[1, needed]
        if to_play:
            return past[:-1], short[1:]
        return np.vstack([np.zeros_like(past[:1]), past[:-2]]), short[:-1]


@lru_cache(maxsize=8)
def score_distribution(options: LumpsOptions) -> ScoreDistribution:
    mean = most_points(LumpsSolveSpec.of("points", options).options, 1e-3)
    # Second chances add little to an aim, and would hold up the first hint for seconds.
    spec = LumpsSolveSpec.of("reach", replace(options, clean_slates=0, desperation="off"))
    shipped = solution_cache.find(spec)
    reach = np.frombuffer(shipped, "<f8") if shipped else best_reach(spec.options)
    return ScoreDistribution(options.target, _whole_turn(options, mean), mean, reach)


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
