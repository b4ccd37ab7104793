"""The one move notation, as people type it."""

import re
import unicodedata
from collections.abc import Iterable

from dicetable.refusals.errors import Refused, refusal

# The longest real move, a deal for twenty, has under 700 characters.
MAX_MOVE_LENGTH = 4000

_SEPARATORS = re.compile(r"[\s,;،、\ufeff\u200b]+")
_SMALL = {str(value): value for value in range(13)}
_DASHES = re.compile(r"[_\u2010-\u2015]")


def words(move: str) -> list[str]:
    """Split a move, whatever its case, spacing and commas."""
    if not isinstance(move, str):
        raise refusal("move_not_text", given=move)
    if len(move) > MAX_MOVE_LENGTH:
        raise refusal("move_too_long", most=MAX_MOVE_LENGTH)
    if not move.isascii() or "_" in move:
        move = _DASHES.sub("-", plain_digits(unicodedata.normalize("NFKC", move)))
    return [word for word in _SEPARATORS.split(move.lower().replace("/", " / ")) if word]


def number(word: str) -> int:
    if word in _SMALL:
        return _SMALL[word]
    if not word.isdecimal():
        raise refusal("not_a_number", given=word)
    if len(word.lstrip("0")) > 9:
        raise refusal("number_too_large", given=word)
    return int(word.lstrip("0") or 0)


def plain_digits(text: str) -> str:
    """The text, with the digits of any script turned into 0 to 9."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def written(verb: str, values: Iterable[object] = ()) -> str:
    return " ".join((verb, *map(str, values)))


def not_due(verb: str, reason: str, **due: object) -> Refused:
    """The refusal of a move of the wrong kind. `reason` says which kind is due."""
    return refusal(reason, verb=verb, **due) if verb else refusal(f"empty_{reason}", **due)
