"""A link as a QR code, dark on light whatever the terminal's own colours."""

import io
import sys

BORDER = 2
# The first sixteen colours follow the terminal's theme, and these do not.
LIGHT, DARK = "color(231)", "color(16)"


def print_qr(link: str) -> None:
    import segno

    code = segno.make_qr(link)
    if not _has_blocks():
        rows = code.matrix_iter(border=BORDER)
        _paint([[("  ", f"on {DARK if dark else LIGHT}") for dark in row] for row in rows])
    elif sys.stdout.isatty():
        # segno draws the light parts, and leaves the dark ones to the background.
        code.terminal(drawn := io.StringIO(), compact=True, border=BORDER)
        _paint([[(line, f"{LIGHT} on {DARK}")] for line in drawn.getvalue().splitlines()])
    else:
        code.terminal(sys.stdout, compact=True, border=BORDER)
    sys.stdout.flush()


def _has_blocks() -> bool:
    return "▀▄█".encode(sys.stdout.encoding or "ascii", "replace").count(b"?") == 0


def _paint(rows: list[list[tuple[str, str]]]) -> None:
    """Rich knows how to colour an old Windows console too."""
    from rich.console import Console
    from rich.text import Text

    picture = Text("\n").join(Text.assemble(*row) for row in rows)
    # Here colour is the content, so NO_COLOR does not apply.
    Console(force_terminal=True, no_color=False).print(picture, soft_wrap=True)
