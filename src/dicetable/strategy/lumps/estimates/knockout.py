"""Once someone reaches the target, each round puts the lowest score out.

For as long as a player survives, who else goes out does not depend on them. So one simulated future
gives the least score from which they would win it, and serves for all of their scores at once.
"""

from functools import lru_cache
from math import log, sqrt

import numpy as np

from dicetable.strategy.lumps.estimates.standings import Standings
from dicetable.strategy.lumps.score_distribution import ScoreDistribution
from dicetable.strategy.lumps.turn.multisets import Array

# With more players than this, futures cost too much for what they tell.
MOST_SIMULATED = 10
FUTURES_FOR_THREE, FEWEST_FUTURES = 12_000, 1_500
# Rounds beyond one for each rival, since a tie for lowest puts nobody out.
_SPARE_ROUNDS = 2
# How much of an aimed turn's advantage is taken before the last round, when points count too.
_EARLY_AIM = 0.5
_GONE = 30_000


def chances(scoring: ScoreDistribution, table: Standings, player: int, scores: Array) -> Array:
    if len(table.scores) > MOST_SIMULATED:
        return _in_a_crowd(scoring, table, player, scores)
    rivals = table.rivals(player)
    gained, edge = (one.copy() for one in _futures(scoring, len(table.scores)))
    gained -= gained[:1] * ~table.to_play[:, None]
    edge[0, ~table.to_play] = 0
    totals = gained[:, rivals] + table.scores[rivals, None].astype(np.int16)
    own, latest = gained[:, player], len(gained) - len(rivals) - _SPARE_ROUNDS
    rivals_start = np.minimum((totals.max(axis=1) < scoring.target).sum(axis=0), latest)
    needed = (scoring.target - scores)[:, None, None].astype(np.int16)
    starts = np.minimum((own[: rivals_start.max()] < needed).sum(axis=1), rivals_start)

    won = np.zeros(len(scores))
    for start in range(starts.min(), starts.max() + 1):
        futures = np.flatnonzero((starts == start).any(axis=0))
        rounds = slice(start, start + len(rivals) + _SPARE_ROUNDS)
        theirs, mine, edges = (one[rounds].take(futures, axis=-1) for one in (totals, own, edge))
        margin = scores[:, None].astype(np.float32) - _least_to_win(theirs, mine, edges, player)
        # A tie for lowest is as good as half a survival.
        won += ((margin + 0.5).clip(0, 1) * (starts[:, futures] == start)).sum(axis=1)
    return np.asarray(won / starts.shape[1])


def _least_to_win(totals: Array, own: Array, edge: Array, player: int) -> Array:
    """The least score that wins each future. Arrays are [round, seat, future], from the knockout."""
    least = np.full(own.shape[1], -_GONE, np.float32)
    is_in = np.ones(totals.shape[1:], bool)
    # Of two who are fighting to stay in, the later seat knows what it needs.
    sits_later = (np.arange(len(is_in)) >= player)[:, None]
    for rivals, mine, edges in zip(totals, own, edge, strict=True):
        standing, left = np.where(is_in, rivals, _GONE), is_in.sum(axis=0)
        advantage = np.where(sits_later, np.delete(edges, player, axis=0), -edges[player])
        aimed = standing + advantage * np.where(left == 1, np.float32(1), np.float32(_EARLY_AIM))
        least = np.where(left > 0, np.maximum(least, aimed.min(axis=0) - mine), least)
        is_lowest = standing == standing.min(axis=0)
        is_in &= ~(is_lowest & (is_lowest.sum(axis=0) == 1))
    return least


@lru_cache(maxsize=4)
def _futures(scoring: ScoreDistribution, seats: int) -> tuple[Array, Array]:
    """[round, seat, future]: the points gained so far, and what aiming that round would add."""
    rounds = int(1.3 * scoring.target / scoring.mean) + seats + _SPARE_ROUNDS + 2
    count = max(FUTURES_FOR_THREE * 9 // seats**2, FEWEST_FUTURES)
    # The random shares are evenly spread and shuffled, which is steadier than drawing them.
    shares = np.broadcast_to(
        (np.arange(count, dtype=np.float32) + 0.5) / count, (rounds, seats, count)
    )
    shares = np.random.default_rng(1).permuted(shares, axis=2)
    plain, aimed = (one.cumsum().searchsorted(shares) for one in (scoring.turn, scoring.aimed))
    return plain.cumsum(axis=0).astype(np.int16), (aimed - plain).astype(np.int8)


def _in_a_crowd(scoring: ScoreDistribution, table: Standings, player: int, scores: Array) -> Array:
    """Survive this round, if it puts anyone out, and lead at the end by the Gumbel approximation."""
    rivals = table.rivals(player)
    projected = table.projected(scoring)[rivals]
    ends, odds = table.round_ends(player, scores, scoring.turn)
    totals = np.arange(ends.min(), ends.max() + 1)
    # A lead has to last only until most of the others are out.
    rounds = max(0, (scoring.target - projected.max()) / scoring.mean) + len(rivals) / 2
    sharpness = sqrt(2 * log(len(rivals) + 1) / rounds) / scoring.spread
    against = np.logaddexp.reduce(sharpness * projected)
    chance = np.exp(-np.logaddexp(0, against - sharpness * totals))
    if table.scores[rivals].max() >= scoring.target:
        room = totals - table.scores[rivals, None]
        within = np.where(
            table.to_play[rivals, None], scoring.turn.cumsum().take(room, mode="clip"), 1
        )
        chance *= 1 - (1 - within * (room >= 0)).prod(axis=0)
    return np.asarray(chance[ends - totals[0]] @ odds)
