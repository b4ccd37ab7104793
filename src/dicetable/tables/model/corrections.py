"""Putting right what was entered wrongly at a table with real dice."""

from collections.abc import Sequence

from dicetable.refusals.errors import IllegalMove, refusal
from dicetable.tables.model.move_log import (
    RECENT_EVENTS,
    Logged,
    MoveLog,
    Notice,
    Played,
    Source,
    play_one,
    play_through,
)
from dicetable.tables.model.moves import require_version
from dicetable.tables.model.table import Change, Table

DROPPED_SHOWN = 50


def tail_start(table: Table, device: int, version: int, position: int | None = None) -> int:
    """Refuses whoever may not rewrite the log now. Otherwise, how many moves `tail` leaves out.

    The tail is the rest of the stored moves. It starts far enough back to hold the turn at
    `position` (or the last move) and a view's events before that.
    """
    table.require_host(device)
    require_version(table, version)
    log = table.require_started()
    if table.ended:
        raise refusal("ended")
    if table.dice_kind != "real":
        raise refusal("undo_with_virtual_dice")
    if position is not None and not (type(position) is int and 1 <= position <= log.length):
        raise refusal("no_such_move", moves=log.length, given=position)
    return log.rewound((position or log.length) - 3 * RECENT_EVENTS).length


def undo(table: Table, tail: Sequence[Logged]) -> Change:
    """Take back the last move."""
    base, played = _replayed(table, tail)
    if not played:
        raise refusal("nothing_to_undo")
    last = played.pop()
    if last.is_final:
        raise refusal("undo_of_bot")
    notice: Notice = {"kind": "undone", "was": last.event(), "edition": table.edition + 1}
    return _rewritten(table, base.after(played), [], notice)


def correct(
    table: Table, tail: Sequence[Logged], position: int, move: str, confirmed: bool
) -> Change:
    """Put one move in place of the whole turn that `position` is part of."""
    base, played = _replayed(table, tail)
    first, last = _turn_around(played, position - base.length - 1)
    if any(one.is_final for one in played[first : last + 1]):
        raise refusal("correction_of_bot")

    start = played[first]
    correction = play_one(start.step.before, Logged(move, Source.CORRECTION), start.position)
    if not _ends_turn(correction):
        raise refusal("correction_not_whole")
    later = played[last + 1 :]
    fitting = _still_fitting(correction, later)
    if (dropped := later[len(fitting) :]) and not confirmed:
        raise refusal(
            "would_drop",
            moves=len(dropped),
            count=len(dropped),
            dropped=[one.event() for one in dropped[:DROPPED_SHOWN]],
        )
    notice: Notice = {
        "kind": "corrected",
        "was": played[last].event(),
        "now": correction.event(),
        "dropped": len(dropped),
        "edition": table.edition + 1,
    }
    return _rewritten(table, base.after(played[:first]), [correction, *fitting], notice)


def _replayed(table: Table, tail: Sequence[Logged]) -> tuple[MoveLog, list[Played]]:
    base = table.require_started().rewound(table.length - len(tail))
    return base, list(play_through(base.state, tail, base.length))


def _ends_turn(one: Played) -> bool:
    return one.step.after.is_correctable or one.step.after.turn is None


def _turn_around(played: Sequence[Played], index: int) -> tuple[int, int]:
    first = next((i for i in range(index, -1, -1) if played[i].step.before.is_correctable), None)
    last = next((i for i in range(index, len(played)) if _ends_turn(played[i])), None)
    if first is None or last is None:
        raise refusal("correction_not_scored")
    return first, last


def _still_fitting(correction: Played, later: Sequence[Played]) -> list[Played]:
    """The later moves, up to the first that would be illegal or fall to another seat."""
    fitting = [correction]
    for old in later:
        state = fitting[-1].step.after
        if state.turn != old.step.before.turn:
            break
        try:
            fitting.append(play_one(state, old.logged, fitting[-1].position + 1))
        except IllegalMove:
            break
    return fitting[1:]


def _rewritten(table: Table, kept: MoveLog, played: Sequence[Played], notice: Notice) -> Change:
    rewritten = table.changed(move_log=kept.after(played), edition=notice["edition"], notice=notice)
    return Change(rewritten, tuple(one.logged for one in played))
