"""Estimated chances, from many games played out side by side by the casual rule of thumb.

Every position is played out with the same dice, so an estimate is repeatable, and two choices
differ by less than their margins suggest.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicetable.games.cards.deck import RANKS, Hand, copies
from dicetable.games.cards.state import FACES, CardsState
from dicetable.strategy.cards.heuristics import throws_to_wait

GAMES = 4000
SEED = 1

_COLUMNS = max(RANKS) + 1
_PREFERS_PAIR = np.array(
    [d in RANKS and 2 * throws_to_wait(d) >= throws_to_wait(2 * d) for d in range(FACES + 1)]
)
# A hand is one number, with four bits to count each rank.
_ONE_CARD = 1 << 4 * np.arange(_COLUMNS, dtype=np.int64)
_THROWS_AT_ONCE = 32


def play_out(hands: tuple[Hand, ...], roller: int, pairs_pass: bool) -> list[float]:
    dealt = np.array([[np.bincount(hand, minlength=_COLUMNS) for hand in hands]])
    return _shares(dealt, roller, pairs_pass, 0)


def deal_and_play_out(state: CardsState, careless: Sequence[bool] = ()) -> list[float]:
    """Each seat's chance before the deal. A `careless` seat picks pair or total at random."""
    decks = np.tile(RANKS * copies(state.seats), (GAMES, 1))
    # Not the dice's seed, or the cards would follow the throws.
    decks = np.random.default_rng(SEED + 1).permuted(decks, axis=1)
    hands = [decks[:, seat :: state.seats][:, :size] for seat, size in enumerate(state.hand_sizes)]
    dealt = np.stack([(hand[..., None] == np.arange(_COLUMNS)).sum(axis=1) for hand in hands], 1)
    careless_bits = sum(is_careless << seat for seat, is_careless in enumerate(careless))
    return _shares(dealt, 0, state.options.passed_doubles == "both", careless_bits)


def _shares(dealt: NDArray[Any], roller: int, pairs_pass: bool, careless: int) -> list[float]:
    """`dealt` counts cards by [game, seat, rank]. If it has just one game, all are dealt so."""
    seats, repeats = dealt.shape[1], GAMES // len(dealt)
    held = np.tile((dealt @ _ONE_CARD).ravel(), repeats)
    seat_bits = 1 << np.arange(seats)
    # For each game and rank, a bit for each seat that holds one, and for each that holds two.
    holders, pair_holders = (
        np.tile((seat_bits @ (dealt >= n)).astype(np.int32).ravel(), repeats) for n in (1, 2)
    )
    games, rollers = np.arange(GAMES), np.full(GAMES, 1 << roller, np.int32)
    wins = np.zeros(seats)

    for number, (totals, doubles) in enumerate(_throws()):
        total, die = totals.take(games).astype(np.intp), doubles.take(games).astype(np.intp)
        row = games * _COLUMNS
        by_total, by_pair = holders.take(row + total), pair_holders.take(row + die)
        if not pairs_pass:
            by_pair &= rollers
        able = by_total | by_pair
        # The first who can, from the roller on; if nobody can, the dice go left.
        ahead = able & -rollers
        ahead += able * (ahead == 0)
        rollers = (ahead & -ahead) + (able == 0) * (rollers << 1)
        rollers[rollers == 1 << seats] = 1

        pair = np.flatnonzero(by_pair & rollers != 0)
        toss = (games[pair] + number) % 2 == 0
        prefers = np.where(rollers[pair] & careless, toss, _PREFERS_PAIR[die[pair]])
        pair = pair[prefers | (by_total[pair] & rollers[pair] == 0)]
        rank = total
        rank[pair] = die[pair]
        one_card = _ONE_CARD.take(rank)
        shed = one_card * (able != 0)
        shed[pair] *= 2
        seat = np.bitwise_count(rollers - 1)
        place = games * seats + seat
        held[place] = hand = held.take(place) - shed
        left, place = hand & 15 * one_card, row + rank
        holders[place] = holders.take(place) & ~(rollers * (left == 0))
        pair_holders[place] = pair_holders.take(place) & ~(rollers * (left <= one_card))
        if not (goes_on := hand != 0).all():
            wins += np.bincount(seat[~goes_on], minlength=seats)
            games, rollers = games[goes_on], rollers[goes_on]
            if not len(games):
                break
    return [float(share) for share in wins / GAMES]


def _throws() -> Iterator[NDArray[np.int8]]:
    """For each throw, every game's total, and its die if it is doubles or else 0."""
    for batch in count():
        yield from _batch_of_throws(batch)[0]


@cache
def _batch_of_throws(batch: int) -> tuple[NDArray[np.int8], Any]:
    """A batch of throws, and the generator's state, from which the next batch goes on."""
    random = np.random.default_rng(SEED)
    if batch:
        random.bit_generator.state = _batch_of_throws(batch - 1)[1]
    dice = random.integers(1, FACES + 1, (_THROWS_AT_ONCE, 2, GAMES))
    first, second = dice[:, 0], dice[:, 1]
    throws = np.stack([first + second, first * (first == second)], axis=1)
    return throws.astype(np.int8), random.bit_generator.state
