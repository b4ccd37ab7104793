"""What a first keep is worth: the average, over the second throw, of the best second keep.

This is nearly all of a solve, so there are two ways to do it. `of_every_hold` broadcasts over
long rows of holds and goals; `of_some_holds` looks up the few that one throw can reach.
"""

from collections import Counter
from functools import cache
from itertools import combinations
from math import prod

import numpy as np

from dicetable.strategy.lumps import handfuls
from dicetable.strategy.lumps.handfuls import DICE, Array, Kinds

# By the dice still to throw: [handful held, goal].
Holds = dict[Kinds, Array]

# Row lengths, by the number of dice thrown, that keep the working arrays in the processor's cache.
_ROW_BYTES = {1: 1 << 15, 2: 1 << 14, 3: 1 << 13, 4: 1 << 10}


def of_every_hold(second_keeps: Holds, left: Kinds, fewest: int) -> Array:
    """[handful held, goal], with `left` to throw and at least `fewest` of those to keep."""
    finals = second_keeps[()]
    held = _possible(handfuls.all_but(left))
    worth = np.zeros((len(handfuls.keys(DICE - len(left))), finals.shape[1]), finals.dtype)
    pieces = -(-len(held) * finals[0].nbytes // _ROW_BYTES[len(left)])
    step = -(-len(held) // pieces)
    for start in range(0, len(held), step):
        some = slice(start, start + step)
        average = _Throw(second_keeps, fewest, some).average(_like_dice_first(left))
        worth[held[some]] = average.reshape(-1, finals.shape[1])
    return worth


class _Throw:
    """Arrays with an axis for each die kept, and a last one for some holds times the goals."""

    def __init__(self, second_keeps: Holds, fewest: int, some: slice) -> None:
        self._second_keeps = second_keeps
        self._fewest = fewest
        self._some = some

    def average(self, dice: Kinds) -> Array:
        if len(dice) < 3:
            return np.asarray(self._best(dice, (), 0).reshape(prod(dice), -1).mean(axis=0))
        alike = dice[0] == dice[1]
        without_first = self._without(dice, (), 0)
        without_second = without_first if alike else self._without(dice, (), 1)
        others = [self._without(dice, (), die) for die in range(2, len(dice))]
        finals, places = self._keeping(dice, ())
        weights = _weights(dice, finals.dtype)
        total = np.zeros(finals.shape[1], finals.dtype)
        for first in range(dice[0]):
            # Like dice give the same throw either way round, so only one way is looked at.
            seconds = slice(first if alike else 0, None)
            best = finals.take(places[first, seconds], axis=0)
            np.maximum(best, without_first[seconds], out=best)
            np.maximum(best, without_second[first], out=best)
            for axis, other in enumerate(others, start=1):
                np.maximum(best, other[first, seconds][_new_axis(axis)], out=best)
            rows = best.reshape(-1, len(total))
            total += weights[: len(rows)] @ rows
        return total

    def _best(self, dice: Kinds, rest: Kinds, first_free: int) -> Array:
        """The best of keeping `dice`, or letting go of some from `first_free` on."""
        worth, places = self._keeping(dice, rest)
        best: Array = worth.take(places, axis=0)
        if len(dice) > self._fewest:
            for die in range(first_free, len(dice)):
                np.maximum(best, self._without(dice, rest, die)[_new_axis(die)], out=best)
        return best

    def _without(self, dice: Kinds, rest: Kinds, die: int) -> Array:
        return self._best(dice[:die] + dice[die + 1 :], tuple(sorted((*rest, dice[die]))), die)

    def _keeping(self, dice: Kinds, rest: Kinds) -> tuple[Array, Array]:
        """The worth of keeping each handful that `dice` can show, and each throw's row in that."""
        rows = _second_holds(tuple(sorted(dice)), rest)[:, self._some]
        return self._second_keeps[rest].take(rows, axis=0).reshape(len(rows), -1), _places(dice)


def of_some_holds(second_keeps: Array, left: Kinds, fewest: int, held: Array) -> Array:
    """The same for one goal and a few handfuls. `second_keeps` is from `flattened`."""
    choices, chances = _choices(left, fewest)
    reachable = second_keeps.take(_reachable(len(left), fewest)[held].T)
    return np.asarray(chances @ reachable.take(choices, axis=0).max(axis=0))


def flattened(second_keeps: Holds) -> Array:
    return np.concatenate([second_keeps[rest].ravel() for rest in _rests()])


@cache
def _rests() -> tuple[Kinds, ...]:
    """The dice that a second keep can leave."""
    return tuple(rest for count in range(3) for rest in handfuls.kinds_of(count))


@cache
def _reachable(thrown: int, fewest: int) -> Array:
    """[handful held, second keep]: places in `flattened`, by the dice left and then those kept."""
    blocks, start = [], 0
    for rest in _rests():
        if thrown - len(rest) >= fewest:
            blocks.append(np.int32(start) + handfuls.joined(thrown - len(rest), DICE - thrown))
        start += len(handfuls.keys(DICE - len(rest)))
    return np.ascontiguousarray(np.concatenate(blocks).T)


@cache
def _choices(left: Kinds, fewest: int) -> tuple[Array, Array]:
    """[choice, throw]: columns of `_reachable`. And each throw's chance."""
    faces = np.indices(left).reshape(len(left), -1)
    for kind in Counter(left):
        like = np.equal(left, kind)
        faces[like] = np.sort(faces[like], axis=0)
    _, first, ways = np.unique(np.ravel_multi_index(tuple(faces), left), True, return_counts=True)
    shown = handfuls.KEY_OF_FACE[faces[:, first]]
    choices, start = [], 0
    for rest in _rests():
        if (size := len(left) - len(rest)) < fewest:
            break
        for kept in combinations(range(len(left)), size):
            if rest == tuple(kind for die, kind in enumerate(left) if die not in kept):
                choices.append(start + handfuls.numbered(size, shown[list(kept)].sum(axis=0)))
        start += len(handfuls.keys(size))
    return np.array(choices), ways / prod(left)


@cache
def _possible(kinds: Kinds) -> Array:
    return np.flatnonzero(handfuls.chances(kinds))


@cache
def _places(dice: Kinds) -> Array:
    return np.asarray(_possible(tuple(sorted(dice))).searchsorted(handfuls.throws(dice)))


@cache
def _second_holds(dice: Kinds, rest: Kinds) -> Array:
    """[handful that `dice` can show, handful that the first keep can hold]: the two together."""
    first_keep = handfuls.all_but(dice + rest)
    together = handfuls.joined(len(dice), len(first_keep))
    return together.take(_possible(dice), axis=0).take(_possible(first_keep), axis=1)


@cache
def _like_dice_first(left: Kinds) -> Kinds:
    pair = max((faces for faces in left if left.count(faces) == 2), default=None)
    return tuple(sorted(left, key=lambda faces: faces != pair))


@cache
def _weights(dice: Kinds, dtype: np.dtype[np.floating]) -> Array:
    weights = np.full(dice[1:], 1 / prod(dice), dtype)
    if dice[0] == dice[1]:
        weights[1:] *= 2
    return weights.ravel()


@cache
def _new_axis(axis: int) -> tuple[slice | None, ...]:
    return (*(slice(None),) * axis, None)
