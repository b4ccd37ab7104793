"""Output for people. Text is never read as markup, so a name like `[red]` stays a name."""

import sys
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from rich import box
from rich.console import Console, RenderableType
from rich.text import Text

Piece = str | Text | tuple[str, str]

_SEAT_COLOURS = ("cyan", "magenta", "green", "yellow", "bright_blue", "red")
_LEFT_TO_RIGHT_MARK = "\u200e"


class Tile(NamedTuple):
    """A die: its face in a frame, a label on the frame and a caption below."""

    face: Text
    label: str
    caption: Text
    style: str
    heavy: bool = False


class Screen:
    TILE_WIDTH = 7

    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)
        self._in_terminal = self._console.is_terminal

    @property
    def width(self) -> int:
        return self._console.width

    def say(self, *pieces: Piece, style: str = "") -> None:
        """One line, wrapped only in a terminal."""
        if self._in_terminal:
            self._console.print(Text.assemble(*pieces, style=style))
        else:
            print(*(piece[0] if isinstance(piece, tuple) else piece for piece in pieces), sep="")

    def verbatim(self, line: str) -> None:
        """One line with no breaks added, for copying."""
        print(line, flush=True)

    def show(self, picture: RenderableType) -> None:
        with self._console.capture() as drawn:
            self._console.print(picture)
        sys.stdout.writelines(line.rstrip(" ") + "\n" for line in drawn.get().splitlines())

    def name(self, name: str, seat: int) -> Text:
        right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
        if right_to_left and self._in_terminal and not self._console.options.ascii_only:
            # Otherwise a number that follows the name would be drawn as part of it.
            name += _LEFT_TO_RIGHT_MARK
        return Text(name, f"bold {_SEAT_COLOURS[seat % len(_SEAT_COLOURS)]}")

    def bar(self, share: float, width: int, style: str) -> Text:
        done, due = "#." if self._console.options.ascii_only else "━·"
        filled = int(min(share, 1) * width)
        return Text.assemble((done * filled, style), (due * (width - filled), "dim"))

    def tiles(self, tiles: Sequence[Tile]) -> None:
        """Side by side, in as few rows of equal length as fit."""
        in_row = len(tiles)
        while in_row > 1 and in_row * (self.TILE_WIDTH + 1) - 1 > self.width:
            in_row = -(-in_row // 2)
        for start in range(0, len(tiles), in_row):
            drawn = [self._tile_lines(tile) for tile in tiles[start : start + in_row]]
            for line in zip(*drawn, strict=True):
                self.show(Text(" ").join(line))

    def _tile_lines(self, tile: Tile) -> list[Text]:
        frame = (box.DOUBLE if tile.heavy else box.ROUNDED).substitute(self._console.options)
        inside = self.TILE_WIDTH - 2
        face, caption = tile.face.copy(), tile.caption.copy()
        face.align("center", inside)
        caption.align("center", self.TILE_WIDTH)
        bottom = tile.label.center(inside, frame.bottom)
        return [
            Text(frame.get_top([inside]), tile.style),
            Text.assemble((frame.mid_left, tile.style), face, (frame.mid_right, tile.style)),
            Text(frame.bottom_left + bottom + frame.bottom_right, tile.style),
            caption,
        ]
