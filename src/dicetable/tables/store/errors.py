"""Storage trouble in the log: clearly, and not once for every request."""

import logging
import time

from dicetable.tables.store.database import StorageUnavailable

QUIET_SECONDS = 30

log = logging.getLogger("dicetable")
_reported_at: dict[str, float] = {}


def report(trouble: StorageUnavailable) -> None:
    now = time.monotonic()
    for reason in [reason for reason, at in _reported_at.items() if now - at > QUIET_SECONDS]:
        del _reported_at[reason]
    if trouble.reason not in _reported_at:
        _reported_at[trouble.reason] = now
        log.error("Storage is unavailable, so requests get 503: %s", trouble.reason)
