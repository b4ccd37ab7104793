"""When a table's players may have a hint, their chances, or a review."""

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


def helped_by_hint(table: Table, device: int) -> list[int]:
    """The seat to move. But a rival who asks spoils their own records, and not the mover's."""
    turn = table.require_started().state.turn
    own = [seat for seat, player in enumerate(table.seats) if table.holder(player) == device]
    return own if own and device not in table.movers else [turn or 0]


def note_hint(table: Table, game_number: int, seats: list[int]) -> Change:
    """The version stays, so that the hinted move can still be made."""
    return Change(table.helping(seats) if table.game_number == game_number else table)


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
