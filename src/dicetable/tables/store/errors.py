"""The ways that a store fails, and logging each cause once rather than for every request."""

import logging
import time

from dicetable.refusals.errors import Refused, worded

QUIET_SECONDS = 30

log = logging.getLogger("dicetable")
_reported_at: dict[str, float] = {}


class StorageUnavailable(Refused):
    """The store cannot be used just now. `cause` is for the log, not for players."""

    def __init__(self, cause: str, reason: str = "storage_unavailable") -> None:
        super().__init__(**worded(reason))
        self.cause = cause


class DamagedRows(StorageUnavailable):
    """The store works, but what it holds for a table contradicts itself."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, "table_damaged")


class RowsLocked(StorageUnavailable):
    """Someone else holds what a write needs. Nothing was stored, so it can be tried again."""

    @classmethod
    def of(cls, code: str) -> "RowsLocked":
        return cls(f"another program holds a lock on table {code}")


def report(trouble: StorageUnavailable) -> None:
    now = time.monotonic()
    for cause in [cause for cause, at in _reported_at.items() if now - at > QUIET_SECONDS]:
        del _reported_at[cause]
    if trouble.cause not in _reported_at:
        _reported_at[trouble.cause] = now
        log.error("Storage is unavailable, so requests get 503: %s", trouble.cause)
