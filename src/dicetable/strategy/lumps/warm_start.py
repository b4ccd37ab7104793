"""A guess at a turn's value from the nearest turns already solved. It only saves time.

Under one way of playing, the value is linear in the worths, and neighbours are played almost alike.
So write the new worths as a mix of the neighbours', and mix their values the same way.
"""

from collections import deque

import numpy as np

from dicetable.strategy.lumps.turn.multisets import Array
from dicetable.strategy.lumps.turn.outcomes import Outcomes

_STEPS_REMEMBERED = 12
_NEIGHBOURS = 24
_RIDGE = 1e-9


class WarmStart:
    def __init__(self, ends: Outcomes) -> None:
        # Roughly how a turn ends: like the best of three throws.
        self._typical = np.diff(np.cumsum(ends.in_one_throw) ** 3, prepend=0)
        self._solved: deque[tuple[Array, Array, Array]] = deque(maxlen=_STEPS_REMEMBERED)

    def learn(self, places: Array, worth: Array, values: Array) -> None:
        rough, shape = self._split(worth)
        self._solved.append((places, shape, values - rough))

    def guess(self, places: Array, worth: Array) -> Array:
        """`places` is [position, its scores]."""
        rough, shape = self._split(worth)
        if not self._solved:
            return rough
        known, shapes, misses = (np.concatenate(part) for part in zip(*self._solved, strict=True))
        distances = sum((places[:, [n]] - known[:, n]) ** 2 for n in range(places.shape[1]))
        count = min(_NEIGHBOURS, len(known))
        nearest = np.argpartition(distances, count - 1)[:, :count]
        near = shapes[nearest]
        overlaps = near @ near.transpose(0, 2, 1)
        overlaps += np.eye(count) * (_RIDGE * overlaps.max(axis=(1, 2), keepdims=True) + 1e-30)
        mix = np.linalg.solve(overlaps, near @ shape[:, :, None])[:, :, 0]
        guess: Array = rough + (mix * misses[nearest]).sum(axis=1)
        return guess.clip(worth.min(axis=0), worth.max(axis=0))

    def _split(self, worth: Array) -> tuple[Array, Array]:
        """The typical value, and how each outcome departs from it, weighted by how it matters."""
        rough = self._typical @ worth
        return rough, (worth - rough).T * np.sqrt(self._typical)
