"""Putting right what was entered wrongly at a table with real dice."""

from collections.abc import Callable, Sequence

from dicetable.games.rules import Json
from dicetable.refusals.errors import IllegalMove, Refused, counted
from dicetable.tables.model.move_log import (
    RECENT_EVENTS,
    Logged,
    Played,
    Progress,
    Source,
    play_one,
    play_through,
)
from dicetable.tables.model.moves import require_version
from dicetable.tables.model.table import Change, Table

# Gives the stored moves of the table's game that come after so many.
ReadMoves = Callable[[int], Sequence[Logged]]

DROPPED_SHOWN = 50


def undo(table: Table, device: int, version: int, read_moves: ReadMoves) -> Change:
    """Take back the last move."""
    progress = _rewritable(table, device, version)
    base, played = _replayed(progress, progress.length, read_moves)
    if not played:
        raise IllegalMove("There is nothing to undo yet.")
    last = played.pop()
    if last.is_final:
        raise IllegalMove("The table threw those dice for a bot, so they cannot be taken back.")
    return _rewritten(table, base.after(played), [], {"kind": "undone", "was": last.event()})


def correct(
    table: Table,
    device: int,
    version: int,
    position: int,
    move: str,
    confirmed: bool,
    read_moves: ReadMoves,
) -> Change:
    """Put one move in place of the whole turn that `position` is part of."""
    progress = _rewritable(table, device, version)
    if not 1 <= position <= progress.length:
        raise Refused(f"This game has {counted(progress.length, 'move')}; there is no {position}.")
    base, played = _replayed(progress, position, read_moves)
    first, last = _turn_around(played, position - base.length - 1)
    if any(one.is_final for one in played[first : last + 1]):
        raise IllegalMove("The table threw those dice for a bot, so they cannot be corrected.")

    start = played[first]
    correction = play_one(start.step.before, Logged(move, Source.CORRECTION), start.position)
    if not _ends_turn(correction):
        raise IllegalMove("A correction gives the whole turn: its last dice, or its points.")
    later = played[last + 1 :]
    fitting = _still_fitting(correction, later)
    if (dropped := later[len(fitting) :]) and not confirmed:
        raise Refused(
            f"With this correction, {counted(len(dropped), 'later move')} would be dropped. "
            "Confirm it to go ahead.",
            code="would_drop",
            count=len(dropped),
            dropped=[one.event() for one in dropped[:DROPPED_SHOWN]],
        )
    notice = {
        "kind": "corrected",
        "was": played[last].event(),
        "now": correction.event(),
        "dropped": len(dropped),
    }
    return _rewritten(table, base.after(played[:first]), [correction, *fitting], notice)


def _rewritable(table: Table, device: int, version: int) -> Progress:
    table.require_host(device)
    require_version(table, version)
    progress = table.require_started()
    if table.ended:
        raise Refused("The host has ended this game.", code="not_playing")
    if table.dice != "real":
        raise IllegalMove("Moves can be taken back only at a table with real dice.")
    return progress


def _replayed(
    progress: Progress, position: int, read_moves: ReadMoves
) -> tuple[Progress, list[Played]]:
    """From far enough back to hold the turn at `position` and a view's events before it."""
    base = progress.rewound(position - 3 * RECENT_EVENTS)
    moves = read_moves(base.length)[: progress.length - base.length]
    return base, list(play_through(base.state, moves, base.length))


def _ends_turn(one: Played) -> bool:
    return one.step.after.is_correctable or one.step.after.turn is None


def _turn_around(played: Sequence[Played], index: int) -> tuple[int, int]:
    first = next((i for i in range(index, -1, -1) if played[i].step.before.is_correctable), None)
    last = next((i for i in range(index, len(played)) if _ends_turn(played[i])), None)
    if first is None or last is None:
        raise IllegalMove("Only a scored turn can be corrected. Use undo for this move.")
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


def _rewritten(table: Table, kept: Progress, played: Sequence[Played], notice: Json) -> Change:
    edition = table.edition + 1
    rewritten = table.changed(
        progress=kept.after(played), edition=edition, notice={**notice, "edition": edition}
    )
    return Change(rewritten, tuple(one.logged for one in played))
