"""Matching a typed keyword, such as a game, an option or a level, to the known ones."""

import unicodedata
from collections.abc import Iterable

from dicetable.refusals.errors import refusal


def read_keyword(given: object, known: Iterable[str], kind: str, **context: object) -> str:
    """The known word that was meant. Otherwise refuses with `unknown_KIND` or `misspelt_KIND`."""
    names = list(known)
    text = unicodedata.normalize("NFKC", given) if isinstance(given, str) else ""
    typed = "_".join(text.lower().replace("-", " ").split())
    if typed in names:
        return typed

    from difflib import get_close_matches

    if nearest := get_close_matches(typed[:60], names, n=1, cutoff=0.4):
        raise refusal(f"misspelt_{kind}", given=given, known=names, nearest=nearest[0], **context)
    raise refusal(f"unknown_{kind}", given=given, known=names, **context)
