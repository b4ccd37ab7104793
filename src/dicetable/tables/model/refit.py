"""Playing a game's later moves again, after a correction has changed what came before them."""

from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from dicetable.games.presence import is_presence_move
from dicetable.refusals.errors import IllegalMove
from dicetable.tables.model.move_log import Held, Played, play_one, play_through


class Refit(NamedTuple):
    # The move that it began from, and then those that follow it now.
    played: list[Played]
    # The places, among the later moves, of those that follow it now; and of those that could not
    # have happened.
    kept: list[int]
    dropped: list[int]
    is_reordered: bool = False
    held: tuple[Held, ...] = ()


def in_order(first: Played, later: Sequence[Held]) -> Refit:
    """Each throw goes to whoever is due. At a choice that nobody has made, the rest are held."""
    played = [first]
    kept: list[int] = []
    for place, one in enumerate(later):
        state = played[-1].step.after
        if state.turn is None:
            return Refit(played, kept, list(range(place, len(later))))
        if one.chooser is None and not state.is_chance:
            return Refit(played, kept, [], held=tuple(later[place:]))
        # A choice that no longer comes up, or is now another player's, is passed over.
        if one.chooser in (None, state.turn):
            with suppress(IllegalMove):
                played.append(play_one(state, one.logged, played[-1].position + 1))
                kept.append(place)
    return Refit(played, kept, [])


def by_seat(first: Played, later: Sequence[Played]) -> Refit:
    """Each seat takes its own later turns in order, until the one that is due has none left."""
    waiting: defaultdict[int | None, deque[list[Played]]] = defaultdict(deque)
    comings_and_goings = deque(one for one in later if is_presence_move(one.step.move))
    for one in later:
        if not is_presence_move(one.step.move):
            turns = waiting[one.step.before.turn]
            if one.step.before.is_correctable:
                turns.append([])
            turns[-1].append(one)

    def is_due(presence: Played, turn: int) -> bool:
        """It came before the next turn, and after all that its own seat played."""
        seat = int(presence.step.move.split()[1])
        if not waiting[turn]:
            return True
        before = [one for one in (turn, seat) if waiting[one]]
        return all(waiting[one][0][0].position > presence.position for one in before)

    played = [first]
    kept: list[Played] = []
    while (turn := played[-1].step.after.turn) is not None:
        if comings_and_goings and is_due(comings_and_goings[0], turn):
            moves = [comings_and_goings.popleft()]
        elif waiting[turn]:
            moves = waiting[turn].popleft()
        else:
            break
        logged, newest = [one.logged for one in moves], played[-1]
        with suppress(IllegalMove):
            played += list(play_through(newest.step.after, logged, newest.position))
            kept += moves
    order = [one.position for one in kept if not is_presence_move(one.step.move)]
    left_over = {one.position: place for place, one in enumerate(later)}
    places = [left_over.pop(one.position) for one in kept]
    return Refit(played, places, list(left_over.values()), order != sorted(order))
