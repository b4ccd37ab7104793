"""Refusals are data."""

import ast
import json
from pathlib import Path

import pytest

import dicetable
from dicetable import Refused
from dicetable.games.game import position_of
from dicetable.refusals import english
from dicetable.refusals.catalogue import FOR_PLAYERS, FOR_PROGRAMS, REASONS
from tests.games.playing import cards, lumps

SOURCES = [
    ast.parse(path.read_text("utf-8"))
    for path in Path(dicetable.__file__).parent.rglob("*.py")
    if path.parent.name != "refusals"
]
CALLS = [node for tree in SOURCES for node in ast.walk(tree) if isinstance(node, ast.Call)]
THROW = "roll 4 4 5 5 7 3 2 1"


def called(call):
    return getattr(call.func, "id", None)


def refused(action, *arguments):
    with pytest.raises(Refused) as caught:
        action(*arguments)
    return caught.value


def test_no_reason_is_listed_twice():
    parts = [*FOR_PLAYERS.values(), *FOR_PROGRAMS.values()]
    assert sum(map(len, parts)) == len(REASONS)


def test_no_sentence_is_written_outside_the_catalogue():
    classes = {"Refused", "IllegalMove", "BadRecord", "UnusableDatabase", "NoSuchTable"}
    assert [ast.unparse(call) for call in CALLS if called(call) in classes] == []


def test_each_refusal_is_given_what_its_sentence_mentions():
    direct = [
        call
        for call in CALLS
        if called(call) in ("refusal", "worded") and isinstance(call.args[0], ast.Constant)
    ]
    assert len(direct) > 100
    for call in direct:
        needed = english.placeholders(REASONS[call.args[0].value][1])
        assert set(needed) <= {keyword.arg for keyword in call.keywords}, ast.unparse(call)


def test_a_refusal_gives_its_reason_and_params():
    refusal = refused(lumps(THROW).apply, "keep abc")
    assert (refusal.reason, refusal.params) == ("keep_too_few", {"least": 4, "chosen": 3})
    refusal = refused(lumps(THROW, "keep abcd", "roll 1 2 3 4").apply, "keep a")
    assert refusal.params == {"die": "a", "free": ["e", "f", "g", "h"]}
    refusal = refused(dicetable.new_game, "cards", ["Ana"])
    assert refusal.params == {"game": "cards", "least": 2, "most": 20, "given": 1}


def test_a_bad_record_keeps_the_reason_of_its_fault():
    refusal = refused(dicetable.read_record, {"game": "lump", "players": ["A"], "moves": []})
    assert (refusal.code, refusal.reason) == ("bad_record", "misspelt_game")
    assert refusal.params == {"given": "lump", "known": ["lumps", "cards"], "nearest": "lumps"}


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (lumps(), "first_throw_due"),
        (lumps(THROW), "keep_due"),
        (lumps(THROW, clean_slates=1), "keep_or_slate_due"),
        (lumps(THROW, "keep abcd"), "next_throw_due"),
        (lumps(THROW, "keep abcd", "roll 1 2 3 4"), "keep_more_due"),
        (lumps(THROW, "keep abcd", "roll 1 2 3 4", clean_slates=1), "keep_more_or_slate_due"),
        (lumps(THROW, "keep abcdef", "roll 1 2", second_keep="six_total"), "keep_any_due"),
        (
            lumps(THROW, "keep abcdef", "roll 1 2", second_keep="six_total", clean_slates=1),
            "keep_any_or_slate_due",
        ),
        (lumps(THROW, "keep abcdefgh", desperation="once"), "stand_due"),
        (dicetable.new_game("cards", ["Ana", "Ben"]), "deal_due"),
        (cards("2 / 3"), "two_dice_due"),
        (cards("4 4 8 / 2 3 5", "roll 4 4"), "shed_due"),
    ],
)
def test_a_move_of_the_wrong_kind_says_which_is_due(game, reason):
    assert [refused(game.apply, move).reason for move in ("jump", "")] == [
        reason,
        f"empty_{reason}",
    ]


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("x" * 99, "x" * 60 + "…"),
        ("\ud800\n", "\\ud800\\n"),
        (float("nan"), "nan"),
        (10**5000, "…"),
        ({"deep": [1]}, {}),
        (0.5, 0.5),
    ],
    ids=range(6),
)
def test_whatever_was_sent_comes_back_small_and_as_valid_json(given, shown):
    refusal = refused(dicetable.new_game, "lumps", ["Ana"], {"target": given})
    assert refusal.params == {"option": "target", "least": 1, "most": 1000, "given": shown}
    json.dumps(refusal.as_json(), allow_nan=False, ensure_ascii=False).encode()


def test_a_preview_with_no_die_left_to_keep_is_refused():
    state = position_of(lumps(THROW, "keep abcdefgh", desperation="once"))
    assert refused(state.preview, "keep a").reason == "all_dice_kept"


def test_a_program_can_still_raise_its_own():
    refusal = dicetable.IllegalMove("Not that.", position=3)
    assert (refusal.code, refusal.reason, refusal.params) == ("illegal_move", "illegal_move", {})
    assert refusal.position == 3
