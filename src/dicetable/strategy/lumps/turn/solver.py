"""One turn played perfectly, given what each outcome is worth. Every goal is such a turn."""

from functools import cache, cached_property
from types import ModuleType

import numpy as np

from dicetable.games.lumps.options import LumpsOptions
from dicetable.strategy.lumps.turn import all_holds, multisets, numpy_loops, reachable_holds
from dicetable.strategy.lumps.turn.first_throw import (
    MOST_LEFT,
    best_keep_average,
    compiled_keep_average,
)
from dicetable.strategy.lumps.turn.multisets import DICE_COUNT, Array, Holds, Kinds
from dicetable.strategy.lumps.turn.outcomes import outcomes

_KINDS = tuple(faces for (faces,) in multisets.kinds_of(1))


class TurnSolver:
    """`worth` is [outcome, goal], and more is better. Nothing assumes that it rises with points."""

    def __init__(self, options: LumpsOptions, worth: Array) -> None:
        self._options = options
        self._with_a_choice = first_keeps_with_a_choice(options)
        ends = outcomes(options)
        self.last_throw_of_all: Array = (ends.in_one_throw @ worth).astype(worth.dtype)
        self.second_keeps = _before_last_throw(worth.take(ends.of_multiset, axis=0))

    def from_the_start(self, is_compiled: bool = False) -> Array:
        """Only eight goals in single precision can use the compiled loops."""
        loops = compiled() if is_compiled else None
        assert not loops or self.second_keeps[()].shape[1] == loops.GOALS
        holds = self.second_keeps | all_holds.first_keeps(
            self._or_slate, self._with_a_choice, loops or numpy_loops
        )
        slate = self.after_first_clean_slate if self._options.clean_slates else self._never
        return (
            compiled_keep_average(holds, slate, loops) if loops else best_keep_average(holds, slate)
        )

    def first_keeps(self, left: Kinds, held: Array) -> Array:
        """For one goal: the worth of holding each of these multisets, with `left` to throw."""
        if (fewest := self._with_a_choice.get(left)) is None:
            return self.second_keeps[left].take(held)
        return reachable_holds.first_keeps(self._flattened, left, fewest, held)

    @cached_property
    def after_first_clean_slate(self) -> Array:
        another = self.last_throw_of_all if self._options.clean_slates > 1 else self._never
        return best_keep_average(self.second_keeps, another)

    @cached_property
    def _or_slate(self) -> Holds:
        """Wherever all the dice could be kept, a clean slate could be taken instead."""
        if not self._options.clean_slates:
            return self.second_keeps
        return self.second_keeps | {(): np.maximum(self.second_keeps[()], self.last_throw_of_all)}

    @cached_property
    def _flattened(self) -> Array:
        return reachable_holds.flattened(self._or_slate)

    @property
    def _never(self) -> Array:
        return np.full_like(self.last_throw_of_all, -np.inf)


@cache
def compiled() -> ModuleType | None:
    """The compiled loops, where Numba is installed and works."""
    try:
        from dicetable.strategy.lumps.turn import compiled_loops

        lanes = np.zeros((1, compiled_loops.GOALS), np.float32)
        compiled_loops.best_of_ways(None, [(lanes, np.zeros((1, 1), np.intp))])
    except Exception:
        return None
    return compiled_loops


def first_keeps_with_a_choice(options: LumpsOptions) -> dict[Kinds, int]:
    """The dice that a first keep can leave for a second choice, and the fewest to keep then."""
    found: dict[Kinds, int] = {}
    for thrown in range(1, MOST_LEFT + 1):
        fewest = min(thrown, 2) if options.second_keep == "two_more" else max(thrown - 2, 0)
        if fewest < thrown or options.clean_slates:
            found |= dict.fromkeys(multisets.kinds_of(thrown), fewest)
    return found


def _before_last_throw(finals: Array) -> Holds:
    holds: Holds = {(): finals}
    for left in ((), *multisets.kinds_of(1)):
        one_more = multisets.joined(1, DICE_COUNT - len(left) - 1)
        total = np.zeros((one_more.shape[1], finals.shape[1]), finals.dtype)
        for faces in range(1, min(left, default=_KINDS[-1]) + 1):
            total += holds[left].take(one_more[faces - 1], axis=0)
            if faces in _KINDS:
                holds[(faces, *left)] = total / faces
    return holds
