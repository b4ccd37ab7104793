from collections import Counter
from random import Random

import pytest

from dicetable import IllegalMove, new_game
from tests.games.playing import cards, played

HANDS = "4 4 8 J / 4 4 8 9 / 5 5 9 Q"


def test_before_the_deal():
    state = played("cards", []).state
    assert state == {"turn": 0, "awaiting": "deal", "winner": None, "hands": [[], []], "last": None}


@pytest.mark.parametrize(
    ("throw", "seat", "shed", "turn"),
    [
        pytest.param([5, 6], 0, [11], 0, id="the roller sheds and throws again"),
        pytest.param([4, 5], 1, [9], 1, id="the first to the left takes it"),
        pytest.param([6, 6], 2, [12], 2, id="it travels on"),
        pytest.param([1, 2], None, [], 1, id="nobody can use it"),
        pytest.param([3, 4], None, [], 1, id="a seven"),
        pytest.param([5, 5], None, [], 1, id="the pair is the roller's alone"),
    ],
)
def test_who_uses_a_throw(throw, seat, shed, turn):
    game = cards(HANDS, "roll {} {}".format(*throw))
    assert game.state["last"] == {"roller": 0, "dice": throw, "seat": seat, "shed": shed}
    assert (game.turn, game.awaiting) == (turn, "roll")


def test_a_throw_wraps_around_the_table():
    assert cards(HANDS, "roll 6 6", "roll 5 6").turn == 0


def test_only_a_player_who_can_use_doubles_both_ways_is_asked():
    game = cards(HANDS, "roll 4 4")
    assert game.legal_moves() == ("play 4 4", "play 8")
    assert game.apply("play 4 4").state["hands"][0] == [8, 11]
    assert game.apply("play 8").state["hands"][0] == [4, 4, 11]
    assert cards("4 4 9 / 2 3 5", "roll 4 4").state["hands"][0] == [9]
    assert cards("4 8 9 / 2 3 5", "roll 4 4").state["hands"][0] == [4, 9]


def test_the_pair_needs_both_cards():
    assert cards("4 9 / 2 3", "roll 4 4").state["hands"][0] == [4, 9]


def test_passed_doubles():
    hands = "2 3 5 / 4 4 8"
    assert cards(hands, "roll 4 4").state["hands"][1] == [4, 4]
    asked = cards(hands, "roll 4 4", passed_doubles="both")
    assert (asked.turn, asked.awaiting) == (1, "play")
    assert asked.apply("play 4 4").turn == 1


def test_the_first_with_no_cards_wins_even_on_anothers_throw():
    game = cards("2 / 6", "roll 2 4")
    assert (game.winner, game.turn, game.awaiting) == (1, None, None)


@pytest.mark.parametrize(("seats", "copies"), [(4, 4), (8, 8), (20, 20)])
def test_full_tables_use_every_card_of_their_decks(seats, copies):
    hands = new_game("cards", [str(n) for n in range(seats)]).throw(Random(1)).state["hands"]
    assert {len(hand) for hand in hands} == {10}
    dealt = Counter(rank for hand in hands for rank in hand)
    assert dealt == dict.fromkeys([2, 3, 4, 5, 6, 8, 9, 10, 11, 12], copies)


def test_a_fifth_player_brings_a_second_deck():
    assert cards("2 / 2 / 2 / 2 / 2").awaiting == "roll"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("deal", "Deal 2 hands"),
        ("deal 2 3 4", "Deal 2 hands"),
        ("deal 2 3 4 / 2 3", "hand 2 has 2"),
        ("deal 2 2 2 / 2 2 3", "only 4 of each"),
        ("deal 2 3 7 / 2 3 4", "not a card"),
        ("deal 2 3 K / 2 3 4", "not a card"),
        ("roll 1 2", "Deal first"),
    ],
)
def test_a_wrong_deal_is_refused(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        played("cards", [], hand_size=3).apply(move)


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ((), "roll 7 1", "1 to 6"),
        ((), "roll 8", "needs 2 values"),
        ((), "play 8", "Throw both dice"),
        (("roll 4 4",), "play 4", 'Choose "play 4 4" or "play 8"'),
        (("roll 4 4",), "roll 1 2", 'Choose "play 4 4" or "play 8"'),
    ],
)
def test_a_refusal_says_what_is_allowed(before, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        cards(HANDS, *before).apply(move)
