from itertools import combinations_with_replacement
from operator import le

import pytest

from dicetable import IllegalMove, score
from dicetable.games.lumps import scoring
from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.possible_points import possible_points


@pytest.mark.parametrize(
    ("values", "points"),
    [
        ([], 0),
        ([6, 6], 6),
        ([4, 4, 4], 8),
        ([5, 5, 5, 5], 15),
        ([4, 4, 5, 5, 5, 8, 8, 2], 22),
        ([4] * 8, 28 + 30 + 6),
        ([4] * 7 + [1], 24 + 20),
        ([5] * 6 + [1, 2], 25 + 10),
        ([1, 3, 5, 5, 7, 7, 9, 9], 21 + 6),
        ([2, 4, 6, 6, 8, 8, 10, 10], 24 + 6),
        ([2, 4, 6, 6, 8, 8, 10], 14),
        ([1, 2, 3, 4, 5, 7, 8, 9], 0),
        ([1, 2, 3, 4, 5, 6], 10),
        ([1, 2, 3, 4, 5, 6, 6, 6], 10 + 12),
        ([1, 2, 3, 4, 5, 6, 7, 10], 20),
        ([3, 4, 5, 6, 7, 8, 9, 10], 30),
    ],
)
def test_points(values, points):
    worth = score(values)
    assert worth.points == points == sum(part.points for part in worth.parts)
    assert score(reversed(values)) == worth


def test_bonuses_can_be_changed():
    rules = {"bonus_parity": 1, "bonus_run": [2, 3, 4], "bonus_kind": [5, 6, 7]}
    assert score([4] * 8, rules).points == 28 + 7 + 1
    assert score([1, 2, 3, 4, 5, 6, 7], rules).points == 3


@pytest.mark.parametrize(
    ("values", "rules", "all_scored"),
    [
        ([1, 1, 2, 2, 5, 5, 8, 8], {}, True),
        ([1, 1, 2, 2, 5, 5, 8, 9], {}, False),
        ([1, 2, 3, 4, 5, 6, 9, 9], {}, True),
        ([1, 2, 3, 4, 5, 6, 9, 9], {"bonus_run": [0, 20, 30]}, False),
        ([1, 1, 3, 3, 5, 5, 7, 9], {}, True),
        ([1, 1, 3, 3, 5, 5, 7, 9], {"bonus_parity": 0}, False),
    ],
)
def test_a_die_scores_in_a_group_or_in_a_bonus_that_pays(values, rules, all_scored):
    assert score(values, rules).all_scored is all_scored


@pytest.mark.parametrize(
    "values", [[0], [11], [9, 9, 10], [7] * 5, [5] * 7, [1] * 9, [True], ["4"]]
)
def test_impossible_values_are_refused(values):
    with pytest.raises(IllegalMove):
        score(values)


def test_exactly_the_possible_throws_score_and_eight_fours_is_the_best():
    points = {}
    for values in combinations_with_replacement(range(1, 11), 8):
        try:
            points[values] = score(values).points
        except IllegalMove:
            assert any(value > faces for value, faces in zip(values, FACES, strict=True))
        else:
            assert all(value <= faces for value, faces in zip(values, FACES, strict=True))
    assert [values for values in points if points[values] >= 64] == [(4,) * 8]


@pytest.mark.parametrize("rules", [{}, {"bonus_parity": 0, "bonus_run": (1, 0, 50)}])
def test_the_possible_points_are_those_of_some_eight_dice(rules):
    options = LumpsOptions(**rules)
    throws = combinations_with_replacement(range(1, 11), 8)
    real = (dice for dice in throws if all(map(le, dice, FACES)))
    assert possible_points(options) == {scoring.score(dice, options).points for dice in real}


def test_a_chain_of_rolls_again_can_make_more_but_stops_at_the_target():
    points = possible_points(LumpsOptions(roll_again=True))
    assert {0, 18, 65, 130} <= points
    assert max(points) == 99 + 64
