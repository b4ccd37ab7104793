"""The ways a turn can end, as far as any goal cares: its points, and whether it rolls again."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.scoring import BONUS_FROM
from dicetable.strategy.lumps.turn import multisets
from dicetable.strategy.lumps.turn.multisets import DICE_COUNT, VALUES, Array


class Outcomes(NamedTuple):
    """In order of points, so the first is the turn that scores least."""

    points: Array
    again: Array
    of_multiset: Array
    in_one_throw: Array


@lru_cache(maxsize=16)
def outcomes(options: LumpsOptions) -> Outcomes:
    points, all_scored = _scores(options)
    chances = multisets.chances(FACES)
    # Multisets that these dice cannot show are never reached; calling them 0 keeps the list short.
    codes = (2 * points + (all_scored & options.roll_again)) * (chances > 0)
    distinct, of_multiset = np.unique(codes, return_inverse=True)
    return Outcomes(
        distinct // 2, distinct % 2 == 1, of_multiset, np.bincount(of_multiset, chances)
    )


class Bonuses(NamedTuple):
    """For every multiset of eight: each bonus's points, and the longest run's length and top."""

    run: Array
    alike: Array
    parity: Array
    length: Array
    top: Array


@lru_cache(maxsize=2)
def bonuses(options: LumpsOptions) -> Bonuses:
    counts = multisets.counts(DICE_COUNT).T
    ending_at = np.zeros_like(counts)
    for place in range(len(VALUES)):
        ending_at[place] = (ending_at[place - 1] + 1) * (counts[place] > 0)
    length, unpaid = ending_at.max(axis=0), (0,) * BONUS_FROM
    return Bonuses(
        np.array(unpaid + options.bonus_run)[length],
        np.array(unpaid + options.bonus_kind)[counts.max(axis=0)],
        options.bonus_parity * (counts[::2].sum(axis=0) % DICE_COUNT == 0),
        length,
        VALUES[ending_at.argmax(axis=0)],
    )


def _scores(options: LumpsOptions) -> tuple[Array, Array]:
    """`scoring.score` for every multiset of eight at once."""
    counts = multisets.counts(DICE_COUNT).T
    run, alike, parity, length, top = bonuses(options)
    in_run = (run > 0) & (VALUES[:, None] > top - length) & (VALUES[:, None] <= top)
    all_scored = (parity > 0) | ((counts != 1) | in_run).all(axis=0)
    return VALUES @ (counts - (counts > 0)) + run + alike + parity, all_scored
