"""Putting a backup in the place of a SQLite database that nothing has open."""

import os
import shutil
import sqlite3
import sys
import time
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from dicetable.files.safe_io import draft_beside
from dicetable.refusals.errors import Refused, refusal
from dicetable.tables.store import sqlite
from dicetable.tables.store.backup import write_copy
from dicetable.tables.store.location import is_postgres, sqlite_path

# Long enough for `dicetable tables` to finish. A server never lets go.
BUSY_MILLISECONDS = 250
_SIDE_FILES = ("-wal", "-shm", "-journal")


class Restored(NamedTuple):
    database: Path
    tables: int
    # Where the replaced database is now, if there was one.
    kept: Path | None


def restore(location: str | None, backup: Path) -> Restored:
    """The database becomes the whole backup, or stays as it was."""
    if is_postgres(location):
        raise refusal("restore_of_postgres")
    live = Path(os.path.realpath(sqlite_path(location, must_exist=False)))
    try:
        tables = _check_backup(backup, live)
        kept = _unused_name(live)
        with closing(sqlite.connect(backup, "ro")) as source:
            if not _restore_in_place(source, live, kept):
                _replace_files(source, live, kept)
    except (OSError, sqlite3.Error) as error:
        if _is_in_use(error):
            raise refusal("database_in_use", path=str(live)) from None
        why = getattr(error, "strerror", None) or error
        raise refusal("restore_failed", path=str(live), _detail=why) from None
    remains = (kept, *(Path(f"{kept}{part}") for part in _SIDE_FILES))
    return Restored(live, tables, next(filter(Path.exists, remains), None))


def _check_backup(backup: Path, live: Path) -> int:
    """Returns how many tables it holds."""
    if not backup.exists():
        raise refusal("database_missing", path=str(backup))
    if live.exists() and not live.is_file():
        raise refusal("database_not_a_file", path=str(live))
    if live.exists() and backup.samefile(live):
        raise refusal("restore_onto_itself", path=str(backup))
    damaged = refusal("backup_damaged", path=str(backup))
    try:
        sqlite.inspect(backup)
        with closing(sqlite.connect(backup, "ro")) as source:
            if not _is_sound(source):
                raise damaged
            return int(source.execute("SELECT count(*) FROM tables").fetchone()[0])
    except sqlite3.Error:
        raise damaged from None
    except Refused as refused:
        # That sentence would advise restoring a backup.
        raise (damaged if refused.reason == "database_damaged" else refused) from None


def _restore_in_place(source: sqlite3.Connection, live: Path, kept: Path) -> bool:
    """One transaction, under SQLite's exclusive lock. False if the database is missing or damaged."""
    # SQLite would delete the log beside an empty file, and the log is to be kept.
    if not (live.exists() and live.stat().st_size):
        return False
    with closing(sqlite.connect(live, "rw")) as database:
        if not _lock_and_check(database, live):
            return False
        write_copy(database, kept, like=live)
        try:
            # Folds the log in and removes it. With a log, the page size could not change.
            database.execute("PRAGMA journal_mode = DELETE")
            source.backup(database)
        except sqlite3.Error:
            kept.unlink()
            raise
    return True


def _lock_and_check(database: sqlite3.Connection, live: Path) -> bool:
    """Holds the lock until the connection closes. It is refused while any server is connected."""
    try:
        database.execute(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")
        database.execute("PRAGMA locking_mode = EXCLUSIVE")
        database.executescript("BEGIN EXCLUSIVE; COMMIT; PRAGMA fullfsync = ON")
        (application,) = database.execute("PRAGMA application_id").fetchone()
        (objects,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if sqlite.is_foreign(application, objects):
            raise refusal("database_foreign", path=str(live))
        return _is_sound(database)
    except sqlite3.OperationalError as error:
        # A header that SQLite cannot make sense of is a plain error; a lock or a bad disk is not.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:
            raise
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        pass
    return False


def _replace_files(source: sqlite3.Connection, live: Path, kept: Path) -> None:
    """Keeps what SQLite cannot read as it is, with its log, which must not meet the new file."""
    draft = draft_beside(live)
    live.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as undo:
        if live.exists():
            _check_unlocked(live)
            undo.callback(kept.unlink, missing_ok=True)
            # Copied, so that there is no moment at which a server would start a new database.
            shutil.copy(live, kept)
        undo.callback(draft.unlink, missing_ok=True)
        write_copy(source, draft, like=live)
        for part in _SIDE_FILES:
            with suppress(FileNotFoundError):
                moved = Path(f"{live}{part}").rename(f"{kept}{part}")
                undo.callback(moved.rename, f"{live}{part}")
        draft.replace(live)
        undo.pop_all()


def _check_unlocked(live: Path) -> None:
    """SQLite will not lock a file that it cannot read. Windows refuses to replace an open one."""
    if sys.platform != "win32":
        import fcntl

        with live.open("r+b") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise refusal("database_in_use", path=str(live)) from None


def _is_sound(database: sqlite3.Connection) -> bool:
    return database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _is_in_use(error: Exception) -> bool:
    sharing_violation = 32
    is_busy = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
    return is_busy or getattr(error, "winerror", None) == sharing_violation


def _unused_name(live: Path) -> Path:
    stem = f"replaced-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (live.with_name(f"{stem}-{number}-{live.name}") for number in count(1))
    return next(
        name
        for name in names
        if not any(os.path.lexists(f"{name}{part}") for part in ("", *_SIDE_FILES))
    )
