"""When a table's players may have a hint, their chances, or a review."""

from dataclasses import replace

from dicetable.games.rules import State
from dicetable.refusals.errors import refusal
from dicetable.tables.model.moves import require_playing, require_version
from dicetable.tables.model.table import Change, Table


def position_to_advise(table: Table, version: int) -> State:
    require_version(table, version)
    state = require_playing(table).state
    if not table.settings.hints:
        raise refusal("hints_off")
    return state


def note_hint(table: Table, game_number: int) -> Change:
    """Marks the game as assisted. The version stays, so the hinted move can still be made."""
    if table.assisted or table.game_number != game_number:
        return Change(table)
    return Change(replace(table, assisted=True))


def position_to_rate(table: Table) -> State:
    state = table.require_started().state
    if not table.settings.chances and table.status != "finished":
        raise refusal("chances_off")
    return state


def finished_game(table: Table, game_number: int | None) -> int:
    number = table.game_number if game_number is None else game_number
    if number == table.game_number and table.status != "finished":
        raise refusal("review_too_soon")
    return number
