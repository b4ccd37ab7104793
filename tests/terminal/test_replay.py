"""To renew a told game: `dicetable replay NAME.json > NAME.txt`, 80 columns wide."""

import json
from pathlib import Path

import pytest

from dicetable import load_record
from dicetable.games.registry import GAMES
from dicetable.terminal.boards.registry import BOARDS
from tests.terminal.running import run

TOLD = sorted((Path(__file__).parent / "told").glob("*.json"))


def test_every_game_has_a_board_and_a_told_game():
    assert set(BOARDS) == {load_record(record).name for record in TOLD} == set(GAMES)


@pytest.mark.parametrize("record", TOLD, ids=lambda path: path.stem)
def test_told_games(record):
    assert run("replay", record) == (0, record.with_suffix(".txt").read_text("utf-8"), "")


def test_standard_input_in_another_encoding():
    typed = TOLD[0].read_text("utf-8").encode("utf-16")
    assert run("replay", "-", typed=typed) == run("replay", TOLD[0])


@pytest.fixture
def files(tmp_path):
    contents = {
        "bad": "{",
        "huge": " " * (4 * 1024 * 1024 + 1),
        "illegal": '{"game": "lumps", "players": ["Ana"], "moves": ["points 1", "stand"]}',
    }
    for name, text in contents.items():
        (tmp_path / name).write_text(text)
    return [*(tmp_path / name for name in ("missing", *contents)), TOLD[0]]


def test_json_has_a_line_for_every_file(files):
    ran = run("replay", "--json", *files)
    *refused, read = map(json.loads, ran.out.splitlines())
    assert ran.status == 1
    codes = [line["error"]["code"] for line in refused]
    assert codes == ["unreadable_file", "bad_record", "too_large", "illegal_move"]
    assert refused[-1]["error"]["position"] == 2
    assert read == {"state": load_record(TOLD[0]).state}


def test_each_refused_file_is_named_and_the_rest_are_told(files):
    ran = run("replay", *files)
    assert ran.status == 1
    for file, line in zip(files[:-1], ran.err.splitlines(), strict=True):
        assert str(file) in line
    assert run("replay", TOLD[0]).out in ran.out
