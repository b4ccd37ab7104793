"""Which scores a turn can make, so that a mistyped one can be questioned."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from operator import le

from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.scoring import score

MOST_POINTS = 999


@lru_cache(maxsize=16)
def possible_points(options: LumpsOptions) -> frozenset[int]:
    """With `roll_again`, a turn's points are the sum of its whole chain."""
    scores = [score(dice, options) for dice in _one_of_each_kind()]
    again = {one.points for one in scores if one.all_scored and options.roll_again}
    last = {one.points for one in scores if not (one.all_scored and options.roll_again)}
    # A chain stops at the target, where reaching that wins at once.
    limit = options.target if options.ending == "first" else MOST_POINTS + 1
    banked = {0}
    for points in range(limit):
        if points in banked:
            banked.update(points + more for more in again)
    chained = {points + more for points in banked if points < limit for more in last}
    return frozenset(banked | chained) - ({0} - last)


@cache
def _one_of_each_kind() -> list[tuple[int, ...]]:
    """Eight dice for each way to score. Two of a kind score alike under any options."""
    usual, kinds = LumpsOptions(), {}
    for dice in combinations_with_replacement(range(1, FACES[-1] + 1), len(FACES)):
        if all(map(le, dice, FACES)):
            worth = score(dice, usual)
            bonuses = [(part.kind, part.count) for part in worth.parts if part.kind != "group"]
            lone = [value for value in dice if dice.count(value) == 1]
            # Which dice stand alone matters only to whether a bonus gives every die a share.
            kinds[worth.points, *bonuses, *(lone if bonuses else [bool(lone)])] = dice
    return list(kinds.values())
