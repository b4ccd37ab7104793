"""`numpy_loops` for Numba, and for exactly eight goals. They go through memory once, not four times.

Only a whole game's solve repays the seconds of compiling. The browser edition never imports this.
"""

import numpy as np
from numba import njit

from dicetable.strategy.lumps.turn.multisets import Array
from dicetable.strategy.lumps.turn.simd import add_scaled, larger, load, store, zeros

GOALS = 8


def best_of_ways(best: Array | None, ways: list[tuple[Array, Array]]) -> Array:
    if not ways:
        assert best is not None
        return best
    (worth, rows), (other_worth, other_rows) = ways[0], ways[-1]
    result = _aligned(rows.size * GOALS).reshape(len(rows), -1)
    looked_up = worth, rows.ravel(), other_worth, other_rows.ravel()
    _best_of_ways(result, result if best is None else best, best is not None, *looked_up)
    return result


def _aligned(size: int) -> Array:
    """An empty array, aligned so that no row of eight straddles two cache lines."""
    room = np.empty(size + GOALS, np.float32)
    start = -room.ctypes.data // room.itemsize % GOALS
    return room[start : start + size]


@njit(nogil=True)
def _best_of_ways(
    result: Array,
    best: Array,
    has_best: bool,
    worth: Array,
    rows: Array,
    other_worth: Array,
    other_rows: Array,
) -> None:
    for at in range(len(rows)):
        found = larger(load(worth, rows[at]), load(other_worth, other_rows[at]))
        store(result, at, larger(found, load(best, at)) if has_best else found)


@njit(nogil=True)
def over_one(kept: Array, unkept: Array, with_die: Array, chances: Array) -> Array:
    totals, throws = np.empty((len(unkept), GOALS), np.float32), len(chances)
    for row in range(len(unkept)):
        total = zeros()
        for face in range(len(with_die)):
            keeping, part = with_die[face, row] * throws, zeros()
            for throw in range(throws):
                best = larger(load(kept, keeping + throw), load(unkept, row * throws + throw))
                part = add_scaled(part, chances[throw], best)
            total = add_scaled(total, 1 / len(with_die), part)
        store(totals, row, total)
    return totals


@njit(nogil=True)
def over_two(
    both: Array,
    first_only: Array,
    second_only: Array,
    neither: Array,
    with_first: Array,
    with_second: Array,
    then_second: Array,
    chances: Array,
) -> Array:
    totals, throws = np.empty((len(neither), GOALS), np.float32), len(chances)
    are_alike = len(with_first) == len(with_second)
    chance = np.float32(1 / len(with_first) / len(with_second))
    sums = np.empty((throws, GOALS), np.float32)
    without_first = np.empty((len(with_second) * throws, GOALS), np.float32)
    for row in range(len(neither)):
        for other in range(len(with_second)):
            second = with_second[other, row] * throws
            for throw in range(throws):
                best = larger(
                    load(second_only, second + throw), load(neither, row * throws + throw)
                )
                store(without_first, other * throws + throw, best)
                store(sums, throw, zeros())
        for face in range(len(with_first)):
            holding = with_first[face, row]
            for other in range(face if are_alike else 0, len(with_second)):
                weight = chance + chance if are_alike and other > face else chance
                two, first = then_second[other, holding] * throws, holding * throws
                for throw in range(throws):
                    best = larger(load(both, two + throw), load(first_only, first + throw))
                    best = larger(best, load(without_first, other * throws + throw))
                    store(sums, throw, add_scaled(load(sums, throw), weight, best))
        total = zeros()
        for throw in range(throws):
            total = add_scaled(total, chances[throw], load(sums, throw))
        store(totals, row, total)
    return totals


@njit(nogil=True)
def best_of_two_pairs(worth: Array, rows: Array, first: int, second: int) -> Array:
    """`rows` is [case, keep of one pair, keep of another]. Gives the best for each of their throws."""
    cases, first_keeps, second_keeps = rows.shape
    first_throws, second_throws = first_keeps - first - 1, second_keeps - second - 1
    result = np.empty((cases * first_throws * second_throws, GOALS), np.float32)
    kept = np.empty((first_keeps * second_keeps, GOALS), np.float32)
    for case in range(cases):
        for one in range(first_keeps):
            for other in range(second_keeps):
                store(kept, one * second_keeps + other, load(worth, rows[case, one, other]))
        for other in range(second_keeps):
            _best_of_pair(
                kept, other, second_keeps, first, kept, other + (first + 1) * second_keeps
            )
        for one in range(first_throws):
            to = (case * first_throws + one) * second_throws
            _best_of_pair(kept, (first + 1 + one) * second_keeps, 1, second, result, to)
    return result


@njit(nogil=True)
def _best_of_pair(kept: Array, start: int, step: int, faces: int, result: Array, to: int) -> None:
    """Along one axis, whose keeps are nothing, then each value, then each two values."""
    nothing, double = load(kept, start), start + (faces + 1) * step
    for low in range(faces):
        single = larger(nothing, load(kept, start + (low + 1) * step))
        for high in range(low, faces):
            either = larger(single, load(kept, start + (high + 1) * step))
            store(result, to, larger(either, load(kept, double)))
            double, to = double + step, to + step
