"""What the few first keeps that one throw can reach are worth, for a hint.

Here each second keep is simply looked up. `all_holds` gives the same values for a whole solve.
"""

from functools import cache
from itertools import combinations

import numpy as np

from dicetable.strategy.lumps.turn import multisets
from dicetable.strategy.lumps.turn.multisets import DICE_COUNT, Array, Holds, Kinds


def first_keeps(second_keeps: Array, left: Kinds, fewest: int, held: Array) -> Array:
    """For one goal. `second_keeps` is from `flattened`, and `fewest` of `left` must be kept."""
    keeps, chances = _choices(left, fewest)
    worth = second_keeps.take(_reachable(len(left), fewest)[held].T)
    return np.asarray(chances @ worth.take(keeps, axis=0).max(axis=0))


def flattened(second_keeps: Holds) -> Array:
    return np.concatenate([second_keeps[rest].ravel() for rest in _rests()])


@cache
def _rests() -> tuple[Kinds, ...]:
    """The dice that a second keep can leave."""
    return tuple(rest for count in range(3) for rest in multisets.kinds_of(count))


@cache
def _reachable(thrown: int, fewest: int) -> Array:
    """[multiset held, second keep]: places in `flattened`, by the dice left and then those kept."""
    blocks, start = [], 0
    for rest in _rests():
        if thrown - len(rest) >= fewest:
            blocks.append(
                np.int32(start) + multisets.joined(thrown - len(rest), DICE_COUNT - thrown)
            )
        start += len(multisets.keys(DICE_COUNT - len(rest)))
    return np.ascontiguousarray(np.concatenate(blocks).T)


@cache
def _choices(left: Kinds, fewest: int) -> tuple[Array, Array]:
    """[choice, throw]: columns of `reachable`. And each throw's chance."""
    shown, chances = multisets.different_throws(left)
    columns, start = [], 0
    for rest in _rests():
        if (size := len(left) - len(rest)) < fewest:
            break
        for kept in combinations(range(len(left)), size):
            if rest == tuple(kind for die, kind in enumerate(left) if die not in kept):
                columns.append(start + multisets.numbered(size, shown[list(kept)].sum(axis=0)))
        start += len(multisets.keys(size))
    return np.array(columns), chances
