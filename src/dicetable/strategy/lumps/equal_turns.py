"""A game of two in which the last round is finished: `equal_turns`, and so `elimination` too."""

from typing import NamedTuple, Self

import numpy as np

from dicetable.strategy.lumps.turn.multisets import Array
from dicetable.strategy.lumps.turn.outcomes import Outcomes


class EqualTurns(NamedTuple):
    """The chance of whoever is about to throw. The arrays are views of one solution.

    `below` is [seat, seat 0's score, seat 1's]. Once seat 0 has reached the target only its lead
    matters, and `beyond` is [seat, lead]; any greater lead is as good as the last.
    """

    below: Array
    beyond: Array

    @classmethod
    def of(cls, solution: Array, target: int) -> Self:
        below, beyond = np.split(solution, [2 * target**2])
        return cls(below.reshape(2, target, target), beyond.reshape(2, -1))

    def chance(self, seat: int, first: Array, second: Array) -> Array:
        """`first` and `second` are the scores of seats 0 and 1."""
        top = self.below.shape[1] - 1
        below = self.below[seat, np.minimum(first, top), np.minimum(second, top)]
        chance = np.where(first > top, self.beyond[seat].take(first - second, mode="clip"), below)
        # With seat 1 past the target and ahead, it is on a roll again and has already won.
        return np.where((second > top) & (second > first), 1.0, chance)

    def worth(self, ends: Outcomes, seat: int, first: Array, second: Array) -> Array:
        """[outcome, position]: the seat's chance to win after each outcome of its turn."""
        points, again = ends.points[:, None], ends.again[:, None]
        first, second = np.broadcast_arrays(first + points * (1 - seat), second + points * seat)
        passed_on = 1 - self.chance(1 - seat, first, second)
        if seat == 1:
            is_over = (np.maximum(first, second) >= self.below.shape[1]) & (first != second)
            passed_on = np.where(is_over, second > first, passed_on)
        return np.where(again, self.chance(seat, first, second), passed_on)
