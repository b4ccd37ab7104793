"""Why a move is best, and accuracy."""

from collections import Counter
from random import Random

import pytest

import dicetable

THROW = "roll 3 4 5 6 7 1 9 9"


def explained(game, goal=None):
    return dicetable.advise(game, goal, explain=True)["options"]


def played(*moves, players=("Ana",), **rules):
    record = {"game": "lumps", "players": players, "rules": rules, "moves": moves}
    return dicetable.read_record(record)


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ({}, [THROW]),
        ({}, [THROW, "keep abgh", "roll 1 2 3 4"]),
        ({"second_keep": "six_total", "bonus_parity": 30}, ["roll 2 4 6 6 8 8 1 10"]),
        ({"desperation": "always"}, ["roll 1 2 3 5 6 8 9 10", "keep abcd", "roll 7 8 9 10"]),
        ({"clean_slates": 1}, ["roll 1 1 2 2 1 2 10 9"]),
    ],
)
def test_for_points_the_outcomes_average_the_solvers_value(rules, moves):
    options = explained(played(*moves, **rules), "points")
    assert ["outcomes" in one for one in options[:4]] == [True, True, True, False]
    for option in options[:3]:
        chances = {int(points): chance for points, chance in option["outcomes"].items()}
        assert sum(chances.values()) == pytest.approx(1)
        assert sum(n * chance for n, chance in chances.items()) == pytest.approx(option["value"])
        assert option["average"] == pytest.approx(option["value"])


def test_outcomes_and_the_aim_are_what_playing_the_turn_out_gives():
    game = played("points 72", "points 85", "roll 3 4 5 6 7 1 2 9", players=["Ana", "Ben"])
    (best, _, third), random, turns = explained(game)[:3], Random(1), 600
    aim = third["best_aim"]
    scores, runs = Counter(), 0
    for _ in range(turns):
        end = game.apply(best["move"])
        while end.turn == 0:
            end = (
                end.throw(random)
                if end.needs_throw
                else end.apply(dicetable.advise(end)["options"][0]["move"])
            )
        scores[end.state["last"]["points"]] += 1
        runs += any(
            part["kind"] == "run" and part["count"] >= aim["count"]
            for part in end.state["last"]["parts"]
        )
    assert aim["kind"] == "run"
    assert runs / turns == pytest.approx(aim["chance"], abs=0.05)
    assert set(map(str, scores)) <= best["outcomes"].keys()
    for points, chance in best["outcomes"].items():
        assert scores[int(points)] / turns == pytest.approx(chance, abs=0.05)


def test_near_the_end_it_says_what_is_needed():
    best = explained(played("points 82", THROW))[0]
    assert best["reach"]["points"] == 18
    enough = sum(chance for points, chance in best["outcomes"].items() if int(points) >= 18)
    assert best["reach"]["chance"] == pytest.approx(enough)
    assert "reach" not in explained(played(THROW))[0]


def test_doubles_are_explained_by_what_they_leave():
    game = dicetable.new_game("cards", ["A", "B"], {"hand_size": 3})
    options = explained(game.apply("deal 6 6 Q / 5 8 9").apply("roll 6 6"))
    assert [one["left"] for one in options] == [
        {"cards": [6, 6], "ways": 6},
        {"cards": [12], "ways": 1},
    ]


@pytest.mark.parametrize("seed", range(3))
def test_perfect_play_is_100_whatever_the_dice_and_the_worst_is_0(seed):
    game, random = dicetable.new_game("lumps", ["Best", "Worst"], {"target": 40}), Random(seed)
    while game.turn is not None:
        if game.needs_throw:
            game = game.throw(random)
        else:
            game = game.apply(dicetable.advise(game)["options"][-game.turn]["move"])
    assert [one["accuracy"] for one in dicetable.review(game)["players"]] == [100, 0]


def test_accuracy_is_the_documented_formula_and_no_later_throw_moves_it():
    values = {one["move"]: one["value"] for one in dicetable.advise(played(THROW))["options"]}
    move, best, average = (
        "keep a b c d e",
        min(values.values()),
        sum(values.values()) / len(values),
    )
    marks = [
        dicetable.review(played(THROW, move, last))["players"][0]["accuracy"]
        for last in ("roll 2 8 1", "roll 8 10 9")
    ]
    assert marks == pytest.approx([100 * (1 - (values[move] - best) / (average - best))] * 2)
    assert dicetable.review(played("points 9"))["players"][0]["accuracy"] is None


@pytest.mark.parametrize("seed", range(12))
def test_two_compared_keeps_never_have_the_same_aim(seed):
    best, *others = explained(played().throw(Random(seed)), "points")[:3]
    assert best["aim"] == others[0]["best_aim"]
    for other in others:
        aims = [{**aim, "chance": 0} for aim in (other["aim"], other["best_aim"]) if aim]
        assert len(aims) < 2 or aims[0] != aims[1]
