"""Estimated chances to win, for any number of players and any ending.

The ending is applied to the real scores. Only the turns still to come are modelled.
"""

import numpy as np

from dicetable.strategy.lumps.estimates import highest_score, knockout, race
from dicetable.strategy.lumps.estimates.standings import Standings
from dicetable.strategy.lumps.score_distribution import ScoreDistribution
from dicetable.strategy.lumps.turn.multisets import Array


def chances(
    scoring: ScoreDistribution, ending: str, table: Standings, player: int, scores: Array
) -> Array:
    """The player's chance with each of these scores, in place of their own."""
    if ending == "first":
        return race.chances(scoring, table, player, scores)
    # With two left, putting the lowest out is the same as the highest winning.
    if ending == "elimination" and len(table.scores) > 2:
        return knockout.chances(scoring, table, player, scores)
    return highest_score.chances(scoring, table, player, scores)


def everyones_chances(scoring: ScoreDistribution, ending: str, table: Standings) -> Array:
    players = range(len(table.scores))
    if ending == "equal_turns" and table.scores.max() < scoring.target:
        rounds = highest_score.Rounds([scoring] * len(players), table)
        each = [rounds.chance(player, table.scores[player]) for player in players]
    else:
        each = [chances(scoring, ending, table, one, table.scores[[one]])[0] for one in players]
    floored = np.maximum(each, 1e-30)
    return np.asarray(floored / floored.sum())
