"""The one move notation, as people type it."""

import re
import unicodedata
from collections.abc import Iterable

from dicetable.refusals.errors import IllegalMove, quoted

# The longest real move, a deal for twenty, has under 700 characters.
MAX_MOVE_LENGTH = 4000

_SEPARATORS = re.compile(r"[\s,;\ufeff\u200b]+")
_DASHES = re.compile(r"[_\u2010-\u2015]")


def words(move: str) -> list[str]:
    """Split a move, whatever its case, spacing and commas."""
    if not isinstance(move, str):
        raise IllegalMove(f'A move is text, such as "roll 4 4", not {quoted(move)}.')
    if len(move) > MAX_MOVE_LENGTH:
        raise IllegalMove(f"A move has at most {MAX_MOVE_LENGTH:,} characters.")
    if not move.isascii() or "_" in move:
        move = _DASHES.sub("-", unicodedata.normalize("NFKC", move))
    return [word for word in _SEPARATORS.split(move.lower().replace("/", " / ")) if word]


def number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise IllegalMove(
            f"Use whole numbers, with spaces between them; {quoted(word)} is not one."
        )
    if len(word.lstrip("0")) > 9:
        raise IllegalMove(f"{quoted(word)} is far too large.")
    return int(word.lstrip("0") or 0)


def written(verb: str, values: Iterable[object] = ()) -> str:
    return " ".join((verb, *map(str, values)))
