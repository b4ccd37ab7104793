"""The bot levels that a record or a seat can name. How they play is in `strategy`."""

from collections.abc import Iterable
from itertools import chain, count

from dicetable.games.keywords import read_keyword
from dicetable.games.names import name_key

LEVELS = ("gentle", "beginner", "casual", "expert")

_NAMES = ("Pinecone", "Mitten", "Ember", "Icicle", "Nutmeg", "Flurry", "Cocoa", "Lantern")


def bot_level(typed: object) -> str:
    return read_keyword(typed, LEVELS, "bot_level")


def bot_name(taken: Iterable[str]) -> str:
    """A name that nobody at the table has."""
    used = {name_key(name) for name in taken}
    numbered = (f"{name} {number}" for number in count(2) for name in _NAMES)
    return next(name for name in chain(_NAMES, numbered) if name_key(name) not in used)
