"""What everyone at a table is shown. It holds no secret, and does not grow with the game."""

from dicetable.games.rules import Json
from dicetable.tables.model.table import Player, Table


def view(table: Table) -> Json:
    progress, settings = table.progress, table.settings
    board = progress.state.board() if progress else None
    return {
        "code": table.code,
        "game": table.rules.name,
        "rules": table.options.as_json(),
        "dice": table.dice,
        "status": table.status,
        "version": table.version,
        "seats": [
            _player(table, player, table.tally(seat)) for seat, player in enumerate(table.seats)
        ],
        "state": progress.state.as_json() if progress else None,
        "legal": _legal(table, board) if board else [],
        "dealing": progress is not None and progress.state.is_dealing,
        "may_undo": _may_undo(table),
        "board": board,
        "events": progress.events if progress else [],
        "moves": table.length,
        "revision": table.revision,
        "edition": table.edition,
        "game_number": table.game_number,
        "host": table.host,
        "next_game": [_player(table, player, 0) for player in table.next_game],
        "settings": {name: getattr(settings, name) for name in settings.__slots__},
        "ended": table.ended,
        "assisted": table.assisted,
        "notice": table.notice,
    }


def _player(table: Table, player: Player, wins: int) -> Json:
    return {
        "name": player.name,
        "bot": player.bot,
        "id": player.id,
        "device": table.holder(player),
        "owner": player.device,
        "wins": wins,
    }


def _legal(table: Table, board: Json) -> list[str]:
    state = table.require_started().state
    if table.status != "playing" or table.settings.paused:
        return []
    return list(
        state.legal_moves() if state.is_chance and table.dice == "virtual" else board["moves"]
    )


def _may_undo(table: Table) -> bool:
    if table.dice != "real" or table.ended or not table.progress or not table.length:
        return False
    return not table.progress.is_last_move_final
