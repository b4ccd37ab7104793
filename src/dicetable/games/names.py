"""Players' names: which are allowed, and which read the same."""

import re
import unicodedata
from collections.abc import Iterable

from dicetable.refusals.errors import refusal

MAX_NAME_LENGTH = 40

_PADDING = re.compile(r"[\s\ufeff\u200b]*")
# Direction overrides would turn round the text that follows a name.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# Letters, symbols and marks that draw nothing.
_BLANKS = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    r"\U000e0100-\U000e01ef]"
)
_FLAG_TAGS = re.compile(r"(?<=\U0001f3f4)[\U000e0020-\U000e007f]+")
# Cyrillic and Greek letters that are drawn like Latin ones, in one case or both.
_LOOKALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ’", "abekmhopctyxijsabezhikmnoptyx'")


def clean_name(typed: object) -> str:
    """A name as it was typed, trimmed."""
    if not isinstance(typed, str):
        raise refusal("name_not_text", given=typed)
    name = _trim_start(_trim_start(typed)[::-1])[::-1]
    if len(name) > MAX_NAME_LENGTH:
        raise refusal("name_too_long", most=MAX_NAME_LENGTH, given=len(name))
    if _CONTROLS.search(name):
        raise refusal("name_has_controls", name=name)
    if not any(unicodedata.category(c)[0] not in "MZ" for c in _drawn(name)):
        raise refusal("name_blank", least=1, most=MAX_NAME_LENGTH)
    return name


def name_key(name: str) -> str:
    """A key that is equal for two names that look alike, such as "Zoë" and "ZOË"."""
    flags = "".join(_FLAG_TAGS.findall(name))
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", _drawn(name)).casefold())
    return " ".join(folded.translate(_LOOKALIKES).split()) + flags


def numbered(names: Iterable[str]) -> list[str]:
    """The names, with a number after each that reads like an earlier one: Sam, Sam 2."""
    used: dict[str, int] = {}
    distinct = []
    for name in names:
        free, key = name, name_key(name)
        while name_key(free) in used:
            used[key] += 1
            free = f"{name} {used[key]}"
        used[name_key(free)] = 1
        distinct.append(free)
    return distinct


def check_distinct(names: Iterable[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if name_key(name) in seen:
            raise refusal("name_taken", name=name)
        seen.add(name_key(name))


def _trim_start(text: str) -> str:
    return _PADDING.sub("", text, count=1)


def _drawn(name: str) -> str:
    return "".join(c for c in _BLANKS.sub("", name) if unicodedata.category(c) != "Cf")
