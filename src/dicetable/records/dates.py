"""Dates as people write them in a record."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime

_LONGEST = 60
_FORMS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def date_in(value: object) -> str | None:
    """As `2026-12-25`. None unless the value has exactly one reading, as 01/02/2026 has not."""
    text = unicodedata.normalize("NFKC", str(value)[:_LONGEST]).strip()
    if value is None or not text:
        return None
    with suppress(ValueError):
        return datetime.fromisoformat(text).date().isoformat()
    spaced = re.sub(r"(?<=\d)(st|nd|rd|th)\b|[-/.,\s年月日]+", " ", text).strip()
    readings: set[date] = set()
    for form in _FORMS:
        with suppress(ValueError):
            readings.add(datetime.strptime(spaced, form).date())
    return readings.pop().isoformat() if len(readings) == 1 else None
