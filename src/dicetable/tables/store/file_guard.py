"""Noticing that a SQLite file was deleted, moved, replaced or emptied while it is open.

SQLite would go on committing to the file that it has, which a restart would not find.
"""

import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from dicetable.tables.store.errors import StorageUnavailable

log = logging.getLogger("dicetable")


class FileGuard:
    """Checks that the database's files are still at their paths. Hold `writer`'s lock to call it."""

    def __init__(self, path: Path, writer: sqlite3.Connection) -> None:
        self._path, self._writer = path.absolute(), writer
        # The write-ahead log is made by the first read, and stays while any connection is open.
        writer.execute("PRAGMA user_version")
        files = (self._path, *(Path(f"{path.resolve()}-{part}") for part in ("wal", "shm")))
        self._opened = {one: found for one in files if (found := _identity(one))}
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
        copy = self._copy()
        # The latest moves are in the log, which does not go along with a moved file. But a file
        # that was emptied must stay so, or it would pass for sound again.
        if not (self._path.exists() and _identity(self._path) is None):
            with suppress(sqlite3.Error):
                self._writer.execute("PRAGMA wal_checkpoint(FULL)")
        advice = "If it was moved, move it back. Otherwise stop dicetable, and "
        advice += f"start it with --db {copy}, a copy of it." if copy else "restore a backup."
        trouble = f"{gone} is not the file that was opened, so no move can be saved. {advice}"
        log.error("%s", trouble)
        return trouble

    def _copy(self) -> Path | None:
        # Use a folder that still exists: making the old one again would block moving it back.
        folder = next(one for one in self._path.parents if one.is_dir())
        copy = folder / f"rescued-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}-{self._path.name}"
        try:
            copy.touch(0o600)
            with closing(sqlite3.connect(copy)) as rescued:
                self._writer.backup(rescued)
                if rescued.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]:
                    return copy
        except (OSError, sqlite3.Error):
            pass
        with suppress(OSError):
            copy.unlink()
        return None


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    is_emptied = status.st_size == 0 and not path.name.endswith("-wal")
    return None if is_emptied else (status.st_dev, status.st_ino)
