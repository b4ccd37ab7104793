"""Drawing for who starts."""

from collections.abc import Sequence
from random import Random

from dicetable.games.shapes import TypedDict

FACES = 6


class DrawnSeat(TypedDict):
    player: int
    """The player's id."""
    throws: list[int]
    """What their die showed; and again, for as long as they shared the highest."""


def draw(players: Sequence[int], random: Random) -> tuple[int, list[DrawnSeat]]:
    """The seat that throws highest, and all that was thrown."""
    drawn: list[DrawnSeat] = [{"player": player, "throws": []} for player in players]
    level = list(range(len(players)))
    while len(level) > 1:
        for seat in level:
            drawn[seat]["throws"].append(random.randint(1, FACES))
        highest = max(drawn[seat]["throws"][-1] for seat in level)
        level = [seat for seat in level if drawn[seat]["throws"][-1] == highest]
    return level[0], drawn
