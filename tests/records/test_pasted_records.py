"""Records that have been through a chat, a word processor or someone's hands."""

import json
import re

import pytest

import dicetable

RECORD = {
    "game": "lumps",
    "players": ["Ana “Ace”, Jr", "O’Neil,]", "```"],
    "rules": {"target": 50},
    "bots": [None, "casual", None],
    "moves": ["points 4", "points 5"],
}
TEXT = json.dumps(RECORD, indent=2, ensure_ascii=False)


def curled(text, opening="“", closing="”"):
    return re.sub(r'"([^"]*)"', lambda found: opening + found[1] + closing, text)


def with_commas(text):
    return re.sub(r"\n(\s*[\]}])", r",\n\1", text)


@pytest.mark.parametrize(
    "text",
    [
        curled(TEXT),
        curled(TEXT, "„", "“"),
        curled(TEXT, "«", "»"),
        curled(TEXT, '"', "”"),
        TEXT.replace('"points 5"', "“points 5”"),
        with_commas(TEXT),
        f"```json\n{TEXT}\n```\n",
        f"`{TEXT}`",
        f"Here it is: {TEXT}",
        f"[25/12/2026, 15:03] Ana: ```{TEXT}```",
        f"<Ana> {TEXT}",
        f"```\n{TEXT}\n```\nOpen it with:\n```\ndicetable replay\n```",
        f"Here’s our game:\r\n~~~\r\n{TEXT}\r\n~~~\r\nSee you!",
        f"```\n{curled(with_commas(TEXT))}\n```",
    ],
    ids=range(14),
)
def test_what_is_plain_is_read(text):
    assert text != TEXT
    assert dicetable.read_record(text.encode()) == dicetable.read_record(RECORD)


@pytest.mark.parametrize(
    ("source", "reason", "line"),
    [
        (TEXT[:-8], "json_cut_short", 18),
        (TEXT[:-1], "json_cut_short", 20),
        (TEXT.replace("{", "{ // ours", 1), "json_comment", 1),
        (TEXT.replace('"lumps"', "'lumps'"), "json_single_quotes", 2),
        (TEXT.replace('"lumps",', '"lumps"'), "json_comma_missing", 3),
        (f"```\n{with_commas(TEXT).replace('50', 'fifty')}\n```", "json_invalid", 10),
        (TEXT + "\nSent from my phone", "json_text_after", 21),
        ("Ana won", "json_is_prose", 1),
        ("<!doctype html>", "json_is_web_page", 1),
        (b"PK\x03\x04word/document.xml", "file_is_document", None),
        (b"{\\rtf1\\ansi", "file_is_document", None),
        (b"\x89PNG\r\n", "file_is_picture", None),
    ],
    ids=range(12),
)
def test_otherwise_the_cause_is_named(source, reason, line):
    with pytest.raises(dicetable.BadRecord) as caught:
        dicetable.read_record(source)
    assert (caught.value.reason, caught.value.params.get("line")) == (reason, line)


def test_a_move_takes_the_digits_of_any_script():
    game = dicetable.new_game("lumps", ["Ana"], {"target": "۵۰"})
    assert game.apply("final ٤،٤،٥ ५ ৫ ８ 8 ๒").moves == ("final 4 4 5 5 5 8 8 2",)
    assert game.rules["target"] == 50
