"""Estimated chances to win, for any number of players and any ending.

The ending is applied to the real scores. Only the turns still to come are modelled.
"""

from functools import partial
from math import log, prod, sqrt
from typing import NamedTuple

import numpy as np

from dicetable.strategy.lumps.score_distribution import ScoreDistribution
from dicetable.strategy.lumps.turn.multisets import Array


class Field(NamedTuple):
    """One player's view of a round. `to_play` is who has yet to finish a turn in it."""

    rivals: Array
    rivals_to_play: Array
    rivals_sit_earlier: Array
    to_play: bool

    @classmethod
    def seen_by(cls, player: int, scores: Array, to_play: Array) -> "Field":
        """From everyone still in the game, in seat order."""
        rivals = np.delete(np.arange(len(scores)), player)
        return cls(scores[rivals], to_play[rivals], rivals < player, bool(to_play[player]))


def everyones_chances(
    scoring: ScoreDistribution, ending: str, scores: Array, to_play: Array
) -> Array:
    if ending == "equal_turns" and scores.max() < scoring.target:
        each = _everyone_tops_a_round(scoring, scores, to_play)
    else:
        each = [
            chances(scoring, ending, scores[[player]], Field.seen_by(player, scores, to_play))[0]
            for player in range(len(scores))
        ]
    return np.asarray(np.divide(each, sum(each)))


def chances(scoring: ScoreDistribution, ending: str, scores: Array, field: Field) -> Array:
    """The player's chance with each of these scores."""
    if ending == "first":
        return _first_there(scoring, scores, field)
    # With two left, putting the lowest out is the same as the highest winning.
    if ending == "elimination" and len(field.rivals) > 1:
        return _outlasts(scoring, scores, field)
    closing = np.maximum(scores, field.rivals.max()) >= scoring.target
    chance = np.empty(len(scores))
    for these, model in ((closing, _tops_this_round), (~closing, _tops_a_round)):
        if these.any():
            chance[these] = model(scoring, scores[these], field)
    return chance


def in_a_duel(
    first: ScoreDistribution, second: ScoreDistribution, ending: str, scores: tuple[int, ...]
) -> float:
    """The starter's chance at the top of a round, between two who score differently."""
    mine = _crossing(first, scores[0], to_play=True)[0]
    theirs, still_short = _crossing(second, scores[1], to_play=True)
    shape = np.maximum(mine.shape, theirs.shape)
    mine, theirs, still_short = (
        np.pad(one, [(0, size - has) for size, has in zip(shape, one.shape, strict=False)])
        for one in (mine, theirs, still_short)
    )
    beaten = theirs.sum(axis=1, keepdims=True) if ending == "first" else _under(theirs)
    return float(np.clip((mine * (still_short[:, None] + beaten)).sum(), 0, 1))


def _first_there(scoring: ScoreDistribution, scores: Array, field: Field) -> Array:
    short = scoring.short[np.maximum(scoring.target - scores, 0)]
    rivals = scoring.short[scoring.target - field.rivals]
    throws_sooner = np.where(
        field.rivals_to_play == field.to_play, field.rivals_sit_earlier, field.rivals_to_play
    )
    all_short = np.where(throws_sooner[:, None], rivals[:, 1:], rivals[:, :-1]).prod(axis=0)
    return np.where(scores >= scoring.target, 1.0, -np.diff(short) @ all_short)


def _tops_this_round(scoring: ScoreDistribution, scores: Array, field: Field) -> Array:
    """A shared lead counts as half a win."""
    ends, odds = _round_ends(scoring, scores, field.to_play)
    beaten = (_at_most(scoring, ends, field) + _at_most(scoring, ends - 1, field)) / 2
    return np.asarray(beaten @ odds)


def _tops_a_round(scoring: ScoreDistribution, scores: Array, field: Field) -> Array:
    """Sums, over every round that could be the last, the chance of finishing it highest."""
    beaten = prod(map(partial(_beaten, scoring), field.rivals, field.rivals_to_play))
    return np.array(
        [np.vdot(_crossing(scoring, score, field.to_play)[0], beaten) for score in scores]
    )


def _everyone_tops_a_round(
    scoring: ScoreDistribution, scores: Array, to_play: Array
) -> list[float]:
    """The same for all at once, so that a large table costs no more for each player."""
    all_beaten = prod(map(partial(_beaten, scoring), scores, to_play))
    return [
        float(np.vdot(_crossing(scoring, *player)[0], all_beaten / _beaten(scoring, *player)))
        for player in zip(scores, to_play, strict=True)
    ]


def _crossing(scoring: ScoreDistribution, score: int, to_play: bool) -> tuple[Array, Array]:
    """By round: the chances of each score past the target, and of being short after it."""
    past, short = scoring.crossing(scoring.target - score), scoring.short[scoring.target - score]
    if to_play:
        return past[:-1], short[1:]
    return np.vstack([np.zeros_like(past[:1]), past[:-2]]), short[:-1]


def _beaten(scoring: ScoreDistribution, score: int, to_play: bool) -> Array:
    """[round, points past the target]: the chance that these points beat a rival. Never quite 0."""
    past, short = _crossing(scoring, score, to_play)
    return np.asarray(short[:, None] + _under(past) + 1e-30)


def _under(past: Array) -> Array:
    """The chance of passing the target by less. By the same counts as half."""
    return np.asarray(past.cumsum(axis=1) - past / 2)


def _outlasts(scoring: ScoreDistribution, scores: Array, field: Field) -> Array:
    """Someone is put out this round if anyone ends it at the target, and otherwise only later."""
    ends, odds = _round_ends(scoring, scores, field.to_play)
    later = (
        (ends < scoring.target) @ odds * _at_most(scoring, np.array([scoring.target - 1]), field)[0]
    )
    chance = later * _leads_at_last(scoring, scores, field)
    chance += (1 - later) * _survives_and_leads(scoring, scores, field)
    # The two models are too rough to be believed where they make fewer points look better.
    falling = np.argsort(-scores, kind="stable")
    chance[falling] = np.minimum.accumulate(chance[falling])
    return np.asarray(chance)


def _survives_and_leads(scoring: ScoreDistribution, scores: Array, field: Field) -> Array:
    ends, odds = _round_ends(scoring, scores, field.to_play)
    survives = 1 - _at_most(scoring, ends, field, everyone_above=True)
    # If this player survives, it is most likely the lowest rival who does not.
    rivals = np.sort(field.rivals + scoring.mean * field.rivals_to_play)[1:]
    rounds = len(rivals) + field.rivals_to_play.mean() / 2
    return np.asarray((survives * _leads(scoring, ends, rivals, rounds)) @ odds)


def _leads_at_last(scoring: ScoreDistribution, scores: Array, field: Field) -> Array:
    rivals = field.rivals + scoring.mean * field.rivals_to_play
    to_target = max(0.5, (scoring.target - rivals.max()) / scoring.mean)
    rounds = to_target + len(rivals) - 1 + (field.rivals_to_play.mean() + field.to_play) / 2
    return _leads(scoring, scores + scoring.mean * field.to_play, rivals, rounds)


def _leads(scoring: ScoreDistribution, scores: Array, rivals: Array, rounds: float) -> Array:
    """The chance of being highest after so many more rounds, by the Gumbel approximation."""
    sharpness = sqrt(2 * log(len(rivals) + 1) / rounds) / scoring.spread
    against = np.logaddexp.reduce(sharpness * rivals)
    return np.asarray(np.exp(-np.logaddexp(0, against - sharpness * scores)))


def _round_ends(scoring: ScoreDistribution, scores: Array, to_play: bool) -> tuple[Array, Array]:
    """[score, points to come]: where the player may end this round. And the chance of each."""
    odds = scoring.turn if to_play else np.ones(1)
    return scores[:, None] + np.arange(len(odds)), odds


def _at_most(
    scoring: ScoreDistribution, limits: Array, field: Field, everyone_above: bool = False
) -> Array:
    """The chance that every rival ends this round at or under each limit, or every one above."""
    lowest = limits.min()
    room = np.arange(lowest, limits.max() + 1) - field.rivals[:, None]
    within = np.where(
        field.rivals_to_play[:, None], scoring.turn.cumsum().take(room, mode="clip"), 1
    )
    within = within * (room >= 0)
    return np.asarray((1 - within if everyone_above else within).prod(axis=0)[limits - lowest])
