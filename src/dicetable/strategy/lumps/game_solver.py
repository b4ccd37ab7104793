"""Whole games solved backwards, a turn at a time.

Scores only rise, so a position depends on higher ones, and on its equals through a turn that scores
nothing. That is rare, so a good guess at the equals is nearly the answer. A position is solved again
until its guess can no longer matter.
"""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.scoring import solitaire_grade
from dicetable.strategy import process_pool
from dicetable.strategy.interfaces import OnProgress
from dicetable.strategy.lumps import outcome_worths, turn_samples
from dicetable.strategy.lumps.turn.multisets import Array
from dicetable.strategy.lumps.turn.outcomes import outcomes
from dicetable.strategy.lumps.turn.solver import TurnSolver
from dicetable.strategy.lumps.warm_start import WarmStart

# The most that a guess may move one turn's value, were a player to aim for a score of nothing.
# Nobody does, so the real error is far less.
WIN_TOLERANCE = 1e-6
SOLITAIRE_TOLERANCE = 1e-7
POINTS_TOLERANCE = 1e-10

# More would not fit the processor's cache.
_GOALS_AT_ONCE = 4
_ALLOCATOR_HINT = 30 << 20
# With outcomes worth this nearly the same, the game is decided and play cannot matter.
_DECIDED = 1e-9

Play = Callable[[Array], Array]


def solve(goal: str, options: LumpsOptions, progress: OnProgress, team_size: int) -> Array:
    if goal == "points":
        return np.array([most_points(options)])
    if goal == "solitaire":
        return _fewest_turns(options, progress)
    if goal == "grades":
        return _best_grades(options, progress)
    if goal in turn_samples.BOTS:
        return turn_samples.shares(goal, options, turn_samples.THOROUGH_TURNS)
    with process_pool.team(team_size) as starmap:
        return _best_chances(options, progress, partial(_shared_out, starmap, options))


def best_play(options: LumpsOptions, worth: Array) -> Array:
    """The value of a turn for each column of `worth`, to within 1e-7 of that column's range."""
    # Once glibc has freed a block this large, it keeps freed memory for the next array instead of
    # faulting it in again, which took a third of the time.
    np.empty(_ALLOCATOR_HINT, np.uint8)
    values: Array = worth.mean(axis=0)
    undecided = np.flatnonzero(np.ptp(worth, axis=0) > _DECIDED)
    for start in range(0, len(undecided), _GOALS_AT_ONCE):
        some = undecided[start : start + _GOALS_AT_ONCE]
        # Single precision is twice as fast, and loses little once the worths are centred on 0.
        centre = outcomes(options).in_one_throw @ worth[:, some]
        centred = (worth[:, some] - centre).astype(np.float32)
        values[some] = centre + TurnSolver(options, centred).from_the_start()
    return values


@lru_cache(maxsize=64)
def most_points(options: LumpsOptions, tolerance: float = POINTS_TOLERANCE) -> float:
    """A fresh turn's expected points, rolls again included."""

    def gain(guess: float) -> float:
        worth = outcome_worths.in_points(outcomes(options), guess)
        return float(TurnSolver(options, worth).from_the_start()[0]) - guess

    # The gain is convex and falling, so secants climb to its root without overshooting.
    last, last_gain = 0.0, gain(0.0)
    guess = last_gain
    while options.roll_again and (new_gain := gain(guess)) > tolerance:
        step = new_gain * (guess - last) / (last_gain - new_gain)
        last, last_gain, guess = guess, new_gain, guess + step
    return guess


def _fewest_turns(options: LumpsOptions, progress: OnProgress) -> Array:
    ends, play = outcomes(options), partial(best_play, options)
    turns = np.ones(options.target)
    leeway = SOLITAIRE_TOLERANCE / _most_blanks(options)
    warm_start = WarmStart(ends)
    for done, score in enumerate(reversed(range(options.target)), start=1):
        scores = np.array([score])
        turns[score] = turns.take(score + 1, mode="clip")

        def worth(values: Array, scores: Array = scores) -> Array:
            turns[scores] = -values
            return outcome_worths.in_solitaire(ends, turns, scores)

        _settle(worth, -turns[scores], play, warm_start, scores[:, None], leeway)
        progress(done, options.target)
    return turns


def _best_chances(options: LumpsOptions, progress: OnProgress, play: Play) -> Array:
    ends, target = outcomes(options), options.target
    wins = np.ones((target, target))
    leeway = WIN_TOLERANCE / _most_blanks(options)
    warm_start = WarmStart(ends)
    done = 0
    for both in reversed(range(2 * target - 1)):
        mine = np.arange(max(0, both - target + 1), min(both, target - 1) + 1)
        theirs = both - mine

        def worth(values: Array, mine: Array = mine, theirs: Array = theirs) -> Array:
            wins[mine, theirs] = values.clip(0, 1)
            return outcome_worths.in_a_duel(ends, wins, mine, theirs)

        nearby = wins[mine, np.minimum(theirs + 1, target - 1)]
        _settle(worth, nearby, play, warm_start, np.column_stack([mine, theirs]), leeway)
        progress(done := done + len(mine), wins.size)
    return wins


def _settle(
    enter: Callable[[Array], Array],
    values: Array,
    play: Play,
    warm_start: WarmStart,
    places: Array,
    leeway: float,
) -> None:
    """Solve positions that depend on each other. `enter` notes their values and gives the worths."""
    values = warm_start.guess(places, enter(values))
    worth = enter(values)
    used = np.full_like(worth, np.inf)
    while (stale := abs(worth[0] - used[0]) > leeway).any():
        used[:, stale] = worth[:, stale]
        values[stale] = play(worth[:, stale])
        worth = enter(values)
    warm_start.learn(places, used, values)


def _best_grades(options: LumpsOptions, progress: OnProgress) -> Array:
    ends, target = outcomes(options), options.target
    champion = max(n for n in range(1, target) if solitaire_grade(n) == "champion")
    expert = max(n for n in range(1, target) if solitaire_grade(n) == "expert")
    chances = np.zeros((expert + 1, target))
    # Each position depends only on fewer turns or a higher score, so a diagonal is solved at once.
    for diagonal in range(target + expert - 1):
        turns = np.arange(max(1, diagonal - target + 2), min(expert, diagonal + 1) + 1)
        scores = target - 2 - diagonal + turns
        worth = outcome_worths.within_turns(ends, chances, turns, scores)
        chances[turns, scores] = best_play(options, worth)
        progress(diagonal + 1, target + expert - 1)
    return chances[[champion, expert], 0]


def _most_blanks(options: LumpsOptions) -> float:
    """The highest chance of scoring nothing that any way of playing has."""
    return float(best_play(options, (outcomes(options).points[:, None] == 0) * 1.0)[0])


def _shared_out(starmap: process_pool.Map[Array], options: LumpsOptions, worth: Array) -> Array:
    """Small parts, so that a core that falls behind is given fewer; and smaller ones at the end.

    Rounding depends on a part's size, so the parts must not depend on the number of cores.
    """
    parts, start = [], 0
    while (left := worth.shape[1] - start) > 0:
        step = _GOALS_AT_ONCE
        while 2 * step > left + 1:
            step //= 2
        parts.append((options, worth[:, start : start + step]))
        start += step
    return np.concatenate(list(starmap(best_play, parts)))
