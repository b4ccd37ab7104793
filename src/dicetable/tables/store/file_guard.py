"""Noticing that a SQLite file was deleted, moved, replaced or written over while it is open.

SQLite would go on committing: to a file that a restart would not find, or to a log that no longer
fits the file.
"""

import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from dicetable.tables.store.errors import StorageUnavailable
from dicetable.tables.store.overwrite_detector import Change, OverwriteDetector

log = logging.getLogger("dicetable")


class FileGuard:
    """Checks that the database's files are still its own. Hold `writer`'s lock to call it."""

    def __init__(self, path: Path, writer: sqlite3.Connection, is_server: bool) -> None:
        self._path, self._writer = path.absolute(), writer
        self._log, self._index = (Path(f"{path.resolve()}-{part}") for part in ("wal", "shm"))
        # The write-ahead log is made by the first read, and stays while any connection is open.
        writer.execute("PRAGMA user_version")
        files = (self._path, self._log, self._index)
        self._opened = {one: found for one in files if (found := _identity(one))}
        self._detector: OverwriteDetector | None = None
        if is_server:
            # After a crash, the index shows a checkpoint under way until one has been run.
            with suppress(sqlite3.Error):
                writer.execute("PRAGMA wal_checkpoint(PASSIVE)")
            self._detector = OverwriteDetector(path, self._index)
        # A file that has gone may come back. One that was written over cannot be trusted again.
        self._gone: str | None = None
        self._written_over: str | None = None

    def check(self) -> None:
        if self.was_written_over():
            raise StorageUnavailable(str(self._written_over))
        if missing := self._missing():
            self._gone = self._gone or self._rescue(missing[0])
            raise StorageUnavailable(self._gone)
        if self._gone:
            self._gone = None
            log.info("The database is back.")

    def was_written_over(self) -> bool:
        if not self._written_over and self._detector and (change := self._detector.poll()):
            self._written_over = self._give_up(change)
        return self._written_over is not None

    def close(self) -> None:
        if self._detector:
            self._detector.close()
            self._detector = None

    def _missing(self) -> list[Path]:
        return [path for path, opened in self._opened.items() if _identity(path) != opened]

    def _rescue(self, gone: Path) -> str:
        """Saves what only this process still has, and says what to do."""
        copy = self._copy()
        # The latest moves are in the log, which does not go along with a moved file.
        with suppress(sqlite3.Error):
            self._writer.execute("PRAGMA wal_checkpoint(FULL)")
        advice = "If it was moved, move it back. Otherwise stop dicetable, and "
        advice += f"start it with --db {copy}, a copy of it." if copy else "restore a backup."
        trouble = f"{gone} is not the file that was opened, so no move can be saved. {advice}"
        log.error("%s", trouble)
        return trouble

    def _give_up(self, change: Change) -> str:
        """Parts the file from a log that no longer fits it, and says what to do."""
        trouble = f"Another program wrote to {self._path}, so no move can be saved until a restart."
        trouble += ' To put a backup in its place, stop dicetable and run "dicetable restore FILE".'
        if change is Change.OVERWRITTEN:
            self._set_log_aside()
            if copy := self._copy():
                trouble += f" What could still be read is in {copy}, which may mix old and new."
        log.error("%s", trouble)
        return trouble

    def _set_log_aside(self) -> None:
        """Or the next program to open the file would apply the old log to the new contents."""
        # Another server may have done so already, and a new log may have taken the name.
        if not self._missing():
            with suppress(OSError):
                self._log.rename(self._log.with_name(_rescued_name(f"{self._path.name}-old-wal")))
                self._index.unlink()

    def _copy(self) -> Path | None:
        # Use a folder that still exists: making the old one again would block moving it back.
        folder = next(one for one in self._path.parents if one.is_dir())
        copy = folder / _rescued_name(self._path.name)
        try:
            copy.touch(0o600)
            with closing(sqlite3.connect(copy)) as rescued:
                self._writer.backup(rescued)
                # An emptied file gives an empty copy, which is sound and of no use.
                rescued.execute("SELECT count(*) FROM tables")
                if rescued.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]:
                    return copy
        except (OSError, sqlite3.Error):
            pass
        with suppress(OSError):
            copy.unlink()
        return None


def _rescued_name(name: str) -> str:
    return f"rescued-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}-{name}"


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    is_emptied_index = status.st_size == 0 and path.name.endswith("-shm")
    return None if is_emptied_index else (status.st_dev, status.st_ino)
