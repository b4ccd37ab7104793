"""Numbers, lists and people's input, written for an English sentence."""

from collections.abc import Iterable, Mapping
from string import Formatter
from typing import Any

MOST_QUOTED = 60
MOST_QUOTED_PATH = 300


def excerpt(text: str, limit: int = MOST_QUOTED) -> str:
    """Someone's input, made short and printable so that a message can repeat it."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return f"{shown}…" if len(text) > limit else shown


def is_huge(value: object) -> bool:
    """Python refuses to print the longest numbers."""
    return isinstance(value, int) and abs(value) >= 10**MOST_QUOTED


def quoted(value: object, limit: int = MOST_QUOTED) -> str:
    if isinstance(value, dict | list | tuple):
        return "an object" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return "a very long number" if is_huge(value) else f'"{excerpt(str(value), limit)}"'


def listed(items: Iterable[object], joiner: str = "or") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


class _Sentences(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec.split("|"):
            case [one, many]:
                return one if value == 1 else many
            case ["quoted"]:
                return quoted(value)
            case ["path"]:
                return quoted(value, MOST_QUOTED_PATH)
            case ["and" | "or"]:
                return listed(value, format_spec)
            case ["choices"]:
                return listed(map(quoted, value))
            case ["spaced"]:
                return " ".join(map(str, value))
        return format(value, format_spec)


def fill_in(template: str, values: Mapping[str, object]) -> str:
    """`catalogue.py` describes the placeholders."""
    return _Sentences().vformat(template, (), values)


def placeholders(template: str) -> dict[str, str]:
    """The name and style of each placeholder in a sentence."""
    return {name: style or "" for _, name, style, _ in Formatter().parse(template) if name}


def percent(chance: float, digits: int = 0) -> str:
    """A chance as a percentage. Only a certainty is written as 0% or 100%."""
    step = 10.0**-digits
    if 0 < min(chance, 1 - chance) <= step / 200:
        return f"<{step:.{digits}f}%" if chance < 0.5 else f">{100 - step:.{digits}f}%"
    return f"{abs(chance):.{digits}%}"
