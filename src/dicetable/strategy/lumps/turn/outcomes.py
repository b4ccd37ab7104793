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


def _scores(options: LumpsOptions) -> tuple[Array, Array]:
    """`scoring.score` for every multiset of eight at once."""
    counts = multisets.counts(DICE_COUNT).T
    shows = counts > 0
    ending_at = np.zeros_like(counts)
    for place in range(len(VALUES)):
        ending_at[place] = (ending_at[place - 1] + 1) * shows[place]
    length, top = ending_at.max(axis=0), VALUES[ending_at.argmax(axis=0)]

    unpaid = (0,) * BONUS_FROM
    run = np.array(unpaid + options.bonus_run)[length]
    alike = np.array(unpaid + options.bonus_kind)[counts.max(axis=0)]
    parity = options.bonus_parity * (counts[::2].sum(axis=0) % DICE_COUNT == 0)
    in_run = (run > 0) & (VALUES[:, None] > top - length) & (VALUES[:, None] <= top)
    all_scored = (parity > 0) | ((counts != 1) | in_run).all(axis=0)
    return VALUES @ (counts - shows) + run + alike + parity, all_scored
