"""From one of a table's games to the next: a rematch, the other game, or carrying on."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from dicetable.refusals.errors import refusal
from dicetable.tables.model import game_choice, seating
from dicetable.tables.model.lifecycle import start
from dicetable.tables.model.table import Change, Table


def rematch(
    table: Table,
    device: int,
    start_now: bool,
    random: Random,
    today: str | None = None,
    game: object = None,
    rules: Mapping[str, Any] | None = None,
) -> Change:
    table.require_host(device)
    table.require_started()
    if table.status != "finished":
        raise refusal("rematch_too_soon")
    again = game_choice.chosen(
        _waiting(table, starter=1), table.game_type.name if game is None else game, rules
    )
    change = start(again, device, random, today) if start_now else Change(again.changed())
    return change._replace(finished_game=table)


def carry_on(table: Table, device: int) -> Change:
    """End this game with no winner. The next waits for its players, and goes on from the scores."""
    table.require_host(device)
    state = table.require_started().state
    if table.status != "playing":
        raise refusal("finished")
    if state.carried_head_starts is None:
        raise refusal("cannot_carry_on", _title=table.game_type.title, game=table.game_type.name)
    assert state.turn is not None
    carried = game_choice.with_options_set_aside(table).copied(
        options=table.options.with_head_start(state.carried_head_starts)
    )
    waiting = _waiting(carried, state.turn)
    # Whoever is out stays out, until the game after.
    out = {table.seats[seat].id for seat in state.out}
    waiting = waiting.reseated([one for one in waiting.seats if one.id not in out]).changed(
        next_game=tuple(one for one in waiting.seats if one.id in out)
    )
    return Change(waiting, finished_game=table.copied(ended=True))


def _waiting(table: Table, starter: int) -> Table:
    tallied = [
        replace(player, wins=table.tally(seat), helped=False)
        for seat, player in enumerate(table.seats)
    ]
    # A daily game switches hints off by itself, so they come back on after it.
    hints = table.settings.hints or table.daily is not None
    away = [tallied[seat] for seat in table.require_started().state.away]
    staying = [one for one in tallied[starter:] + tallied[:starter] if one not in away]
    waiting = table.reseated((*staying, *table.next_game)).copied(
        next_game=(),
        game_number=table.game_number + 1,
        edition=table.edition + 1,
        settings=replace(table.settings, paused=False, hints=hints),
        move_log=None,
        game_id=None,
        corrections=(),
        edits=0,
        unread_date=None,
        played=None,
        ended=False,
        uploaded=False,
        is_copy=False,
        daily=None,
        notice=None,
        draw=None,
        disputes=(),
        undone=(),
        held=(),
    )
    return seating.tidied(waiting)
