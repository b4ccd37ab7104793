"""The loops in which a solve spends its time. `compiled_loops` does the same, faster.

`over_one` and `over_two` average, over the throw of a pair and of one or two more dice, the best of
some tables' rows. Each table is for one choice of which dice to keep, and a `with_…` array is
[face, row]: where keeping that die leads.
"""

import numpy as np

from dicetable.strategy.lumps.turn.multisets import Array

# Blocks this large keep NumPy's loops long, and ten of them within the processor's cache.
_BLOCK_BYTES = 1 << 15


def best_of_ways(best: Array | None, ways: list[tuple[Array, Array]]) -> Array:
    """Each of at most two ways is some worths, and the rows to take of them."""
    for worths, rows in ways:
        worth = worths.take(rows, axis=0).reshape(len(rows), -1)
        best = worth if best is None else np.maximum(best, worth, out=worth)
    assert best is not None
    return best


def over_pair(table: Array, chances: Array) -> Array:
    """Averages each row over the pair's throws, in one matrix product."""
    goals = np.eye(table.shape[1] // len(chances), dtype=table.dtype)
    return np.asarray(table @ (chances[:, None, None] * goals).reshape(-1, len(goals)))


def over_one(kept: Array, unkept: Array, with_die: Array, chances: Array) -> Array:
    weights = np.full(len(with_die), 1 / len(with_die), kept.dtype)
    averages = [weights @ _best(kept, with_die[:, rows], unkept[rows]) for rows in _blocks(unkept)]
    return over_pair(np.concatenate(averages).reshape(unkept.shape), chances)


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
    are_alike = len(with_first) == len(with_second)
    weights = np.full(len(with_second), 1 / len(with_first) / len(with_second), both.dtype)
    # Like dice give the same throw either way round, so only one way is looked at.
    weights[1:] *= 1 + are_alike
    totals = np.zeros_like(neither)
    for rows in _blocks(neither):
        without_first = _best(second_only, with_second[:, rows], neither[rows])
        total = totals[rows].reshape(-1)
        for face, holding in enumerate(with_first[:, rows]):
            lowest = face * are_alike
            best = _best(
                both, then_second[lowest:].take(holding, axis=1), first_only.take(holding, axis=0)
            )
            np.maximum(best, without_first[lowest:], out=best)
            total += weights[: len(best)] @ best
    return over_pair(totals, chances)


def _best(kept: Array, with_die: Array, unkept: Array) -> Array:
    best = kept.take(with_die, axis=0)
    return np.asarray(np.maximum(best, unkept, out=best).reshape(len(best), -1))


def _blocks(table: Array) -> list[slice]:
    step = max(1, _BLOCK_BYTES // table[0].nbytes)
    return [slice(start, start + step) for start in range(0, len(table), step)]
