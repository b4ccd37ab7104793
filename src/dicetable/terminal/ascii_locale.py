"""Under an ASCII locale, reading what goes beyond ASCII as UTF-8, which it nearly always is."""

import codecs
import io
import os
import sys


def read_utf8() -> None:
    """May start the program again: nothing else changes how Python reads arguments and paths."""
    if _is_ascii(sys.getfilesystemencoding()) and not "".join(sys.argv).isascii():
        # The output stays as the locale asks.
        os.environ.setdefault("PYTHONIOENCODING", "ascii")
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    if isinstance(sys.stdin, io.TextIOWrapper) and _is_ascii(sys.stdin.encoding):
        sys.stdin.reconfigure(encoding="utf-8", errors=sys.stdin.errors)


def _is_ascii(encoding: str) -> bool:
    return codecs.lookup(encoding).name == "ascii"
