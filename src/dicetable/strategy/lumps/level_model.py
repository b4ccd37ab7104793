"""Chances between two players of given levels, each drawing every turn from their own distribution."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from dicetable.games.lumps.options import LumpsOptions
from dicetable.strategy import solution_cache
from dicetable.strategy.lumps import turn_samples
from dicetable.strategy.lumps.estimates import highest_score, race
from dicetable.strategy.lumps.estimates.standings import Standings
from dicetable.strategy.lumps.score_distribution import ScoreDistribution, score_distribution
from dicetable.strategy.lumps.solve_spec import LumpsSolveSpec


def starter_chance(options: LumpsOptions, levels: Sequence[str]) -> float:
    # What `gentle` scores depends on the scores, which this model leaves out.
    steady = ("beginner" if level == "gentle" else level for level in levels)
    first, second = (_scoring(options.level, level) for level in steady)
    table = Standings(np.array(options.head_starts(2)), np.ones(2, bool))
    if options.ending == "first":
        return min(race.starter_chance(first, second, table.scores), 1)
    rounds = highest_score.Rounds([first, second], table)
    own, theirs = (rounds.chance(seat, score) for seat, score in enumerate(table.scores))
    return own / (own + theirs)


@lru_cache(maxsize=8)
def _scoring(options: LumpsOptions, level: str) -> ScoreDistribution:
    if level not in turn_samples.BOTS:
        return score_distribution(options)
    spec = LumpsSolveSpec.of(level, options)
    if shipped := solution_cache.find(spec):
        turn = np.frombuffer(shipped, "<f8")
    else:
        turn = turn_samples.shares(level, spec.options, turn_samples.QUICK_TURNS)
    return ScoreDistribution(options.target, turn, float(turn @ np.arange(len(turn))))
