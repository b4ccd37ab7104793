"""A view as JSON text, encoded once for the reply and all the sockets that it goes to."""

from collections import OrderedDict

from pydantic_core import to_json

from dicetable.tables.model.view import View

# How many encoded views are kept: more than the tables that share one commit.
MOST_REMEMBERED = 128

# By the view's id, which is not reused while the view is held here.
_encoded: OrderedDict[int, tuple[View, str]] = OrderedDict()


def view_text(view: View) -> str:
    if (known := _encoded.get(id(view))) is None:
        known = _encoded[id(view)] = view, to_json(view).decode()
        if len(_encoded) > MOST_REMEMBERED:
            _encoded.popitem(last=False)
    return known[1]
