"""From `--db` to a store."""

import os
from pathlib import Path

from dicetable.files.folders import data_folder
from dicetable.refusals.errors import refusal
from dicetable.tables.store.sql import SqlStore
from dicetable.tables.store.sqlite import Sqlite


def is_postgres(location: str | None) -> bool:
    return (location or "").strip().startswith(("postgresql://", "postgres://"))


def sqlite_path(location: str | None, must_exist: bool) -> Path:
    typed = (location or "").strip().removeprefix("sqlite:///")
    # The refusal does not repeat the location, as a mistyped URL may hold a password.
    if ":/" in typed[2:] or "password=" in typed:
        raise refusal("database_location")
    # Unlike Path's own, these two raise nothing for an unknown ~user or an impossible name.
    path = Path(os.path.expanduser(typed)) if typed else data_folder() / "tables.sqlite3"  # noqa: PTH111
    if must_exist and not os.path.lexists(path):
        raise refusal("database_missing", path=str(path))
    return path


def open_store(location: str | None, may_migrate: bool = True) -> SqlStore:
    if not (location and is_postgres(location)):
        return SqlStore(Sqlite(sqlite_path(location, must_exist=not may_migrate), may_migrate))
    try:
        from dicetable.tables.store.postgres import Postgres
    except ImportError:
        raise refusal("postgres_not_installed") from None
    return SqlStore(Postgres(location.strip(), may_migrate))
