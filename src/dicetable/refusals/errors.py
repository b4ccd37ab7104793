"""Refusals: each has a code and a reason for programs, and a sentence for people."""

from collections.abc import Mapping
from math import isfinite
from typing import Any

from dicetable.refusals import english
from dicetable.refusals.catalogue import IN_RECORD, REASONS


class Refused(ValueError):
    """Input that was turned down. Nothing has changed.

    `code` is the kind of refusal, `reason` names its one sentence, and `params` holds what that
    sentence mentions, so that another language can say the same.
    """

    default_code = "bad_request"

    def __init__(
        self,
        message: str,
        *,
        code: str | None = None,
        reason: str | None = None,
        params: Mapping[str, Any] | None = None,
        **details: Any,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.code = code or self.default_code
        self.reason = reason or self.code
        self.params = dict(params or {})
        self._details = details

    def as_json(self) -> dict[str, Any]:
        """The `error` object of the commands and routes."""
        named = {"code": self.code, "message": self.message, "reason": self.reason}
        return {**named, "params": dict(self.params), **self._details}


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


class NoSuchTable(Refused):
    """An unknown table code. The server counts these for each address, to stop guessing."""


class UnusableDatabase(Refused):
    """A database that is refused when it is opened, and left as it was."""


class WorkerLost(Refused):
    """A worker process died or froze. The call is worth making once more, in a new one."""


# These values are fields of the error itself, and not of its `params`.
_BESIDE_PARAMS = ("retry_after", "count", "dropped")
_CLASSES: dict[str, type[Refused]] = {
    "illegal_move": IllegalMove,
    "unreadable_file": BadRecord,
    "no_such_table": NoSuchTable,
    "solver_unavailable": WorkerLost,
    "unusable_database": UnusableDatabase,
}


def refusal(reason: str, /, **values: object) -> Refused:
    """A refusal from the catalogue, with the values for its sentence."""
    return _CLASSES.get(REASONS[reason][0], Refused)(**worded(reason, **values))


def worded(reason: str, /, **values: object) -> dict[str, Any]:
    """The arguments of a Refused."""
    code, template = REASONS[reason]
    styles = english.placeholders(template)
    beside = {name: values[name] for name in _BESIDE_PARAMS if name in values}
    params = {
        name: _as_data(value, styles.get(name, ""))
        for name, value in values.items()
        if name[0] != "_" and name not in beside
    }
    message = english.fill_in(template, values)
    return {"message": message, "code": code, "reason": reason, "params": params, **beside}


def in_record(cause: IllegalMove, position: int, move: str) -> IllegalMove:
    """The refusal of a move, with that move's position in its record added."""
    message = english.fill_in(IN_RECORD, {"position": position, "move": move, "_why": cause})
    params = {**cause.params, "position": position, "move": _as_data(move, "quoted")}
    return IllegalMove(message, reason=cause.reason, params=params, position=position)


def as_bad_record(cause: Refused) -> BadRecord:
    code = "too_large" if cause.code == "too_large" else None
    return BadRecord(cause.message, code=code, reason=cause.reason, params=cause.params)


def _as_data(value: Any, style: str) -> object:
    """A value for `params`. Input can be of any type or size, so it is cut down to small JSON."""
    if style not in ("quoted", "path"):
        return list(value) if isinstance(value, tuple) else value
    if isinstance(value, dict | list | tuple):
        return {} if isinstance(value, dict) else []
    if english.is_huge(value):
        return "…"
    if value is None or isinstance(value, int) or (isinstance(value, float) and isfinite(value)):
        return value
    limit = english.MOST_QUOTED_PATH if style == "path" else english.MOST_QUOTED
    return english.excerpt(str(value), limit)
