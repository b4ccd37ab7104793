"""Estimated chances, from many games played out side by side by the casual rule of thumb.

Every position is played out with the same dice, so an estimate is repeatable, and two choices
differ by less than their margins suggest.
"""

import numpy as np

from dicetable.games.cards.deck import RANKS, Hand
from dicetable.games.cards.state import FACES
from dicetable.strategy.cards.heuristics import throws_to_wait

GAMES = 4000
SEED = 1

_COLUMNS = max(RANKS) + 1
_PREFERS_PAIR = np.array(
    [d in RANKS and 2 * throws_to_wait(d) >= throws_to_wait(2 * d) for d in range(FACES + 1)]
)


def play_out(hands: tuple[Hand, ...], roller: int, pairs_pass: bool) -> list[float]:
    seats = len(hands)
    dealt = np.array([np.bincount(hand, minlength=_COLUMNS) for hand in hands])
    # Twice round twenty seats takes 40 bits, and in WebAssembly NumPy's own integers have 32.
    seat_bits = 1 << np.arange(seats, dtype=np.int64)
    copies = np.tile(dealt.T.astype(np.int8).ravel(), GAMES)
    cards = np.tile(dealt.sum(axis=1), GAMES)
    # For each game and rank, a bit for each seat that holds one, and for each that holds two.
    holders, pair_holders = (np.tile(seat_bits @ (dealt >= n), GAMES) for n in (1, 2))
    games, rollers = np.arange(GAMES), np.full(GAMES, roller, np.int64)
    wins = np.zeros(seats)
    random = np.random.default_rng(SEED)

    while len(games):
        first, second = random.integers(1, FACES + 1, (2, GAMES)).take(games, axis=1)
        by_total = holders[games * _COLUMNS + first + second]
        by_pair = pair_holders[games * _COLUMNS + first] * (first == second)
        if not pairs_pass:
            by_pair &= 1 << rollers
        able = by_total | by_pair
        from_roller = (able | able << seats) >> rollers
        nearest = np.bitwise_count((from_roller & -from_roller) - 1)
        rollers = (rollers + np.where(able, nearest, 1)) % seats

        using = np.flatnonzero(able)
        game, seat, die = games[using], rollers[using], first[using]
        bit = 1 << seat
        pair = (by_pair[using] & bit > 0) & (_PREFERS_PAIR[die] | (by_total[using] & bit == 0))
        rank = game * _COLUMNS + np.where(pair, die, die + second[using])
        copies[rank * seats + seat] = left = copies[rank * seats + seat] - 1 - pair
        holders[rank] &= ~(bit * (left < 1))
        pair_holders[rank] &= ~(bit * (left < 2))
        cards[game * seats + seat] = held = cards[game * seats + seat] - 1 - pair
        if len(over := using[held == 0]):
            wins += np.bincount(rollers[over].astype(np.intp), minlength=seats)
            games, rollers = np.delete(games, over), np.delete(rollers, over)
    return [float(share) for share in wins / GAMES]
