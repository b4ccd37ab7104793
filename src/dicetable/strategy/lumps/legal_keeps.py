"""The keeps open to a player, grouped so that each group is valued in one step."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from dicetable.games import notation
from dicetable.games.lumps import dice
from dicetable.games.lumps.dice import ALL_DICE, FACES
from dicetable.strategy.lumps.turn.multisets import Array, Kinds


class LegalKeeps(NamedTuple):
    """Keeps of the most dice come first. `held` is [keep, die], earlier keeps included."""

    moves: list[str]
    held: Array
    by_dice_left: list[tuple[Kinds, slice]]

    def first_of_twins(self, values: tuple[int, ...]) -> Array:
        """Which keeps do not just swap like dice, with like values, in an earlier one."""
        alike = list(zip(FACES, values, strict=True))
        codes = self.held @ np.array([3 ** alike.index(die) for die in alike])
        first = np.zeros(len(codes), bool)
        first[np.unique(codes, return_index=True)[1]] = True
        return first


@lru_cache(maxsize=512)
def legal_keeps(kept: tuple[int, ...], fewest: int) -> LegalKeeps:
    free = dice.all_but(kept)
    groups = defaultdict(list)
    for size in range(len(free), fewest - 1, -1):
        for chosen in combinations(free, size):
            groups[tuple(FACES[die] for die in free if die not in chosen)].append(chosen)
    every: list[tuple[int, ...]] = []
    places = []
    for left, group in groups.items():
        places.append((left, slice(len(every), len(every) + len(group))))
        every += group
    held = np.array([[die in kept + chosen for die in ALL_DICE] for chosen in every], np.int64)
    return LegalKeeps(
        [notation.written("keep", dice.letters(chosen)) for chosen in every], held, places
    )
