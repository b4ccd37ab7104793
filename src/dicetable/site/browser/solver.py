"""The solver in a Web Worker of its own, so that no move waits for it."""

from typing import Any

from dicetable.workers import pickled_calls


def answer(call: Any) -> bytes:
    """Calls and replies are pickles, as between a server and its worker processes."""
    return pickled_calls.answer(call.to_bytes())
