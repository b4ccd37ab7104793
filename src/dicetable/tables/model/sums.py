"""How the sums that players are asked are getting on, so that other screens can wait for them.

The pages ask the questions, and name each one.
"""

from dicetable.tables.model import seating
from dicetable.tables.model.table import Change, Table

MOST_KEPT = 12
SETTLED = 0


def note_sum(table: Table, device: int, player_id: int, question: str, is_settled: bool) -> Change:
    """An open question counts its signs of life. The version stays, as the game has not changed."""
    if table.holder(seating.find_player(table, player_id)) != device:
        table.require_host(device)
    if table.sums.get(question) == SETTLED:
        return Change(table)
    latest = {**table.sums, question: SETTLED if is_settled else table.sums.get(question, 0) + 1}
    return Change(table.copied(sums=dict(list(latest.items())[-MOST_KEPT:])))
