"""Seats that leave a game under way, or join it."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicetable import IllegalMove, advise, read_record, review, write_record
from dicetable.games.game import position_of
from dicetable.games.registry import GAMES
from tests.games.generating import new_games
from tests.games.playing import cards, lumps


def points(*each):
    return [f"points {one}" for one in each]


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=40)
@given(data=st.data(), random=st.integers(0, 2**32).map(Random))
def test_the_others_play_on_as_in_a_game_without_those_who_are_away(name, data, random):
    game = data.draw(new_games(name))
    while game.turn is not None:
        state = position_of(game)
        changes = [f"leave {seat}" for seat in state.may_leave]
        changes += [f"join {seat}" for seat in state.away]
        if changes and random.random() < 0.1:
            game = game.apply(random.choice(changes))
            assert position_of(game).standing == state.standing
            assert position_of(game).out[: len(state.out)] == state.out
            continue
        move = state.chance_move(random) if state.is_chance else random.choice(state.legal_moves())
        game = game.apply(move)
        after, smaller = position_of(game).among_present(), state.among_present().play(move)[1]
        assert state.turn not in state.away
        for field in ("turn", "winner", "out", "standing"):
            assert getattr(after, field) == getattr(smaller, field)
    assert game.winner not in position_of(game).away
    assert read_record(write_record(game)) == game


def test_a_knockout_goes_on_with_its_scores_and_whoever_is_out_stays_out():
    game = lumps(*points(55, 30, 20, 10), "leave 2", seats=4, target=40, ending="elimination")
    assert (game.state["scores"], game.state["out"]) == ([55, 30, 20, 10], [3])
    with pytest.raises(IllegalMove):
        game.apply("join 3")
    assert game.apply("points 0").apply("points 0").winner == 0
    assert game.apply("leave 0").winner == 1


def test_a_leader_who_leaves_takes_the_last_round_along():
    game = lumps(*points(100, 5), "leave 0", "points 6", seats=3, ending="equal_turns")
    assert (game.turn, game.winner) == (1, None)


def test_a_latecomer_plays_in_the_round_that_is_under_way():
    game = lumps("leave 2", *points(10, 20, 30), "join 2 20", *points(1, 2), seats=3)
    assert (game.state["scores"], game.state["turns"]) == ([40, 21, 22], [2, 2, 2])
    assert "away" not in game.state


def test_a_throw_passes_over_a_hand_that_is_away():
    game = cards("2 3 / 5 6 / 5 9", "leave 1", "roll 2 3")
    assert (game.state["hands"], game.state["away"]) == ([[2, 3], [5, 6], [9]], [1])


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (lumps(seats=1), "leave 0"),
        (lumps(), "leave 2"),
        (lumps(), "leave"),
        (lumps(), "leave 0 1"),
        (lumps(), "join 1"),
        (lumps("leave 1"), "join 1 100"),
        (lumps("leave 1"), "join 1 2 3"),
        (lumps("points 100"), "leave 1"),
        (cards("2 / 3"), "leave 1"),
    ],
)
def test_what_cannot_be_is_refused(game, move):
    with pytest.raises(IllegalMove):
        game.apply(move)


@pytest.mark.parametrize("ending", ["first", "elimination", "equal_turns"])
def test_the_coach_gives_no_chance_to_a_seat_that_is_away(ending):
    throw = "roll 4 4 5 5 7 3 2 1"
    rules = {"seats": 3, "target": 30, "ending": ending}
    game = lumps("points 25", "leave 0", throw, "leave 2", "keep abcdefgh", throw, **rules)
    assert advise(game)["options"]
    reviewed = review(game.apply("keep abcdefgh").apply("points 30"))
    chances = [move["values"] for move in reviewed["moves"]]
    assert chances[0][0] > 0.5
    assert [values[0] for values in chances[1:]] == [0] * 7
    assert all(sum(values) == pytest.approx(1) for values in chances)


def test_the_coach_values_cards_among_those_present():
    three = cards("6 6 Q / 2 3 4 / 5 8 9", "leave 1", "roll 6 6")
    assert advise(three)["options"] == advise(cards("6 6 Q / 5 8 9", "roll 6 6"))["options"]
