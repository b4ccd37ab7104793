"""What every first keep is worth: the average, over the second throw, of the best second keep.

This is nearly all of a solve. Listed one by one there are 88 million second keeps. Instead, two of
the dice thrown are set apart, and what is best to keep of that pair is tabulated once for whatever
else is held. Each of the other one or two dice is then either kept or not, which is a look-up of
whole rows of such tables and a maximum.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations

import numpy as np

from dicetable.strategy.lumps.turn import multisets
from dicetable.strategy.lumps.turn.multisets import DICE_COUNT, Array, Holds, Kinds

# Rows this long keep NumPy's loops long, and ten of them within the processor's cache.
_ROW_BYTES = 1 << 15
# Unless its buffer is shorter than a row, NumPy copies whatever it broadcasts.
_BUFFER = 16


@np.errstate()  # puts the buffer's size back
def first_keeps(second_keeps: Holds, fewest_to_keep: dict[Kinds, int]) -> Holds:
    """`fewest_to_keep` names the dice left to throw, and how many of them must then be kept."""
    np.setbufsize(_BUFFER)
    by_pair = defaultdict(list)
    for left in fewest_to_keep:
        by_pair[_pair_of(left)].append(left)
    worth: Holds = {}
    for pair, lefts in by_pair.items():
        tables = _PairTables(second_keeps, pair)
        worth |= {left: tables.first_keeps(left, fewest_to_keep[left]) for left in lefts}
    return worth


def _pair_of(left: Kinds) -> Kinds:
    """Like dice have the fewest different throws. Failing that, pick a pair that is often shared."""
    pairs = list(combinations(left, min(2, len(left))))
    return max(pairs, key=lambda pair: (pair[0] == pair[-1], pair == (4, 6), pair))


class _PairTables:
    def __init__(self, second_keeps: Holds, pair: Kinds) -> None:
        self._second_keeps = second_keeps
        self._pair = pair
        self._tables: dict[tuple[Kinds, int], Array] = {}

    def first_keeps(self, left: Kinds, fewest: int) -> Array:
        finals = self._second_keeps[()]
        others = multisets.all_but(self._pair, left)
        chances = multisets.different_throws(self._pair)[1]
        # [the pair's throw and goal, goal]: one product averages a whole row.
        averaging = np.kron(chances[:, None], np.eye(finals.shape[1])).astype(finals.dtype)
        every = multisets.possible(multisets.all_but(left))
        worth = np.zeros(
            (len(multisets.keys(DICE_COUNT - len(left))), finals.shape[1]), finals.dtype
        )
        step = max(1, _ROW_BYTES // (len(chances) * finals[0].nbytes))
        for start in range(0, len(every), step):
            held = every[start : start + step]
            worth[held] = self._average(others, fewest, held).reshape(len(held), -1) @ averaging
        return worth

    def _average(self, others: Kinds, fewest: int, held: Array) -> Array:
        """Over the throws of the other dice. A row is [held, the pair's throw, goal], flattened."""
        if not others:
            return self._table((), fewest).take(held, axis=0)
        if len(others) == 1:
            best = self._best(others[0], (), fewest, held)
            return np.asarray(_weights(others, best.dtype) @ best)
        first, second = others
        without_first = self._best(second, (first,), fewest, held)
        weights = _weights(others, without_first.dtype)
        total = np.zeros_like(without_first[0])
        for face, holding in enumerate(multisets.joined(1, DICE_COUNT - 4)[:first, held]):
            # Like dice give the same throw either way round, so only one way is looked at.
            lowest = face if first == second else 0
            best = self._best(second, (), fewest - 1, holding, lowest)
            np.maximum(best, without_first[lowest:], out=best)
            total += weights[: len(best)] @ best
        return np.asarray(total)

    def _best(self, die: int, rest: Kinds, fewest: int, held: Array, lowest: int = 0) -> Array:
        """[face of one more die, row]: the best keep from it and the pair, with `rest` not kept."""
        with_die = multisets.joined(1, DICE_COUNT - len(rest) - len(self._pair) - 1)[lowest:die]
        kept = self._table(rest, fewest - 1).take(with_die.take(held, axis=1), axis=0)
        np.maximum(
            kept, self._table(tuple(sorted((*rest, die))), fewest).take(held, axis=0), out=kept
        )
        return kept.reshape(len(kept), -1)

    def _table(self, rest: Kinds, fewest: int) -> Array:
        """[all else that is held, the pair's throw, goal]: the best keep from the pair."""
        if (known := self._tables.get((rest, fewest))) is not None:
            return known
        best = self._table(rest, fewest + 1) if fewest < len(self._pair) else None
        for unkept, rows in _ways_to_keep(self._pair, len(rest), fewest):
            worth = self._second_keeps[tuple(sorted(rest + unkept))].take(rows, axis=0)
            best = worth if best is None else np.maximum(best, worth, out=worth)
        assert best is not None
        self._tables[rest, fewest] = best
        return best


@cache
def _ways_to_keep(pair: Kinds, rest: int, count: int) -> list[tuple[Kinds, Array]]:
    """For each way to keep `count` of the pair: the dice left, and [else held, throw]: all held."""
    shown = multisets.different_throws(pair)[0]
    together = multisets.joined(count, DICE_COUNT - rest - len(pair))
    return [
        (
            tuple(faces for die, faces in enumerate(pair) if die not in kept),
            together[multisets.numbered(count, shown[list(kept)].sum(axis=0))].T.copy(),
        )
        for kept in combinations(range(len(pair)), count)
    ]


@cache
def _weights(dice: Kinds, dtype: np.dtype[np.floating]) -> Array:
    """The chance of each face of the last die, and of one face of any other."""
    weights = np.full(dice[-1], 1 / np.prod(dice), dtype)
    if dice == (dice[0], dice[0]):
        weights[1:] *= 2
    return weights
