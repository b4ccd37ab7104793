"""The QR code takes no colour from the terminal's theme."""

import io
import sys

import pytest
import segno
from rich.console import Console
from rich.text import Text

from dicetable.terminal.qr_code import print_qr

LINK = "http://192.168.1.23:8642/t/ACDEFH"
IS_DARK = {(0, 0, 0): 1, (255, 255, 255): 0}


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


def cells(line):
    """Each character, and whether its ink and its paper are dark; None if left to the theme."""
    text, console = Text.from_ansi(line), Console()
    for place, character in enumerate(text.plain):
        style = text.get_style_at_offset(console, place)
        colours = (style.color, style.bgcolor)
        yield character, *(one and IS_DARK[one.get_truecolor()] for one in colours)


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "ascii"])
def test_it_is_black_on_white(monkeypatch, encoding):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
    for name, value in {"TERM": "xterm-256color", "NO_COLOR": "1", "COLUMNS": "20"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "stdout", terminal := Terminal(io.BytesIO(), encoding))
    print_qr(LINK)
    seen = []
    for line in terminal.buffer.getvalue().decode(encoding).splitlines():
        if encoding == "ascii":
            seen.append([paper for _, _, paper in cells(line)][::2])
        else:
            for inked in ("▀█", "▄█"):
                seen.append([ink if c in inked else paper for c, ink, paper in cells(line)])
    wanted = [list(row) for row in segno.make_qr(LINK).matrix_iter(border=2)]
    assert seen[: len(wanted)] == wanted
