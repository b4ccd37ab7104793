"""Less to type: keeps by value, advice with no file, and the last game."""

import json
import os
import re

import pytest

import dicetable
from tests.games.playing import lumps
from tests.terminal.running import run

THROW = "4 3 5 3 7 4 10 1"


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("DICETABLE_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


def typing(file, lines):
    ran = run("play", "lumps", "--player", "Ana", "--dice", "real", "--save", file, typed=lines)
    return ran.out, dicetable.load_record(file).moves[1:]


@pytest.mark.parametrize(
    ("lines", "kept", "said"),
    [
        ("keep 5 3 3 10", "b c d g", "kept"),
        ("10,1,7,5", "c e g h", "kept"),
        ("keep 53310", "b c d g", "kept"),
        ("keep 4 5 3 3\nf", "b c d f", "Which 4: a (d4) or f (d8)?"),
        ("keep 4 5 3 7\nD4\nd6", "a c d e", "Which 3: b (d4) or d (d6)?"),
        ("keep 4 5 3 3\nc", None, "Answer with 1 of the letters a and f."),
        ("keep 4 5 3 3\nquit\nall", None, "The game is saved"),
        ("keep 5 5 3 3", None, "2 dice showing 5, and there is 1"),
        ("keep 4 3", None, "Keep at least 4 dice"),
    ],
)
def test_dice_are_kept_by_their_values(tmp_path, lines, kept, said):
    out, moves = typing(tmp_path / "game.json", f"{THROW}\n{lines}\n")
    assert moves == ((f"keep {kept}",) if kept else ())
    assert said in out


def test_like_dice_need_no_question_and_dice_that_score_lie_together(tmp_path):
    out, moves = typing(tmp_path / "game.json", "2 2 5 6 1 5 6 9\nkeep 2 9 1 5 5\n")
    assert moves == ("keep a c e f h",)
    assert re.search(r"e +a +b +c +f +d +g +h", out)


@pytest.mark.parametrize(
    ("scores", "goal", "game"),
    [
        ([], "points", lumps(seats=1)),
        (["--scores", "40"], "solitaire", lumps("points 40", seats=1)),
        (["--scores", "40, 62"], "win", lumps("points 40", "points 62")),
    ],
)
def test_advice_needs_no_file(scores, goal, game):
    advice = json.loads(run("advise", "--dice", THROW, *scores, "--json").out)
    assert advice == dicetable.advise(game.apply(f"roll {THROW}"), goal)
    said = run("advise", "--dice", THROW, *scores).out
    assert ("The best moves" in said, "Head start" in said) == (True, False)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ([], 2),
        (["game.json", "--dice", THROW], 2),
        (["game.json", "--scores", "1,2"], 2),
        (["--dice", "9 9"], 1),
        (["--dice", THROW, "--scores", "100,2"], 1),
        (["--dice", THROW, "--scores", "many"], 1),
    ],
)
def test_advice_on_nothing_or_nonsense_is_refused(arguments, status):
    ran = run("advise", *arguments)
    assert (ran.status, "head_start" in ran.err) == (status, False)


def test_review_and_resume_take_the_last_game_played(tmp_path, data):
    for command in (["review"], ["play", "--resume"]):
        assert run(*command)[::2] == (1, run("review").err)
    assert "No game has been played" in run("review").err
    run("play", "lumps", "--player", "Ana", typed="\nall\n")
    [first] = (data / "games").iterdir()
    os.utime(first, (0, 0))
    run("play", "lumps", "--player", "Ben", "--save", tmp_path / "ben.json", typed="\nall\n")
    run("play", "--resume", "--seed", 1, typed="\nall\n")
    review = json.loads(run("review", "--json").out)
    assert (review["players"][0]["name"], len(review["moves"])) == ("Ben", 4)
    (tmp_path / "ben.json").unlink()
    assert "Ana" in run("play", "--resume").out
