"""The first to the target wins. Everyone knows what they need, so each last turn is aimed."""

import numpy as np

from dicetable.strategy.lumps.estimates.standings import Standings
from dicetable.strategy.lumps.score_distribution import ScoreDistribution
from dicetable.strategy.lumps.turn.multisets import Array


def chances(scoring: ScoreDistribution, table: Standings, player: int, scores: Array) -> Array:
    rivals, to_play = table.rivals(player), table.to_play
    own = scoring.short[1, np.maximum(scoring.target - scores, 0)]
    theirs = scoring.short[1, scoring.target - table.scores[rivals]]
    throws_sooner = np.where(to_play[rivals] == to_play[player], rivals < player, to_play[rivals])
    all_short = np.where(throws_sooner[:, None], theirs[:, 1:], theirs[:, :-1]).prod(axis=0)
    return np.where(scores >= scoring.target, 1.0, -np.diff(own) @ all_short)


def starter_chance(first: ScoreDistribution, second: ScoreDistribution, scores: Array) -> float:
    """The starter's chance in a game of two, each of whom has their own score distribution."""
    own, theirs = (
        first.short[1, first.target - scores[0]],
        second.short[1, second.target - scores[1]],
    )
    turns = min(len(own) - 1, len(theirs))
    return float(-np.diff(own)[:turns] @ theirs[:turns])
