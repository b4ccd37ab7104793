from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicetable import Refused, score
from dicetable.games.game import position_of
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.registry import GAMES
from dicetable.strategy.bots import choose_move
from dicetable.strategy.lumps.lookahead import average_points
from tests.games.generating import new_games
from tests.games.playing import cards, lumps

POOR = "roll 1 1 2 3 5 7 8 10"


def move_on(state, level, random):
    move = state.chance_move(random) if state.is_chance else choose_move(state, level, random)
    return state.play(move)[1]


def casual(game):
    return choose_move(position_of(game), "casual", Random(0))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rival", "least", "most"), [("anything", 0.4, 0.6), ("beginner", 0.25, 0.5)]
)
def test_a_child_can_beat_the_gentle_bot(rival, least, most):
    random, wins = Random(3), 0
    for number in range(2000):
        state = position_of(lumps())
        while state.turn is not None:
            level = "gentle" if state.turn == number % 2 else rival
            if level == "anything" and not state.is_chance:
                state = state.play(random.choice(state.legal_moves()))[1]
            else:
                state = move_on(state, level, random)
        wins += state.winner == number % 2
    assert least <= wins / 2000 <= most


def test_the_gentle_bot_eases_off_only_when_it_is_ahead():
    def choice(game):
        return choose_move(position_of(game), "gentle", Random(0))

    throw = "roll 1 2 6 6 8 8 9 10"
    assert set("cdef") <= set(choice(lumps("points 0", "points 40", throw)).split())
    assert len(set("cdef") & set(choice(lumps("points 40", "points 0", throw)).split())) <= 2
    assert choice(cards("4 4 8 / 2 3 5", "roll 4 4")) == "play 4 4"
    assert choice(cards("2 4 4 8 / 2 3 5 6", "roll 1 1", "roll 4 4")) == "play 8"


@pytest.mark.parametrize(("level", "least", "most"), [("beginner", 12, 15), ("casual", 16, 17.6)])
def test_average_points_in_a_turn_of_lumps(level, least, most):
    random = Random(2)
    start = position_of(lumps())
    points = []
    for _ in range(4000):
        state = start
        while state.turn == 0:
            state = move_on(state, level, random)
        points.append(state.scores[0])
    assert least <= mean(points) <= most


@pytest.mark.parametrize("level", ["beginner", "casual"])
@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=30)
@given(data=st.data(), random=st.integers(0, 2**32).map(Random))
def test_bots_finish_games_under_any_options(name, level, data, random):
    state = position_of(data.draw(new_games(name)))
    for _ in range(5000):
        if state.turn is None:
            break
        state = move_on(state, level, random)
    assert state.winner is not None


@pytest.mark.parametrize("held", [(1, 2, 3, 4, 5, 8), (2, 2, 4, 6, 6, 8), (4, 4, 4, 3, 1, 1)])
def test_the_outlook_is_the_average_over_every_throw(held):
    throws = [(d8, d10) for d8 in range(1, 9) for d10 in range(1, 11)]
    expected = mean(score(held + throw).points for throw in throws)
    assert average_points(held, (8, 10), LumpsOptions()) == pytest.approx(expected)


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_a_bot_takes_a_win_that_is_on_the_table(level):
    state = position_of(lumps(POOR, target=1, clean_slates=2, desperation="always"))
    for _ in range(2):
        state = move_on(state, level, Random(0))
    assert state.winner == 0


def test_casual_keeps_a_run_only_when_it_pays():
    run = "roll 1 2 3 4 5 6 7 8"
    assert casual(lumps(run)) == "keep a b c d e f g h"
    assert casual(lumps(run, bonus_run=[0, 0, 0])) != "keep a b c d e f g h"


def test_casual_keeps_a_modest_throw_that_earns_a_roll_again():
    throw = "roll 1 1 2 2 3 3 4 4"
    assert casual(lumps(throw, roll_again=True)) == "keep a b c d e f g h"
    assert casual(lumps(throw)) != "keep a b c d e f g h"


def test_casual_starts_afresh_only_from_poor_dice():
    assert casual(lumps(POOR, "keep abcdef", "roll 9 10", clean_slates=1)) == "clean-slate"
    assert casual(lumps(POOR, "keep abcdef", "roll 7 7", clean_slates=1)) == "keep g h"


@pytest.mark.parametrize(
    ("last_two", "rule", "move"),
    [
        ("9 10", "once", "desperation"),
        ("5 10", "once", "stand"),
        ("5 10", "always", "desperation"),
        ("7 7", "always", "stand"),
    ],
)
def test_casual_saves_a_single_desperation_for_a_very_poor_turn(last_two, rule, move):
    assert casual(lumps(POOR, "keep abcdef", f"roll {last_two}", desperation=rule)) == move


def test_casual_sheds_the_cards_that_are_hardest_to_throw():
    assert casual(cards("6 6 Q / 5 8 9", "roll 6 6")) == "play Q"
    assert casual(cards("4 4 8 / 5 8 9", "roll 4 4")) == "play 4 4"


@pytest.mark.parametrize(
    ("moves", "level", "reason"),
    [
        ([POOR], "wizard", "Unknown bot level"),
        ([], "casual", "A throw is due"),
        (["points 100"], "casual", "The game is over"),
    ],
)
def test_refusals(moves, level, reason):
    with pytest.raises(Refused, match=reason):
        choose_move(position_of(lumps(*moves)), level, Random(0))
