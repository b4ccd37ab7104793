"""The solver in a Web Worker of its own, so that no move waits for it."""

import pickle
from typing import Any

from dicetable.strategy.process_pool import reply_to


def answer(call: Any) -> bytes:
    """Calls and replies are pickles, as between a server and its worker processes."""
    return pickle.dumps(reply_to(*pickle.loads(call.to_bytes())))
