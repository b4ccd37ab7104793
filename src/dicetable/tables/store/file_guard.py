"""Noticing that a SQLite file was deleted, moved or replaced while it is open.

SQLite would go on committing to the file that it has, which a restart would not find.
"""

import logging
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from dicetable.tables.store.errors import StorageUnavailable

log = logging.getLogger("dicetable")


class FileGuard:
    """Its caller holds the lock on `writer`."""

    def __init__(self, path: Path, writer: sqlite3.Connection) -> None:
        self._path, self._writer = path.absolute(), writer
        # The write-ahead log is made by the first read, and stays while any connection is open.
        writer.execute("PRAGMA user_version")
        files = (self._path, Path(f"{path.resolve()}-wal"))
        self._opened = {one: _identity(one) for one in files if one.exists()}
        self._trouble: str | None = None

    def check(self) -> None:
        gone = [path for path, opened in self._opened.items() if _identity(path) != opened]
        if gone:
            self._trouble = self._trouble or self._rescue(gone[0])
            raise StorageUnavailable(self._trouble)
        if self._trouble:
            self._trouble = None
            log.info("The database is back.")

    def _rescue(self, gone: Path) -> str:
        """Saves what only this process still has, and says what to do."""
        advice = "Put it back; or stop dicetable, and start it with --db and where the file is now."
        with suppress(sqlite3.Error):
            # The latest moves are in the log, which does not go along with a file that is moved.
            self._writer.execute("PRAGMA wal_checkpoint(FULL)")
        copy = self._path.with_name(f"rescued-{time.strftime('%Y%m%d-%H%M%S')}-{self._path.name}")
        with suppress(OSError, sqlite3.Error):
            copy.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(copy)) as rescued:
                self._writer.backup(rescued)
            advice = f"Put it back; or stop dicetable, and start it with --db {copy}, a copy of it."
        trouble = f"{gone} was deleted, moved or replaced, so no move can be saved. {advice}"
        log.error("%s", trouble)
        return trouble


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
