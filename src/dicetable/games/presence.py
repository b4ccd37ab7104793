"""The moves `leave` and `join`, by which a seat drops out of a game under way, or comes into it.

They are the table's moves and no player's, so they can be made whoever is to play.
"""

from collections.abc import Collection, Sequence

from dicetable.games import notation
from dicetable.refusals.errors import refusal

VERBS = ("leave", "join")


def is_presence_move(move: str) -> bool:
    return any(word in VERBS for word in notation.words(move)[:1])


def players_move(move: str) -> str:
    """Refuses `leave` and `join`, where a player or a bot is to move."""
    if is_presence_move(move):
        raise refusal("not_a_players_move")
    return move


def read_seat(verb: str, words: Sequence[str], seats: Collection[int]) -> int:
    """The seat that the move names, which must be one of `seats`."""
    if len(words) != 1:
        raise refusal("one_seat_needed", verb=verb)
    if (seat := notation.number(words[0])) not in seats:
        raise refusal(f"cannot_{verb}")
    return seat


def without(away: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in away if other != seat)


def event(move: str) -> dict[str, int]:
    """Of a move in its clean form."""
    verb, seat, *_ = move.split()
    return {"left" if verb == "leave" else "joined": int(seat)}
