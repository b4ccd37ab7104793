"""The round in which someone reaches the target is finished, and the highest score wins it."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from dicetable.strategy.lumps.estimates.standings import Standings
from dicetable.strategy.lumps.score_distribution import ScoreDistribution
from dicetable.strategy.lumps.turn.multisets import Array


def chances(scoring: ScoreDistribution, table: Standings, player: int, scores: Array) -> Array:
    is_last = np.maximum(scores, table.scores[table.rivals(player)].max()) >= scoring.target
    chance = np.empty(len(scores))
    if is_last.any():
        chance[is_last] = _tops_this_round(scoring, table, player, scores[is_last])
    if not is_last.all():
        rounds = Rounds([scoring] * len(table.scores), table)
        chance[~is_last] = [rounds.chance(player, score) for score in scores[~is_last]]
    return chance


def _aims(scoring: ScoreDistribution, table: Standings) -> Array:
    """For each seat: the share of its competition that will have thrown when it does."""
    projected = table.projected(scoring)
    threat = np.exp(np.maximum((projected - projected.max()) / scoring.spread, -30))
    return np.asarray((threat.cumsum() - threat) / (threat.sum() - threat)).clip(0, 1)


class Rounds:
    """Every round that could be the last, while nobody has reached the target yet.

    Arrays are [round, points past the target]: the chance that those points beat some rivals.
    Whoever has an earlier seat's score to beat aims for it.
    """

    def __init__(self, scorings: Sequence[ScoreDistribution], table: Standings) -> None:
        self._scorings, self._table = scorings, table
        self._aims = _aims(scorings[0], table)
        self._shape = np.max([(len(one.totals) - 1, len(one.turn)) for one in scorings], axis=0)
        # Before each seat: that nobody has set a score, and that somebody has but a lower one.
        self._before = [(np.ones((self._shape[0], 1)), np.zeros(self._shape))]
        chasing = []
        for seat, score in enumerate(table.scores):
            (plain, short), (aimed, aimed_short) = self._crossings(seat, score)
            chasing.append(aimed_short + _under(aimed))
            nobody, lower = self._before[-1]
            self._before.append((nobody * short, nobody * _under(plain) + lower * chasing[-1]))
        self._after = list(accumulate([np.ones(self._shape), *chasing[:0:-1]], np.multiply))[::-1]

    def chance(self, player: int, score: int) -> float:
        (plain, _), (aimed, _) = self._crossings(player, score)
        nobody, lower = self._before[player]
        return float(np.vdot(nobody * plain + lower * aimed, self._after[player]))

    def _crossings(self, seat: int, score: int) -> list[tuple[Array, Array]]:
        scoring, found = self._scorings[seat], []
        for aim in (0, self._aims[seat]):
            past, short = scoring.crossing(
                max(scoring.target - score, 1), self._table.to_play[seat], aim
            )
            whole_past, whole_short = np.zeros(self._shape), np.zeros((self._shape[0], 1))
            whole_past[: len(past), : past.shape[1]], whole_short[: len(short), 0] = past, short
            found.append((whole_past, whole_short))
        return found


def _under(past: Array) -> Array:
    """The chance of passing the target by fewer points than each number. A tie counts as half."""
    return np.asarray(past.cumsum(axis=1) - past / 2)


def _tops_this_round(
    scoring: ScoreDistribution,
    table: Standings,
    player: int,
    scores: Array,
    is_replay: bool = False,
) -> Array:
    """A shared lead means another round for everyone, in which it counts as half a win."""
    turns, rivals = scoring.blend(_aims(scoring, table)), table.rivals(player)
    ends, odds = table.round_ends(player, scores, turns[player])
    totals = np.arange(ends.min(), ends.max() + 1)
    done, later = rivals[~table.to_play[rivals]], rivals[table.to_play[rivals]]
    mark = table.scores[done].max(initial=-1)

    def later_at_most(limits: Array) -> Array:
        room = limits - table.scores[later, None]
        within = np.take_along_axis(
            turns[later].cumsum(axis=1), room.clip(0, turns.shape[1] - 1), 1
        )
        return np.asarray((within * (room >= 0)).prod(axis=0))

    under, level = later_at_most(totals - 1), later_at_most(totals)
    chance = np.where(totals > mark, (under + level) / 2, 0)
    if not is_replay and totals[0] <= mark:
        unbeaten, unmatched = later_at_most(np.array([mark, mark - 1]))
        is_shared = (table.scores[done] == mark).sum() > 1
        replayed = np.where(totals == mark, unbeaten, unbeaten - unmatched * (not is_shared))
        reached = np.minimum(table.projected(scoring).round().astype(int), mark)
        replay = Standings(reached, np.ones_like(table.to_play))
        behind = totals <= mark
        chance[behind] = replayed[behind] * _tops_this_round(
            scoring, replay, player, totals[behind], True
        )
    return np.asarray(chance[ends - totals[0]] @ odds)
