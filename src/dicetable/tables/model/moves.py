"""Who may move, on which version, and what the server throws for them."""

from dataclasses import replace
from random import Random

from dicetable.games import notation
from dicetable.games.rules import State
from dicetable.refusals.errors import IllegalMove, Refused
from dicetable.tables.model.move_log import Logged, Progress, Source, play_one
from dicetable.tables.model.table import Change, Table
from dicetable.tables.model.view import view


def make_move(table: Table, device: int, version: int, move: str, random: Random) -> Change:
    require_version(table, version)
    progress = require_playing(table)
    state = progress.state
    _require_turn(table, state, device)
    server_throws = table.dice == "virtual"
    if state.is_chance and (server_throws or state.is_dealing):
        (verb,) = state.legal_moves()
        if notation.words(move) == [verb]:
            return _apply(table, Logged(state.chance_move(random), Source.SERVER), None)
        if server_throws:
            raise IllegalMove(f'This table throws the dice for you, so the move is just "{verb}".')
    return _apply(table, Logged(move, Source.PERSON), random if server_throws else None)


def make_bot_move(table: Table, version: int, choice: str | None, random: Random) -> Change:
    """Play a bot's choice; or, given none, its throw."""
    if version != table.version:
        return Change(table)
    state = require_playing(table).state
    assert state.turn is not None
    change = _apply(table, Logged(choice or state.chance_move(random), Source.SERVER), random)
    is_standing_in = table.seats[state.turn].device is not None
    if is_standing_in and not table.assisted:
        return Change(replace(change.table, assisted=True), change.moves)
    return change


def require_version(table: Table, version: int) -> None:
    if version != table.version:
        raise StaleVersion(table)


class StaleVersion(Refused):
    def __init__(self, table: Table) -> None:
        super().__init__("The table has moved on. Look again, then choose.", code="stale_version")
        self.view = view(table)


def require_playing(table: Table) -> Progress:
    progress = table.require_started()
    if table.status == "finished":
        raise Refused("This game is over. The host can start another.", code="not_playing")
    if table.settings.paused:
        raise Refused("The host has paused the game.", code="not_playing")
    return progress


def _require_turn(table: Table, state: State, device: int) -> None:
    assert state.turn is not None
    player = table.seats[state.turn]
    if state.is_dealing:
        if device != table.host:
            raise Refused("The host enters the deal.", code="not_your_turn")
        return
    keeps_score = table.dice == "real" and device == table.host and not player.bot
    if device != table.holder(player) and not keeps_score:
        raise Refused(f"It is {player.name}'s turn. Wait for yours.", code="not_your_turn")


def _apply(table: Table, logged: Logged, random: Random | None) -> Change:
    """Play a move and, given `random`, the throw that must follow it."""
    progress = table.require_started()
    played = [play_one(progress.state, logged, progress.length + 1)]
    state = played[0].step.after
    if random is not None and state.is_mid_throw:
        throw = Logged(state.chance_move(random), Source.SERVER)
        played.append(play_one(state, throw, progress.length + 2))
    moved = table.changed(progress=progress.after(played))
    return Change(moved, tuple(one.logged for one in played), only_moves=True)
