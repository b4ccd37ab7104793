"""Kinds of option, and how typed or saved values are read into them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NotRequired, Protocol, Self, TypeVar, cast

from dicetable.games.keywords import read_keyword
from dicetable.games.shapes import TypedDict
from dicetable.refusals.errors import refusal

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class OptionSpec(TypedDict):
    name: str
    """As in `rules`."""
    kind: Literal["number", "numbers", "choice", "switch"]
    """What its value is."""
    default: int | str | bool | list[int]
    """Its value unless another is given."""
    least: NotRequired[int]
    """Of a number, or each of several."""
    most: NotRequired[int]
    """Of a number, or each of several."""
    count: NotRequired[int]
    """How many numbers."""
    choices: NotRequired[list[str]]
    """The values of a choice."""


class Kind(Protocol[T_co]):
    def read(self, name: str, value: object) -> T_co: ...

    def describe(self) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Number:
    least: int
    most: int

    def read(self, name: str, value: object, reason: str = "number_range") -> int:
        whole = value
        if isinstance(value, str) and re.fullmatch(r"\s*\+?\d{1,9}(\.0*)?\s*", value):
            whole = int(float(value))
        elif isinstance(value, float) and value.is_integer():
            whole = int(value)
        if type(whole) is not int or not self.least <= whole <= self.most:
            raise refusal(reason, option=name, least=self.least, most=self.most, given=value)
        return whole

    def describe(self) -> dict[str, Any]:
        return {"kind": "number", "least": self.least, "most": self.most}


@dataclass(frozen=True)
class Numbers:
    count: int
    each: Number

    def read(self, name: str, value: object) -> tuple[int, ...]:
        items = re.findall(r"[^\s,;/\[\]]+", value) if isinstance(value, str) else value
        if not isinstance(items, list | tuple) or len(items) != self.count:
            raise refusal("numbers_count", option=name, needed=self.count)
        return tuple(self.each.read(name, item, "numbers_range") for item in items)

    def describe(self) -> dict[str, Any]:
        return {**self.each.describe(), "kind": "numbers", "count": self.count}


@dataclass(frozen=True)
class Choice:
    choices: tuple[str, ...]

    def read(self, name: str, value: object) -> str:
        return read_keyword(value, self.choices, "option_value", option=name)

    def describe(self) -> dict[str, Any]:
        return {"kind": "choice", "choices": list(self.choices)}


class Switch:
    def read(self, name: str, value: object) -> bool:
        typed = str(value).strip().lower() if isinstance(value, str) or value in (0, 1) else ""
        if typed in ("true", "yes", "on", "1"):
            return True
        if typed in ("false", "no", "off", "0"):
            return False
        raise refusal("not_a_switch", option=name, given=value)

    def describe(self) -> dict[str, Any]:
        return {"kind": "switch"}


def option(default: T, kind: Kind[T], meaning: str) -> T:
    return field(default=default, metadata={"kind": kind, "meaning": meaning})


@dataclass(frozen=True)
class Options:
    """Base of each game's options: its fields are declared with `option`."""

    @classmethod
    def read(cls, given: Mapping[str, object] | None) -> Self:
        """The defaults, overridden by whatever is given."""
        if given is None:
            return cls()
        if not isinstance(given, Mapping):
            raise refusal("options_not_an_object")
        kinds: dict[str, Kind[object]] = {f.name: f.metadata["kind"] for f in fields(cls)}
        values: dict[str, object] = {}
        for typed, value in given.items():
            name = read_keyword(typed, kinds, "option")
            clean = kinds[name].read(name, value)
            if values.setdefault(name, clean) != clean:
                raise refusal("option_twice", option=name)
        return cls(**values)

    @classmethod
    def describe(cls) -> list[OptionSpec]:
        defaults = cls().as_json()
        return [
            cast(
                OptionSpec,
                {"name": f.name, "default": defaults[f.name], **f.metadata["kind"].describe()},
            )
            for f in fields(cls)
        ]

    @classmethod
    def meanings(cls) -> dict[str, str]:
        return {f.name: f.metadata["meaning"] for f in fields(cls)}

    def as_json(self) -> dict[str, Any]:
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
        }
