"""What the owner of the database can do to its tables, with no token and no server."""

import json

from dicetable.games.rules import Json
from dicetable.refusals.errors import Refused, refusal
from dicetable.tables.model import seating
from dicetable.tables.model.codes import clean_code
from dicetable.tables.store import documents
from dicetable.tables.store.errors import RowsLocked
from dicetable.tables.store.rows import Listed
from dicetable.tables.store.sql import SqlStore


def summaries(store: SqlStore) -> list[Json]:
    return [_summary(listed) for listed in store.listing()]


def host_key(store: SqlStore, typed: str) -> tuple[str, str]:
    """The table's code, and a one-time key that makes its user the host."""
    code = clean_code(typed)
    while stored := store.load(code):
        table = documents.read_table(code, stored, None)
        change = seating.offer_table(table).following(table)
        [has_won] = store.commit([documents.write_for(change, table)])
        if has_won is None:
            raise RowsLocked.of(code)
        if has_won:
            return code, change.reply["key"]
    raise _unknown(typed)


def delete(store: SqlStore, typed: str) -> str:
    if not store.delete(clean_code(typed)):
        raise _unknown(typed)
    return clean_code(typed)


def _unknown(typed: str) -> Refused:
    return refusal("no_stored_table", given=typed)


def _summary(listed: Listed) -> Json:
    try:
        document = json.loads(listed.document)
        game, players = document["game"], [player["name"] for player in document["seats"]]
        status = listed.status
    except documents.DAMAGE:
        game, players, status = None, [], "damaged"
    return {
        "code": listed.code,
        "game": game,
        "status": status,
        "moves": listed.length,
        "updated_at": listed.updated_at,
        "players": players,
    }
