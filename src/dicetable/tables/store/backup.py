"""A consistent copy of a SQLite database that may be in use."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from dicetable.files.safe_io import draft_beside
from dicetable.refusals.errors import refusal
from dicetable.tables.store import sqlite
from dicetable.tables.store.location import is_postgres, sqlite_path


def back_up(location: str | None, target: Path) -> int:
    """Returns how many tables the copy holds. The copy appears whole, or not at all."""
    if is_postgres(location):
        raise refusal("backup_of_postgres")
    source = sqlite_path(location, must_exist=True)
    if os.path.lexists(target):
        raise refusal("backup_exists", path=str(target))
    sqlite.inspect(source)
    draft = draft_beside(target)
    try:
        with (
            closing(sqlite.connect(source, "ro")) as live,
            closing(sqlite.connect(draft, "rwc")) as copy,
        ):
            live.backup(copy)
            # One file that stands alone, with no write-ahead log beside it.
            copy.execute("PRAGMA journal_mode = DELETE")
            (count,) = copy.execute("SELECT count(*) FROM tables").fetchone()
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise refusal(
            "backup_failed", path=str(target), _detail=getattr(error, "strerror", error)
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return int(count)
