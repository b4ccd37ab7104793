"""What goes into the store and comes out of it."""

from collections.abc import Sequence
from typing import NamedTuple

from dicetable.tables.model.move_log import Logged, Source
from dicetable.tables.store.errors import DamagedRows


class Write(NamedTuple):
    """One change to one table. It is stored only if the table still has `revision - 1`."""

    code: str
    revision: int
    version: int
    edition: int
    game_number: int
    length: int
    status: str
    bot_due: bool
    # The end of the log. With `rewrites`, stored moves from there on are deleted first.
    moves: Sequence[Logged] = ()
    rewrites: bool = False
    # None leaves the stored document as it is.
    document: str | None = None
    finished_game: str | None = None
    creator: str | None = None


class Stored(NamedTuple):
    revision: int
    version: int
    edition: int
    game_number: int
    length: int
    document: str
    # `moves` continues the log after this many.
    moves_after: int
    moves: Sequence[Logged]


class Listed(NamedTuple):
    code: str
    status: str
    length: int
    updated_at: float
    document: str


def checked_moves(code: str, rows: Sequence[Sequence[str]], count: int) -> list[Logged]:
    """From rows of a move and its source."""
    if len(rows) != count:
        raise DamagedRows(f"table {code} is missing some of its moves")
    try:
        return [Logged(move, Source(source)) for move, source in rows]
    except ValueError as error:
        raise DamagedRows(f"table {code}: {error}") from error
