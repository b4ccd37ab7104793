"""Moves, options and names, as people type them."""

import pytest

from dicetable import IllegalMove, Refused, new_game
from tests.games.playing import lumps, played


@pytest.mark.parametrize(
    "typed",
    ["KEEP A B C D", " keep\ta  b c d\r\n", "keep a,b, c,d", "keep dcba", "keep\xa0ａｂｃｄ"],
)
def test_a_keep_however_it_is_typed(typed):
    assert lumps("Roll 4,4,5,5,07,3,2,1", typed).moves == ("roll 4 4 5 5 7 3 2 1", "keep a b c d")


@pytest.mark.parametrize("typed", ["Clean Slate", "clean_slate", "cleanslate", "clean–slate"])
def test_a_clean_slate_however_it_is_typed(typed):
    assert lumps("roll 1 1 1 1 1 1 1 1", typed, clean_slates=1).moves[1] == "clean-slate"


@pytest.mark.parametrize("typed", ["deal 11 2/12 3", "DEAL j,2 / q,3", "deal Jack 2 / 3 Queen"])
def test_a_deal_however_it_is_typed(typed):
    assert played("cards", [typed], hand_size=2).moves == ("deal 2 J / 3 Q",)


@pytest.mark.parametrize(
    "typed", ["", None, 4, "points 1.5", "points " + "9" * 3000, "x" * 5000, "\x1b[2J", "\ud800"]
)
def test_nonsense_gets_a_short_printable_refusal(typed):
    with pytest.raises(IllegalMove) as refusal:
        lumps().apply(typed)
    assert refusal.value.message.isprintable()
    assert len(refusal.value.message) < 200


@pytest.mark.parametrize(
    ("typed", "name", "value"),
    [
        ({"target": " 50 "}, "target", 50),
        ({"Target": 1000.0}, "target", 1000),
        ({"Roll-Again": "Yes"}, "roll_again", True),
        ({"roll_again": "FALSE"}, "roll_again", False),
        ({"ending": "Equal Turns"}, "ending", "equal_turns"),
        ({"ｅｎｄｉｎｇ": "Ｅｌｉｍｉｎａｔｉｏｎ"}, "ending", "elimination"),
        ({"bonus_run": "5, 10,20"}, "bonus_run", [5, 10, 20]),
    ],
)
def test_options_however_they_are_typed(typed, name, value):
    assert new_game("lumps", ["Ana"], typed).rules[name] == value


@pytest.mark.parametrize(
    ("game", "rules", "reason"),
    [
        ("lump", {}, 'Did you mean "lumps"'),
        ("lumps", {"traget": 5}, 'Did you mean "target"'),
        ("lumps", {"ending": "elimnation"}, 'Did you mean "elimination"'),
        ("lumps", {"target": 0}, "1 to 1000"),
        ("lumps", {"target": 1001}, "1 to 1000"),
        ("lumps", {"target": True}, "1 to 1000"),
        ("lumps", {"target": 1.5}, "1 to 1000"),
        ("lumps", {"target": float("inf")}, "1 to 1000"),
        ("lumps", {"target": 5, "TARGET": 6}, "given twice"),
        ("lumps", {"clean_slates": 3}, "0 to 2"),
        ("lumps", {"bonus_parity": 101}, "0 to 100"),
        ("lumps", {"bonus_kind": [1, 2]}, "3 numbers"),
        ("lumps", {"bonus_kind": [1, 2, -3]}, "0 to 100"),
        ("lumps", {"roll_again": "maybe"}, "true or false"),
        ("cards", {"hand_size": 11}, "1 to 10"),
        ("cards", {"target": 50}, "Unknown option"),
    ],
)
def test_wrong_options_are_refused(game, rules, reason):
    with pytest.raises(Refused, match=reason):
        new_game(game, ["Ana", "Ben"], rules)


@pytest.mark.parametrize(("game", "fewest", "most"), [("lumps", 1, 100), ("cards", 2, 20)])
def test_how_many_can_play(game, fewest, most):
    for seats in (fewest, most):
        assert len(played(game, [], seats).players) == seats
    for seats in (fewest - 1, most + 1):
        with pytest.raises(Refused, match=f"{fewest} to {most} players"):
            played(game, [], seats)


@pytest.mark.parametrize(
    "name", ["Zoë", "李", "שרה", "👨‍👩‍👧", "<b>", "[red]", "O'Neil", "🎲" * 40]
)
def test_names_are_kept_as_typed_but_trimmed(name):
    assert new_game("lumps", [f" {name}\xa0"]).players == (name,)


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "\u3164", "\u0301", "a" * 41, "A\nB", "\x1b[31m", "A\u202eB", 7]
)
def test_wrong_names_are_refused(name):
    with pytest.raises(Refused, match="name"):
        new_game("lumps", [name])


@pytest.mark.parametrize(
    "names",
    [
        ("Ana", "ANA"),
        ("Zoë", "Zoe\u0308"),
        ("Ana", "A\u200dna"),
        ("Ana", "Ａｎａ"),
        ("Ana", "\u0410na"),
        ("Ana B", "Ana  B"),
    ],
)
def test_names_that_read_the_same_are_one_name(names):
    with pytest.raises(Refused) as refusal:
        new_game("lumps", names)
    assert refusal.value.code == "name_taken"


def test_names_that_read_differently_can_share_a_game():
    names = ("Zoe", "Zoë", "👍", "👍🏿", "Иван", "Йван")
    assert new_game("lumps", names).players == names
