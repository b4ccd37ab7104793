"""What held dice are worth on average, if the rest are thrown just once.

Groups score the sum of the dice less each different value once. That, runs and the odd/even
bonus depend only on which values show, so a throw is a set of values: bit `v` stands for `v`.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.scoring import BONUS_FROM, longest_run

_Bonuses = tuple[int, tuple[int, ...]]


def average_points(held: Sequence[int], faces: tuple[int, ...], options: LumpsOptions) -> float:
    """`faces` are the kinds of dice to throw. Six alike counts only once it is held."""
    showing = 0
    for value in held:
        showing |= 1 << value
    points = sum(held) + _after_throw(showing, faces, (options.bonus_parity, options.bonus_run))
    if len(held) - showing.bit_count() >= BONUS_FROM - 1:
        alike = max(map(held.count, held))
        points += options.bonus_kind[alike - BONUS_FROM] if alike >= BONUS_FROM else 0
    return points


@lru_cache(maxsize=1 << 15)
def _after_throw(showing: int, faces: tuple[int, ...], bonuses: _Bonuses) -> float:
    pips = sum(faces) / 2 + len(faces) / 2
    worth = _worth(bonuses)
    return pips + sum([chance * worth[showing | thrown] for thrown, chance in _chances(faces)])


@cache
def _chances(faces: tuple[int, ...]) -> tuple[tuple[int, float], ...]:
    """Each set of values that these dice can show, and its chance."""
    if not faces:
        return ((0, 1.0),)
    chances: dict[int, float] = defaultdict(float)
    for showing, chance in _chances(faces[:-1]):
        for value in range(1, faces[-1] + 1):
            chances[showing | 1 << value] += chance / faces[-1]
    return tuple(chances.items())


@lru_cache(maxsize=64)
def _worth(bonuses: _Bonuses) -> list[int]:
    """For each set of values, what eight dice that show it score beyond their sum."""
    parity, runs = bonuses
    run_bonus = dict(enumerate(runs, start=BONUS_FROM))
    return [run_bonus.get(run, 0) + parity * alike - total for total, run, alike in _sets()]


@cache
def _sets() -> list[tuple[int, int, bool]]:
    """For each set of values: its sum, its longest run, and whether all are odd or all even."""
    every = range(1, FACES[-1] + 1)
    sets = ({v for v in every if showing >> v & 1} for showing in range(2 << FACES[-1]))
    return [(sum(s), len(longest_run(s)), len({v % 2 for v in s}) == 1) for s in sets]
