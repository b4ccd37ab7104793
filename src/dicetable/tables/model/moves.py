"""Who may move, on which version, and what the server throws for them."""

from random import Random

from dicetable.games import notation
from dicetable.games.presence import players_move
from dicetable.games.rules import State
from dicetable.refusals.errors import Refused, refusal, worded
from dicetable.tables.model import refit
from dicetable.tables.model.auto_throw import is_thrown_unasked
from dicetable.tables.model.move_log import Logged, MoveLog, Played, Source, play_one
from dicetable.tables.model.table import Change, Table
from dicetable.tables.model.view import view_of


def make_move(table: Table, device: int, version: int, move: str, random: Random) -> Change:
    require_version(table, version)
    log = require_playing(table)
    state = log.state
    _require_turn(table, state, device)
    server_throws = table.dice_kind == "virtual"
    if state.is_chance and (server_throws or state.is_dealing):
        (verb,) = state.legal_moves()
        if notation.words(move) == [verb]:
            return _play(table, Logged(table.chance_move(state, random), Source.SERVER), random)
        if server_throws:
            raise refusal("table_throws", verb=verb)
    is_own = state.is_dealing or table.movers[0] == device
    return _play(
        table, Logged(players_move(move), Source.PERSON if is_own else Source.HOST), random
    )


def make_bot_move(table: Table, version: int, choice: str | None, random: Random) -> Change:
    """Play a bot's choice; or, given none, its throw."""
    if version != table.version:
        return Change(table)
    state = require_playing(table).state
    assert state.turn is not None
    logged = Logged(choice or table.chance_move(state, random), Source.SERVER)
    change = _play(table, logged, random, by_bot=True)
    if table.seats[state.turn].has_stand_in and not table.seats[state.turn].helped:
        return Change(change.table.helping([state.turn]), change.moves)
    return change


def require_version(table: Table, version: int) -> None:
    if version != table.version:
        raise StaleVersion(table)


class StaleVersion(Refused):
    def __init__(self, table: Table) -> None:
        super().__init__(**worded("stale_version"))
        self.view = view_of(table)


def require_playing(table: Table) -> MoveLog:
    log = table.require_started()
    if table.status == "finished":
        raise refusal("finished")
    if table.settings.paused:
        raise refusal("paused")
    return log


def _require_turn(table: Table, state: State, device: int) -> None:
    if device in table.movers:
        return
    if state.is_dealing:
        raise refusal("host_deals")
    assert state.turn is not None
    raise refusal("not_your_turn", name=table.seats[state.turn].name)


def apply(table: Table, logged: Logged, undone: tuple[Logged, ...] = ()) -> Change:
    """Plays a move of the host's. `undone` is what can still be redone after it."""
    log = table.require_started()
    return _after(table, [play_one(log.state, logged, log.length + 1)], undone)


def _play(table: Table, logged: Logged, random: Random, by_bot: bool = False) -> Change:
    """Play a move, and any throw that follows it unasked."""
    log = table.require_started()
    played = [play_one(log.state, logged, log.length + 1)]
    state = played[0].step.after
    if is_thrown_unasked(state, table.dice_kind, by_bot):
        throw = Logged(table.chance_move(state, random), Source.SERVER)
        played.append(play_one(state, throw, log.length + 2))
    return _after(table, played, ())


def _after(table: Table, played: list[Played], undone: tuple[Logged, ...]) -> Change:
    only_moves = not (table.held or table.undone)
    if table.held:
        # A new edition, so that the pages do not play out old throws as if they were new.
        refitted = refit.in_order(played.pop(), table.held)
        played += refitted.played
        table = table.copied(held=refitted.held, edition=table.edition + 1)
    moved = table.changed(move_log=table.require_started().after(played), undone=undone)
    return Change(moved, tuple(one.logged for one in played), only_moves)
