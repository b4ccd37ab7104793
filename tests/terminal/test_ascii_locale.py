"""Accents, in the C locale, where Python turns on its UTF-8 mode."""

import os

from dicetable import load_record
from tests.posix import needs_linux
from tests.terminal.running import open_terminal, start
from tests.terminal.test_play import read_until

ASCII = {"LC_ALL": "C"}

pytestmark = needs_linux("a locale that decides how arguments are read")


def test_names_and_file_names_are_read_as_utf8(tmp_path):
    play = ("play", "lumps", "--player", "Zoë", "--save", tmp_path / "Zoë.json")
    first = start(*play, env=ASCII)
    out, err = first.communicate(b"\n")
    assert (first.returncode, err) == (0, b"")
    assert "Zoë threw" in out.decode()
    assert load_record(tmp_path / "Zoë.json").players == ("Zoë",)
    assert 'Zoë.json" is already there' in start(*play, env=ASCII).communicate()[1].decode()


def test_a_typed_line_is_read_as_utf8(tmp_path):
    ours, theirs = open_terminal()
    play = ("play", "lumps", "--player", "Ana", "--dice", "real", "--save", tmp_path / "game.json")
    with start(*play, stdin=theirs, stdout=theirs, env=ASCII | {"TERM": "xterm"}) as process:
        os.close(theirs)
        try:
            read_until(ours, b"> ")
            os.write(ours, "points\N{NO-BREAK SPACE}22\nquit\n".encode())
            read_until(ours, b"--resume")
        finally:
            process.kill()
            os.close(ours)
    assert load_record(tmp_path / "game.json").moves == ("points 22",)


def test_a_name_in_another_encoding_is_refused_as_that():
    process = start("play", "lumps", "--player", "Zoë".encode("latin-1"), env=ASCII)
    assert b'"Zo?" is not in the encoding' in process.communicate()[1]
    assert process.returncode == 1
