"""Putting right what was entered wrongly at a table with real dice."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from dicetable.games.rules import State
from dicetable.games.shapes import TypedDict
from dicetable.records.lineage import corrected
from dicetable.refusals.errors import IllegalMove, refusal
from dicetable.tables.model.move_log import (
    RECENT_EVENTS,
    Event,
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


class Standing(TypedDict):
    turn: int | None
    """The seat to act; null when the game is over."""
    winner: int | None
    """The winning seat, once there is one."""
    out: list[int]
    """The seats that have left the game."""
    totals: list[int]
    """Each seat's score, or cards left."""


class Consequences(TypedDict):
    before: Standing
    """The game as it is."""
    after: Standing
    """The game once it is corrected."""
    is_reordered: bool
    """Some later turns would come in another order."""
    count: int
    """How many later moves would be dropped."""
    dropped: list[Event]
    """The first of the dropped moves."""


class _Plan(NamedTuple):
    untouched: MoveLog
    # The moves from the corrected turn to the end, as they were.
    old: list[Played]
    replaced: Played
    # The correction, and then the later moves that are kept.
    played: list[Played]
    dropped: list[Played]
    is_reordered: bool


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
    return _rewritten(table, base.after(played), [last], [], notice)


def correct(
    table: Table, tail: Sequence[Logged], position: int, move: str, confirmed: bool
) -> Change:
    """Put one move in place of the whole turn that `position` is part of."""
    plan = _plan(table, tail, position, move)
    if (count := len(plan.dropped)) and not confirmed:
        raise refusal("would_drop", moves=count, count=count, dropped=_shown(plan.dropped))
    notice: Notice = {
        "kind": "corrected",
        "was": plan.replaced.event(),
        "now": plan.played[0].event(),
        "dropped": count,
        "edition": table.edition + 1,
    }
    return _rewritten(table, plan.untouched, plan.old, plan.played, notice)


def consequences(table: Table, tail: Sequence[Logged], position: int, move: str) -> Consequences:
    plan = _plan(table, tail, position, move)
    return {
        "before": _standing(table.require_started().state),
        "after": _standing(plan.played[-1].step.after),
        "is_reordered": plan.is_reordered,
        "count": len(plan.dropped),
        "dropped": _shown(plan.dropped),
    }


def _plan(table: Table, tail: Sequence[Logged], position: int, move: str) -> _Plan:
    base, played = _replayed(table, tail)
    first, last = _turn_around(played, position - base.length - 1)
    if any(one.is_final for one in played[first : last + 1]):
        raise refusal("correction_of_bot")
    start = played[first]
    correction = play_one(start.step.before, Logged(move, Source.CORRECTION), start.position)
    if not _ends_turn(correction):
        raise refusal("correction_not_whole")
    later = played[last + 1 :]
    refitted, kept = _refitted(correction, later)
    still_there = set(kept)
    dropped = [one for one in later if one.position not in still_there]
    return _Plan(
        base.after(played[:first]),
        played[first:],
        played[last],
        refitted,
        dropped,
        kept != sorted(kept),
    )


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


def _refitted(correction: Played, later: Sequence[Played]) -> tuple[list[Played], list[int]]:
    """The game played on, each seat taking its own later turns in order until one has none left.

    Gives the moves from the correction on, and where those after it used to stand.
    """
    waiting: defaultdict[int | None, deque[list[Played]]] = defaultdict(deque)
    for one in later:
        turns = waiting[one.step.before.turn]
        if one.step.before.is_correctable:
            turns.append([])
        turns[-1].append(one)

    played = [correction]
    kept: list[int] = []
    while turns := waiting[(state := played[-1].step.after).turn]:
        if turns[0][0].step.before.is_chance and not state.is_chance:
            # A choice has come up that nobody has made yet.
            break
        turn = turns.popleft()
        try:
            played += list(play_through(state, [one.logged for one in turn], played[-1].position))
        except IllegalMove:
            continue
        kept += [one.position for one in turn]
    return played, kept


def _standing(state: State) -> Standing:
    totals = list(state.standing)
    return {"turn": state.turn, "winner": state.winner, "out": list(state.out), "totals": totals}


def _shown(dropped: Sequence[Played]) -> list[Event]:
    return [one.event() for one in dropped[:DROPPED_SHOWN]]


def _rewritten(
    table: Table, kept: MoveLog, old: Sequence[Played], played: Sequence[Played], notice: Notice
) -> Change:
    was, now = ([one.step.move for one in some] for some in (old, played))
    rewritten = table.changed(
        move_log=kept.after(played),
        edition=notice["edition"],
        notice=notice,
        corrections=corrected(table.corrections, kept.length, was, now),
    )
    return Change(rewritten, tuple(one.logged for one in played))
