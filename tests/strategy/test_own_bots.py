"""What a programmer who writes a bot needs."""

import json
import random
import sys
from functools import partial

import numpy as np
import pytest

import dicetable
from dicetable import Refused
from tests.games.playing import lumps
from tests.terminal.running import run

SHORT = {"target": 25}
THROWN = lumps("roll 4 4 5 5 7 3 2 1")


def first_move(game):
    assert not game.needs_throw
    return game.legal_moves()[0]


def test_a_callable_plays_as_the_level_that_it_calls():
    expert = dicetable.simulate("lumps", ["expert", "casual"], 6, SHORT, seed=1)
    own = partial(dicetable.choose, level="expert")
    played = dicetable.simulate("lumps", [own, "casual"], 6, SHORT, seed=np.int64(1))
    assert played["bots"][0] == expert["bots"][0] | {"level": "choose"}
    assert played["seats"] == expert["seats"]


def test_wins_are_counted_by_seat_too_and_a_lambda_needs_no_worker():
    bots = [lambda game: game.legal_moves()[-1], first_move]
    played = dicetable.simulate("lumps", bots, 100, {"target": 1}, seed=1)
    assert [bot["level"] for bot in played["bots"]] == ["<lambda>", "first_move"]
    assert sum(played["seats"]) == 100
    assert played["seats"][0] > 85 > max(bot["wins"] for bot in played["bots"])


@pytest.mark.parametrize(
    ("bots", "exact"), [(["expert"] * 2, True), (["expert"] * 3, False), (["beginner"] * 3, True)]
)
def test_simulate_says_when_experts_estimate(bots, exact):
    assert dicetable.simulate("lumps", bots, 1, SHORT)["exact"] is exact
    said = run("simulate", "lumps", "--bots", ",".join(bots), "--games", 1, "--rule", "target=9")
    assert ("estimates" not in said.out) is exact
    assert "Wins by seat" in said.out


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (lambda: "keep a", "Keep at least 4"),
        (lambda: None, 'returned None. A move is text, such as "keep a b c d"'),
        (lambda: 1 / 0, "ZeroDivisionError: division by zero (test_own_bots.py, line"),
        (sys.exit, "SystemExit"),
    ],
)
def test_a_failing_bot_is_named_with_the_record_so_far(answer, why):
    seen = []

    def clumsy(game):
        seen.append(game)
        return answer()

    with pytest.raises(Refused) as failed:
        dicetable.simulate("lumps", ["beginner", clumsy], 2, seed=1)
    message = failed.value.message
    assert '"clumsy"' in message
    assert why in message
    assert dicetable.read_record(failed.value.params["record"]) == seen[0]
    assert dicetable.read_record(message.splitlines()[-1]) == seen[0]


def test_the_command_loads_a_bot_from_the_current_folder(tmp_path, monkeypatch):
    source = "def Choose(game):\n    print('hm')\n    return game.legal_moves()[-1]\n"
    (tmp_path / "MyBot.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    ran = run("simulate", "lumps", "--bots", "Beginner, MyBot:Choose", "--games", 2, "--json")
    assert [bot["level"] for bot in json.loads(ran.out)["bots"]] == ["beginner", "MyBot:Choose"]
    for name in ("MyBot:choose", "nowhere:choose", "MyBot:__name__", ":"):
        ran = run("simulate", "lumps", "--bots", name)
        assert (ran.status, ran.err[:19]) == (1, "Cannot load the bot")


@pytest.mark.parametrize("level", ["gentle", "beginner", "casual", "expert"])
def test_the_built_in_bots_can_be_called(level):
    assert dicetable.choose(THROWN, level, 3) in THROWN.legal_moves()
    with pytest.raises(Refused, match="throw"):
        dicetable.choose(lumps(), level)


@pytest.mark.parametrize(
    ("game", "seats"), [("lumps", 1), ("lumps", 2), ("lumps", 3), ("cards", 2)]
)
def test_evaluate_gives_the_values_of_a_review(game, seats):
    rules = SHORT if game == "lumps" else {"hand_size": 2}
    played = dicetable.new_game(game, list("ABC")[:seats], rules)
    seen = [dicetable.evaluate(played)]
    while played.turn is not None:
        played = played.throw(4) if played.needs_throw else played.apply(first_move(played))
        seen.append(dicetable.evaluate(played))
    review = dicetable.review(played)
    told = [review["opening"], *(move["values"] for move in review["moves"])]
    assert [one["values"] for one in seen] == told
    assert list(seen[1]) == ["goal", "exact", "values"]
    assert (seen[1]["goal"], seen[1]["exact"]) == (review["goal"], review["exact"])


@pytest.mark.parametrize(
    "source", [int, np.int64, random.Random, np.random.default_rng, np.random.RandomState]
)
def test_a_throw_takes_any_seeded_source(source):
    def throws(seed):
        game, chance = lumps(target=1000), source(seed)
        for _ in range(40):
            game = game.throw(chance).apply("keep abcdefgh")
        return game.moves[::2]

    assert throws(0) == throws(0) != throws(1)
    assert len(set(throws(0))) == 40
    assert {throw.split()[1] for throw in throws(0)} == set("1234")
    assert dicetable.new_game("cards", ["A", "B"]).throw(source(0)).awaiting == "roll"


@pytest.mark.parametrize("source", ["7", 1.5, True, [1], random.Random, object()])
def test_any_other_source_is_refused(source):
    with pytest.raises(Refused, match="a NumPy generator or a whole number"):
        lumps().throw(source)
