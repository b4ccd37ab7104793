"""The average, over all 415,800 throws of eight dice, of the best keep.

No throw's keeps are listed. Each pair of like dice has an axis of what may be kept of it: nothing,
one value, or two. A running maximum along that axis leaves the best keep for each throw of the pair.
"""

from functools import cache
from itertools import combinations_with_replacement
from types import ModuleType

import numpy as np

from dicetable.games.lumps.dice import FACES
from dicetable.strategy.lumps.turn import multisets
from dicetable.strategy.lumps.turn.multisets import DICE_COUNT, Array, Holds, Kinds

MOST_LEFT = 4
_PAIRS = FACES[::2]


def best_keep_average(holds: Holds, otherwise: Array) -> Array:
    """The average for each goal. `otherwise` is the worth of any keep that is not in `holds`."""
    rows, high_rows = _rows()
    low = _best_of_pairs(_table(holds, otherwise).take(rows, axis=0), *_PAIRS[:2])
    by_high = np.ascontiguousarray(low.transpose(2, 3, 0, 1))
    best = _best_of_pairs(by_high.take(high_rows, axis=0), *_PAIRS[2:])
    d4, d6, d8, d10 = (_pair_chances(faces) for faces in _PAIRS)
    by_low = d8 @ (d10.astype(best.dtype) @ best.reshape(len(d8), len(d10), -1))
    return np.asarray(by_low.reshape(len(otherwise), -1) @ np.outer(d4, d6).ravel())


def compiled_keep_average(holds: Holds, otherwise: Array, loops: ModuleType) -> Array:
    """As `best_keep_average`, but with `compiled_loops`."""
    rows, high_rows = _rows_by_case()
    low = loops.best_of_two_pairs(_table(holds, otherwise), rows, *_PAIRS[:2])
    best = loops.best_of_two_pairs(low, high_rows, *_PAIRS[2:])
    d4, d6, d8, d10 = (_pair_chances(faces) for faces in _PAIRS)
    by_d8 = d10.astype(best.dtype) @ best.reshape(-1, len(d10), len(otherwise))
    return np.asarray(np.kron(np.kron(d4, d6), d8) @ by_d8)


def _table(holds: Holds, otherwise: Array) -> Array:
    table = np.empty((_starts()[None] + 1, len(otherwise)), holds[()].dtype)
    table[-1] = otherwise
    for left, start in _starts().items():
        if left is not None:
            table[start : start + len(multisets.keys(DICE_COUNT - len(left)))] = holds.get(
                left, otherwise
            )
    return table


def _best_of_pairs(worth: Array, *pairs: int) -> Array:
    """Turn the leading axes from what is kept of each pair into what the pair shows."""
    for axis, faces in enumerate(pairs):
        kept = np.moveaxis(worth, axis, 0)
        singles, doubles = kept[1 : 1 + faces], kept[1 + faces :]
        np.maximum(singles, kept[0], out=singles)
        start = 0
        for low in range(faces):
            shown = doubles[start : start + faces - low]
            np.maximum(shown, singles[low], out=shown)
            np.maximum(shown, singles[low:], out=shown)
            start += faces - low
        worth = np.moveaxis(doubles, 0, axis)
    return worth


@cache
def _starts() -> dict[Kinds | None, int]:
    """Where each kind of hold starts in the table. The last row, None's, is for too few dice."""
    starts: dict[Kinds | None, int] = {}
    start = 0
    for count in range(MOST_LEFT + 1):
        for left in multisets.kinds_of(count):
            starts[left] = start
            start += len(multisets.keys(DICE_COUNT - count))
    return starts | {None: start}


@cache
def _rows() -> tuple[Array, Array]:
    """[d4s kept, d6s kept, high keep]: table rows. [d8s kept, d10s kept]: which high keep."""
    d4, d6, d8, d10 = (_ways_to_keep(faces) for faces in _PAIRS)
    high, high_rows = np.unique(np.add.outer(d8, d10), return_inverse=True)
    codes = np.add.outer(np.add.outer(d4, d6), high)
    which_left, keys = np.divmod(codes, _left_code(()))
    rows = np.full(codes.shape, _starts()[None])
    for left, start in _starts().items():
        if left is not None:
            these = which_left == sum(_left_code((faces,)) for faces in left) // _left_code(())
            rows[these] = start + multisets.numbered(DICE_COUNT - len(left), keys[these])
    return rows, high_rows.reshape(len(d8), len(d10))


@cache
def _rows_by_case() -> tuple[Array, Array]:
    """`_rows` as [high keep, d4s kept, d6s kept], and as [low throw, d8s kept, d10s kept]."""
    rows, high_rows = _rows()
    low_throws = np.arange(len(_pair_chances(_PAIRS[0])) * len(_pair_chances(_PAIRS[1])))
    by_low = np.add.outer(low_throws, high_rows * len(low_throws))
    return rows.transpose(2, 0, 1).astype(np.int32, "C"), by_low.astype(np.int32)


def _left_code(left: Kinds) -> int:
    """The dice not kept are counted in bits above those of a multiset's key."""
    return 1 << 40 + sum(faces - 4 for faces in left)


def _ways_to_keep(faces: int) -> Array:
    shown = multisets.KEY_OF_FACE[:faces].tolist()
    return np.array(
        [
            sum(kept) + (2 - size) * _left_code((faces,))
            for size in range(3)
            for kept in combinations_with_replacement(shown, size)
        ],
        np.int64,
    )


@cache
def _pair_chances(faces: int) -> Array:
    pairs = combinations_with_replacement(range(faces), 2)
    return np.array([(1 if low == high else 2) / faces**2 for low, high in pairs])
