"""The default database: one SQLite file, which several processes may share."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Event, Lock

from dicetable.refusals.errors import refusal
from dicetable.tables.store import schema
from dicetable.tables.store.database import OnChange, Row, Session
from dicetable.tables.store.errors import DamagedRows, StorageUnavailable
from dicetable.tables.store.file_guard import FileGuard

APPLICATION_ID = int.from_bytes(b"DiCe")
BUSY_SECONDS = 5
POLL_SECONDS = 0.1


class _Session:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def run(self, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        return self._connection.execute(sql, parameters).fetchall()


class Sqlite:
    row_lock = row_lock_if_free = ""
    generation = 0

    def __init__(self, path: Path, may_migrate: bool) -> None:
        self.label = str(path)
        self._write_lock, self._read_lock = Lock(), Lock()
        try:
            version = inspect(path) if path.exists() else 0
            schema.check_usable(version, self.label, may_migrate)
            path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = connect(path, "rwc")
            if version < schema.latest_version():
                self._migrate()
            self._use_write_ahead_log()
            self._reader = connect(path, "ro")
            # The first read takes a shared lock that lasts until closing, which `close` relies on.
            self._reader.execute("PRAGMA user_version")
            self._guard = FileGuard(path, self._writer, is_server=may_migrate)
        except (OSError, sqlite3.Error, StorageUnavailable) as error:
            why = getattr(error, "strerror", None) or getattr(error, "cause", error)
            raise refusal("database_unopened", path=str(path), _detail=why) from None

    def read(self, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        with self._read_lock, _failures_named():
            return _Session(self._reader).run(sql, parameters)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with self._read_lock, _transaction(self._reader, "BEGIN") as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        if not self._write_lock.acquire(timeout=BUSY_SECONDS):
            raise StorageUnavailable("database is locked")
        try:
            self._guard.check()
            with _transaction(self._writer, "BEGIN IMMEDIATE") as session:
                yield session
            self._guard.check()
        finally:
            self._write_lock.release()

    def announce(self, session: Session, codes: Sequence[str]) -> None:
        """Nothing to do: other processes see the file's data version change."""

    def listen(self, on_change: OnChange, stop: Event) -> None:
        seen = None
        while not stop.wait(POLL_SECONDS):
            with suppress(sqlite3.Error, StorageUnavailable), self._write_lock:
                self._guard.check()
                # On the writer's connection, only other processes' commits change this number.
                now = self._writer.execute("PRAGMA data_version").fetchone()
                if now != seen:
                    seen = now
                    on_change(None)

    def close(self) -> None:
        with self._read_lock, self._write_lock:
            # The last connection to close copies the log into the file, unless it is read-only.
            if self._guard.was_written_over():
                self._writer.close()
            self._reader.close()
            self._writer.close()
            self._guard.close()

    def _migrate(self) -> None:
        with _transaction(self._writer, "BEGIN IMMEDIATE") as session:
            # Asked again under the lock, as another server may be starting too.
            [(version,)] = session.run("PRAGMA user_version")
            schema.migrate(session, version, self.label, clustered="WITHOUT ROWID")
            session.run(f"PRAGMA application_id = {APPLICATION_ID}")
            session.run(f"PRAGMA user_version = {schema.latest_version()}")

    def _use_write_ahead_log(self) -> None:
        # A read-only or busy file keeps its journal mode, which is slower but as safe.
        with suppress(sqlite3.OperationalError):
            self._writer.execute("PRAGMA journal_mode = WAL")
        # A move is shown only once it would survive a power cut.
        self._writer.execute("PRAGMA synchronous = FULL")
        # Only macOS knows this one; its plain fsync stops at the drive's cache.
        self._writer.execute("PRAGMA fullfsync = ON")


def connect(path: Path, mode: str) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{sqlite_uri(path.resolve().as_uri())}?mode={mode}",
        uri=True,
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )


def sqlite_uri(uri: str) -> str:
    """SQLite takes no host in a file's URI, so that of a Windows share goes into the path."""
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def inspect(path: Path) -> int:
    """The schema version of a sound file of ours, found without writing to it."""
    if not path.is_file():
        raise refusal("database_not_a_file", path=str(path))
    damaged = refusal("database_damaged", path=str(path))
    try:
        try:
            application, version, objects, soundness = _examine(path, "ro")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_READONLY_ROLLBACK":
                raise
            # A crash left a journal behind, which only a writer can roll back.
            application, version, objects, soundness = _examine(path, "rw")
    except sqlite3.OperationalError as error:
        raise refusal("database_unopened", path=str(path), _detail=error) from None
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        raise damaged from None
    if is_foreign(application, objects):
        raise refusal("database_foreign", path=str(path))
    schema.check_usable(version, str(path))
    if soundness != "ok":
        raise damaged
    return version


def is_foreign(application: int, objects: int) -> bool:
    return application != APPLICATION_ID and bool(objects or application)


def _examine(path: Path, mode: str) -> tuple[int, int, int, str]:
    with closing(connect(path, mode)) as connection:
        connection.execute("BEGIN")
        application, version, objects, soundness = (
            connection.execute(question).fetchone()[0]
            for question in (
                "PRAGMA application_id",
                "PRAGMA user_version",
                "SELECT count(*) FROM sqlite_master",
                "PRAGMA quick_check(1)",
            )
        )
    return application, version, objects, soundness


@contextmanager
def _failures_named() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise DamagedRows(str(error)) from error
    except sqlite3.Error as error:
        raise StorageUnavailable(str(error)) from error


@contextmanager
def _transaction(connection: sqlite3.Connection, begin: str) -> Iterator[Session]:
    with _failures_named():
        connection.execute(begin)
        try:
            yield _Session(connection)
            connection.execute("COMMIT")
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")
