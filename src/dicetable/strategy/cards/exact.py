"""Every seat's exact chance, for a deal and for all that can be left of it.

A position is what remains of each hand, numbered in mixed radix. Shedding only ever leads to fewer
cards, so positions are solved together in order of the cards left.
"""

from collections import Counter
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicetable.games.cards.deck import RANKS, Hand
from dicetable.games.cards.state import FACES, ways_to_throw

Array = NDArray[Any]

# Chances stored, one for each position, roller and winner. Any two hands fit.
MOST_CHANCES = 1 << 22
_CHANCES_AT_ONCE = 1 << 15


def size(hands: tuple[Hand, ...]) -> int:
    remnants = (prod(count + 1 for count in Counter(hand).values()) - 1 for hand in hands)
    return prod(remnants) * len(hands) ** 2


class _Remnants:
    """All that can be left of one hand, short of nothing."""

    def __init__(self, hand: Hand) -> None:
        self.dealt = Counter(hand)
        self._place: dict[int, int] = {}
        places = 1
        for rank, count in self.dealt.items():
            self._place[rank] = places
            places *= count + 1
        self.count = places - 1
        self._codes = np.arange(1, places)
        self.cards: Array = np.sum([self._copies(rank) for rank in self.dealt], axis=0)

    def number(self, hand: Hand) -> int:
        return sum(self._place[rank] for rank in hand) - 1

    def steps(self, rank: int, copies: int, stride: int, to_the_end: int) -> Array:
        """How shedding moves each remnant's position; 0 where it cannot."""
        if rank not in self.dealt:
            return np.zeros(self.count, np.intp)
        step = np.where(self.cards == copies, to_the_end, -copies * self._place[rank] * stride)
        return np.where(self._copies(rank) >= copies, step, 0)

    def _copies(self, rank: int) -> Array:
        return self._codes // self._place[rank] % (self.dealt[rank] + 1)


class Solution:
    def __init__(self, hands: tuple[Hand, ...], pairs_pass: bool) -> None:
        self.pairs_pass = pairs_pass
        self.size = size(hands)
        self._seats = [_Remnants(hand) for hand in hands]
        self._shape = [seat.count for seat in self._seats]
        self._strides = [prod(self._shape[seat + 1 :]) for seat in range(len(hands))]
        positions = prod(self._shape)
        # [roller, winner, position]. Whoever sheds throws next, so in the extra position at the
        # end, which shedding a last card leads to, the roller has won.
        self._chances = np.zeros((len(hands), len(hands), positions + 1))
        self._chances[:, :, -1] = np.eye(len(hands))
        self._steps = {
            (rank, copies): [
                seat.steps(rank, copies, stride, positions)
                for seat, stride in zip(self._seats, self._strides, strict=True)
            ]
            for rank in RANKS
            for copies in (1, 2)
            if any(seat.dealt[rank] >= copies for seat in self._seats)
        }
        cards = np.zeros(1, np.uint8)
        for seat in self._seats:
            cards = np.add.outer(cards, seat.cards.astype(np.uint8)).ravel()
        at_once = max(256, _CHANCES_AT_ONCE // len(hands) ** 2)
        for left in range(len(hands), int(cards.max()) + 1):
            level = np.flatnonzero(cards == left)
            for start in range(0, len(level), at_once):
                self._solve(level[start : start + at_once])

    def covers(self, hands: tuple[Hand, ...]) -> bool:
        return len(hands) == len(self._seats) and all(
            Counter(hand) <= seat.dealt for hand, seat in zip(hands, self._seats, strict=True)
        )

    def chances(self, hands: tuple[Hand, ...], roller: int) -> list[float]:
        parts = zip(hands, self._seats, self._strides, strict=True)
        position = sum(seat.number(hand) * stride for hand, seat, stride in parts)
        return [float(chance) for chance in self._chances[roller, :, position]]

    def _solve(self, positions: Array) -> None:
        seats = len(self._seats)
        hands = [positions // s % n for s, n in zip(self._strides, self._shape, strict=True)]
        # Both count throws, out of 36, for each roller.
        won = np.zeros((seats, seats, len(positions)))
        used = np.zeros((seats, len(positions)))
        for total in RANKS:
            ways = ways_to_throw(total)
            can, after = self._shedding(total, 1, positions, hands)
            anyone, offered = _offered(can, after)
            if total % 2 == 0 and (total // 2, 2) in self._steps:
                can_pair, after_pair = self._shedding(total // 2, 2, positions, hands)
                own = np.arange(seats)
                pairs = can_pair & ~(can & (after[own, own] >= after_pair[own, own]))
                if self.pairs_pass:
                    either = np.where(pairs[:, None], after_pair, after)
                    any_doubles, doubles = _offered(can | pairs, either)
                else:
                    any_doubles = anyone | pairs
                    doubles = np.where(pairs[:, None], after_pair, offered)
                won += doubles
                used += any_doubles
                ways -= 1
            won += ways * offered
            used += ways * anyone
        self._chances[:, :, positions] = _round_the_table(won / FACES**2, 1 - used / FACES**2)

    def _shedding(
        self, rank: int, copies: int, positions: Array, hands: list[Array]
    ) -> tuple[Array, Array]:
        """[seat, position]: who can. [seat, winner, position]: the chances if they do."""
        can = np.zeros((len(hands), len(positions)), bool)
        after = np.zeros((len(hands), *can.shape))
        for seat, steps in enumerate(self._steps.get((rank, copies), ())):
            if self._seats[seat].dealt[rank] >= copies:
                step = steps.take(hands[seat])
                can[seat] = step != 0
                self._chances[seat].take(positions + step, axis=1, mode="clip", out=after[seat])
        return can, after


def _offered(can: Array, after: Array) -> tuple[Array, Array]:
    """Whether anyone can use a throw, and for each roller the chances once the first has."""
    seats = len(can)
    offered, nearest = np.empty_like(after), np.zeros_like(after[0])
    for seat in reversed(range(2 * seats - 1)):
        nearest = np.where(can[seat % seats], after[seat % seats], nearest)
        if seat < seats:
            offered[seat] = nearest
    return np.asarray(can.any(axis=0)), offered


def _round_the_table(won: Array, passed: Array) -> Array:
    """A useless throw only moves the dice left, so such throws sum as a geometric series."""
    reach = np.cumprod(passed, axis=0)
    won[0] = (won[0] + (won[1:] * reach[:-1, None]).sum(axis=0)) / (1 - reach[-1])
    for roller in range(len(won) - 1, 0, -1):
        won[roller] += passed[roller] * won[(roller + 1) % len(won)]
    return won
