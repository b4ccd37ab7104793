"""The option `head_start`, in both games."""

import json
import pickle
from collections import Counter
from random import Random

import pytest

from dicetable import Refused, new_game, read_record, write_record
from dicetable.games.game import position_of
from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.scoring import one_in, score

TWO = ["Ana", "Ben"]


@pytest.mark.parametrize("given", [[30, 0], "30,0", " [30, 0] ", "30 0", ["30", 0.0]])
def test_in_lumps_it_is_the_score_before_the_first_throw(given):
    game = new_game("lumps", TWO, {"Head-Start": given})
    assert (game.state["scores"], game.state["turns"]) == ([30, 0], [0, 0])
    assert game.apply("points 69").winner is None
    assert game.apply("points 70").winner == 0
    assert json.loads(write_record(game))["rules"]["head_start"] == [30, 0]
    assert read_record(write_record(game)) == game == pickle.loads(pickle.dumps(game))


def test_in_cards_it_is_so_many_cards_fewer():
    game = new_game("cards", [*TWO, "Cy"], {"hand_size": 3, "head_start": [0, 2, 1]})
    assert [len(hand) for hand in game.throw(Random(1)).state["hands"]] == [3, 1, 2]
    assert game.apply("deal 2 3 4 / 5 / 6 8").apply("roll 1 4").winner == 1
    with pytest.raises(Refused, match=r"Hand 2 is dealt 1 card; it has 3\."):
        game.apply("deal 2 3 4 / 5 5 5 / 6 8")


@pytest.mark.parametrize("game", ["lumps", "cards"])
@pytest.mark.parametrize("nobody", [[], [0, 0], "", "0,0"])
def test_when_nobody_has_one_records_read_as_they_always_have(game, nobody):
    level = new_game(game, TWO, {"head_start": nobody})
    assert "head_start" not in level.rules
    assert (level, write_record(level)) == (new_game(game, TWO), write_record(new_game(game, TWO)))


@pytest.mark.parametrize(
    ("game", "rules", "reason"),
    [
        ("lumps", {"head_start": [30]}, "head_start_count"),
        ("lumps", {"head_start": [0, 0, 0]}, "head_start_count"),
        ("lumps", {"head_start": [100, 0]}, "numbers_range"),
        ("lumps", {"head_start": [50, 0], "target": 50}, "numbers_range"),
        ("lumps", {"head_start": [-1, 0]}, "numbers_range"),
        ("lumps", {"head_start": [True, 0]}, "numbers_range"),
        ("lumps", {"head_start": 30}, "head_start_not_a_list"),
        ("cards", {"head_start": [0, 10]}, "numbers_range"),
        ("cards", {"head_start": [0, 3], "hand_size": 3}, "numbers_range"),
    ],
)
def test_one_that_does_not_fit_is_refused(game, rules, reason):
    with pytest.raises(Refused) as caught:
        new_game(game, TWO, rules)
    assert caught.value.reason == reason


def test_solitaire_with_one_has_no_grade():
    board = position_of(new_game("lumps", ["Ana"], {"head_start": [99]}).apply("points 1")).board()
    assert (board["grade"], board["ungraded_by"]) == (None, ["head_start"])


def test_each_bonus_is_as_rare_as_it_is_said_to_be():
    throws = Counter({(): 1})
    for faces in FACES:
        earlier, throws = throws, Counter()
        for values, ways in earlier.items():
            throws.update({tuple(sorted((*values, n + 1))): ways for n in range(faces)})
    bonuses, said = Counter(), {}
    for values, ways in throws.items():
        for part in score(values, LumpsOptions()).parts:
            if part.kind != "group":
                bonuses[part.kind, part.count] += ways
                said[part.kind, part.count] = one_in(part)
    assert said == {bonus: round(throws.total() / ways) for bonus, ways in bonuses.items()}
