"""Lines typed at a terminal, or sent down a pipe."""

import io
import json
import sys
from contextlib import suppress

from dicetable.games.notation import MAX_MOVE_LENGTH

PROMPT = "> "


class Keyboard:
    def __init__(self) -> None:
        self.is_live = sys.stdin.isatty() and sys.stdout.isatty()
        self._pipe: io.TextIOWrapper | None = None
        if self.is_live:
            with suppress(ImportError):
                import readline  # noqa: F401  (gives input() arrow keys and history)

    def ask(self) -> str:
        """The next line. Raises EOFError when there are no more."""
        if self.is_live:
            return input(PROMPT)
        print(PROMPT, end="", flush=True)
        line = self._read_line()
        # Nothing echoes a pipe, and the output should still read as a dialogue.
        print("".join(c if c.isprintable() else " " for c in line[:200]).strip())
        return line

    def _read_line(self) -> str:
        self._pipe = self._pipe or _decoded_input()
        line = rest = self._pipe.readline(MAX_MOVE_LENGTH + 2)
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = self._pipe.readline(MAX_MOVE_LENGTH)
        return line.rstrip("\n\x1a")


def _decoded_input() -> io.TextIOWrapper:
    """Piped moves as text. Lines are answered as they come, so only the start can be examined."""
    source = sys.stdin.buffer
    start = source.peek(4)[:4] if isinstance(source, io.BufferedReader) else b""
    encoding = json.detect_encoding(start)
    return io.TextIOWrapper(source, encoding, errors="replace")
