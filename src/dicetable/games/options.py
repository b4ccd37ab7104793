"""Kinds of option, and how typed or saved values are read into them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Protocol, Self, TypeVar

from dicetable.refusals.errors import Refused, known_name, quoted

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Kind(Protocol[T_co]):
    def read(self, name: str, value: object) -> T_co: ...

    def describe(self) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Number:
    least: int
    most: int

    def read(self, name: str, value: object) -> int:
        whole = value
        if isinstance(value, str) and re.fullmatch(r"\s*\+?\d{1,9}(\.0*)?\s*", value):
            whole = int(float(value))
        elif isinstance(value, float) and value.is_integer():
            whole = int(value)
        if type(whole) is not int or not self.least <= whole <= self.most:
            raise Refused(
                f"{name} must be a whole number from {self.least} to {self.most}, "
                f"not {quoted(value)}."
            )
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
            raise Refused(f"{name} must be {self.count} numbers, such as 10,20,30.")
        return tuple(self.each.read(f"Each of {name}", item) for item in items)

    def describe(self) -> dict[str, Any]:
        return {**self.each.describe(), "kind": "numbers", "count": self.count}


@dataclass(frozen=True)
class Choice:
    choices: tuple[str, ...]

    def read(self, name: str, value: object) -> str:
        return known_name(value, self.choices, f"value for {name}")

    def describe(self) -> dict[str, Any]:
        return {"kind": "choice", "choices": list(self.choices)}


class Switch:
    def read(self, name: str, value: object) -> bool:
        typed = str(value).strip().lower() if isinstance(value, str) or value in (0, 1) else ""
        if typed in ("true", "yes", "on", "1"):
            return True
        if typed in ("false", "no", "off", "0"):
            return False
        raise Refused(f"{name} must be true or false, not {quoted(value)}.")

    def describe(self) -> dict[str, Any]:
        return {"kind": "switch"}


def option(default: T, kind: Kind[T]) -> T:
    return field(default=default, metadata={"kind": kind})


@dataclass(frozen=True)
class Options:
    """Base of each game's options: its fields are declared with `option`."""

    @classmethod
    def read(cls, given: Mapping[str, object] | None) -> Self:
        """The defaults, overridden by whatever is given."""
        if given is None:
            return cls()
        if not isinstance(given, Mapping):
            raise Refused('The rules must be names with values, such as {"target": 50}.')
        kinds: dict[str, Kind[object]] = {f.name: f.metadata["kind"] for f in fields(cls)}
        values: dict[str, object] = {}
        for typed, value in given.items():
            name = known_name(typed, kinds, "option")
            clean = kinds[name].read(name, value)
            if values.setdefault(name, clean) != clean:
                raise Refused(f"The option {name} is given twice, with different values.")
        return cls(**values)

    @classmethod
    def describe(cls) -> list[dict[str, Any]]:
        defaults = cls().as_json()
        return [
            {"name": f.name, "default": defaults[f.name], **f.metadata["kind"].describe()}
            for f in fields(cls)
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
        }
