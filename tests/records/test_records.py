import copy
import json
import pickle
import subprocess
import sys

import pytest

from dicetable import (
    BadRecord,
    IllegalMove,
    Refused,
    load_record,
    read_record,
    save_record,
    write_record,
)
from tests.games.playing import lumps
from tests.posix import needs_posix

RECORD = {"game": "lumps", "players": ["Zoë", "Ben"], "moves": ["points 22"]}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=2)


def test_a_written_record_spells_out_everything():
    assert json.loads(write_record(read_record(RECORD))) == {
        **RECORD,
        "format": 1,
        "bots": [None, None],
        "dice": "virtual",
        "rules": {
            "target": 100,
            "ending": "first",
            "roll_again": False,
            "second_keep": "two_more",
            "bonus_parity": 6,
            "bonus_run": [10, 20, 30],
            "bonus_kind": [10, 20, 30],
            "clean_slates": 0,
            "desperation": "off",
        },
    }


UNICODE = ["utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be"))]
WESTERN = ["Ana", "Zoë", "José", "D’Arcy", "Søren", "Ben™"]
OTHERS = ["奶奶", "ليلى", "Иван", "👵 Gran", "Gran✨", "A★"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_any_editors_encoding(encoding, newline):
    names = WESTERN if encoding == "cp1252" else WESTERN + OTHERS
    for players in [names, *([name] for name in names)]:
        record = {**RECORD, "players": players}
        game = read_record(record)
        for text in (json.dumps(record, ensure_ascii=False), write_record(game)):
            assert read_record(text.replace("\n", newline).encode(encoding)) == game


def test_a_start_does_not_wait_for_the_library_that_reads_encodings():
    starts = "dicetable.terminal.cli, dicetable.web.app, dicetable.site.browser.engine"
    program = f"import sys, {starts}; assert 'charset_normalizer' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("{", '{"note": {"where": "at home"},'),
        TEXT.replace('"game": "lumps"', '"Game": " LUMPS "'),
        TEXT.replace("  ", "\xa0\xa0"),
        TEXT.replace("points 22", "points\t22"),
        TEXT + "\x1a",
    ],
)
def test_a_record_edited_by_hand(text):
    assert read_record(text) == read_record(RECORD)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (b"", "empty"),
        (TEXT[:-3], "before its end"),
        (b"\x81\x8d\x90", "encoding"),
        ("[]", "one JSON object"),
        ("[" * 100_000, "nested"),
        ('{"format": ' + "9" * 5000 + "}", "too long"),
        (TEXT.replace("{", '{"game": "cards",'), "given twice"),
        ({**RECORD, "format": 2}, "Update dicetable"),
        ({"game": "lumps", "players": ["Ana"]}, 'no "moves"'),
        ({**RECORD, "players": "Ana"}, "list of names"),
        ({**RECORD, "moves": "points 2"}, "must be a list"),
        ({**RECORD, "moves": [22]}, "Move 1 must be text"),
        ({**RECORD, "rules": []}, "names with values"),
        ({**RECORD, "bots": [None]}, "list of 2"),
        ({**RECORD, "bots": [None, "casul"]}, 'Did you mean "casual"'),
        ({**RECORD, "dice": "wooden"}, "virtual or real"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_record_is_refused_with_the_reason(source, reason):
    with pytest.raises(BadRecord, match=reason) as refusal:
        read_record(source)
    assert refusal.value.code == "bad_record"


def test_a_refused_move_is_named_by_position_text_and_reason():
    with pytest.raises(IllegalMove) as refusal:
        lumps("roll 4 4 5 5 7 3 2 1", "keep abc")
    assert refusal.value.as_json() == {
        "code": "illegal_move",
        "message": 'Move 2, "keep abc": Keep at least 4 dice; you chose 3.',
        "reason": "keep_too_few",
        "params": {"least": 4, "chosen": 3, "position": 2, "move": "keep abc"},
        "position": 2,
    }


def test_the_size_limit():
    full = TEXT.encode().ljust(4 * 1024 * 1024)
    assert read_record(full) == read_record(RECORD)
    with pytest.raises(BadRecord, match="4 MiB") as refusal:
        read_record(full + b" ")
    assert refusal.value.code == "too_large"


def test_the_move_limit():
    moves = ["points 0"] * 100_000
    longest = lumps(*moves)
    assert longest.state["turns"] == [50_000, 50_000]
    for one_more in (lambda: longest.apply("points 0"), lambda: lumps(*moves, "points 0")):
        with pytest.raises(Refused, match="100,000 moves") as refusal:
            one_more()
        assert refusal.value.code == "too_large"


def test_a_long_game_can_be_copied_and_pickled():
    game = lumps(*["points 0"] * 3000)
    assert copy.deepcopy(game) == pickle.loads(pickle.dumps(game)) == game


@needs_posix("file modes and symbolic links")
def test_saving_keeps_a_files_mode_and_links_to_it(tmp_path):
    file, link = tmp_path / "game.json", tmp_path / "link.json"
    save_record(lumps(), file)
    file.chmod(0o600)
    link.symlink_to(file)
    save_record(lumps("points 3"), link)
    assert load_record(file) == lumps("points 3")
    assert file.stat().st_mode & 0o777 == 0o600
    assert sorted(tmp_path.iterdir()) == [file, link]


@pytest.mark.parametrize("name", ["", "no/such.json", "nul\0"])
def test_paths_that_cannot_be_used(tmp_path, name):
    with pytest.raises(BadRecord) as unread:
        load_record(tmp_path / name)
    with pytest.raises(Refused) as unwritten:
        save_record(lumps(), tmp_path / name)
    assert (unread.value.code, unwritten.value.code) == ("unreadable_file", "unwritable_file")
