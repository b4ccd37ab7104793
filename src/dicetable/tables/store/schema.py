"""Numbered migrations, in SQL that both databases take. Never edit a released one: add the next."""

from dicetable.refusals.errors import refusal
from dicetable.tables.store.database import Session

MIGRATIONS: dict[int, tuple[str, ...]] = {
    1: (
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY,
            revision BIGINT NOT NULL,
            version BIGINT NOT NULL,
            edition BIGINT NOT NULL,
            game_number INTEGER NOT NULL,
            length INTEGER NOT NULL,
            status TEXT NOT NULL,
            bot_due INTEGER NOT NULL,
            updated_at DOUBLE PRECISION NOT NULL,
            host_seen_at DOUBLE PRECISION NOT NULL,
            creator TEXT,
            document TEXT NOT NULL
        )""",
        "CREATE INDEX tables_with_bot_due ON tables (code) WHERE bot_due = 1",
        "CREATE INDEX tables_by_creator ON tables (creator) WHERE creator IS NOT NULL",
        """CREATE TABLE moves (
            code TEXT NOT NULL,
            game_number INTEGER NOT NULL,
            position INTEGER NOT NULL,
            move TEXT NOT NULL,
            source TEXT NOT NULL,
            PRIMARY KEY (code, game_number, position)
        ) {clustered}""",
        """CREATE TABLE finished_games (
            code TEXT NOT NULL,
            game_number INTEGER NOT NULL,
            document TEXT NOT NULL,
            PRIMARY KEY (code, game_number)
        )""",
    ),
}


def latest_version() -> int:
    return max(MIGRATIONS)


def check_usable(version: int, label: str, may_migrate: bool = True) -> None:
    """Refuses a schema that does not fit. Commands never migrate, as older servers may be running."""
    if version < latest_version() and not may_migrate:
        raise refusal("database_empty", _label=label)
    if version > latest_version():
        raise refusal("database_too_new", _label=label, schema=version, newest=latest_version())


def migrate(session: Session, version: int, label: str, clustered: str = "") -> None:
    """Bring a database at `version` up to date, within the caller's transaction."""
    check_usable(version, label)
    for number in range(version + 1, latest_version() + 1):
        for statement in MIGRATIONS[number]:
            session.run(statement.format(clustered=clustered))
