"""Advice where there is no exact solution still watches the scores."""

from random import Random
from statistics import mean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dicetable
from dicetable.games.game import position_of
from dicetable.strategy import coach, solution_cache
from dicetable.strategy.bots import choose_move
from dicetable.strategy.lumps.objectives import Win
from dicetable.strategy.lumps.turn.outcomes import outcomes
from dicetable.strategy.lumps.turn.solver import TurnSolver
from tests.games.generating import new_games
from tests.games.playing import lumps
from tests.strategy.reference import lumps_turn

# Keeping all scores 24. Throwing dice again scores less on average, but can make 25.
TWENTY_FOUR = ("roll 1 2 6 6 7 7 8 8", "keep cdef", "roll 3 3 8 8")
POOR = ("roll 1 1 2 3 5 7 8 10", "keep abcdef")


def points(*scores):
    return [f"points {score}" for score in scores]


def values(game, goal=None, exact=False):
    advice = dicetable.advise(game, goal)
    assert advice["exact"] == exact
    return {option["move"]: option["value"] for option in advice["options"]}


@pytest.mark.parametrize("ending", ["equal_turns", "elimination"])
@pytest.mark.parametrize(
    "scores", [(0, 80, 104), (0, 80, 80), (30, 0), (95, 90), (104, 104), (104, 104, 24)]
)
def test_two_players_under_equal_turns_are_exact(ending, scores):
    """Against the plain solver, given the values that the rules lead to after the turn."""
    game = lumps(*points(*scores), *TWENTY_FOUR, ending=ending)
    solution = solution_cache.find(coach.solve_spec_for(position_of(game)))
    plain = lumps_turn(lambda end: coach.outlook(end, solution)["values"][game.turn])
    advised = values(game, exact=True)
    truth = {move: plain(position_of(game.apply(move))) for move in advised}
    assert advised == pytest.approx(truth, abs=1e-8)
    assert len(set(truth.values())) > 2


@pytest.mark.parametrize("scores", [(), (20,), (60, 75), (99, 99), (0, 80, 104), (104, 104)])
def test_the_shipped_chances_under_equal_turns_are_each_the_value_of_one_more_turn(scores):
    game = lumps(*points(*scores), ending="equal_turns")
    ends = outcomes(position_of(game).options)
    after = [dicetable.evaluate(game.apply(f"points {n}")) for n in ends.points]
    worth = np.array([[one["values"][game.turn]] for one in after])
    [value] = TurnSolver(position_of(game).options, worth).from_the_start()
    assert dicetable.evaluate(game)["values"][game.turn] == pytest.approx(value, abs=2e-6)


@pytest.mark.slow
def test_a_short_game_of_equal_turns_is_the_end_of_the_one_shipped():
    solved = dicetable.solve("lumps", "win", {"ending": "elimination", "target": 6}, cores=1)
    game = lumps(*points(97, 95), ending="equal_turns")
    assert solved["table"][3][1] == pytest.approx(dicetable.evaluate(game)["values"][0], abs=2e-6)


def test_a_tie_for_the_lead_gives_the_last_player_a_chance():
    game = lumps(*points(0, 0, 67, 101, 101), "roll 1 2 5 6 7 8 9 9", seats=3, ending="equal_turns")
    advised = list(values(game).values())
    assert 0 < advised[-1] < advised[0] < 0.5


@pytest.mark.parametrize("ending", ["first", "equal_turns", "elimination"])
@pytest.mark.parametrize("scores", [(0, 99), (99, 0), (0, 99, 99), (99, 0, 0)])
def test_only_a_certainty_is_0_or_1(ending, scores):
    game = lumps(*points(*scores), seats=len(scores), ending=ending)
    for position in (game, game.apply(POOR[0]).apply("keep cdef")):
        assert all(0 < chance < 1 for chance in dicetable.evaluate(position)["values"])


@pytest.mark.parametrize("scores", [(165, 0), (165, 0, 0)])
def test_a_lead_that_no_throw_can_catch_is_a_certainty(scores):
    rules = {"seats": len(scores), "ending": "equal_turns"}
    assert dicetable.evaluate(lumps(*points(*scores[:-1]), **rules))["values"][0] == 1
    caught = lumps(*points(0, *[40] * (len(scores) - 1), 104), **rules)
    assert 0.99 < dicetable.evaluate(caught)["values"][0] < 1
    thrown = lumps("roll 4 4 5 5 7 3 2 1", head_start=[99, *scores[1:]], **rules)
    assert dicetable.advise(thrown)["options"][0]["value"] == 1


@pytest.mark.slow
def test_an_estimated_review_keeps_its_error_out_of_luck():
    game = lumps(*points(60, 70, 50), *TWENTY_FOUR, seats=3, ending="elimination")
    game = game.apply("keep g h")
    before = dicetable.review(game)["players"][0]
    ends = [game.apply(f"roll {a} {b}") for a in range(1, 5) for b in range(1, 5)]
    after = [dicetable.review(end)["players"][0] for end in ends]
    assert mean(one["luck"] for one in after) == pytest.approx(before["luck"], abs=1e-8)
    assert abs(mean(one["error"] for one in after) - before["error"]) > 1e-6
    assert [one["error"] for one in dicetable.review(lumps(*points(9, 20)))["players"]] == [0, 0]


def test_a_last_player_who_needs_25_to_survive_gives_up_a_sure_24():
    game = lumps(*points(0, 0, 76, 101, 110), *TWENTY_FOUR, seats=3, ending="elimination")
    advised = values(game)
    assert dicetable.advise(game, "points")["options"][0] == {"move": "keep a b g h", "value": 24}
    assert advised["keep a b g h"] == 0 < max(advised.values())


@pytest.mark.parametrize("rules", [{"clean_slates": 1}, {"second_keep": "six_total"}])
def test_second_chances_keep_a_sure_win(rules):
    game = lumps(*points(95, 99), *TWENTY_FOUR, desperation="always", **rules)
    assert next(iter(values(game).items())) == ("keep a b g h", 1)
    assert list(values(game.apply("keep abgh"))) == ["stand", "desperation"]


def test_desperation_is_for_when_standing_loses():
    ended = (*TWENTY_FOUR, "keep abgh")
    rules = {"ending": "equal_turns", "desperation": "once"}
    losing = values(lumps(*points(0, 80, 105), *ended, **rules))
    assert list(losing) == ["desperation", "stand"]
    assert losing["stand"] == 0 < losing["desperation"]
    assert values(lumps(*points(0, 80, 100), *ended, **rules))["stand"] == 1


def test_a_clean_slate_is_ranked_with_the_keeps():
    second = values(lumps(*POOR, "roll 9 10", clean_slates=1), "points")
    assert list(second) == ["clean-slate", "keep g h"]
    desperate = values(lumps(*POOR, "roll 9 10", desperation="always"), "points")
    assert desperate == {"desperation": pytest.approx(second["clean-slate"]), "stand": 1}
    one, two = (values(lumps(POOR[0], clean_slates=n), "points")["clean-slate"] for n in (1, 2))
    assert second["clean-slate"] < one < two


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("scores", [(0, 0), (20, 45), (70, 62), (88, 93)])
def test_estimates_are_close_where_the_truth_is_known(seats, scores):
    state = position_of(lumps(*points(*scores[:seats]), seats=seats))
    exact = coach.outlook(state, solution_cache.find(coach.solve_spec_for(state)))
    estimate = coach.outlook(state, None)
    assert (exact["exact"], estimate["exact"]) == (True, False)
    assert estimate["values"] == pytest.approx(exact["values"], abs=0.02)


def test_a_long_race_is_not_solved_unasked():
    assert len(values(lumps(POOR[0], target=201))) > 100


@pytest.mark.parametrize("ending", ["first", "equal_turns", "elimination"])
def test_a_hundred_players_are_ranked_by_their_scores(ending):
    state = position_of(lumps(*points(*range(99, -1, -1)), seats=100, ending=ending))
    chances = coach.outlook(state, None)["values"]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > 0.01


@pytest.mark.slow
@pytest.mark.parametrize("name", ["lumps", "cards"])
@settings(max_examples=6)
@given(data=st.data(), random=st.integers(0, 2**32).map(Random))
def test_experts_play_and_every_position_has_an_outlook_under_any_options(name, data, random):
    state = position_of(data.draw(new_games(name)))
    for _ in range(30):
        seen = coach.outlook(state, None)["values"]
        assert min(seen) >= 0
        assert state.seats == 1 or sum(seen) == pytest.approx(1)
        if state.turn is None:
            break
        move = (
            state.chance_move(random) if state.is_chance else choose_move(state, "expert", random)
        )
        state = state.play(move)[1]


@pytest.mark.parametrize("scores", [(79, 91, 89), (60, 95, 95), (90, 40, 85), (85, 85, 85, 85)])
def test_under_elimination_fewer_points_never_look_better(scores):
    state = position_of(lumps(*points(*scores), seats=len(scores), ending="elimination"))
    ends = outcomes(state.options)
    worth = Win(state.options, None).worth(state, ends)[:, 0]
    assert list(worth[ends.points.argsort()]) == sorted(worth)
    assert worth.max() > worth.min()
