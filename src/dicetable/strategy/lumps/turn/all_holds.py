"""What every first keep is worth: the average, over the second throw, of the best second keep.

This is nearly all of a solve. Listed one by one there are 88 million second keeps. Instead, two of
the dice thrown are set apart, and what is best to keep of that pair is tabulated once for whatever
else is held. Each of the other one or two dice is then either kept or not, which is a look-up of
whole rows of such tables and a maximum.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations
from types import ModuleType

import numpy as np

from dicetable.strategy.lumps.turn import multisets, numpy_loops
from dicetable.strategy.lumps.turn.multisets import DICE_COUNT, Array, Holds, Kinds

# Unless its buffer is shorter than a row, NumPy copies whatever it broadcasts.
_BUFFER = 16


@np.errstate()  # puts the buffer's size back
def first_keeps(second_keeps: Holds, fewest_to_keep: dict[Kinds, int], loops: ModuleType) -> Holds:
    """`fewest_to_keep` names the dice left to throw, and how many of them must then be kept."""
    np.setbufsize(_BUFFER)
    by_pair = defaultdict(list)
    for left in fewest_to_keep:
        by_pair[_pair_of(left)].append(left)
    worth: Holds = {}
    for pair, lefts in by_pair.items():
        tables = _PairTables(second_keeps, pair, loops)
        worth |= {left: tables.first_keeps(left, fewest_to_keep[left]) for left in lefts}
    return worth


def _pair_of(left: Kinds) -> Kinds:
    """Picks the pair to tabulate: like dice, which have the fewest throws, or a common pair."""
    pairs = list(combinations(left, min(2, len(left))))
    return max(pairs, key=lambda pair: (pair[0] == pair[-1], pair == (4, 6), pair))


class _PairTables:
    """A table has a row for each multiset that the dice held can show, and in it [throw, goal]."""

    def __init__(self, second_keeps: Holds, pair: Kinds, loops: ModuleType) -> None:
        self._second_keeps = second_keeps
        self._pair = pair
        self._loops = loops
        self._tables: dict[tuple[Kinds, int], Array] = {}

    def first_keeps(self, left: Kinds, fewest: int) -> Array:
        finals = self._second_keeps[()]
        goals = finals.shape[1]
        worth = np.zeros((len(multisets.keys(DICE_COUNT - len(left))), goals), finals.dtype)
        worth[_held(left)] = self._average(multisets.all_but(self._pair, left), fewest)
        return worth

    def _average(self, others: Kinds, fewest: int) -> Array:
        """Over the throws of the pair and the other dice, the best keep from them."""
        pair, table = self._pair, self._table
        chances = multisets.different_throws(pair)[1].astype(self._second_keeps[()].dtype)
        if not others:
            return numpy_loops.over_pair(table((), fewest), chances)
        if len(others) == 1:
            tables = table((), fewest - 1), table(others, fewest)
            return np.asarray(self._loops.over_one(*tables, _adding(pair, *others), chances))
        first, second = others
        return np.asarray(
            self._loops.over_two(
                table((), fewest - 2),
                table((second,), fewest - 1),
                table((first,), fewest - 1),
                table(others, fewest),
                _adding((*pair, second), first),
                _adding((*pair, first), second),
                _adding(pair, second),
                chances,
            )
        )

    def _table(self, rest: Kinds, fewest: int) -> Array:
        """The best keep from the pair, with `rest` not kept."""
        if (known := self._tables.get((rest, fewest))) is not None:
            return known
        best = self._table(rest, fewest + 1) if fewest < len(self._pair) else None
        ways = _ways_to_keep(self._pair, rest, fewest)
        table: Array = self._loops.best_of_ways(
            best, [(self._second_keeps[unkept], rows) for unkept, rows in ways]
        )
        self._tables[rest, fewest] = table
        return table


def _held(left: Kinds) -> Array:
    return multisets.possible(multisets.all_but(left))


@cache
def _adding(left: Kinds, die: int) -> Array:
    """[face, row of those held with `die` left too]: the row once it is kept with that face."""
    before = _held((*left, die))
    after = multisets.joined(1, DICE_COUNT - len(left) - 1)[:die, before]
    return np.ascontiguousarray(_held(left).searchsorted(after))


@cache
def _ways_to_keep(pair: Kinds, rest: Kinds, count: int) -> list[tuple[Kinds, Array]]:
    """For each way to keep `count` of the pair: the dice left, and [row, throw]: all that is held."""
    if count < 0:
        return []
    shown = multisets.different_throws(pair)[0]
    together = multisets.joined(count, DICE_COUNT - len(rest) - len(pair))[:, _held(pair + rest)]
    return [
        (
            tuple(sorted(rest + tuple(faces for die, faces in enumerate(pair) if die not in kept))),
            together[multisets.numbered(count, shown[list(kept)].sum(axis=0))].T.astype(
                np.intp, "C"
            ),
        )
        for kept in combinations(range(len(pair)), count)
    ]
