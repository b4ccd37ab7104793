"""Refusals: each has a code for programs and a sentence for people."""

import difflib
import unicodedata
from collections.abc import Iterable
from typing import Any


class Refused(ValueError):
    """Input that was turned down. Nothing has changed."""

    default_code = "bad_request"

    def __init__(self, message: str, *, code: str | None = None, **details: Any) -> None:
        super().__init__(message)
        self.message = message
        self.code = code or self.default_code
        self._details = details

    def as_json(self) -> dict[str, Any]:
        """The `error` object of the commands and routes."""
        return {"code": self.code, "message": self.message, **self._details}


class IllegalMove(Refused):
    """A move that the rules do not allow now. The message says what they do allow."""

    default_code = "illegal_move"

    @property
    def position(self) -> int | None:
        """Where the move stands in a record, counted from 1."""
        return self._details.get("position")


class BadRecord(Refused):
    """A record that cannot be read as a game."""

    default_code = "bad_record"


def quoted(value: object, limit: int = 60) -> str:
    """Someone's input, made short and printable so that a message can repeat it."""
    if isinstance(value, dict | list | tuple):
        return "an object" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int) and abs(value) >= 10**limit:
        return "a very long number"
    text = str(value)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return f'"{shown}…"' if len(text) > limit else f'"{shown}"'


def listed(items: Iterable[object], joiner: str = "or") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def known_name(given: object, known: Iterable[str], what: str) -> str:
    """Match a name however it was typed, or refuse it with the nearest known one."""
    names = list(known)
    text = unicodedata.normalize("NFKC", given) if isinstance(given, str) else ""
    typed = "_".join(text.lower().replace("-", " ").split())
    if typed in names:
        return typed
    nearest = difflib.get_close_matches(typed[:60], names, n=1, cutoff=0.4)
    guess = f' Did you mean "{nearest[0]}"?' if nearest else ""
    raise Refused(f"Unknown {what}: {quoted(given)}.{guess} Choose {listed(names)}.")
