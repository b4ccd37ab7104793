"""Advice where there is no exact solution still watches the scores."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dicetable
from dicetable.games.game import position_of
from dicetable.strategy import coach, solution_cache
from dicetable.strategy.bots import choose_move
from dicetable.strategy.lumps.objectives import Win
from dicetable.strategy.lumps.turn.outcomes import outcomes
from tests.games.generating import new_games
from tests.games.playing import lumps
from tests.strategy.reference import lumps_turn

# Keeping all scores 24. Throwing dice again scores less on average, but can make 25.
TWENTY_FOUR = ("roll 1 2 6 6 7 7 8 8", "keep cdef", "roll 3 3 8 8")
POOR = ("roll 1 1 2 3 5 7 8 10", "keep abcdef")


def points(*scores):
    return [f"points {score}" for score in scores]


def values(game, goal=None):
    advice = dicetable.advise(game, goal)
    assert not advice["exact"]
    return {option["move"]: option["value"] for option in advice["options"]}


@pytest.mark.parametrize("ending", ["equal_turns", "elimination"])
def test_the_last_player_goes_for_just_what_is_needed(ending):
    plain = lumps_turn(lambda end: 0.5 if end.winner is None else float(end.winner == 1))
    game = lumps(*points(0, 80, 104), *TWENTY_FOUR, ending=ending)
    advised = values(game)
    truth = {move: plain(position_of(game.apply(move))) for move in advised}
    assert advised == pytest.approx(truth, abs=1e-9)
    assert len(set(truth.values())) > 2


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
    assert estimate["values"] == pytest.approx(exact["values"], abs=0.05)


def test_a_long_race_is_not_solved_unasked():
    assert len(values(lumps(POOR[0], target=201))) > 100


@pytest.mark.parametrize("ending", ["first", "equal_turns", "elimination"])
def test_a_hundred_players_are_ranked_by_their_scores(ending):
    state = position_of(lumps(*points(*range(99, -1, -1)), seats=100, ending=ending))
    chances = coach.outlook(state, None)["values"]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > 0.01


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
