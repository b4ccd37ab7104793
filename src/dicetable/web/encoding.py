"""A view as JSON text, encoded once for the reply and all the sockets that it goes to."""

from pydantic_core import to_json

from dicetable.tables.model.view import View
from dicetable.workers.lru_cache import LRUCache

# How many encoded views are kept: more than the tables that share one commit.
MOST_REMEMBERED = 128

# By the view's id, which is not reused while the view is held here.
_encoded: LRUCache[tuple[View, str]] = LRUCache(MOST_REMEMBERED)


def view_text(view: View) -> str:
    if (known := _encoded.get(id(view))) is None:
        _encoded.put(id(view), known := (view, to_json(view).decode()))
    return known[1]
